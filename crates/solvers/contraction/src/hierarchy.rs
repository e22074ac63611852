//! A contracted component: its core, the links that lead up to it, and the words inside shortcuts.

use word_ladder_core::storage::{Array, Column};
use word_ladder_core::{Error, Layer, Meter, WordId};
use word_ladder_labelling::{DAMAGED, Link, Numbering, Rows, Word};

/// The bits of a packed link that hold its length.
pub(crate) const STEP_BITS: u32 = 3;

/// Where the words inside a shortcut lie, and whether it passes them last to first.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Via(pub(crate) u32);

impl Via {
    pub(crate) fn forwards_from(first: usize) -> Self {
        Self((first as u32) << 1)
    }

    /// The same words, from the shortcut's other end.
    pub(crate) fn reversed(self) -> Self {
        Self(self.0 ^ 1)
    }

    fn first(self) -> usize {
        self.0 as usize >> 1
    }

    /// The places of the words inside a link of this many steps, in the order that it passes them.
    pub(crate) fn places(self, steps: u32) -> impl Iterator<Item = usize> {
        let (count, is_reversed) = (steps as usize - 1, self.0 & 1 == 1);
        (0..count).map(move |n| self.first() + if is_reversed { count - 1 - n } else { n })
    }
}

#[derive(Debug)]
pub(crate) struct Hierarchy {
    /// The core's words come first.
    pub(crate) numbering: Numbering,
    pub(crate) core_words: usize,
    /// No two words are further apart.
    pub(crate) max_steps: u32,
    /// For a word of the core, its links there. For any other, its links up.
    pub(crate) rows: Rows,
    /// A [`Via`] for each link.
    pub(crate) vias: Array<u32>,
    /// The [`WordId::index`] of each word inside each shortcut. Spelling them out once saves a
    /// query the chain of cache misses that unpacking a shortcut into its two halves would be.
    pub(crate) inner_words: Array<u32>,
}

impl Hierarchy {
    /// The core, as a graph of its own.
    pub(crate) fn core(&self) -> Rows {
        Rows {
            words: self.core_words,
            ..self.rows.clone()
        }
    }

    #[inline]
    pub(crate) fn is_in_core(&self, word: Word) -> bool {
        (word as usize) < self.core_words
    }

    /// The words that the link in this place passes, and last the one that it leads to.
    #[inline]
    pub(crate) fn words_along(&self, place: usize) -> impl Iterator<Item = WordId> {
        let link = self.rows.link(place);
        let inner = Via(self.vias[place]).places(link.steps);
        let inner = inner.map(|place| WordId::from_index(self.inner_words[place] as usize));
        inner.chain([self.numbering.id(link.to)])
    }

    pub(crate) fn bytes(&self) -> u64 {
        let shortcuts = size_of_val(&*self.vias) + size_of_val(&*self.inner_words);
        self.numbering.bytes() + self.rows.bytes() + shortcuts as u64
    }

    /// The columns that `docs/saved-index.md` specifies.
    pub(crate) fn to_columns(&self) -> [Column; 6] {
        let sizes = vec![self.core_words as u32, self.max_steps].into();
        let (ids, Rows { starts, links, .. }) = (self.numbering.ids(), &self.rows);
        let arrays = [&sizes, ids, starts, links, &self.vias, &self.inner_words];
        arrays.map(|array| Column::U32(array.clone()))
    }

    /// What was saved for the component of `root`. Whatever a query will use as an index is checked.
    pub(crate) fn from_columns(
        layer: &Layer,
        root: WordId,
        columns: &[Column; 6],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        use Column::U32;
        let [
            U32(sizes),
            U32(ids),
            U32(starts),
            U32(links),
            U32(vias),
            U32(inner_words),
        ] = columns.clone()
        else {
            return Err(DAMAGED);
        };
        let [core_words, max_steps] = <[u32; 2]>::try_from(&*sizes).map_err(|_| DAMAGED)?;
        let (words, core_words) = (layer.component_size(root), core_words as usize);
        let unpack = |&link: &u32| Link::unpack(link, STEP_BITS);
        let lead_below = |links: &[u32], bound| {
            (links.iter().max()).is_none_or(|link| (unpack(link).to as usize) < bound)
        };
        let inner_end =
            |(link, &via): (&u32, &u32)| Via(via).first() + unpack(link).steps as usize - 1;
        let is_here = |&id: &u32| layer.component(WordId::from_index(id as usize)) == root;

        let is_sound = ids.len() == words
            && core_words <= words
            && (max_steps as usize) < words
            && starts.len() == words + 1
            && starts.is_sorted()
            && [links.len(), vias.len()] == [starts[words] as usize; 2]
            && lead_below(&links, words)
            && lead_below(&links[..starts[core_words] as usize], core_words)
            && links.iter().zip(&*vias).map(inner_end).max() <= Some(inner_words.len())
            && inner_words.iter().max() < Some(&(layer.len() as u32));
        let numbering = Numbering::new(layer, ids, meter)?;
        if !is_sound || !numbering.ids().iter().all(is_here) {
            return Err(DAMAGED);
        }
        Ok(Self {
            numbering,
            core_words,
            max_steps,
            rows: Rows::new(starts, links, STEP_BITS),
            vias,
            inner_words,
        })
    }
}
