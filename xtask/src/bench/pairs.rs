//! Pairs with known answers, and the check that every timed answer passes.

use std::fs::File;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use rayon::prelude::*;
use word_ladder::{Deadline, Ladder, Query, SolverOptions, WordGraph};
use word_ladder_lists::{PairLine, PairReader, printable};

use super::adapters::PEER_BIDIRECTIONAL;

/// More pairs than this would take longer to verify than to time.
const MOST_FROM_A_FILE: usize = 10_000;

/// A query and the length of its shortest ladder, 0 if there is none.
pub(super) struct Case {
    pub query: Query,
    pub length: usize,
}

impl Case {
    /// Finds the lengths with `pathfinding`, whose search shares no code with any solver.
    pub(super) fn solve_all(graph: &WordGraph, queries: Vec<Query>) -> Result<Vec<Self>> {
        let peer = || PEER_BIDIRECTIONAL.create(graph, &SolverOptions::default());
        let cases = queries.into_par_iter().map_init(peer, |peer, query| {
            let length = peer.length(&query)?;
            Ok(Self { query, length })
        });
        cases.collect()
    }

    pub(super) fn query_by(&self, deadline: &Deadline) -> Query {
        self.query.clone().with_deadline(deadline.clone())
    }

    /// Fails unless `answer` is a valid ladder of the shortest length, or rightly no ladder.
    pub(super) fn verify(&self, graph: &WordGraph, answer: Option<&Ladder>) -> Result<()> {
        if let Some(ladder) = answer {
            graph
                .verify(&self.query, ladder)
                .with_context(|| self.wrong_answer())?;
        }
        self.verify_length(answer.map_or(0, Ladder::length))
    }

    pub(super) fn verify_length(&self, length: usize) -> Result<()> {
        ensure!(
            length == self.length,
            "{}: length {length}, but the shortest is {}",
            self.wrong_answer(),
            self.length
        );
        Ok(())
    }

    fn wrong_answer(&self) -> String {
        format!(
            "wrong answer from {:?} to {:?}",
            self.query.start(),
            self.query.end()
        )
    }
}

pub(super) fn queries(cases: &[Case]) -> Vec<Query> {
    cases.iter().map(|case| case.query.clone()).collect()
}

/// Reads the file of `--pairs`.
pub(super) fn read(path: &Path) -> Result<Vec<Query>> {
    let read = || {
        let mut queries = Vec::new();
        for line in PairReader::new(File::open(path)?) {
            match line? {
                PairLine::Pair { line, .. } if queries.len() == MOST_FROM_A_FILE => {
                    eprintln!(
                        "note: only the {MOST_FROM_A_FILE} pairs before line {line} are timed"
                    );
                    break;
                }
                PairLine::Pair { start, end, .. } => queries.push(Query::new(start, end)),
                PairLine::Heading { line, text } => {
                    eprintln!(
                        "note: line {line} of the pairs is a heading: {}",
                        printable(&text)
                    );
                }
                PairLine::Bad { line, fault } => bail!("line {line}: {fault}"),
            }
        }
        ensure!(!queries.is_empty(), "it holds no pair");
        Ok(queries)
    };
    read().with_context(|| format!("cannot read pairs from {path:?}"))
}

#[cfg(test)]
mod tests {
    use word_ladder::Dictionary;

    use super::*;

    #[test]
    fn only_a_valid_shortest_ladder_passes() {
        let words = ["hot", "dot", "dog", "lot", "log"];
        let graph = WordGraph::new(Dictionary::from_words(words).unwrap());
        let cases = Case::solve_all(&graph, vec![Query::new("hit", "cog")]).unwrap();
        let passes = |ladder: &str| {
            let ladder = Ladder::from_words(ladder.split_whitespace());
            cases[0].verify(&graph, ladder.as_ref()).is_ok()
        };
        assert!(passes("hit hot dot dog cog"));
        assert!(!passes("hit hot dot lot log cog"), "too long");
        assert!(!passes("hit hot dot log cog"), "not a ladder");
        assert!(!passes(""), "there is a ladder");
    }
}
