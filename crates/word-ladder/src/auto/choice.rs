//! Which solver a layer gets, and why.

use std::fmt;

use super::costs;
use super::survey::Survey;
use crate::{AStar, Bidirectional, Bitmap, Buckets, Error, Solver, SolverOptions, WordGraph};

/// A list is *dense* if, were its words random, each would have this many neighbours. From there
/// on, searches that head for the goal beat those from both ends.
const DENSE: f64 = 4.5;

/// With fewer words, any search is quick.
const MIN_WORDS_FOR_BITMAP: usize = 4096;

/// With more letters, links come in large cliques, and trying every letter is slow.
const SMALL_ALPHABET: usize = 256;

/// Linking fewer words takes a few milliseconds, which is not worth putting off.
const MIN_WORDS_FOR_LOOKUPS: usize = 100_000;

/// So many queries are answered by looking neighbours up sooner than the list is linked.
const FEW_QUERIES: u64 = 8;

/// Fewer queries than this repay neither a survey nor any index.
const MANY_QUERIES: u64 = 1024;

/// A solver, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Bitmap,
    Buckets,
    /// Bidirectional search that links the list only once that pays.
    Lazy,
    Bidirectional,
    AStar,
    SearchedCore,
    LabelledCore,
    HubLabels,
}

impl Method {
    pub(super) const ALL: [Self; 8] = [
        Self::Bitmap,
        Self::Buckets,
        Self::Lazy,
        Self::Bidirectional,
        Self::AStar,
        Self::SearchedCore,
        Self::LabelledCore,
        Self::HubLabels,
    ];

    pub(super) fn solver(self, graph: &WordGraph, options: &SolverOptions) -> Box<dyn Solver> {
        match self {
            Self::Bitmap => Box::new(Bitmap::new(graph)),
            Self::Buckets => Box::new(Buckets::new(graph)),
            Self::Lazy => Box::new(Bidirectional::lazy(graph)),
            Self::Bidirectional => Box::new(Bidirectional::new(graph)),
            Self::AStar => Box::new(AStar::new(graph)),
            Self::SearchedCore => Box::new(options.contraction(graph).budget(0).build()),
            Self::LabelledCore => Box::new(options.contraction(graph).build()),
            Self::HubLabels => Box::new(options.hub_labels(graph).build()),
        }
    }

    pub(super) fn is_slow_to_build(self) -> bool {
        matches!(
            self,
            Self::SearchedCore | Self::LabelledCore | Self::HubLabels
        )
    }
}

/// What [`Auto`](super::Auto) chose for one layer. Displayed, it says why, in a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub(super) method: Method,
    reason: String,
}

impl Choice {
    pub(super) fn make(
        graph: &WordGraph,
        letters: usize,
        expected_queries: Option<u64>,
    ) -> Result<Self, Error> {
        let (words, by_chance) = size_and_density(graph, letters);
        let is_dense = by_chance >= DENSE;
        let is_few = expected_queries.map_or(!is_dense, |queries| queries <= FEW_QUERIES);
        let is_many = expected_queries >= Some(MANY_QUERIES);
        let has_large_alphabet = graph.dictionary().alphabet().len() > SMALL_ALPHABET;

        let (method, reason) = if has_large_alphabet && (is_dense || !is_many) {
            (Method::Buckets, "so large an alphabet makes too many links")
        } else if is_dense && words >= MIN_WORDS_FOR_BITMAP && Bitmap::check(graph, letters).is_ok()
        {
            (Method::Bitmap, "the list is dense")
        } else if is_few && words >= MIN_WORDS_FOR_LOOKUPS {
            (Method::Lazy, "the list is linked only once that pays")
        } else if !is_many && !is_dense {
            (
                Method::Bidirectional,
                "too few queries are expected for an index",
            )
        } else {
            match graph.layer(letters) {
                Err(error) if error.is_refusal() => (Method::Buckets, "the links do not fit"),
                layer => match Survey::take(graph, layer?, expected_queries)? {
                    Some(survey) => return Ok(Self::weigh(&survey, expected_queries)),
                    None => (Method::Bidirectional, "every component is small"),
                },
            }
        };
        let reason = reason.to_owned();
        Ok(Self { method, reason })
    }

    fn weigh(survey: &Survey, expected_queries: Option<u64>) -> Self {
        Self {
            method: costs::cheapest(survey, expected_queries.unwrap_or(1)),
            reason: survey.to_string(),
        }
    }

    /// The solver's name in the registry. Another answers where this one meets a limit.
    pub fn solver(&self) -> &'static str {
        match self.method {
            Method::Bitmap => "bitmap",
            Method::Buckets => "buckets",
            Method::Lazy | Method::Bidirectional => "bidirectional",
            Method::AStar => "astar",
            Method::SearchedCore | Method::LabelledCore => "contraction",
            Method::HubLabels => "hub-labels",
        }
    }
}

/// The words of a layer, and how many would be one change from each if they were drawn at random.
fn size_and_density(graph: &WordGraph, letters: usize) -> (usize, f64) {
    let dictionary = graph.dictionary();
    let alphabet = dictionary.alphabet().len() as f64;
    let is_in_layer = |&length: &usize| length == letters || !graph.moves().keeps_length();
    let (mut words, mut neighbours) = (0, 0.0);
    for length in dictionary.lengths().filter(is_in_layer) {
        let count = dictionary.words_of_length(length).len();
        let share = count as f64 / alphabet.powi(length as i32);
        words += count;
        neighbours += count as f64 * share * length as f64 * (alphabet - 1.0);
    }
    (words, neighbours / words.max(1) as f64)
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.solver(), self.reason)
    }
}
