//! A list's rules for letters, which its queries follow too.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::iter::{from_fn, once};

use unicode_normalization::char::{canonical_combining_class, is_combining_mark};
use unicode_normalization::{IsNormalized, UnicodeNormalization, is_nfc_quick};

use super::fold::{Accents, Case, FINAL_SIGMA, SIGMA, fold, with_final_sigma};
use super::split::Split;

/// Which spellings are the same word, and how a word divides into letters.
///
/// Under any rules, invisible format characters are dropped, the Latin ligatures are their separate
/// letters, text is in NFC, and `ς` and `σ` are one letter, written `ς` at the end of a word. By
/// default, capitals are lower-cased and each character is a letter.
///
/// ```
/// use word_ladder_core::LetterRules;
///
/// let welsh = LetterRules::default().digraphs(["ll", "ch"]).same("â", "a");
/// assert_eq!(welsh.normalise("Llân"), "llan");
/// assert!(welsh.letters("llan").eq(["ll", "a", "n"]));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct LetterRules {
    accents: Accents,
    case: Case,
    split: Split,
    same: Vec<(String, String)>,
    digraphs: Vec<String>,
    /// `same` and `digraphs` as they appear in a folded word, longest first.
    respellings: Vec<(String, String)>,
    runs: Vec<String>,
    /// A bit for each run's first byte modulo 64, which rules most places out at once. Without
    /// it, Polish with five digraphs takes nearly twice as long to read.
    run_starts: u64,
}

impl LetterRules {
    /// Whether accents make letters differ.
    pub fn accents(self, accents: Accents) -> Self {
        Self { accents, ..self }.compiled()
    }

    /// What becomes of capitals.
    pub fn case(self, case: Case) -> Self {
        Self { case, ..self }.compiled()
    }

    /// What a letter is.
    pub fn split(self, split: Split) -> Self {
        Self { split, ..self }.compiled()
    }

    /// Respells `from` as `to`, after the case rule. The longest match wins, from the left, and
    /// `to` is itself respelled by the other pairs.
    pub fn same(mut self, from: impl Into<String>, to: impl Into<String>) -> Self {
        self.same.push((from.into(), to.into()));
        self.compiled()
    }

    /// Makes each of these runs one letter. The longest match wins, from the left. Under
    /// [`Split::Spaces`] the spaces alone divide a word.
    pub fn digraphs(mut self, runs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.digraphs.extend(runs.into_iter().map(Into::into));
        self.compiled()
    }

    /// What [`accents`](Self::accents) set.
    pub fn get_accents(&self) -> Accents {
        self.accents
    }

    /// What [`case`](Self::case) set.
    pub fn get_case(&self) -> Case {
        self.case
    }

    /// What [`split`](Self::split) set.
    pub fn get_split(&self) -> Split {
        self.split
    }

    /// The pairs given to [`same`](Self::same).
    pub fn get_same(&self) -> &[(String, String)] {
        &self.same
    }

    /// The runs given to [`digraphs`](Self::digraphs).
    pub fn get_digraphs(&self) -> &[String] {
        &self.digraphs
    }

    /// The one spelling of `word`, in which it is looked up and printed.
    pub fn normalise<'w>(&self, word: &'w str) -> Cow<'w, str> {
        let mut word = self.fold(word);
        if self.split == Split::Spaces {
            word = Cow::Owned(Vec::from_iter(word.split_whitespace()).join(" "));
        }
        with_final_sigma(word)
    }

    /// The letters of a normalised word. A final `ς` is given as `σ`.
    #[inline]
    pub fn letters<'w>(&self, mut word: &'w str) -> impl Iterator<Item = &'w str> + Clone {
        from_fn(move || {
            if self.split == Split::Spaces {
                word = word.trim_start();
            }
            let first = word.bytes().next()?;
            let mut bytes = self.split.first_letter(word);
            if self.run_starts >> (first % 64) & 1 != 0
                && let Some(run) = self.runs.iter().find(|run| word.starts_with(*run))
            {
                // A run takes whole letters, so a mark after it stays with it.
                while bytes < run.len() {
                    bytes += self.split.first_letter(&word[bytes..]);
                }
            }
            let letter;
            (letter, word) = word.split_at(bytes);
            Some(if letter == "ς" { "σ" } else { letter })
        })
    }

    /// Whether a letter may be more than one character.
    #[inline]
    pub(crate) fn has_long_letters(&self) -> bool {
        self.split != Split::Characters || !self.runs.is_empty()
    }

    /// The normalised word, but with every sigma as `σ` and its spaces untouched.
    pub(crate) fn fold<'w>(&self, word: &'w str) -> Cow<'w, str> {
        let word = fold(word, self.case, self.accents);
        respell(&word, &self.respellings).map_or(word, Cow::Owned)
    }

    /// Whether folding leaves this character alone in any company. A word of such characters is
    /// folded already, which spares nearly every word the Unicode tables.
    pub(crate) fn is_stable(&self, symbol: char) -> bool {
        let mut bytes = [0; 4];
        let alone = &*symbol.encode_utf8(&mut bytes);
        let begins_respelling = |(from, _): &(String, String)| from.starts_with(symbol);
        canonical_combining_class(symbol) == 0
            && is_nfc_quick(once(symbol)) == IsNormalized::Yes
            && !(self.accents == Accents::Fold && is_combining_mark(symbol))
            && !self.respellings.iter().any(begins_respelling)
            && self.fold(alone) == alone
    }

    fn compiled(mut self) -> Self {
        let folded = |text: &str| fold(text, self.case, self.accents).into_owned();
        let mut pairs: Vec<_> = (self.same.iter())
            .map(|(from, to)| (folded(from), folded(to)))
            .filter(|(from, to)| !from.is_empty() && from != to)
            .collect();
        pairs.sort_by_key(|(from, _)| Reverse(from.len()));
        self.respellings = (0..pairs.len())
            .map(|index| followed_through(&pairs, index))
            .collect();

        let mut runs = Vec::new();
        if self.split != Split::Spaces {
            for run in self.digraphs.iter().map(|run| self.fold(run)) {
                runs.extend(
                    run.strip_suffix(SIGMA)
                        .map(|stem| format!("{stem}{FINAL_SIGMA}")),
                );
                runs.push(run.into_owned());
            }
        }
        runs.retain(|run| run.chars().nth(1).is_some());
        runs.sort_by_key(|run| Reverse(run.len()));
        self.run_starts = (runs.iter()).fold(0, |bits, run| bits | 1 << (run.as_bytes()[0] % 64));
        Self { runs, ..self }
    }
}

/// One pair, with its new spelling respelled by each other pair at most once, so that `a=b,b=c`
/// makes all three the same and a circle ends.
fn followed_through(pairs: &[(String, String)], index: usize) -> (String, String) {
    let mut unused = pairs.to_vec();
    let (from, mut to) = unused.remove(index);
    // A chain of doubling pairs would otherwise grow without bound.
    while to.len() <= 4 * crate::MAX_LETTERS
        && let Some(next) = unused.iter().position(|(from, _)| to.contains(from))
    {
        let (from, new) = unused.remove(next);
        to = to.replace(&from, &new);
    }
    (from, to)
}

/// The word with every pair applied, or `None` if none applies.
fn respell(word: &str, pairs: &[(String, String)]) -> Option<String> {
    if pairs.is_empty() {
        return None;
    }
    let (mut respelled, mut copied) = (String::new(), 0);
    for (at, _) in word.char_indices() {
        if at >= copied
            && let Some((from, to)) = pairs.iter().find(|(from, _)| word[at..].starts_with(from))
        {
            respelled.extend([&word[copied..at], to]);
            copied = at + from.len();
        }
    }
    (copied > 0).then(|| {
        respelled
            .chars()
            .chain(word[copied..].chars())
            .nfc()
            .collect()
    })
}
