//! What the sections that yield ratios share: their setting, and the rows that they record.

use anyhow::Result;

use super::budget::Budget;
use super::pairs::Case;
use super::session::Session;
use super::subject::{Largest, Subject};
use super::timing::{MAX_ROUNDS, Rounds};
use crate::results::{Comparison, Spread, Unit, table};

/// What every comparison on one list needs.
pub(super) struct Setting<'a> {
    pub session: &'a Session,
    pub budget: Budget,
    pub subject: &'a Subject<'a>,
    pub largest: Largest<'a>,
}

impl Setting<'_> {
    /// Pairs in the largest component, with their answers.
    pub(super) fn cases(&self) -> Result<Vec<Case>> {
        self.solved(self.budget.pairs)
    }

    pub(super) fn case_for_each_round(&self) -> Result<Vec<Case>> {
        self.solved(MAX_ROUNDS)
    }

    fn solved(&self, count: usize) -> Result<Vec<Case>> {
        let pairs = self.largest.pairs(count, &mut self.session.rng());
        Case::solve_all(&self.subject.graph, pairs)
    }

    /// The target that `targets` sets for this list, if any.
    pub(super) fn target(&self, targets: &[(&str, f64)]) -> Option<f64> {
        let list = self.subject.list;
        let own = targets.iter().find(|(name, _)| *name == list.name());
        own.map(|&(_, target)| target)
    }

    pub(super) fn skip(&self, reason: &str) -> Result<Vec<Ratio>> {
        self.session
            .note(format_args!("comparison skipped: {reason}"));
        Ok(Vec::new())
    }
}

/// Runs one section on one list, and records its rows.
pub(super) fn run(
    session: &mut Session,
    subject: &Subject,
    section: &str,
    measure: impl FnOnce(&Setting) -> Result<Vec<Ratio>>,
) -> Result<()> {
    session.step(section);
    let Some(largest) = Largest::of(&subject.graph)? else {
        session.note("comparison skipped: the list has no links");
        return Ok(());
    };
    let ratios = measure(&Setting {
        session,
        budget: session.budget.head_to_head(),
        subject,
        largest,
    })?;
    ratios
        .into_iter()
        .try_for_each(|ratio| ratio.record(session, section, subject.list.name()))
}

/// Builds a [`Comparison`].
pub(super) struct Ratio(Comparison);

impl Ratio {
    pub(super) fn new(work: &str, against: &str, value: Spread, unit: Unit) -> Self {
        Self(Comparison {
            section: String::new(),
            list: String::new(),
            work: work.to_owned(),
            against: against.to_owned(),
            ours_seconds: None,
            theirs_seconds: None,
            value,
            unit,
            target: None,
            met: None,
            note: String::new(),
        })
    }

    /// How many times faster column `ours` was than column `theirs`, round by round.
    pub(super) fn speed(
        work: &str,
        against: &str,
        rounds: &Rounds,
        ours: usize,
        theirs: usize,
    ) -> Self {
        let value = rounds.spread(|round| round[theirs] / round[ours]);
        Self::new(work, against, value, Unit::TimesFaster).seconds(rounds, ours, theirs)
    }

    /// How many times as long column `ours` took as column `theirs`, round by round.
    pub(super) fn cost(
        work: &str,
        against: &str,
        rounds: &Rounds,
        ours: usize,
        theirs: usize,
    ) -> Self {
        let value = rounds.spread(|round| round[ours] / round[theirs]);
        Self::new(work, against, value, Unit::TimesAsMuch).seconds(rounds, ours, theirs)
    }

    fn seconds(mut self, rounds: &Rounds, ours: usize, theirs: usize) -> Self {
        self.0.ours_seconds = Some(rounds.column(ours).median);
        self.0.theirs_seconds = Some(rounds.column(theirs).median);
        self
    }

    pub(super) fn target(mut self, target: Option<f64>) -> Self {
        let value = self.0.value.median;
        self.0.target = target;
        self.0.met = target.map(|target| match self.0.unit {
            Unit::TimesFaster => value >= target,
            Unit::TimesAsMuch | Unit::Bytes | Unit::Seconds => value <= target,
        });
        self
    }

    pub(super) fn note(mut self, note: impl Into<String>) -> Self {
        self.0.note = note.into();
        self
    }

    /// Counts the target as met if ours took no more than `seconds` longer than theirs.
    pub(super) fn allowing(mut self, seconds: f64) -> Self {
        let times = self.0.ours_seconds.zip(self.0.theirs_seconds);
        if self.0.met == Some(false) && times.is_some_and(|(a, b)| a - b <= seconds) {
            self.0.met = Some(true);
            self.0.note += &format!("; within the {} allowed", table::seconds(seconds));
        }
        self
    }

    pub(super) fn record(mut self, session: &mut Session, section: &str, list: &str) -> Result<()> {
        (self.0.section, self.0.list) = (section.to_owned(), list.to_owned());
        session.record(|results| results.comparisons.push(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_target_is_a_floor_for_speed_and_a_ceiling_for_cost() {
        let rounds = Rounds(vec![vec![1.0, 4.0]]);
        let speed = |target| {
            Ratio::speed("", "", &rounds, 0, 1)
                .target(Some(target))
                .0
                .met
        };
        let cost = |target| {
            Ratio::cost("", "", &rounds, 1, 0)
                .target(Some(target))
                .0
                .met
        };
        assert_eq!([speed(3.0), speed(5.0)], [Some(true), Some(false)]);
        assert_eq!([cost(3.0), cost(5.0)], [Some(false), Some(true)]);
    }
}
