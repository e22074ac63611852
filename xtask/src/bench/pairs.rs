//! Pairs with known answers, and the check that every timed answer passes.

use std::cell::Cell;
use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Context, Result, ensure};
use pathfinding::NodeRefs;
use pathfinding::directed::bfs::bfs_bidirectional;
use rayon::prelude::*;
use word_ladder::{Ladder, Plan, Query, WordGraph, WordId};
use word_ladder_benches::protocol::{Found, Pair};

/// A query and the length of its shortest ladder, 0 if there is none.
pub(super) struct Case {
    pub query: Query,
    pub length: usize,
    /// The words expanded to find that, as a measure of how hard the pair is.
    work: usize,
}

impl Case {
    /// Finds the length with `pathfinding`, whose search shares no code with any solver.
    pub(super) fn solve(graph: &WordGraph, query: Query) -> Result<Self> {
        let work = Cell::new(0);
        let length = match graph.plan(&query)? {
            Plan::Settled(answer) => answer.map_or(0, |ladder| ladder.length()),
            Plan::Search(search) => {
                let next = |&word: &WordId| {
                    work.set(work.get() + 1);
                    search.layer().neighbours(word).iter().copied()
                };
                let [from, to] = [search.sources(), search.targets()].map(NodeRefs::from_iter);
                let path = bfs_bidirectional(from, to, next, next);
                path.map_or(0, |path| search.length(path.len()))
            }
        };
        Ok(Self {
            query,
            length,
            work: work.get(),
        })
    }

    pub(super) fn solve_all(graph: &WordGraph, queries: Vec<Query>) -> Result<Vec<Self>> {
        let queries = queries.into_par_iter();
        queries.map(|query| Self::solve(graph, query)).collect()
    }

    pub(super) fn pair(&self) -> Pair {
        [self.query.start(), self.query.end()].map(String::from)
    }

    /// Fails unless the answer is valid and of the shortest length, or was cut off.
    pub(super) fn verify(&self, graph: &WordGraph, found: &Found) -> Result<()> {
        let verify = || {
            let length = match found {
                Found::CutOff => return Ok(()),
                Found::Length(length) => *length as usize,
                Found::Ladder(words) => {
                    if let Some(ladder) = Ladder::from_words(words) {
                        graph.verify(&self.query, &ladder)?;
                    }
                    words.len()
                }
            };
            let shortest = self.length;
            ensure!(
                length == shortest,
                "length {length}, but the shortest is {shortest}"
            );
            Ok(())
        };
        let (start, end) = (self.query.start(), self.query.end());
        verify().with_context(|| format!("wrong answer from {start:?} to {end:?}"))
    }
}

/// A workload, cut into equal blocks from the shortest ladders to the longest.
///
/// Each block opens with its most typical pair, which every solver is given. So even a solver with
/// time for no others meets the same pairs as the rest, and the whole range of lengths.
pub(super) struct Pairs {
    pub blocks: Vec<Vec<Case>>,
    /// One pair for each [`Need`]. A set-up that read them all would grow with their number.
    pub for_set_up: Vec<Pair>,
}

impl Pairs {
    /// There must be at least one query.
    pub(super) fn new(graph: &WordGraph, queries: Vec<Query>, blocks: usize) -> Result<Self> {
        let mut cases = Case::solve_all(graph, queries)?;
        let mut for_set_up = BTreeMap::new();
        for case in &cases {
            if let Some(need) = need(graph, &case.query)? {
                for_set_up.entry(need).or_insert_with(|| case.pair());
            }
        }
        cases.sort_by_key(|case| case.length);
        let mut rng = fastrand::Rng::with_seed(0);
        let block = |blocks_left: usize| {
            let mut block = Vec::from_iter(cases.drain(..cases.len() / blocks_left));
            let length = block.get(block.len() / 2)?.length;
            let work = block.iter().map(|case| case.work).sum::<usize>() / block.len();
            rng.shuffle(&mut block);
            let oddness = |case: &Case| (case.length != length, case.work.abs_diff(work));
            let typical = (0..block.len()).min_by_key(|&place| oddness(&block[place]))?;
            block.swap(0, typical);
            Some(block)
        };
        Ok(Self {
            blocks: (1..=blocks).rev().filter_map(block).collect(),
            for_set_up: for_set_up.into_values().collect(),
        })
    }

    pub(super) fn cases(&self) -> impl Iterator<Item = &Case> {
        self.blocks.iter().flatten()
    }

    /// The pair with the least search, of those that need one.
    pub(super) fn easiest(&self) -> &Case {
        let searched = self.cases().filter(|case| case.work > 0);
        (searched.min_by_key(|case| case.work)).unwrap_or(&self.blocks[0][0])
    }
}

/// What has to be built for a query: a word length, and the components that are searched.
type Need = (usize, BTreeSet<WordId>);

fn need(graph: &WordGraph, query: &Query) -> Result<Option<Need>> {
    let components = match graph.plan(query)? {
        Plan::Settled(Some(_)) => return Ok(None),
        Plan::Settled(None) => BTreeSet::new(),
        Plan::Search(search) => {
            let sources = search.sources().iter();
            sources.map(|&id| search.layer().component(id)).collect()
        }
    };
    let start = graph.dictionary().normalise(query.start());
    let letters = graph.dictionary().rules().letters(&start).count();
    Ok(Some((letters, components)))
}

#[cfg(test)]
mod tests {
    use word_ladder::Dictionary;

    use super::*;

    fn graph() -> WordGraph {
        WordGraph::new(Dictionary::from_words(["hot", "dot", "dog", "lot", "log"]).unwrap())
    }

    #[test]
    fn only_a_valid_shortest_ladder_passes() {
        let case = Case::solve(&graph(), Query::new("hit", "cog")).unwrap();
        let passes = |ladder: &str| {
            let words = ladder.split_whitespace().map(String::from).collect();
            case.verify(&graph(), &Found::Ladder(words)).is_ok()
        };
        assert!(passes("hit hot dot dog cog"));
        assert!(!passes("hit hot dot lot log cog"), "too long");
        assert!(!passes("hit hot dot log cog"), "not a ladder");
        assert!(!passes(""), "there is a ladder");
        assert!(case.verify(&graph(), &Found::Length(4)).is_err());
    }

    #[test]
    fn two_unlisted_ends_may_share_a_neighbour() {
        let case = Case::solve(&graph(), Query::new("hit", "hop")).unwrap();
        assert_eq!(case.length, 3);
    }

    #[test]
    fn a_set_up_gets_one_pair_for_each_component_and_word_length() {
        let words = "hot dot dog cold cord card warm worm word abc abd aed";
        let graph = WordGraph::new(Dictionary::from_words(words.split(' ')).unwrap());
        let asked = "hot dot,hot dog,dog hot,cold warm,card worm,abc aed,aaaaa bbbbb,bbbbb ccccc";
        let ends = asked.split(',').filter_map(|pair| pair.split_once(' '));
        let queries = ends.map(|(start, end)| Query::new(start, end)).collect();
        let given = Pairs::new(&graph, queries, 2).unwrap().for_set_up;
        let given = Vec::from_iter(given.iter().map(|pair| pair.join(" ")));
        assert_eq!(given, ["abc aed", "hot dog", "cold warm", "aaaaa bbbbb"]);
    }

    #[test]
    fn blocks_run_from_the_shortest_ladders_to_the_longest() {
        let lengths = |blocks| {
            let ends = ["cog", "hot", "dog", "zzz", "dot", "lot"];
            let queries = ends.map(|end| Query::new("hit", end)).into();
            let pairs = Pairs::new(&graph(), queries, blocks).unwrap();
            Vec::from_iter(pairs.blocks.iter().map(|block| block[0].length))
        };
        assert_eq!(lengths(3), [2, 3, 5]);
        assert_eq!(lengths(12), [0, 2, 3, 3, 4, 5]);
    }
}
