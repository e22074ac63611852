//! Times contenders on one workload: first their set-ups, then their queries, both in turns.
//!
//! In the first pass over the blocks, a contender gets each block's first pair, and as many more as
//! its turn allows. A second pass times those pairs again, and a pair counts with its lesser time,
//! which drops the moments when the system took the processor away.

use std::time::Duration;

use anyhow::{Context, Result, ensure};
use word_ladder_benches::protocol::{Overtime, Request, SetUp, Turn};
use word_ladder_benches::{Host, timed};

use super::contender::Contender;
use super::pairs::{Case, Pairs};
use super::samples::{Sample, Samples};
use super::subject::Subject;
use super::terms::Terms;
use super::turns::in_turns;

const MOST_SET_UPS: usize = 5;
/// A pair that takes as long as this many turns is long enough to be timed only once.
const LONG_PAIR: u32 = 4;

pub(super) struct Race<'a> {
    subject: &'a Subject<'a>,
    pairs: &'a Pairs,
    terms: Terms,
}

/// The cost of the links that the pairs need, which those who share the graph are charged.
#[derive(Default)]
pub(super) struct Linking {
    pub seconds: Vec<f64>,
    pub held_bytes: u64,
    pub peak_bytes: u64,
}

impl<'a> Race<'a> {
    pub(super) fn new(subject: &'a Subject, pairs: &'a Pairs, terms: Terms) -> Self {
        Self {
            subject,
            pairs,
            terms,
        }
    }

    /// Leaves the figures in the contenders.
    pub(super) fn run(&self, field: &mut [Contender]) -> Result<Linking> {
        let linking = self.set_ups(field)?;
        self.queries(field)?;
        Ok(linking)
    }

    /// The linking takes turns with the set-ups, so that it compares with one that includes it.
    fn set_ups(&self, field: &mut [Contender]) -> Result<Linking> {
        let mut linking = Linking::default();
        let mut linker = Host::new(Vec::new(), &self.subject.graph);
        // The longer a set-up, the less often it is repeated.
        let is_due =
            |runs: &[f64]| runs.iter().sum::<f64>() * (runs.len() as f64) < self.terms.repeat / 2.0;
        let places = field.len() + 1;
        let turn = |_, place: usize| match field.get_mut(place) {
            Some(own) if own.seat.is_ok() && is_due(&own.set_ups) => {
                (self.set_up(own)).with_context(|| format!("solver {}", own.profile.name))
            }
            None if is_due(&linking.seconds) => {
                let reply = linker.answer(&Request::Link(self.pairs.for_set_up.clone()))?;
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
        let (limit, easiest) = (self.terms.limits.set_up, self.pairs.easiest());
        let request = Request::SetUp(SetUp {
            name: own.profile.name.clone(),
            pairs: self.pairs.for_set_up.clone(),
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
            own.samples = Samples::new(self.pairs.blocks.iter().map(Vec::len));
        }
        let goes_on = |round| round < self.terms.passes * order.len();
        in_turns(field.len(), goes_on, |round, place| {
            let own = &mut field[place];
            (self.turn(own, order[round % order.len()]))
                .with_context(|| format!("solver {}", own.profile.name))
        })
    }

    fn turn(&self, own: &mut Contender, block: usize) -> Result<()> {
        const WARM_UP: Duration = Duration::from_millis(2);
        const WARM_UP_PAIRS: usize = 500;
        const GRACE: Duration = Duration::from_secs(10);
        let (blocks, earlier) = (&self.pairs.blocks, &own.samples.blocks[block].samples);
        let (mut cases, mut overtime) = (&blocks[block][..], self.terms.overtime);
        if let Some(first) = earlier.first() {
            if Duration::from_secs_f64(first.seconds) > self.terms.turn * LONG_PAIR {
                return Ok(());
            }
            (cases, overtime) = (&cases[..earlier.len()], Overtime::default());
        }
        let others = blocks.iter().cycle().skip(block + 1).take(blocks.len() - 1);
        let cut_off = self.terms.limits.query;
        let request = Request::Turn(Turn {
            warm_up: Vec::from_iter(others.flatten().take(WARM_UP_PAIRS).map(Case::pair)),
            warm_up_time: WARM_UP,
            pairs: cases.iter().map(Case::pair).collect(),
            time: self.terms.turn,
            overtime,
            cut_off,
        });
        let Some(reply) = own.ask(&request, cut_off, GRACE)? else {
            return Ok(());
        };
        ensure!(!reply.answers.is_empty(), "its turn gave no answer");
        let kept = &mut own.samples.blocks[block].samples;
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
    use std::collections::HashMap;

    use word_ladder::{Driver, Error, Observer, Search, SolverEntry, Strategy, WordId};
    use word_ladder_benches::{Component, Design};

    use super::*;
    use crate::bench::queries_csv::QueriesCsv;
    use crate::bench::terms::Limits;
    use crate::candidate::Candidate;
    use crate::corpus::List;
    use crate::results::{Outcome, Workload};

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

    /// Limits that no test reaches, and turns that end after 16 pairs.
    fn terms() -> Terms {
        Terms {
            turn: Duration::ZERO,
            overtime: Overtime {
                pairs: 16,
                time: Duration::MAX,
            },
            ..Terms::new(true, 1, Limits::millis(3_600_000, 3_600_000))
        }
    }

    /// On 41 pairs, in blocks of 20 and 21.
    fn race(entry: SolverEntry, terms: Terms) -> Result<(Contender, Pairs)> {
        let list = List::random("tiny", Design::new(4, 7, 5000), 1);
        let subject = Subject::load(&list)?;
        let largest = Component::largest(&subject.graph)?.unwrap();
        let mut queries = largest.pairs(60, &mut fastrand::Rng::with_seed(1));
        queries.retain(|query| !subject.graph.is_step(query.start(), query.end()));
        let pairs = Pairs::new(&subject.graph, queries[..41].to_vec(), 2)?;
        let mut field = [Contender::enter(&Candidate::Here(entry.into()), &subject)?];
        Race::new(&subject, &pairs, terms).run(&mut field)?;
        let [own] = field;
        Ok((own, pairs))
    }

    fn bfs() -> SolverEntry {
        *word_ladder::find_solver("bfs").unwrap()
    }

    #[test]
    fn the_weights_in_the_csv_give_the_means_back() {
        for (terms, answered) in [(terms(), 32), (terms().every_pair(), 41)] {
            let (own, pairs) = race(bfs(), terms).unwrap();
            let (timing, mut csv) = (own.samples.timing(&own.samples), QueriesCsv::new());
            csv.add("tiny", Workload::File, &pairs, &[own]).unwrap();
            let rows = csv::Reader::from_reader(csv.bytes()).into_deserialize();
            let rows: Vec<HashMap<String, String>> = rows.map(Result::unwrap).collect();
            let column = |name| {
                rows.iter()
                    .map(move |row| row[name].parse::<f64>().unwrap())
            };
            assert_eq!(rows.len(), answered);
            for (name, mean) in [
                ("seconds", timing.mean_seconds),
                ("words_expanded", timing.expanded),
            ] {
                let weighed: f64 = column(name).zip(column("weight")).map(|(a, b)| a * b).sum();
                assert!((weighed / mean - 1.0).abs() < 1e-9, "{name}");
            }
            let is_plain =
                column("weight").all(|weight| (weight * answered as f64 - 1.0).abs() < 1e-9);
            assert_eq!(is_plain, answered == 41);
        }
    }

    #[test]
    fn a_set_up_that_cannot_be_interrupted_is_held_to_the_limit_too() {
        let limits = Limits::millis(0, 3_600_000);
        let (own, _) = race(bfs(), Terms { limits, ..terms() }).unwrap();
        assert_eq!(
            own.seat.err(),
            Some(Outcome::OverBudget {
                budget_seconds: 0.0
            })
        );
    }

    #[test]
    fn a_solver_that_is_cut_off_still_gets_every_block() {
        let slow = SolverEntry::new("slow", "", |graph, _| {
            Box::new(Driver::new(graph, Always(Err(Error::TimedOut))))
        });
        let (own, _) = race(slow, terms()).unwrap();
        assert_eq!(own.samples.cut_blocks(), [0, 1]);
    }

    #[test]
    fn a_refusal_is_a_row_that_says_why() {
        let picky = SolverEntry::new("picky", "", |graph, _| {
            let (solver, moves) = ("picky", graph.moves());
            let refusal = Error::UnsupportedMoves { solver, moves };
            Box::new(Driver::new(graph, Always(Err(refusal))))
        });
        let why = race(picky, terms()).unwrap().0.seat.err().unwrap();
        assert!(matches!(why, Outcome::Refused { reason } if reason.contains("`change`")));
    }

    #[test]
    fn a_wrong_answer_stops_the_run() {
        let liar = SolverEntry::new("liar", "", |graph, _| {
            Box::new(Driver::new(graph, Always(Ok(None))))
        });
        let error = format!("{:#}", race(liar, terms()).err().unwrap());
        assert!(error.contains("liar: wrong answer from \""), "{error}");
    }
}
