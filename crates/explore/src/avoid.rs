//! Words that may not stand between a ladder's ends.

use word_ladder_core::{Dictionary, End, LazyLayer, WordId};

/// Normalised words to avoid.
#[derive(Clone, Debug, Default)]
pub(crate) struct Avoided(Vec<String>);

impl Avoided {
    pub(crate) fn new(
        dictionary: &Dictionary,
        words: impl IntoIterator<Item = impl AsRef<str>>,
    ) -> Self {
        let words = words.into_iter();
        Self(Vec::from_iter(words.map(|word| {
            dictionary.normalise(word.as_ref()).into_owned()
        })))
    }

    /// Those that are in `layer`, but for the `ends`.
    pub(crate) fn ids(&self, layer: LazyLayer, ends: &[End]) -> Vec<WordId> {
        let ids = self.0.iter().filter_map(|word| layer.find(word));
        let is_inner = |&id: &WordId| ends.iter().all(|end| end.listed() != Some(id));
        ids.filter(is_inner).collect()
    }
}
