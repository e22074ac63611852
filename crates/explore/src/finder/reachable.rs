//! Every word that ladders reach from one word.

use std::slice;

use word_ladder_core::{Deadline, Error, Query, WordId};

use super::base::Finder;
use crate::scope::letters_in;

impl Finder {
    /// The words that are 1, 2, 3… steps from `word`, up to `within` steps if that is given.
    /// Each level is in code-point order, and none is empty. `word` need not be listed.
    pub fn reachable(
        &mut self,
        word: &str,
        within: Option<usize>,
        deadline: Deadline,
    ) -> Result<Vec<Vec<String>>, Error> {
        self.graph.apply_rules(&Query::new(word, word))?;
        let word = self.graph.dictionary().normalise(word);
        let layer = self.graph.lazy_layer(letters_in(&self.graph, &word));
        let centre = layer.end(&word);
        let avoided = self.avoided.ids(layer, slice::from_ref(&centre));
        let max_steps = within.unwrap_or(usize::MAX);
        let levels =
            (self.searcher).levels_around(layer, &centre, &avoided, max_steps, &deadline)?;
        let spell = |level: Vec<WordId>| {
            deadline.check()?;
            let mut words: Vec<String> = level.iter().map(|&id| layer.word(id)).collect();
            words.sort_unstable();
            Ok(words)
        };
        levels.into_iter().map(spell).collect()
    }
}
