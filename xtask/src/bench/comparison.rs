//! The sections that yield ratios: work other than single queries, beside a control or another tool.

pub(super) mod build;
pub(super) mod process;
pub(super) mod sweeps;

use anyhow::Result;

use super::budget::Budget;
use super::contender::Contender;
use super::pairs::{Case, Pairs};
use super::session::Session;
use super::subject::Subject;
use super::turns::Rounds;
use super::workloads::Largest;
use crate::results::{Comparison, Estimate, Spread, Unit};

/// What every comparison on one list needs.
pub(super) struct Setting<'a> {
    pub session: &'a Session,
    pub budget: Budget,
    pub subject: &'a Subject<'a>,
    pub largest: Largest<'a>,
}

impl Setting<'_> {
    /// Pairs in the largest component, with their answers.
    pub(super) fn cases(&self, count: usize) -> Result<Vec<Case>> {
        let queries = self.largest.pairs(count, &mut self.session.rng());
        Case::solve_all(&self.subject.graph, queries)
    }

    /// A whole workload of such pairs.
    pub(super) fn pairs(&self) -> Result<Pairs> {
        let queries = (self.largest).pairs(self.budget.pairs, &mut self.session.rng());
        Pairs::new(&self.subject.graph, queries, self.budget.blocks)
    }

    pub(super) fn skip(&self, reason: &str) -> Result<Vec<Comparison>> {
        self.session
            .note(format_args!("comparison skipped: {reason}"));
        Ok(Vec::new())
    }
}

/// Its section and list are filled in when it is recorded.
pub(super) fn figure(work: &str, against: &str, value: Spread, unit: Unit) -> Comparison {
    Comparison {
        section: String::new(),
        list: String::new(),
        work: work.to_owned(),
        against: against.to_owned(),
        ours_seconds: None,
        theirs_seconds: None,
        value,
        unit,
        note: String::new(),
    }
}

/// How many times faster the first of two columns was than the second, round by round.
pub(super) fn speed(work: &str, against: &str, rounds: &Rounds, sides: [usize; 2]) -> Comparison {
    let [ours, theirs] = sides;
    Comparison {
        ours_seconds: Some(rounds.column(ours).median),
        theirs_seconds: Some(rounds.column(theirs).median),
        ..figure(work, against, rounds.ratio(theirs, ours), Unit::TimesFaster)
    }
}

/// How many times faster the first of two contenders answered, if both finished their race.
pub(super) fn query_speed(
    work: &str,
    against: &str,
    [ours, theirs]: &[Contender; 2],
) -> Option<Comparison> {
    let was_cut = |own: &Contender| {
        own.seat.is_err() || own.samples.0.iter().flatten().any(|sample| sample.cut_off)
    };
    if was_cut(ours) || was_cut(theirs) {
        return None;
    }
    let Estimate { value, interval } = theirs.samples.relative_to(&ours.samples);
    let value = Spread {
        runs: ours.samples.0.len(),
        interval,
        ..Spread::of([value])
    };
    Some(Comparison {
        ours_seconds: Some(ours.samples.mean_seconds()),
        theirs_seconds: Some(ours.samples.mean_seconds() * value.median),
        ..figure(work, against, value, Unit::TimesFaster)
    })
}
