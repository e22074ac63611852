//! Reads UTF-8 two bytes at a time, without a branch on them.
//!
//! Where letters of one and two bytes mix, as in Polish, the processor cannot foresee which comes
//! next, and `str::chars` spends most of its time on wrong guesses.

/// The characters below this take one or two bytes.
pub(super) const SHORT_POINTS: usize = 0x800;

/// The pairs of adjacent bytes in some words of short characters. A word made of such pairs has no
/// character that those words lack.
#[derive(Default)]
pub(super) struct BytePairs(Option<Box<[u8; 1 << 16]>>);

impl BytePairs {
    const NOTED: u8 = 2;
    /// The second byte of the pair is the last of a character.
    const ENDS_CHARACTER: u8 = 1;

    pub(super) fn note(&mut self, word: &str) {
        if word.chars().all(|c| (c as usize) < SHORT_POINTS) {
            let table = self.0.get_or_insert_with(|| Box::new([0; 1 << 16]));
            for pair in pairs(word) {
                let ends_character = pair.to_le_bytes()[1] < 0xc0;
                table[usize::from(pair)] = Self::NOTED | u8::from(ends_character);
            }
        }
    }

    /// The number of characters in `word`, if all its pairs were noted.
    #[inline]
    pub(super) fn count_characters(&self, word: &str) -> Option<usize> {
        let table = self.0.as_ref()?;
        let (mut count, mut all) = (0, Self::NOTED);
        pairs(word).for_each(|pair| {
            let entry = table[usize::from(pair)];
            count += usize::from(entry & Self::ENDS_CHARACTER);
            all &= entry;
        });
        (all == Self::NOTED).then_some(count)
    }
}

/// Each byte above the one before it, which for the first is 0.
#[inline]
fn pairs(text: &str) -> impl Iterator<Item = u16> {
    let first = text.bytes().next().map(|byte| u16::from(byte) << 8);
    let rest = text.as_bytes().windows(2);
    (first.into_iter()).chain(rest.map(|pair| u16::from_le_bytes([pair[0], pair[1]])))
}

/// The code points of `text`, which must all be below [`SHORT_POINTS`].
pub(super) fn short_points(text: &str) -> Vec<u16> {
    let bytes = text.as_bytes();
    let ending_here = |(&before, &byte): (&u8, &u8)| match byte {
        ..0x80 => u16::from(byte),
        _ => u16::from(before & 0x1f) << 6 | u16::from(byte & 0x3f),
    };
    // Decoding at every byte takes vector instructions. Then the first bytes of two are dropped.
    let mut points = Vec::with_capacity(bytes.len());
    points.extend(bytes.first().map(|&byte| u16::from(byte)));
    points.extend(
        bytes
            .iter()
            .zip(bytes.get(1..).unwrap_or_default())
            .map(ending_here),
    );
    let mut count = 0;
    for (at, &byte) in bytes.iter().enumerate() {
        points[count] = points[at];
        count += usize::from(byte < 0xc0);
    }
    points.truncate(count);
    points
}

#[test]
fn short_characters_are_decoded() {
    let text = String::from_iter(
        ('\0'..'\u{800}')
            .rev()
            .flat_map(|short| [short, 'a', short]),
    );
    assert!(short_points(&text).into_iter().eq(text.encode_utf16()));
}

#[test]
fn only_words_of_noted_characters_are_counted() {
    let mut pairs = BytePairs::default();
    for word in ["łał", "aż", "ąą", "a€"] {
        pairs.note(word);
    }
    assert_eq!(pairs.count_characters("łaż"), Some(3));
    // `Ņ` has the first byte of `ł`, and the second of `ą`.
    for word in ["łb", "aŅ", "a€"] {
        assert_eq!(pairs.count_characters(word), None, "{word}");
    }
}
