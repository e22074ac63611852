//! Cutting a word into letters.

use unicode_segmentation::UnicodeSegmentation;

/// What a letter is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Split {
    /// One Unicode scalar value.
    #[default]
    Characters,
    /// One extended grapheme cluster, as Indic scripts need.
    Graphemes,
    /// Whatever stands between spaces, as in `k ae t`.
    Spaces,
}

/// Two characters below this one never form a cluster, line ends aside. Asking the Unicode tables
/// about them too makes Polish a fifth slower to read.
const FIRST_COMBINING_MARK: char = '\u{300}';

impl Split {
    /// The bytes that the first letter of `text` takes; 0 if it is empty.
    #[inline]
    pub(super) fn first_letter(self, text: &str) -> usize {
        let mut symbols = text.chars();
        let Some(first) = symbols.next() else {
            return 0;
        };
        match self {
            Self::Characters => first.len_utf8(),
            Self::Graphemes => match symbols.next() {
                Some(second) if first.max(second) >= FIRST_COMBINING_MARK || first == '\r' => {
                    text.graphemes(true).next().map_or(0, str::len)
                }
                _ => first.len_utf8(),
            },
            Self::Spaces => text.find(char::is_whitespace).unwrap_or(text.len()),
        }
    }
}
