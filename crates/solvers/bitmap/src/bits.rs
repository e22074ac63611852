//! A set of spellings, with a bit for each.

use std::ops::{Deref, DerefMut};

use word_ladder_core::Error;

use crate::space::{Spelling, ones};

/// What one thread takes at a time: 32 KiB.
pub(crate) const CELLS_PER_TASK: usize = 4096;

/// Spelling `s` is bit `s % 64` of cell `s / 64`.
pub(crate) struct Bits(Vec<u64>);

impl Bits {
    /// An empty set. The system provides only the pages that are written.
    pub(crate) fn new(cells: usize) -> Result<Self, Error> {
        let bytes = cells as u64 * 8;
        let cells = bytemuck::try_zeroed_vec(cells);
        cells.map(Self).map_err(|()| Error::OutOfMemory { bytes })
    }

    #[inline]
    pub(crate) fn contains(&self, spelling: Spelling) -> bool {
        self[spelling as usize / 64] >> (spelling % 64) & 1 != 0
    }

    /// Adds a spelling, and tells whether it is new.
    #[inline]
    pub(crate) fn insert(&mut self, spelling: Spelling) -> bool {
        let is_new = !self.contains(spelling);
        self[spelling as usize / 64] |= 1 << (spelling % 64);
        is_new
    }

    pub(crate) fn spellings(&self) -> impl Iterator<Item = Spelling> {
        let cells = self.iter().zip(0..).filter(|&(&cell, _)| cell != 0);
        cells.flat_map(|(&cell, at): (_, Spelling)| ones(cell).map(move |bit| at * 64 + bit))
    }
}

impl Deref for Bits {
    type Target = [u64];

    #[inline]
    fn deref(&self) -> &[u64] {
        &self.0
    }
}

impl DerefMut for Bits {
    #[inline]
    fn deref_mut(&mut self) -> &mut [u64] {
        &mut self.0
    }
}
