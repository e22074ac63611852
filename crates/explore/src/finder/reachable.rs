//! Every word that ladders reach from one word.

use word_ladder_core::{Deadline, Error, Query, WordId};

use super::base::Finder;
use crate::scope::letters_in;
use crate::sweep::Sweep;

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
        let layer = self.graph.layer(letters_in(&self.graph, &word))?;
        let Some(further) = within.unwrap_or(usize::MAX).checked_sub(1) else {
            return Ok(Vec::new());
        };
        let mut barred = self.avoided.ids(layer.into(), [layer.find(&word), None]);
        barred.extend(layer.find(&word));
        let allowed = |id: WordId| !barred.contains(&id);
        let mut neighbours = layer.neighbours_of_word(&word);
        neighbours.retain(|&id| allowed(id));

        let mut sweep = Sweep::default();
        sweep.run_within(further, layer, &neighbours, allowed, &deadline)?;
        let levels = (sweep.reached()).chunk_by(|&a, &b| sweep.distance(a) == sweep.distance(b));
        let spell = |level: &[WordId]| {
            deadline.check()?;
            let mut words: Vec<String> = level.iter().map(|&id| layer.word(id)).collect();
            words.sort_unstable();
            Ok(words)
        };
        levels.map(spell).collect()
    }
}
