//! Reads a list of one word a line.
//!
//! The longest lists are of this kind, and nearly all their lines are lower-case letters that need
//! only be counted. So the text is classified 64 bytes at a time, into masks with a bit for each
//! byte, and only a line with some other character is looked at on its own. Line by line, reading
//! one length of the Polish list takes 1.8 times as long.

use wide::{CmpEq, CmpGt, CmpLt, i8x16};

use crate::collect::{Collector, Count};
use crate::lines::{Block, Line, lone_cell};
use crate::spelling::{Speller, Spelling, Traits};

const WINDOW: usize = 64;

/// Hands every line of `block` to `collector`.
pub(super) fn collect(block: Block<'_>, collector: &mut Collector<'_>) {
    let speller = &collector.filter().speller;
    let mut rest = block;
    if ('a'..='z').all(|c| speller.traits(c) == Traits::PLAIN) {
        while let Some(window) = rest.text.as_bytes().first_chunk() {
            let mut read = whole_lines(rest, Masks::of(window, speller), collector);
            if read == 0 {
                read = rest.text.find(['\n', '\r']).unwrap_or(rest.text.len());
                line(&rest.text[..read], rest.offset, collector);
            }
            (rest.offset, rest.text) = (rest.offset + read, &rest.text[read..]);
        }
    }
    for (offset, raw) in rest.raw_lines() {
        line(raw, offset, collector);
    }
}

/// Collects the lines that end within the window at the start of `block`, and says how many bytes
/// they take.
#[inline]
fn whole_lines(block: Block<'_>, masks: Masks, collector: &mut Collector<'_>) -> usize {
    let (mut ends, mut start) = (masks.line_ends, 0);
    while ends != 0 {
        let end = ends.trailing_zeros() as usize;
        let bytes = (1 << end) - (1 << start);
        let (raw, offset) = (|| &block.text[start..end], block.offset + start);
        if masks.unusual & bytes != 0 {
            line(raw(), offset, collector);
        } else if start < end {
            let letters = end - start - (masks.continuations & bytes).count_ones() as usize;
            if !collector.passes_over(letters) {
                let (letters, traits) = (Some(letters), Traits::PLAIN);
                collector.word(raw(), Spelling { letters, traits }, offset, Count::None);
            }
        }
        (ends, start) = (ends & (ends - 1), end + 1);
    }
    start
}

#[inline(never)]
fn line(raw: &str, offset: usize, collector: &mut Collector<'_>) {
    let filter = collector.filter();
    if let Some(spelling) = filter.speller.quick(raw) {
        collector.word(raw, spelling, offset, Count::None);
    } else if let Some(Line { text, .. }) = Line::new(offset, raw) {
        // Where symbols are letters, quotes and commas are too.
        let entry = if filter.args.keeps_symbols() {
            text
        } else {
            lone_cell(text)
        };
        collector.entry(entry, offset, Count::None);
    }
}

/// A bit for each byte of a window.
#[derive(Clone, Copy, Default)]
struct Masks {
    line_ends: u64,
    /// The bytes of a character after its first.
    continuations: u64,
    /// The first bytes of the characters that are not known to be [`Traits::PLAIN`].
    unusual: u64,
}

impl Masks {
    #[inline]
    fn of(window: &[u8; WINDOW], speller: &Speller) -> Self {
        let splat = |byte: u8| i8x16::splat(byte as i8);
        let (mut masks, mut pairs) = (Self::default(), 0);
        for (index, bytes) in window.as_chunks::<16>().0.iter().enumerate() {
            let bytes = i8x16::new(bytes.map(|byte| byte as i8));
            let bits = |lanes: i8x16| u64::from(lanes.move_mask() as u16) << (16 * index);
            let line_ends = bytes.cmp_eq(splat(b'\n')) | bytes.cmp_eq(splat(b'\r'));
            let a_to_z = bytes.cmp_gt(splat(b'a' - 1)) & bytes.cmp_lt(splat(b'z' + 1));
            // As signed numbers, the bytes from 0x80 up are the smallest.
            let continuations = bytes.cmp_lt(splat(0xc0));
            masks.line_ends |= bits(line_ends);
            masks.continuations |= bits(continuations);
            masks.unusual |= bits(!(line_ends | a_to_z | continuations));
            pairs |= bits(bytes.cmp_lt(splat(0xe0)) & !continuations);
        }
        // Characters of two bytes: accented Latin, Greek, Cyrillic, Hebrew and Arabic.
        while pairs != 0 {
            let at = pairs.trailing_zeros() as usize;
            // A character that the window cuts is in a line that it cuts too.
            let [first, second] = [at, at + 1].map(|at| usize::from(window[at % WINDOW]));
            let is_plain = speller.is_known_plain((first & 0x1f) << 6 | second & 0x3f);
            masks.unusual ^= u64::from(is_plain) << at;
            pairs &= pairs - 1;
        }
        masks
    }
}
