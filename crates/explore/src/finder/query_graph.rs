//! The graph as one query sees it: with both its ends, listed or not, and without avoided words.

use rustc_hash::FxHashSet;
use word_ladder_core::{End, Error, Ladder, Layer, LazyLayer, Plan, Query, WordId};

use super::base::Finder;
use crate::ranks::Ranks;
use crate::scope::letters_in;
use crate::sweep::Graph;

/// A layer, in which an unlisted end has an ID after those of the listed words.
pub(super) struct QueryGraph<'g> {
    pub(super) layer: &'g Layer,
    pub(super) start: WordId,
    pub(super) end: WordId,
    unlisted: Vec<UnlistedEnd>,
    avoided: FxHashSet<WordId>,
    ranks: &'g Ranks,
}

struct UnlistedEnd {
    word: String,
    /// In ascending order.
    neighbours: Vec<WordId>,
}

impl<'g> QueryGraph<'g> {
    /// `None` if the query requires an end that is not listed.
    pub(super) fn new(finder: &'g Finder, query: &Query) -> Result<Option<Self>, Error> {
        let graph = &finder.graph;
        if let Plan::Settled(None) = graph.apply_rules(query)? {
            return Ok(None);
        }
        let words = [query.start(), query.end()].map(|word| graph.dictionary().normalise(word));
        let layer = graph.layer(letters_in(graph, &words[0]))?;
        let ends = (words.each_ref()).map(|word| LazyLayer::from(layer).end(word));
        let avoided = finder.avoided.ids(layer.into(), &ends);
        let mut unlisted: Vec<UnlistedEnd> = Vec::new();
        let [start, end] = [0, 1].map(|side| match &ends[side] {
            End::Listed(id) => *id,
            End::Unlisted { neighbours, .. } => {
                if unlisted.iter().all(|end| end.word != words[side]) {
                    unlisted.push(UnlistedEnd {
                        word: words[side].to_string(),
                        neighbours: neighbours.clone(),
                    });
                }
                WordId::from_index(layer.len() + unlisted.len() - 1)
            }
        });
        if let [first, last] = &mut unlisted[..]
            && graph.is_step(&first.word, &last.word)
        {
            first.neighbours.push(end);
            last.neighbours.push(start);
        }
        Ok(Some(Self {
            layer,
            start,
            end,
            unlisted,
            avoided: avoided.into_iter().collect(),
            ranks: finder.ranks.of(graph, layer.into()),
        }))
    }

    pub(super) fn is_end(&self, id: WordId) -> bool {
        id == self.start || id == self.end
    }

    pub(super) fn is_avoided(&self, id: WordId) -> bool {
        self.avoided.contains(&id)
    }

    /// The ends count as commonest, since every ladder has them.
    pub(super) fn rank(&self, id: WordId) -> u32 {
        if self.is_end(id) {
            0
        } else {
            self.ranks.of(id)
        }
    }

    pub(super) fn word(&self, id: WordId) -> String {
        (self.unlisted_end(id)).map_or_else(|| self.layer.word(id), |end| end.word.clone())
    }

    pub(super) fn ladder(&self, path: impl IntoIterator<Item = WordId>) -> Option<Ladder> {
        Ladder::from_words(path.into_iter().map(|id| self.word(id)))
    }

    fn unlisted_end(&self, id: WordId) -> Option<&UnlistedEnd> {
        self.unlisted.get(id.index().checked_sub(self.layer.len())?)
    }
}

impl Graph for QueryGraph<'_> {
    fn len(&self) -> usize {
        self.layer.len() + self.unlisted.len()
    }

    fn neighbours(&self, id: WordId) -> impl Iterator<Item = WordId> {
        let (stored, to_check) = match self.unlisted_end(id) {
            Some(end) => (&end.neighbours[..], &[][..]),
            None => (self.layer.neighbours(id), &self.unlisted[..]),
        };
        let unlisted = (to_check.iter().zip(self.layer.len()..))
            .filter(move |(end, _)| end.neighbours.binary_search(&id).is_ok())
            .map(|(_, index)| WordId::from_index(index));
        let stored = stored.iter().copied();
        stored.filter(|&id| !self.is_avoided(id)).chain(unlisted)
    }
}
