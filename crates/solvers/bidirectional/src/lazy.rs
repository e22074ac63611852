//! The same search, begun from spellings, so that a list need not be linked first.

use word_ladder_core::{Error, Observer, SpellingStrategy, Spellings};

use crate::search::BidirectionalStrategy;

impl SpellingStrategy for BidirectionalStrategy {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let [start, end] = [puzzle.start(), puzzle.end()];
        let [sources, targets] = [start, end].map(|word| match puzzle.find(word) {
            Some(id) => vec![id],
            None => puzzle.neighbours(word),
        });
        let layer = puzzle.layer();
        if layer.are_known_apart(&sources, &targets) {
            return Ok(None);
        }
        let path = self.connect(layer, &sources, &targets, observer)?;
        Ok(path.map(|path| {
            let mut words = vec![start.to_owned()];
            words.extend(path.into_iter().map(|id| puzzle.word(id)));
            words.push(end.to_owned());
            // A listed end is on the path already.
            words.dedup();
            words
        }))
    }
}
