//! Judges a ladder that a player made.

use std::fmt;

use rustc_hash::FxHashSet;
use word_ladder_core::{Deadline, Error, Ladder, Plan, Query, WordGraph};

use crate::meeting::Meeting;

/// What [`judge`] found.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Verdict {
    ladder: Ladder,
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

    /// The fewest steps between the same two ends, or `None` if no ladder joins them.
    pub fn par(&self) -> Option<usize> {
        self.par
    }

    /// The first wrong word, if any.
    pub fn mistake(&self) -> Option<Mistake> {
        self.mistake
    }
}

/// A wrong word in a player's ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// Which word, counting from 1.
    pub position: usize,
    /// What is wrong with it.
    pub reason: Reason,
}

/// The rule that a word breaks. A word that breaks both is reported under the first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reason {
    /// It is not one move from the word before it.
    NotOneMove,
    /// It is not in the word list.
    NotListed,
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::NotOneMove => "not one move from the word before",
            Self::NotListed => "not in the word list",
        })
    }
}

/// Checks that each step is one move and that every word after the first is listed.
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
    let normalised = words
        .iter()
        .map(|word| graph.dictionary().normalise(word.as_ref()));
    let ladder = Ladder::from_words(normalised).ok_or(Error::EmptyWord)?;
    let query = Query::new(ladder.start(), ladder.end()).with_deadline(deadline);
    Ok(Verdict {
        par: par(graph, &query)?,
        mistake: first_mistake(graph, &ladder),
        ladder,
    })
}

fn first_mistake(graph: &WordGraph, ladder: &Ladder) -> Option<Mistake> {
    let steps = ladder.words().zip(ladder.words().skip(1));
    steps.zip(2..).find_map(|((before, word), position)| {
        let reason = if !graph.moves().is_step(before, word) {
            Reason::NotOneMove
        } else if !graph.dictionary().contains(word) {
            Reason::NotListed
        } else {
            return None;
        };
        Some(Mistake { position, reason })
    })
}

fn par(graph: &WordGraph, query: &Query) -> Result<Option<usize>, Error> {
    let search = match graph.plan(query) {
        Ok(Plan::Search(search)) => search,
        Ok(Plan::Settled(ladder)) => return Ok(ladder.map(|ladder| ladder.steps())),
        Err(Error::DifferentLengths { .. }) => return Ok(None),
        Err(error) => return Err(error),
    };
    let (sources, targets) = (search.sources(), search.targets());
    let meeting = Meeting::find(
        search.layer(),
        sources,
        targets,
        &FxHashSet::default(),
        query.deadline(),
    )?;
    Ok(meeting.map(|meeting| search.length(meeting.path_words()) - 1))
}
