//! Checks every answer against brute force on small lists, and on lists of extreme shapes.

mod beyond_shortest;
mod brute_force;
mod calendar;
mod drawing;
mod extremes;
mod judging;
mod limits;
mod long_letters;
mod longest;
mod puzzles;
mod released;
mod shortest;
mod table;

use word_ladder_conformance::fixtures::{graph_under, on_threads};
use word_ladder_explore::Ladder;

fn words_of(ladder: &Ladder) -> Vec<String> {
    ladder.words().map(str::to_owned).collect()
}
