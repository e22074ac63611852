//! A solver that implements the trait directly, with no `Driver`, passes every check.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use word_ladder_core::{Error, Ladder, Meter, Plan, Query, Side, Solver, Trace, WordGraph};

#[derive(Clone, Debug)]
struct Direct {
    graph: WordGraph,
    meter: Meter,
}

impl Solver for Direct {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        Ok(self.trace(query)?.ladder)
    }

    fn trace(&mut self, query: &Query) -> Result<Trace, Error> {
        self.meter = Meter::new(query.deadline());
        let mut trace = Trace::default();
        let search = match self.graph.plan(query)? {
            Plan::Settled(ladder) => return Ok(Trace { ladder, ..trace }),
            Plan::Search(search) => search,
        };
        let sources = search.sources().iter();
        let mut parents = HashMap::<_, _>::from_iter(sources.clone().map(|&id| (id, None)));
        let mut queue = VecDeque::from_iter(sources.map(|&id| (id, 0)));
        while let Some((word, depth)) = queue.pop_front() {
            if search.targets().contains(&word) {
                let mut path = Vec::from_iter(successors(Some(word), |word| parents[word]));
                path.reverse();
                trace.ladder = Some(search.ladder(&path));
                break;
            }
            self.meter.expand(1)?;
            trace.push(Side::Start, depth, search.layer().word(word));
            for &next in search.layer().neighbours(word) {
                parents.entry(next).or_insert_with(|| {
                    queue.push_back((next, depth + 1));
                    Some(word)
                });
            }
        }
        Ok(trace)
    }

    fn expanded(&self) -> u64 {
        self.meter.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

#[test]
fn it_conforms() {
    let direct = |graph: &WordGraph| -> Box<dyn Solver> {
        Box::new(Direct {
            graph: graph.clone(),
            meter: Meter::default(),
        })
    };
    word_ladder_conformance::check(direct).unwrap();
}
