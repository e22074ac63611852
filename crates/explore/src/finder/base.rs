//! The finder itself, and its questions about the shortest ladders.

use word_ladder_core::{Error, PerLayer, Plan, Query, WordGraph};
use word_ladder_stepping::Searcher;

use super::puzzle::Puzzle;
use crate::avoid::Avoided;
use crate::ranks::LayerRanks;
use crate::shortest::ShortestLadders;

/// Answers questions about ladders, and keeps its scratch space from one to the next.
///
/// Its questions about shortest ladders step as suits the list: through buckets, in a bitmap, or by
/// look-ups until linking repays the time. None with a short time limit waits for any of these.
///
/// Give each thread a clone, which has scratch space of its own. Words are ranked among those that a
/// ladder could join, so the answers are the command's, whether or not the dictionary holds other
/// lengths.
///
/// ```
/// use word_ladder_explore::{Dictionary, Finder, Query, WordGraph};
///
/// let words = ["cat", "cot", "cog", "dog", "dot"];
/// let mut finder = Finder::new(&WordGraph::new(Dictionary::from_words(&words)?));
/// let query = Query::new("cat", "dog");
/// assert_eq!(finder.par(&query)?, Some(3));
///
/// finder.avoid(["cog"]);
/// let ladder = finder.commonest(&query, 0)?.expect("a ladder");
/// assert_eq!(ladder.to_string(), "cat -> cot -> dot -> dog");
/// # Ok::<(), word_ladder_explore::Error>(())
/// ```
///
/// # Errors
///
/// Every question fails as a solver does: on bad ends, a graph too large, or a deadline passed.
#[derive(Clone, Debug)]
pub struct Finder {
    pub(super) graph: WordGraph,
    pub(super) ranks: LayerRanks,
    pub(super) ranks_vary: PerLayer<bool>,
    pub(super) avoided: Avoided,
    pub(super) searcher: Searcher,
}

impl Finder {
    /// A finder that avoids no word.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            ranks: LayerRanks::default(),
            ranks_vary: PerLayer::default(),
            avoided: Avoided::default(),
            searcher: Searcher::new(graph),
        }
    }

    /// The graph that it searches.
    pub fn graph(&self) -> &WordGraph {
        &self.graph
    }

    /// Keeps these words, in place of any given earlier, from standing between a ladder's ends.
    ///
    /// The ends themselves may be among them, so a game can pass every word played so far. It
    /// holds for every question but [`judge`](Self::judge).
    pub fn avoid(&mut self, words: impl IntoIterator<Item = impl AsRef<str>>) {
        self.avoided = Avoided::new(self.graph.dictionary(), words);
    }

    /// Builds now what [`par`](Self::par) and the shortest ladders of these queries would build
    /// when first asked, so that a deadline made afterwards is spent on the search.
    pub fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        self.graph.prepare_with(queries, |key, _| {
            self.ranks.of(&self.graph, self.graph.lazy_layer(key));
            self.searcher.prepare(key)
        })
    }

    /// The fewest steps between the ends, or `None` if no ladder joins them.
    pub fn par(&mut self, query: &Query) -> Result<Option<usize>, Error> {
        match Puzzle::plan(&self.graph, query, &self.avoided)? {
            Plan::Settled(ladder) => Ok(ladder.map(|ladder| ladder.steps())),
            Plan::Search(puzzle) => self.searcher.steps(&puzzle.question()),
        }
    }

    /// Every shortest ladder, or `None` if there is no ladder.
    pub fn shortest(&mut self, query: &Query) -> Result<Option<ShortestLadders>, Error> {
        self.with_slack(query, 0)
    }
}

impl ShortestLadders {
    /// Finds the shortest ladders of `query`, or `None` if there is no ladder.
    ///
    /// To ask many times, or to avoid words, use a [`Finder`].
    ///
    /// # Errors
    ///
    /// Fails as a solver does: on bad ends, a graph too large, or a deadline passed.
    pub fn find(graph: &WordGraph, query: &Query) -> Result<Option<Self>, Error> {
        Finder::new(graph).shortest(query)
    }
}
