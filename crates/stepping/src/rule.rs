//! Which way of stepping suits a layer.

use word_ladder_bitmap::Bitmap;
use word_ladder_core::WordGraph;

/// A list is *dense* if, were its words random, each would have this many neighbours. From there
/// on, searches that head for the goal beat those that do not.
const DENSE: f64 = 4.5;

/// With fewer words, any search is quick.
const MIN_WORDS_FOR_BITMAP: usize = 4096;

/// With more letters, links come in large cliques, and trying every letter is slow.
const SMALL_ALPHABET: usize = 256;

/// Linking fewer words takes a few milliseconds, which is not worth putting off.
const MIN_WORDS_FOR_LOOKUPS: usize = 100_000;

/// How a search finds the words one step from a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stepping {
    /// Through the patterns, such as `h*t`, that words are filed under.
    Buckets,
    /// By arithmetic, in a bitmap of every possible spelling.
    Bitmap,
    /// By looking spellings up, until that has taken as long as linking would.
    LookUps,
    /// By the layer's links.
    Links,
}

impl Stepping {
    /// So many queries are answered by look-ups sooner than a list is linked.
    pub const FEW_QUERIES: u64 = 8;

    /// Fewer queries than this repay no index of the links.
    pub const MANY_QUERIES: u64 = 1024;

    /// The way for the layer with this key. The rule builds nothing.
    pub fn choose(graph: &WordGraph, key: usize, expected_queries: Option<u64>) -> Self {
        let Shape { words, is_dense } = Shape::of(graph, key);
        let is_few = expected_queries.map_or(!is_dense, |queries| queries <= Self::FEW_QUERIES);
        let is_many = expected_queries >= Some(Self::MANY_QUERIES);
        let has_large_alphabet = graph.dictionary().alphabet().len() > SMALL_ALPHABET;
        if has_large_alphabet && (is_dense || !is_many) {
            Self::Buckets
        } else if is_dense && words >= MIN_WORDS_FOR_BITMAP && Bitmap::check(graph, key).is_ok() {
            Self::Bitmap
        } else if is_few && words >= MIN_WORDS_FOR_LOOKUPS {
            Self::LookUps
        } else {
            Self::Links
        }
    }
}

/// What the rule knows of a layer.
#[derive(Clone, Copy, Debug)]
pub struct Shape {
    /// The number of words.
    pub words: usize,
    /// Whether they are so large a share of all spellings that most have several neighbours.
    pub is_dense: bool,
}

impl Shape {
    /// The shape of the layer with this key.
    pub fn of(graph: &WordGraph, key: usize) -> Self {
        let dictionary = graph.dictionary();
        let alphabet = dictionary.alphabet().len() as f64;
        let is_in_layer = |&length: &usize| graph.lazy_layer(length).key() == key;
        let (mut words, mut neighbours) = (0, 0.0);
        for length in dictionary.lengths().filter(is_in_layer) {
            let count = dictionary.words_of_length(length).len();
            let share = count as f64 / alphabet.powi(length as i32);
            words += count;
            neighbours += count as f64 * share * length as f64 * (alphabet - 1.0);
        }
        let is_dense = neighbours / words.max(1) as f64 >= DENSE;
        Self { words, is_dense }
    }
}
