//! Words that may not stand between a ladder's ends.

use rustc_hash::FxHashSet;
use word_ladder_core::{Deadline, Dictionary, Layer, Search, WordId};

use crate::meeting::Route;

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
    pub(crate) fn ids(&self, layer: &Layer, ends: [&str; 2]) -> FxHashSet<WordId> {
        let inner = self.0.iter().filter(|word| !ends.contains(&word.as_str()));
        inner.filter_map(|word| layer.find(word)).collect()
    }

    /// The route of `search` that keeps clear of them.
    pub(crate) fn route<'a>(
        &self,
        search: &'a Search,
        deadline: &'a Deadline,
    ) -> Route<'a, impl Fn(WordId) -> bool + use<>> {
        let avoided = self.ids(search.layer(), [search.start(), search.end()]);
        Route {
            layer: search.layer(),
            sources: search.sources(),
            targets: search.targets(),
            allowed: move |id| !avoided.contains(&id),
            most_words: usize::MAX,
            deadline,
        }
    }
}
