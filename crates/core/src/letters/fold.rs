//! One form for each character: no invisible ones or ligatures, one case, and NFC.

use std::borrow::Cow;
use std::iter::once;

use unicode_normalization::char::is_combining_mark;
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

pub(crate) const SIGMA: char = 'σ';
pub(crate) const FINAL_SIGMA: char = 'ς';

/// Older Malayalam text writes each of these letters as its consonant, a virama and a joiner.
/// Without the joiner that would be another letter.
const CHILLUS: [(char, &str); 6] = [
    ('ണ', "ൺ"),
    ('ന', "ൻ"),
    ('ര', "ർ"),
    ('ല', "ൽ"),
    ('ള', "ൾ"),
    ('ക', "ൿ"),
];
const VIRAMA: char = '\u{d4d}';
const JOINER: char = '\u{200d}';

/// Whether `é` is a letter of its own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Accents {
    /// `é` and `e` are different letters.
    #[default]
    Keep,
    /// Latin and Greek letters lose their combining marks. Other scripts keep theirs, since there
    /// a mark often makes another letter (`й`), and so do letters that Unicode does not decompose
    /// (`ł`, `ø`).
    Fold,
}

/// What becomes of capitals.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(rename_all = "lowercase")
)]
#[non_exhaustive]
pub enum Case {
    /// They are lower-cased, and both `I` and `İ` become `i`.
    #[default]
    Lower,
    /// They are lower-cased, and `I` becomes `ı`.
    Turkish,
    /// `A` and `a` are different letters.
    Keep,
}

/// The word with every character in its one form, and every sigma as `σ`.
pub(super) fn fold(word: &str, case: Case, accents: Accents) -> Cow<'_, str> {
    let is_final = |byte: u8| byte.is_ascii() && (case == Case::Keep || !byte.is_ascii_uppercase());
    if word.bytes().all(is_final) {
        return Cow::Borrowed(word);
    }
    if case == Case::Lower && word.is_ascii() {
        return Cow::Owned(word.to_ascii_lowercase());
    }
    let mut folded = String::with_capacity(word.len());
    let mut push = |symbol: char| match (symbol, case) {
        (FINAL_SIGMA, _) => folded.push(SIGMA),
        (_, Case::Keep) => folded.push(symbol),
        ('I', Case::Turkish) => folded.push('ı'),
        ('İ', _) => folded.push('i'),
        // `İ` as other programs lower-case it.
        ('\u{307}', _) if folded.ends_with(['i', 'ı']) => {
            folded.pop();
            folded.push('i');
        }
        _ if symbol.is_ascii() => folded.push(symbol.to_ascii_lowercase()),
        _ => folded.extend(symbol.to_lowercase()),
    };
    for symbol in composed(word).chars() {
        match symbol {
            'Ĳ' | 'ĳ' | 'ﬀ'..='ﬆ' => once(symbol).nfkd().for_each(&mut push),
            _ => push(symbol),
        }
    }
    Cow::Owned(match accents {
        _ if folded.is_ascii() => folded,
        Accents::Keep if is_nfc_quick(folded.chars()) == IsNormalized::Yes => folded,
        Accents::Keep => folded.nfc().collect(),
        Accents::Fold => without_accents(&folded).nfc().collect(),
    })
}

/// The visible characters in NFC. Case comes after this, since a Turkish `I` that takes an accent
/// is no longer the capital of `ı`.
fn composed(word: &str) -> Cow<'_, str> {
    if !word.contains(is_invisible) && is_nfc_quick(word.chars()) == IsNormalized::Yes {
        return Cow::Borrowed(word);
    }
    let mut word = word.to_owned();
    if word.contains(JOINER) {
        for (consonant, chillu) in CHILLUS {
            word = word.replace(&format!("{consonant}{VIRAMA}{JOINER}"), chillu);
        }
    }
    let visible = word.chars().filter(|&symbol| !is_invisible(symbol));
    Cow::Owned(visible.nfc().collect())
}

pub(super) fn with_final_sigma(mut word: Cow<'_, str>) -> Cow<'_, str> {
    if word.ends_with(SIGMA) {
        finish_word(word.to_mut());
    }
    word
}

/// Writes a `σ` at the end of `text` as `ς`.
#[inline]
pub(crate) fn finish_word(text: &mut String) {
    if text.ends_with(SIGMA) {
        text.pop();
        text.push(FINAL_SIGMA);
    }
}

fn is_invisible(symbol: char) -> bool {
    // Below Arabic there is only the soft hyphen, which spares Latin, Greek and Cyrillic the table.
    (symbol == '\u{ad}' || symbol >= '\u{600}')
        && symbol.general_category() == GeneralCategory::Format
}

fn without_accents(word: &str) -> impl Iterator<Item = char> {
    let mut base_folds = false;
    word.nfd().filter(move |&letter| {
        if is_combining_mark(letter) {
            return !base_folds;
        }
        base_folds = is_latin_or_greek(letter);
        true
    })
}

fn is_latin_or_greek(letter: char) -> bool {
    letter.is_ascii_alphabetic()
        || matches!(letter, '\u{c0}'..='\u{2af}' | '\u{370}'..='\u{3ff}' | '\u{1e00}'..='\u{1fff}')
}
