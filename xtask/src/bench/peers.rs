//! `--peers`: our figures beside those of the tools that people would use instead.

mod auto;
mod build;
mod process;
mod queries;

use anyhow::Result;

use super::Section;
use super::session::Session;
use super::subject::{Largest, Subject};
use super::sweeps::Sweeper;
use super::timing::{Rounds, pool};
use crate::results::{Comparison, Spread, Unit};
pub(super) use process::compile_command;

/// What every comparison on one list needs.
struct Arena<'a> {
    session: &'a Session,
    subject: &'a Subject<'a>,
    largest: Largest<'a>,
}

impl Arena<'_> {
    /// The target that `targets` sets for this list, if any.
    fn target(&self, targets: &[(&str, f64)]) -> Option<f64> {
        let list = self.subject.list;
        let own = targets.iter().find(|(name, _)| *name == list.name());
        own.map(|&(_, target)| target)
    }

    fn skip(&self, reason: &str) -> Result<Vec<Ratio>> {
        self.session
            .note(format_args!("comparison skipped: {reason}"));
        Ok(Vec::new())
    }
}

pub(super) fn run(session: &mut Session, subject: &Subject, section: Section) -> Result<()> {
    session.step(format_args!("peers: {}", section.name()));
    let Some(largest) = Largest::of(&subject.graph)? else {
        session.note("comparison skipped: the list has no links");
        return Ok(());
    };
    let arena = Arena {
        session,
        subject,
        largest,
    };
    let ratios = match section {
        Section::Build => build::against_symscan(&arena),
        Section::Bidirectional => queries::bidirectional(&arena),
        Section::Astar => queries::astar(&arena),
        Section::Sweep => sweep(&arena),
        Section::Labels => queries::labels(&arena),
        Section::Auto => auto::against_the_best(&arena),
        Section::Process => process::whole_runs(&arena),
        Section::Solvers | Section::Scaling | Section::Growth => unreachable!("has no peer"),
    }?;
    ratios
        .into_iter()
        .try_for_each(|ratio| ratio.record(session, section, subject.list.name()))
}

fn sweep(arena: &Arena) -> Result<Vec<Ratio>> {
    let threads = rayon::current_num_threads();
    let pools = [pool(1)?, pool(threads)?];
    let (alone, together, bfs) = (0, 1, 2);
    let mut sweeper = Sweeper::new(&arena.subject.graph, &arena.largest);
    let mut rng = arena.session.rng();
    let rounds = Rounds::run(arena.session.budget, |_| sweeper.round(&pools, &mut rng))?;

    let work = format!("parallel sweep, {threads} threads");
    if let Some(most) = arena.target(&[("built-in", 1.2)]) {
        return Ok(vec![
            Ratio::cost(&work, "bfs", &rounds, together, bfs).target(Some(most)),
        ]);
    }
    Ok(vec![
        Ratio::speed(&work, "bfs", &rounds, together, bfs)
            .target(arena.target(&[("dense-1m", 8.0), ("dna-4m", 8.0)])),
        Ratio::speed(&work, "itself on 1 thread", &rounds, together, alone)
            .target(arena.target(&[("dense-1m", 1.7), ("dna-4m", 1.7)])),
    ])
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
    fn speed(work: &str, against: &str, rounds: &Rounds, ours: usize, theirs: usize) -> Self {
        let value = rounds.spread(|round| round[theirs] / round[ours]);
        Self::new(work, against, value, Unit::TimesFaster).seconds(rounds, ours, theirs)
    }

    /// How many times as long column `ours` took as column `theirs`, round by round.
    fn cost(work: &str, against: &str, rounds: &Rounds, ours: usize, theirs: usize) -> Self {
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
            Unit::TimesAsMuch | Unit::Bytes => value <= target,
        });
        self
    }

    fn note(mut self, note: impl Into<String>) -> Self {
        self.0.note = note.into();
        self
    }

    pub(super) fn record(
        mut self,
        session: &mut Session,
        section: Section,
        list: &str,
    ) -> Result<()> {
        (self.0.section, self.0.list) = (section.name(), list.to_owned());
        session.record(|results| results.comparisons.push(self.0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bench::session::Budget;

    #[test]
    fn a_target_is_a_floor_for_speed_and_a_ceiling_for_cost() {
        let rounds = Rounds::run(Budget::QUICK, |_| Ok([1.0, 4.0])).unwrap();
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
