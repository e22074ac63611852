//! The cheapest ladder when steps differ in cost.

use word_ladder_core::{Error, Ladder, Query};

use super::base::Finder;
use super::dijkstra::{self, Cheapest};
use super::query_graph::QueryGraph;
use crate::sweep::Graph;

impl Finder {
    /// A ladder whose steps cost least in all, with that total; among equals, a shortest.
    ///
    /// `cost(from, to)` prices one step, and may differ between the two directions. Here it is
    /// Knuth's distance along the alphabet:
    ///
    /// ```
    /// use word_ladder_explore::{Dictionary, Finder, Query, WordGraph};
    ///
    /// fn along_the_alphabet(from: &str, to: &str) -> u32 {
    ///     let letters = from.chars().zip(to.chars());
    ///     letters.map(|(a, b)| u32::from(a).abs_diff(b.into())).sum()
    /// }
    ///
    /// let words = ["bat", "bit", "wit", "wig", "big", "beg", "bag", "dig", "fig"];
    /// let mut finder = Finder::new(&WordGraph::new(Dictionary::from_words(&words)?));
    /// let found = finder.cheapest(&Query::new("bat", "fig"), along_the_alphabet)?;
    /// let (ladder, cost) = found.expect("a ladder");
    /// assert_eq!((ladder.steps(), cost), (3, 8 + 13 + 4));
    /// # Ok::<(), word_ladder_explore::Error>(())
    /// ```
    pub fn cheapest(
        &mut self,
        query: &Query,
        mut cost: impl FnMut(&str, &str) -> u32,
    ) -> Result<Option<(Ladder, u64)>, Error> {
        let Some(graph) = QueryGraph::new(self, query)? else {
            return Ok(None);
        };
        let found = Cheapest::find(graph.start, graph.end, query.deadline(), |id, out| {
            let word = graph.word(id);
            let price = |next| (next, dijkstra::cost(cost(&word, &graph.word(next)), 1));
            out.extend(graph.neighbours(id).map(price));
        })?;
        Ok(found.and_then(|found| {
            let ladder = graph.ladder(found.path())?;
            Some((ladder, dijkstra::first_sum(found.total)))
        }))
    }
}
