//! The finder itself, and its questions about the shortest ladders.

use std::sync::Arc;

use word_ladder_core::{Error, LazyLayer, PerLayer, Plan, Query, WordGraph};

use crate::avoid::Avoided;
use crate::ends::Ends;
use crate::meeting::Meeting;
use crate::ranks::Ranks;
use crate::shortest::ShortestLadders;

/// Answers questions about ladders, and keeps its scratch space from one to the next.
///
/// Its questions about shortest ladders link a list only once that repays the time.
/// Give each thread a clone. Words are ranked among those that a ladder could join, so the
/// answers are the command's, whether or not the dictionary holds other lengths.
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
#[derive(Debug)]
pub struct Finder {
    pub(super) graph: WordGraph,
    ranks: PerLayer<Arc<Ranks>>,
    pub(super) ranks_vary: PerLayer<bool>,
    pub(super) avoided: Avoided,
    pub(super) meeting: Meeting,
}

impl Finder {
    /// A finder that avoids no word.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            ranks: PerLayer::default(),
            ranks_vary: PerLayer::default(),
            avoided: Avoided::default(),
            meeting: Meeting::default(),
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
        self.graph.prepare(queries)
    }

    /// The fewest steps between the ends, or `None` if no ladder joins them.
    pub fn par(&mut self, query: &Query) -> Result<Option<usize>, Error> {
        par(&self.graph, query, &self.avoided, &mut self.meeting)
    }

    /// Every shortest ladder, or `None` if there is no ladder.
    pub fn shortest(&mut self, query: &Query) -> Result<Option<ShortestLadders>, Error> {
        let ends = match Ends::plan(&self.graph, query)? {
            Plan::Settled(ladder) => return Ok(ladder.as_ref().map(ShortestLadders::only)),
            Plan::Search(ends) => ends,
        };
        let ranks = self.ranks(ends.layer);
        let route = ends.route(&self.avoided);
        ShortestLadders::along(&ends, &route, |id| ranks.of(id), &mut self.meeting)
    }

    pub(super) fn ranks(&self, layer: LazyLayer) -> Arc<Ranks> {
        let rank = || Arc::new(Ranks::in_layer(self.graph.dictionary(), layer));
        Arc::clone(self.ranks.get_or_build(layer.key(), rank))
    }
}

/// The clone has scratch space of its own.
impl Clone for Finder {
    fn clone(&self) -> Self {
        Self {
            graph: self.graph.clone(),
            ranks: self.ranks.clone(),
            ranks_vary: self.ranks_vary.clone(),
            avoided: self.avoided.clone(),
            meeting: Meeting::default(),
        }
    }
}

pub(super) fn par(
    graph: &WordGraph,
    query: &Query,
    avoided: &Avoided,
    meeting: &mut Meeting,
) -> Result<Option<usize>, Error> {
    Ok(match Ends::plan(graph, query)? {
        Plan::Settled(ladder) => ladder.map(|ladder| ladder.steps()),
        Plan::Search(ends) => {
            let path_words = meeting.find(&ends.route(avoided))?;
            path_words.map(|words| ends.steps(words))
        }
    })
}
