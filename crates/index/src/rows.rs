//! Checksums over a few words' links at a time, so that one search checks only what it reads.

/// The checksums then add half a byte a word, and one covers a few cache lines.
const WORDS_PER_BLOCK: usize = 8;

/// A layer's links as compressed rows, which may be damaged.
pub(crate) struct Rows<'a> {
    pub(crate) bounds: &'a [u32],
    pub(crate) neighbours: &'a [u32],
}

impl<'a> Rows<'a> {
    /// One for each block.
    pub(crate) fn checksums(&self) -> Vec<u32> {
        (0..).map_while(|block| self.checksum(block)).collect()
    }

    /// A word's neighbours, if its block matches its checksum.
    pub(crate) fn checked_row(&self, word: usize, checksums: &[u32]) -> Option<&'a [u32]> {
        let block = word / WORDS_PER_BLOCK;
        let row = self.links(self.bounds.get(word..word + 2)?);
        row.filter(|_| {
            checksums
                .get(block)
                .is_some_and(|&sum| self.checksum(block) == Some(sum))
        })
    }

    fn checksum(&self, block: usize) -> Option<u32> {
        let bounds = self.bounds.get(block * WORDS_PER_BLOCK..)?;
        let bounds = &bounds[..bounds.len().min(WORDS_PER_BLOCK + 1)];
        let mut hasher = crc32fast::Hasher::new();
        hasher.update(bytemuck::cast_slice(bounds));
        hasher.update(bytemuck::cast_slice(self.links(bounds)?));
        Some(hasher.finalize())
    }

    /// The neighbours between the first and the last of two or more bounds.
    fn links(&self, bounds: &[u32]) -> Option<&'a [u32]> {
        let [start, .., end] = *bounds else {
            return None;
        };
        self.neighbours.get(start as usize..end as usize)
    }
}
