//! Decodes UTF-8 without a branch on its bytes.
//!
//! Where letters of one and two bytes mix, as in Polish, the processor cannot foresee which comes
//! next, and `str::chars` spends most of its time on wrong guesses.

use std::hint::select_unpredictable;
use std::mem::replace;

/// The characters below this take one or two bytes.
pub(super) const SHORT_POINTS: usize = 0x800;

/// For each byte of `text`, a code point and whether a character ends there. The first of two bytes
/// gives 0 and `false`. A longer character gives [`SHORT_POINTS`] and `true`, and then nonsense.
#[inline]
pub(super) fn character_ends(text: &str) -> impl Iterator<Item = (usize, bool)> {
    let mut previous = 0;
    text.bytes().map(usize::from).map(move |byte| {
        let of_two = (replace(&mut previous, byte) & 0x1f) << 6 | byte & 0x3f;
        let of_first = (byte & 0x20) << 6;
        let not_ascii = select_unpredictable(byte < 0xc0, of_two, of_first);
        let point = select_unpredictable(byte < 0x80, byte, not_ascii);
        (point, byte >> 5 != 0b110)
    })
}

/// The code points of `text`, which must all be below [`SHORT_POINTS`].
pub(super) fn short_points(text: &str) -> Vec<u16> {
    let (mut points, mut count) = (vec![0; text.len()], 0);
    for (point, is_end) in character_ends(text) {
        points[count] = point as u16;
        count += usize::from(is_end);
    }
    points.truncate(count);
    points
}

#[test]
fn short_characters_are_decoded_and_longer_ones_show() {
    let text = String::from_iter(('\0'..'\u{800}').flat_map(|short| [short, 'a', short]));
    assert!(short_points(&text).into_iter().eq(text.encode_utf16()));
    for long in ["\u{800}", "\u{ffff}", "\u{10ffff}"] {
        assert_eq!(character_ends(long).next(), Some((SHORT_POINTS, true)));
    }
}
