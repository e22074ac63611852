//! What the user should be told beside an answer.

use std::fmt;

use word_ladder::Dictionary;

/// A remark on an answer. Displayed, it is the command's note.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// An end is not in the list. That is allowed, but it may be a typo.
    Unlisted(String),
    /// A word to avoid is not in the list, so it may be a typo.
    UnlistedAvoided(String),
    /// A judged ladder's only fault is this unlisted last word.
    UnnamedEnd(String),
    /// A ladder a little longer needs no rare, hidden or unknown word.
    #[non_exhaustive]
    RareWord {
        /// The rarest word of the ladder given.
        word: String,
        /// The extra steps that avoid it.
        slack: usize,
    },
    /// Puzzles cannot favour common words.
    NoCommonness,
    /// There are fewer puzzles than were asked for.
    #[non_exhaustive]
    PuzzlesRanOut {
        /// How many there were.
        found: usize,
        /// The size that ran out.
        steps: usize,
        /// The options in force that rule puzzles out.
        limits: Vec<&'static str>,
        /// Whether some listed words may not be shown.
        has_unknown_words: bool,
    },
}

impl Note {
    /// For a normalised word.
    pub(crate) fn if_unlisted(dictionary: &Dictionary, word: &str) -> Option<Self> {
        (!dictionary.contains(word)).then(|| Self::Unlisted(word.to_owned()))
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Unlisted(word) => write!(f, "\"{word}\" is not in the word list"),
            Self::UnlistedAvoided(word) => {
                write!(f, "--avoid names \"{word}\", which is not in the word list")
            }
            Self::UnnamedEnd(word) => write!(
                f,
                "\"{word}\" may be unlisted if it is the puzzle's end; name it with --end"
            ),
            Self::RareWord { word, slack } => write!(
                f,
                "\"{word}\" may be unfamiliar; --slack {slack} gives a longer ladder without it"
            ),
            Self::NoCommonness => f.write_str(
                "the list does not say which of these words are common, so puzzles may show \
                 obscure ones; --common takes a frequency list",
            ),
            Self::PuzzlesRanOut {
                found,
                steps,
                limits,
                has_unknown_words,
            } => {
                let plural = |count: &usize| if *count == 1 { "" } else { "s" };
                match found {
                    0 => write!(f, "this list has no such puzzle of")?,
                    _ => write!(
                        f,
                        "this list has only {found} such puzzle{}; no other has",
                        plural(found)
                    )?,
                }
                write!(f, " {steps} step{}. Try other --steps", plural(steps))?;
                if *has_unknown_words {
                    write!(f, ", or let more words be shown")?;
                }
                if !limits.is_empty() {
                    write!(f, ", or do without {}", limits.join(" or "))?;
                }
                Ok(())
            }
        }
    }
}
