//! Judges a ladder that a player made.

use std::fmt;

use rustc_hash::FxHashSet;
use word_ladder_core::{Deadline, Error, Fault, Ladder, Query, WordGraph};

use super::base::Finder;

/// The rules of a game, beyond making one move at a time through listed words.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
#[non_exhaustive]
#[must_use]
pub struct Judging {
    /// The ladder must begin with this word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub start: Option<String>,

    /// The ladder must finish with this word, which need not be in the list
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub end: Option<String>,

    /// A word's second use is a fault
    #[cfg_attr(feature = "clap", arg(long))]
    pub no_repeats: bool,
}

impl Judging {
    /// Any ends will do, and words may repeat.
    pub fn new() -> Self {
        Self::default()
    }

    /// The ladder must begin with this word, and par counts from it.
    pub fn start(mut self, word: impl Into<String>) -> Self {
        self.start = Some(word.into());
        self
    }

    /// The ladder must finish with this word, which need not be listed, and par counts to it.
    pub fn end(mut self, word: impl Into<String>) -> Self {
        self.end = Some(word.into());
        self
    }

    /// Makes a word's second use a mistake.
    pub fn no_repeats(mut self, no_repeats: bool) -> Self {
        self.no_repeats = no_repeats;
        self
    }
}

/// What [`judge`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    ladder: Ladder,
    start: String,
    end: String,
    par: Option<usize>,
    mistake: Option<Mistake>,
}

impl Verdict {
    /// Whether the ladder keeps the rules. It need not be shortest.
    pub fn is_valid(&self) -> bool {
        self.mistake.is_none()
    }

    /// The words as played, normalised.
    pub fn ladder(&self) -> &Ladder {
        &self.ladder
    }

    /// The steps that the player took.
    pub fn steps(&self) -> usize {
        self.ladder.steps()
    }

    /// The start that was asked for, or else the first word played; normalised.
    pub fn start(&self) -> &str {
        &self.start
    }

    /// The end that was asked for, or else the last word played; normalised.
    pub fn end(&self) -> &str {
        &self.end
    }

    /// The fewest steps between that start and end, or `None` if no ladder joins them.
    pub fn par(&self) -> Option<usize> {
        self.par
    }

    /// The first wrong word, if any.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_ref()
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        use serde::ser::SerializeStruct;

        let mut fields = serializer.serialize_struct("Verdict", 6)?;
        fields.serialize_field("valid", &self.is_valid())?;
        fields.serialize_field("start", &self.start)?;
        fields.serialize_field("end", &self.end)?;
        fields.serialize_field("steps", &self.steps())?;
        fields.serialize_field("par", &self.par)?;
        fields.serialize_field("fault", &self.mistake)?;
        fields.end()
    }
}

/// A wrong word in a player's ladder.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Mistake {
    /// Which word, counting from 1.
    pub position: usize,
    /// The word, normalised.
    pub word: String,
    /// What is wrong with it.
    pub reason: Reason,
}

/// The rule that a word breaks, displayed so as to follow "is". A word that breaks several is
/// reported under the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is not one move from the word before it.
    NotOneMove,
    /// It is not in the word list.
    NotListed,
    /// It is the first word, and not the start that was asked for.
    WrongStart,
    /// It is the last word, and not the end that was asked for.
    WrongEnd,
    /// It has been played before.
    Repeated,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotOneMove => "not one move from the word before",
            Self::NotListed => "not in the word list",
            Self::WrongStart => "not the start word",
            Self::WrongEnd => "not the end word",
            Self::Repeated => "used a second time",
        })
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Reason {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// Checks that each step is one move, and that every word after the first is listed. A word that
/// stands alone has to be listed too.
///
/// # Errors
///
/// Fails if there are no words, if an end is empty or too long, or if finding par passes the
/// graph's limit of links or the deadline. Ends of different lengths are a mistake, not an error.
pub fn judge(
    graph: &WordGraph,
    words: &[impl AsRef<str>],
    deadline: Deadline,
) -> Result<Verdict, Error> {
    Finder::new(graph).judge(words, &Judging::new(), deadline)
}

impl Finder {
    /// As [`judge`], under further rules.
    pub fn judge(
        &mut self,
        words: &[impl AsRef<str>],
        rules: &Judging,
        deadline: Deadline,
    ) -> Result<Verdict, Error> {
        let dictionary = self.graph.dictionary();
        let normalised = words.iter().map(|word| dictionary.normalise(word.as_ref()));
        let ladder = Ladder::from_words(normalised).ok_or(Error::EmptyWord)?;
        let [start, end] =
            [(&rules.start, ladder.start()), (&rules.end, ladder.end())].map(|(named, played)| {
                match named {
                    Some(word) => dictionary.normalise(word.trim()).into_owned(),
                    None => played.to_owned(),
                }
            });
        let query = Query::new(&start, &end).with_deadline(deadline);
        let avoided = std::mem::take(&mut self.avoided);
        let par = self.par(&query);
        self.avoided = avoided;
        let par = match par {
            Err(Error::DifferentLengths { .. }) => None,
            par => par?,
        };

        let query = query.require_end(rules.end.is_none());
        let fault = self
            .graph
            .verify(&query, &ladder)
            .err()
            .map(|fault| match fault {
                Fault::WrongStart => (1, Reason::WrongStart),
                Fault::NotOneMove { position } => (position, Reason::NotOneMove),
                Fault::Unlisted { position } => (position, Reason::NotListed),
                _ => (ladder.length(), Reason::WrongEnd),
            });
        let repeat = rules.no_repeats.then(|| first_repeat(&ladder)).flatten();
        let first = fault
            .into_iter()
            .chain(repeat)
            .min_by_key(|&(position, _)| position);
        let mistake = first.map(|(position, reason)| Mistake {
            position,
            word: ladder.words().skip(position - 1).take(1).collect(),
            reason,
        });
        Ok(Verdict {
            ladder,
            start,
            end,
            par,
            mistake,
        })
    }
}

fn first_repeat(ladder: &Ladder) -> Option<(usize, Reason)> {
    let mut played = FxHashSet::default();
    let place = ladder.words().position(|word| !played.insert(word))?;
    Some((place + 1, Reason::Repeated))
}
