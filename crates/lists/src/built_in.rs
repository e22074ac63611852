//! The bundled English list.

use word_ladder_core::Dictionary;

use crate::ListReader;

/// The notices that must go with every copy of the [`built_in`] list: SCOWL's for its words, and
/// SymSpell's for their commonness.
pub const BUILT_IN_NOTICE: &str = concat!(
    include_str!("../data/SCOWL-COPYRIGHT"),
    "\n\n",
    include_str!("../data/SYMSPELL-LICENSE")
);

/// An English list fit for a family game, with American and British spellings.
///
/// Its words are ranked by counts in real text. It folds accents, so a query for `café` finds
/// `cafe`. Each call builds it afresh; clone the result to share it.
pub fn built_in() -> Dictionary {
    let list = ListReader::new().read_built_in();
    list.expect("the bundled list is valid").into_dictionary()
}
