//! Checks a ladder against the rules, from spellings alone: no link of the graph is trusted.

use crate::{Ladder, Query, WordGraph};

/// The first thing wrong with a ladder. Positions count words from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// The first word is not the query's start.
    #[error("the ladder does not begin with the start word")]
    WrongStart,
    /// The last word is not the query's end.
    #[error("the ladder does not finish with the end word")]
    WrongEnd,
    /// A word is not one move from the word before it.
    #[error("word {position} is not one move from the word before it")]
    NotOneMove {
        /// Which word.
        position: usize,
    },
    /// A word that has to be listed is not.
    #[error("word {position} is not in the list")]
    Unlisted {
        /// Which word.
        position: usize,
    },
}

impl WordGraph {
    /// Checks that `ladder` is a valid answer to `query`. It need not be a shortest one.
    pub fn verify(&self, query: &Query, ladder: &Ladder) -> Result<(), Fault> {
        let dictionary = self.dictionary();
        if ladder.start() != dictionary.normalise(query.start()) {
            return Err(Fault::WrongStart);
        }
        let mut previous = None;
        for (position, word) in (1..).zip(ladder.words()) {
            if previous.is_some_and(|previous| !self.is_step(previous, word)) {
                return Err(Fault::NotOneMove { position });
            }
            let is_last = position == ladder.length();
            let must_be_listed = if is_last {
                query.requires_end()
            } else {
                position > 1
            };
            if must_be_listed && !dictionary.contains(word) {
                return Err(Fault::Unlisted { position });
            }
            previous = Some(word);
        }
        if ladder.end() != dictionary.normalise(query.end()) {
            return Err(Fault::WrongEnd);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Dictionary;

    #[test]
    fn each_fault_is_named() {
        let graph = WordGraph::new(Dictionary::from_words(["cot", "cog"]).unwrap());
        let query = Query::new("Cat", "dog");
        let verify = |query: &Query, words: &str| {
            graph.verify(query, &Ladder::from_words(words.split(' ')).unwrap())
        };
        assert_eq!(verify(&query, "cat cot cog dog"), Ok(()));
        assert_eq!(verify(&query, "cot cog dog"), Err(Fault::WrongStart));
        assert_eq!(verify(&query, "cat cot cog"), Err(Fault::WrongEnd));
        assert_eq!(
            verify(&query, "cat cog dog"),
            Err(Fault::NotOneMove { position: 2 })
        );
        assert_eq!(
            verify(&query, "cat cot dot dog"),
            Err(Fault::Unlisted { position: 3 })
        );
        let strict = query.require_end(true);
        assert_eq!(
            verify(&strict, "cat cot cog dog"),
            Err(Fault::Unlisted { position: 4 })
        );
    }
}
