//! The bundled English list.

use word_ladder_core::Dictionary;

use crate::ListReader;
use crate::collect::{Collector, Count};

/// Made by `cargo xtask data`: one word a line, in sections from the commonest to the rarest, each
/// under a comment.
const ENGLISH: &str = include_str!("../data/english.txt");

/// The copyright and permission notice that must go with every copy of the [`built_in`] list.
pub const BUILT_IN_NOTICE: &str = include_str!("../data/SCOWL-COPYRIGHT");

/// An English list fit for a family game, with American and British spellings.
///
/// It knows which words are common, and it folds accents, so a query for `café` finds `cafe`. Each call builds
/// it afresh; clone the result to share it.
pub fn built_in() -> Dictionary {
    let list = ListReader::new().read_built_in();
    list.expect("the bundled list is valid").into_dictionary()
}

pub(crate) fn collect(collector: &mut Collector<'_>) {
    let mut commonness = 0.0;
    for (position, line) in ENGLISH.lines().enumerate() {
        if line.starts_with('#') {
            commonness -= 1.0;
        } else {
            collector.entry(line, position, Count::Number(commonness));
        }
    }
}
