//! The records of the file, as `docs/saved-index.md` specifies them.

use bytemuck::{Pod, Zeroable};
use word_ladder_core::WordId;
use word_ladder_core::storage::IndexKind;

#[cfg(target_endian = "big")]
compile_error!("a saved index is read in place, which needs a little-endian processor");

pub(crate) const MAGIC: [u8; 16] = *b"\x89WORD-LADDER\r\n\x1a\0";

/// The format version that this release writes, and the newest that it reads.
pub const VERSION: u32 = 1;

/// Sections begin at multiples of this, which suits every width and a cache line.
pub(crate) const ALIGNMENT: usize = 64;

/// The start of the file. Its first three fields are the same in every version.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Header {
    pub(crate) magic: [u8; 16],
    pub(crate) version: u32,
    pub(crate) version_checksum: u32,
    /// The table of sections runs from here to the end of the file.
    pub(crate) table_offset: u64,
    pub(crate) file_bytes: u64,
    pub(crate) table_checksum: u32,
    pub(crate) checksum: u32,
}

impl Header {
    /// This header with its own two checksums filled in.
    pub(crate) fn sealed(mut self) -> Self {
        self.version_checksum = crc32fast::hash(&bytemuck::bytes_of(&self)[..20]);
        self.checksum = crc32fast::hash(&bytemuck::bytes_of(&self)[..44]);
        self
    }
}

/// What a section is part of. Words are named by their length, a layer by its key, and a solver's
/// index by a layer and the lowest word of a component.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Description,
    Words(usize),
    Links(usize),
    Index(IndexKind, usize, WordId),
    RowChecksums(usize),
}

impl Part {
    /// Kind, length or layer, and component. The table is in this order.
    pub(crate) fn address(self) -> (u8, u8, u32) {
        let (kind, layer, component) = match self {
            Self::Description => (0, 0, 0),
            Self::Words(length) => (1, length, 0),
            Self::Links(layer) => (2, layer, 0),
            Self::Index(IndexKind::HubLabels, layer, lowest) => (3, layer, lowest.index()),
            Self::Index(IndexKind::Contraction, layer, lowest) => (4, layer, lowest.index()),
            Self::RowChecksums(layer) => (5, layer, 0),
        };
        (kind, layer as u8, component as u32)
    }
}

/// An entry of the table: where one array lies.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub(crate) struct Section {
    pub(crate) kind: u8,
    pub(crate) layer: u8,
    /// The bytes in one item.
    pub(crate) width: u16,
    pub(crate) component: u32,
    pub(crate) offset: u64,
    pub(crate) bytes: u64,
    pub(crate) checksum: u32,
    pub(crate) reserved: u32,
}

impl Section {
    pub(crate) fn address(&self) -> (u8, u8, u32) {
        (self.kind, self.layer, self.component)
    }

    /// The name of its part, for a message.
    pub(crate) fn part_name(&self) -> &'static str {
        let names = [
            "description",
            "words",
            "links",
            "hub labels",
            "contraction",
            "links",
        ];
        names.get(usize::from(self.kind)).unwrap_or(&"table")
    }
}

/// Whether a file that begins with these bytes is meant to be an index. Give it 16 or more, or the
/// whole file. One that is damaged or cut short there still counts, and gets a fitting error.
pub fn is_index(first_bytes: &[u8]) -> bool {
    let wrong = MAGIC.iter().zip(first_bytes).filter(|(a, b)| a != b);
    match first_bytes.len() {
        0 => false,
        1..16 => wrong.count() == 0,
        _ => wrong.count() <= 4,
    }
}
