//! Reads a packed module. `bindgen/src/pack.rs` writes it, and checks it with this code.
//!
//! The file is an LZMA2 stream of four parts, each after its length in four bytes, lowest first:
//!
//! 1. The module without the built-in word list, in blocks. Each is taken as a table, and is stored
//!    by columns.
//! 2. The width of each block's rows, which is 1 for code.
//! 3. The list's lines in alphabetical order. Each is a byte of [`NEW_LINE`] plus the number of
//!    letters to drop from the line before, and then the letters to add.
//! 4. Where the list goes in the module, in four bytes.

use std::io::Read;

use lzma_rust2::Lzma2Reader;

/// How far back the compression looks, in bytes.
pub(crate) const WINDOW: u32 = 1 << 22;
/// The bytes in each block but the last.
pub(crate) const BLOCK: usize = 8192;
/// Above every byte of the list, which is ASCII.
pub(crate) const NEW_LINE: u8 = 0x80;

/// The module, or `None` if the file is damaged.
pub(crate) fn unpack(packed: &[u8]) -> Option<Vec<u8>> {
    let mut parts = Vec::new();
    let mut reader = Lzma2Reader::new(packed, WINDOW, None);
    reader.read_to_end(&mut parts).ok()?;

    let mut rest = &parts[..];
    let mut part = || {
        let (length, after) = rest.split_first_chunk()?;
        rest = after;
        rest.split_off(..u32::from_le_bytes(*length) as usize)
    };
    let (blocks, widths, lines, place) = (part()?, part()?, part()?, part()?);

    let mut module = blocks.to_vec();
    for ((block, stored), &width) in
        (module.chunks_mut(BLOCK).zip(blocks.chunks(BLOCK))).zip(widths)
    {
        if width > 1 {
            (by_columns(block.len(), width).zip(stored))
                .for_each(|(place, &byte)| block[place] = byte);
        }
    }
    let (before, after) =
        module.split_at_checked(u32::from_le_bytes(*place.first_chunk()?) as usize)?;
    Some([before, &word_list(lines)?, after].concat())
}

/// The places in a block, column after column.
pub(crate) fn by_columns(length: usize, width: u8) -> impl Iterator<Item = usize> {
    (0..width.into()).flat_map(move |column| (column..length).step_by(width.into()))
}

/// The list in its own order: by length, and then by the alphabet.
fn word_list(lines: &[u8]) -> Option<Vec<u8>> {
    let (mut by_length, mut line) = (Vec::<Vec<u8>>::new(), Vec::new());
    for change in lines.chunk_by(|_, &next| next < NEW_LINE) {
        let dropped = change[0].checked_sub(NEW_LINE)?;
        line.truncate(line.len().checked_sub(dropped.into())?);
        line.extend(&change[1..]);

        if by_length.len() <= line.len() {
            by_length.resize(line.len() + 1, Vec::new());
        }
        by_length[line.len()].extend(&line);
        by_length[line.len()].push(b'\n');
    }
    Some(by_length.concat())
}
