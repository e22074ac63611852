//! The puzzle in one call.

use crate::{Bidirectional, DictionaryBuilder, Query, Solver, WordGraph};

/// The number of words in a shortest ladder from `start` to `end`, or 0 if there is none.
///
/// These are LeetCode's rules: `end` must be among `words`, `start` need not be, and ends of
/// different lengths have no ladder. Case is ignored. A word that is empty or has more than
/// [`MAX_LETTERS`](crate::MAX_LETTERS) letters is on no ladder.
///
/// Each call reads the whole list. For several queries, keep a [`WordGraph`] and a solver.
pub fn ladder_length(
    start: &str,
    end: &str,
    words: impl IntoIterator<Item = impl AsRef<str>>,
) -> usize {
    let mut builder = DictionaryBuilder::new();
    for word in words {
        // A refused word is one that no ladder could use.
        builder.push(word.as_ref()).ok();
    }
    let query = Query::new(start, end).require_end(true);
    let search = |graph: WordGraph| Bidirectional::lazy(&graph).length(&query);
    builder
        .build()
        .map(WordGraph::new)
        .and_then(search)
        .unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::ladder_length;

    #[test]
    fn no_ladder_is_zero_whatever_the_reason() {
        let words = ["hot", "dot", "", "dog", "dogs"];
        assert_eq!(ladder_length("hit", "dog", words), 4);
        assert_eq!(ladder_length("hit", "cog", words), 0);
        assert_eq!(ladder_length("hit", "dogs", words), 0);
        assert_eq!(ladder_length("", "", words), 0);
        assert_eq!(ladder_length("hit", "hot", [""; 0]), 0);
    }
}
