//! A solver that implements only `solve` and `fork`, with no `Driver`, passes every check.

use std::collections::{HashMap, VecDeque};
use std::iter::successors;

use word_ladder_core::{Error, Ladder, Meter, Plan, Query, Solver, WordGraph};

#[derive(Clone, Debug)]
struct Direct(WordGraph);

impl Solver for Direct {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        let search = match self.0.plan(query)? {
            Plan::Settled(answer) => return Ok(answer),
            Plan::Search(search) => search,
        };
        let mut meter = Meter::new(query.deadline());
        let mut queue = VecDeque::from(search.sources().to_vec());
        let mut parents: HashMap<_, _> = queue.iter().map(|&source| (source, None)).collect();
        while let Some(word) = queue.pop_front() {
            if search.targets().contains(&word) {
                let mut path = Vec::from_iter(successors(Some(word), |word| parents[word]));
                path.reverse();
                return Ok(Some(search.ladder(&path)));
            }
            meter.expand(1)?;
            for &next in search.layer().neighbours(word) {
                parents.entry(next).or_insert_with(|| {
                    queue.push_back(next);
                    Some(word)
                });
            }
        }
        Ok(None)
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

#[test]
fn it_conforms() {
    word_ladder_conformance::check(|graph| Box::new(Direct(graph.clone()))).unwrap();
}
