//! Keeps the commonest words.

use word_ladder_core::{Dictionary, DictionaryBuilder};

use crate::ListFault;

/// The words at least as common as the `n`th, and their number before any are dropped for not
/// having `letters` letters.
pub(crate) fn commonest(
    all: &Dictionary,
    n: usize,
    letters: Option<usize>,
) -> Result<(Dictionary, usize), ListFault> {
    let mut top = DictionaryBuilder::with_rules(all.rules().clone());
    let mut count = 0;
    for length in all.lengths() {
        for word in all.words_of_length(length) {
            if let Some(rank) = all.rank(&word).filter(|&rank| (rank as usize) < n) {
                count += 1;
                if letters.is_none_or(|letters| letters == length) {
                    top.push_with_commonness(&word, -f64::from(rank))?;
                }
            }
        }
    }
    Ok((top.build()?, count))
}
