//! Narrows a question to the words of one length, whatever the moves.

use std::ops::Range;

use word_ladder_core::{Error, Layer, WordGraph};

/// Every word, or the words of one length.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scope {
    letters: Option<usize>,
}

impl Scope {
    pub(crate) fn new(letters: Option<usize>) -> Self {
        Self { letters }
    }

    /// Builds the layers that hold such words, and no others.
    pub(crate) fn layers(self, graph: &WordGraph) -> Result<Vec<&Layer>, Error> {
        match self.letters {
            None => graph.layers(),
            Some(letters) => {
                let listed = graph
                    .dictionary()
                    .lengths()
                    .filter(|&length| length == letters);
                listed.map(|length| graph.layer(length)).collect()
            }
        }
    }

    /// The indices of such words' IDs, which are consecutive because IDs run by length.
    pub(crate) fn indices(self, layer: &Layer) -> Range<usize> {
        let Some(letters) = self.letters else {
            return 0..layer.len();
        };
        let mut ids = layer.ids_of_length(letters);
        let words = ids.len();
        ids.next()
            .map_or(0..0, |first| first.index()..first.index() + words)
    }
}

/// The number of letters in a normalised word.
pub(crate) fn letters_in(graph: &WordGraph, word: &str) -> usize {
    graph.dictionary().rules().letters(word).count()
}
