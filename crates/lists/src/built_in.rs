//! The bundled English list.

use word_ladder_core::Dictionary;

use crate::ListReader;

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
