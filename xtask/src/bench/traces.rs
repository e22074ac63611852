//! Records how each solver searches for one well-known ladder, for the report's picture.

use anyhow::{Context, Result};
use word_ladder::{Query, Side, SolverOptions, WordGraph};
use word_ladder_benches::{AUTO, PLAIN_SOLVE};

use crate::candidate::Candidate;
use crate::results::{TracedPair, TracedSearch};
use crate::solvers::is_named;

const START: &str = "head";
const END: &str = "tail";

pub(super) fn record(candidates: &[Candidate]) -> Result<TracedPair> {
    let graph = WordGraph::new(word_ladder_lists::built_in());
    let mut pair = TracedPair {
        start: START.to_owned(),
        end: END.to_owned(),
        steps: 0,
        searches: Vec::new(),
    };
    for candidate in candidates {
        // `auto` would only repeat the picture of its choice.
        let is_strategy = !is_named(candidate.name(), AUTO) && candidate.name() != PLAIN_SOLVE;
        let (Candidate::Here(entry), true) = (candidate, is_strategy) else {
            continue;
        };
        let mut solver = entry.create(&graph, SolverOptions::default());
        let trace = match solver.trace(&Query::new(START, END)) {
            Err(error) if error.is_refusal() => continue,
            trace => trace?,
        };
        let mut search = TracedSearch {
            solver: candidate.name().to_owned(),
            from_start: Vec::new(),
            from_end: Vec::new(),
        };
        for level in &trace.levels {
            let counts = match level.side {
                Side::Start => &mut search.from_start,
                _ => &mut search.from_end,
            };
            let depth = level.depth as usize;
            counts.resize(counts.len().max(depth + 1), 0);
            counts[depth] += level.words.len();
        }
        pair.steps = trace.ladder.context("a solver finds no ladder")?.steps();
        pair.searches.push(search);
    }
    Ok(pair)
}
