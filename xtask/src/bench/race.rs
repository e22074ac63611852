//! Times contenders on one workload: first their set-ups, then their queries, both in turns.
//!
//! Every contender has two turns on every block of pairs. It always gets the block's first pair,
//! and as many more as its time allows. A pair counts with the lesser of its two times, which drops
//! the moments when the system took the processor away.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use word_ladder_benches::protocol::{Request, SetUp, Turn};
use word_ladder_benches::{Host, timed};

use super::budget::{Budget, Clock};
use super::contender::Contender;
use super::pairs::{Case, Pairs};
use super::samples::Sample;
use super::subject::Subject;
use super::turns::in_turns;

const MOST_SET_UPS: usize = 5;
/// A turn that overran its time this many times over is long enough to need no second.
const LONG_TURN: f64 = 4.0;

/// The user's choices that hold for every race.
#[derive(Clone, Copy, Default)]
pub(super) struct Terms {
    pub lengths_only: bool,
    pub label_budget: Option<u64>,
    /// Set-ups get all of the budget's limit, and take nothing from the clock.
    pub unhurried_set_ups: bool,
}

pub(super) struct Race<'a> {
    pub subject: &'a Subject<'a>,
    pub pairs: &'a Pairs,
    pub budget: Budget,
    pub terms: Terms,
    pub clock: &'a Clock,
}

/// The cost of the links that the pairs need, which those who share the graph are charged.
#[derive(Default)]
pub(super) struct Linking {
    pub seconds: Vec<f64>,
    pub held_bytes: u64,
    pub peak_bytes: u64,
}

impl Race<'_> {
    /// Leaves the figures in the contenders.
    pub(super) fn run(&self, field: &mut [Contender]) -> Result<Linking> {
        let linking = if self.terms.unhurried_set_ups {
            self.clock.stopped(|| self.set_ups(field))?
        } else {
            self.set_ups(field)?
        };
        self.queries(field)?;
        Ok(linking)
    }

    /// The linking takes turns with the set-ups, so that it compares with one that includes it.
    fn set_ups(&self, field: &mut [Contender]) -> Result<Linking> {
        let (mut linking, mut linker) = (
            Linking::default(),
            Host::new(Vec::new(), &self.subject.graph),
        );
        // The longer a set-up, the less often it is repeated.
        let is_due = |runs: &[f64]| {
            let weight = runs.iter().sum::<f64>() * runs.len() as f64;
            runs.is_empty() || (weight < self.budget.repeat && self.clock.left() > 0.0)
        };
        let places = field.len() + 1;
        let turn = |_, place: usize| match field.get_mut(place) {
            Some(own) if own.seat.is_ok() && is_due(&own.set_ups) => {
                (self.set_up(own)).with_context(|| format!("solver {}", own.profile.name))
            }
            None if is_due(&linking.seconds) => {
                let reply = linker.answer(&Request::Link(self.pairs.all()))?;
                linking.seconds.push(reply.seconds);
                (linking.held_bytes, linking.peak_bytes) = (reply.held_bytes, reply.peak_bytes);
                Ok(())
            }
            _ => Ok(()),
        };
        in_turns(places, |round| round < MOST_SET_UPS, turn)?;
        Ok(linking)
    }

    fn set_up(&self, own: &mut Contender) -> Result<()> {
        let (limit, easiest) = (
            self.budget.set_up_limit(self.clock.left()),
            self.pairs.easiest(),
        );
        let request = Request::SetUp(SetUp {
            name: own.profile.name.clone(),
            pairs: self.pairs.all(),
            easiest: easiest.pair(),
            length_only: self.terms.lengths_only || own.profile.length_only,
            label_budget: self.terms.label_budget,
            limit,
        });
        // Another program first links its own copy of the graph, outside its limit.
        let grace = Duration::from_secs_f64(0.5 + 2.0 * self.subject.linking_seconds);
        let (reply, waited) = timed(|| own.ask(&request, limit, grace));
        let Some(reply) = reply? else {
            own.set_ups = vec![waited];
            return Ok(());
        };
        own.set_ups.push(reply.seconds);
        (reply.answers.iter())
            .try_for_each(|first| easiest.verify(&self.subject.graph, &first.found))
    }

    fn queries(&self, field: &mut [Contender]) -> Result<()> {
        // Shuffled, so that a drift does not look like an effect of the ladder's length.
        let mut order = Vec::from_iter(0..self.pairs.blocks.len());
        fastrand::Rng::with_seed(0).shuffle(&mut order);
        for own in &mut *field {
            own.samples.0 = vec![Vec::new(); order.len()];
        }
        let goes_on = |round| round < 2 * order.len();
        in_turns(field.len(), goes_on, |round, place| {
            let (own, done) = (&mut field[place], round / 2);
            let cut_off = (self.budget).cut_off(self.clock.left(), order.len() - done);
            (self.turn(own, order[done], cut_off))
                .with_context(|| format!("solver {}", own.profile.name))
        })
    }

    fn turn(&self, own: &mut Contender, block: usize, cut_off: Duration) -> Result<()> {
        const GRACE: Duration = Duration::from_secs(10);
        let (blocks, earlier) = (&self.pairs.blocks, &own.samples.0[block]);
        let (mut cases, mut time) = (&blocks[block][..], self.budget.turn);
        if !earlier.is_empty() {
            let seconds: f64 = earlier.iter().map(|sample| sample.seconds).sum();
            if seconds > LONG_TURN * time || self.clock.left() < 0.0 {
                return Ok(());
            }
            (cases, time) = (&cases[..earlier.len()], 2.0 * LONG_TURN * time);
        }
        let others = blocks.iter().cycle().skip(block + 1).take(blocks.len() - 1);
        let request = Request::Turn(Turn {
            warm_up: Vec::from_iter(others.flatten().take(blocks[block].len()).map(Case::pair)),
            warm_up_time: Duration::from_secs_f64(self.budget.turn / 5.0),
            pairs: cases.iter().map(Case::pair).collect(),
            time: Duration::from_secs_f64(time),
            cut_off,
        });
        let Some(reply) = own.ask(&request, cut_off, GRACE)? else {
            return Ok(());
        };
        ensure!(!reply.answers.is_empty(), "its turn gave no answer");
        let kept = &mut own.samples.0[block];
        for (place, (case, answer)) in cases.iter().zip(&reply.answers).enumerate() {
            case.verify(&self.subject.graph, &answer.found)?;
            match kept.get_mut(place) {
                Some(first) => first.keep_better(Sample::from(answer)),
                None => kept.push(Sample::from(answer)),
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use word_ladder::{Driver, Error, Observer, Search, SolverEntry, Strategy, WordId};
    use word_ladder_benches::Entry;

    use super::*;
    use crate::bench::workloads::Largest;
    use crate::corpus::{Design, List};
    use crate::results::Outcome;

    /// Ends every search in the same way.
    #[derive(Clone)]
    struct Always(Result<Option<Vec<WordId>>, Error>);

    impl Strategy for Always {
        fn shortest_path(
            &mut self,
            _: &Search,
            _: &mut impl Observer,
        ) -> Result<Option<Vec<WordId>>, Error> {
            self.0.clone()
        }
    }

    fn race(entries: &[Entry]) -> Result<Vec<Contender>> {
        let list = List::random("tiny", Design::new(4, 7, 5000), 1);
        let subject = Subject::load(&list)?;
        let largest = Largest::of(&subject.graph)?.unwrap();
        let mut queries = largest.pairs(40, &mut fastrand::Rng::with_seed(1));
        queries.retain(|query| !subject.graph.is_step(query.start(), query.end()));
        let race = Race {
            subject: &subject,
            pairs: &Pairs::new(&subject.graph, queries, 2)?,
            budget: Budget::QUICK,
            terms: Terms::default(),
            clock: &Clock::start(),
        };
        let enter = |entry| Contender::here(entry, &subject.graph);
        let mut field = Vec::from_iter(entries.iter().map(enter));
        race.run(&mut field)?;
        Ok(field)
    }

    #[test]
    fn a_solver_that_is_cut_off_still_gets_every_block() {
        let slow = SolverEntry::new("slow", "", |graph, _| {
            Box::new(Driver::new(graph, Always(Err(Error::TimedOut))))
        });
        let field = race(&[slow.into()]).unwrap();
        let first_pairs = field[0].samples.0.iter().map(|block| block[0].cut_off);
        assert_eq!(Vec::from_iter(first_pairs), [true, true]);
    }

    #[test]
    fn a_refusal_is_a_row_that_says_why() {
        let picky = SolverEntry::new("picky", "", |graph, _| {
            let (solver, moves) = ("picky", graph.moves());
            let refusal = Error::UnsupportedMoves { solver, moves };
            Box::new(Driver::new(graph, Always(Err(refusal))))
        });
        let field = race(&[picky.into()]).unwrap();
        let why = field[0].seat.as_ref().err().unwrap();
        assert!(matches!(why, Outcome::Refused { reason } if reason.contains("`change`")));
    }

    #[test]
    fn a_wrong_answer_stops_the_run() {
        let liar = SolverEntry::new("liar", "", |graph, _| {
            Box::new(Driver::new(graph, Always(Ok(None))))
        });
        let error = format!("{:#}", race(&[liar.into()]).err().unwrap());
        assert!(error.contains("liar: wrong answer from \""), "{error}");
    }
}
