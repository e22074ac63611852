//! The rules of the puzzle, written once, so that a solver holds only its search.

use std::borrow::Cow;
use std::slice;

use crate::letters::checked_length;
use crate::{Error, Ladder, Layer, MAX_LETTERS, Query, Side, Spellings, WordGraph, WordId};

/// What is left of a query once the rules have been applied.
#[derive(Debug)]
pub enum Plan<T> {
    /// The answer needed no search.
    Settled(Option<Ladder>),
    /// The answer needs this search.
    Search(T),
}

/// The normalised ends of a query, known to be neither equal nor one step apart.
#[derive(Debug)]
pub(crate) struct Ends<'a> {
    start: Cow<'a, str>,
    end: Cow<'a, str>,
    /// Both ends encoded, in the rare case that this changes them.
    recoded: Option<Box<[String; 2]>>,
    pub(crate) start_letters: usize,
}

impl Ends<'_> {
    pub(crate) fn start(&self) -> &str {
        &self.start
    }

    pub(crate) fn end(&self) -> &str {
        &self.end
    }

    /// Both ends, with one `char` for each letter.
    #[inline]
    pub(crate) fn encoded(&self) -> [&str; 2] {
        match self.recoded.as_deref() {
            Some([start, end]) => [start, end],
            None => [&self.start, &self.end],
        }
    }
}

/// Where a ladder enters or leaves the graph.
#[derive(Debug)]
enum Terminal {
    Listed(WordId),
    /// The listed neighbours of an unlisted end.
    Beside(Vec<WordId>),
}

impl Terminal {
    fn new(layer: &Layer, encoded: &str) -> Self {
        let words = layer.words();
        let beside = || Self::Beside(words.neighbours(encoded));
        words.find(encoded).map_or_else(beside, Self::Listed)
    }

    fn ids(&self) -> &[WordId] {
        match self {
            Self::Listed(id) => slice::from_ref(id),
            Self::Beside(ids) => ids,
        }
    }

    fn is_unlisted(&self) -> bool {
        matches!(self, Self::Beside(_))
    }

    /// Drops the words that share no component with `other`, and tells whether any are left.
    fn keep_connected_to(&mut self, other: &Self, layer: &Layer) -> bool {
        let mut components = other.ids().iter().map(|&id| layer.component(id));
        match self {
            Self::Listed(id) => components.any(|c| c == layer.component(*id)),
            Self::Beside(ids) => {
                let mut components: Vec<WordId> = components.collect();
                components.sort_unstable();
                ids.retain(|&id| components.binary_search(&layer.component(id)).is_ok());
                !ids.is_empty()
            }
        }
    }
}

/// A query in the graph's terms: find a shortest path from any source to any target.
///
/// Such a path exists, since every source shares a component with some target and every target
/// with some source. One word may be both a source and a target.
#[derive(Debug)]
pub struct Search<'a> {
    layer: &'a Layer,
    ends: Ends<'a>,
    sources: Terminal,
    targets: Terminal,
}

impl<'a> Search<'a> {
    /// The graph to search.
    #[inline]
    pub fn layer(&self) -> &'a Layer {
        self.layer
    }

    /// The start word if it is listed, or else its listed neighbours in ascending order.
    #[inline]
    pub fn sources(&self) -> &[WordId] {
        self.sources.ids()
    }

    /// The end word if it is listed, or else its listed neighbours in ascending order.
    #[inline]
    pub fn targets(&self) -> &[WordId] {
        self.targets.ids()
    }

    /// The normalised start word.
    pub fn start(&self) -> &str {
        self.ends.start()
    }

    /// The normalised end word.
    pub fn end(&self) -> &str {
        self.ends.end()
    }

    /// The ID of this end, if it is listed. It is then the one source or the one target.
    pub fn listed(&self, side: Side) -> Option<WordId> {
        match [&self.sources, &self.targets][side as usize] {
            Terminal::Listed(id) => Some(*id),
            Terminal::Beside(_) => None,
        }
    }

    /// The words one step from the end word, in ascending order. A breadth-first search can stop on
    /// finding one, a level sooner than if it waited for a listed end.
    pub fn beside_end(&self) -> &[WordId] {
        match &self.targets {
            Terminal::Listed(end) => self.layer.neighbours(*end),
            Terminal::Beside(ids) => ids,
        }
    }

    /// Spells out a path from a source to a target, and adds the ends that are not listed.
    ///
    /// # Panics
    ///
    /// If the path is empty.
    pub fn ladder(&self, path: &[WordId]) -> Ladder {
        assert!(!path.is_empty(), "a path holds a source and a target");
        let length = self.length(path.len());
        let mut ladder = Ladder::with_capacity(length, length * (self.start().len() + 2));
        if self.sources.is_unlisted() {
            ladder.push_with(|text| text.push_str(self.start()));
        }
        path.iter().for_each(|&id| self.layer.words().prefetch(id));
        for &id in path {
            ladder.push_with(|text| self.layer.push_word(id, text));
        }
        if self.targets.is_unlisted() {
            ladder.push_with(|text| text.push_str(self.end()));
        }
        ladder
    }

    /// The length of the ladder that a path of this many words makes.
    pub fn length(&self, path_words: usize) -> usize {
        path_words
            + usize::from(self.sources.is_unlisted())
            + usize::from(self.targets.is_unlisted())
    }
}

impl WordGraph {
    /// Applies the rules that need no links: normalises and checks the ends, enforces the end
    /// rule, and answers for ends that are equal or one step apart.
    pub fn apply_rules<'a>(&'a self, query: &'a Query) -> Result<Plan<Spellings<'a>>, Error> {
        Ok(match self.settle_ends(query)? {
            Plan::Settled(answer) => Plan::Settled(answer),
            Plan::Search(ends) => Plan::Search(Spellings::new(self, ends, query.deadline())),
        })
    }

    fn settle_ends<'a>(&self, query: &'a Query) -> Result<Plan<Ends<'a>>, Error> {
        let start = self.dictionary().normalise(query.start());
        let end = self.dictionary().normalise(query.end());
        let encoded = self.dictionary().codes().encode([&start, &end]);
        let start_letters = checked_length(encoded[0].chars().count())?;
        let end_letters = checked_length(encoded[1].chars().count())?;
        if start_letters != end_letters && self.moves().keeps_length() {
            return Err(Error::DifferentLengths {
                start: start_letters,
                end: end_letters,
            });
        }
        Ok(
            if query.requires_end() && !self.dictionary().contains(&end) {
                Plan::Settled(None)
            } else if start == end {
                Plan::Settled(Ladder::from_words([start]))
            } else if self.moves().is_step(&encoded[0], &encoded[1]) {
                Plan::Settled(Ladder::from_words([start, end]))
            } else {
                let recoded = match encoded {
                    [Cow::Borrowed(_), Cow::Borrowed(_)] => None,
                    changed => Some(Box::new(changed.map(Cow::into_owned))),
                };
                Plan::Search(Ends {
                    start,
                    end,
                    recoded,
                    start_letters,
                })
            },
        )
    }

    /// Applies all the rules: after [`apply_rules`](Self::apply_rules), it finds the ends in the
    /// graph, and answers "no ladder" if they share no component.
    pub fn plan<'a>(&'a self, query: &'a Query) -> Result<Plan<Search<'a>>, Error> {
        let ends = match self.settle_ends(query)? {
            Plan::Settled(answer) => return Ok(Plan::Settled(answer)),
            Plan::Search(ends) => ends,
        };
        let layer = self.layer(ends.start_letters)?;
        let [start, end] = ends.encoded();
        let mut sources = Terminal::new(layer, start);
        let mut targets = Terminal::new(layer, end);
        let connected = sources.keep_connected_to(&targets, layer)
            && targets.keep_connected_to(&sources, layer);
        Ok(if connected {
            Plan::Search(Search {
                layer,
                ends,
                sources,
                targets,
            })
        } else {
            Plan::Settled(None)
        })
    }

    /// Builds the layers that these queries need. One that fails does not stop the others.
    pub fn prepare(&self, queries: &[Query]) -> Result<(), Error> {
        let mut prepared = [false; MAX_LETTERS + 1];
        let mut outcome = Ok(());
        for query in queries {
            if let Ok(Plan::Search(ends)) = self.settle_ends(query)
                && !std::mem::replace(&mut prepared[ends.start_letters], true)
            {
                outcome = outcome.and(self.layer(ends.start_letters).map(drop));
            }
        }
        outcome
    }
}
