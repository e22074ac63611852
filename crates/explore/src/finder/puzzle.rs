//! A query that needs a search, in terms of word IDs.

use word_ladder_core::{Deadline, Ends, Error, Plan, Query, Side, Spellings, WordGraph, WordId};
use word_ladder_stepping::{Diagram, Question};

use crate::avoid::Avoided;
use crate::ranks::Ranks;
use crate::shortest::ShortestLadders;

pub(super) struct Puzzle<'a> {
    spellings: Spellings<'a>,
    ends: Ends,
    avoided: Vec<WordId>,
    deadline: &'a Deadline,
}

impl<'a> Puzzle<'a> {
    pub(super) fn plan(
        graph: &'a WordGraph,
        query: &'a Query,
        avoided: &Avoided,
    ) -> Result<Plan<Self>, Error> {
        let spellings = match graph.apply_rules(query)? {
            Plan::Settled(answer) => return Ok(Plan::Settled(answer)),
            Plan::Search(spellings) => spellings,
        };
        let ends = spellings.ends();
        Ok(Plan::Search(Self {
            avoided: avoided.ids(spellings.layer(), &ends.0),
            spellings,
            ends,
            deadline: query.deadline(),
        }))
    }

    pub(super) fn question(&self) -> Question<'_> {
        Question {
            avoided: &self.avoided,
            ..Question::new(self.spellings.layer(), &self.ends, self.deadline)
        }
    }

    /// Spells out a diagram of this puzzle.
    pub(super) fn ladders(&self, diagram: Diagram, ranks: &Ranks) -> ShortestLadders {
        let unlisted = [Side::Start, Side::End].map(|side| {
            let is_unlisted = self.ends[side].listed().is_none();
            is_unlisted.then(|| self.spellings.normalised(side))
        });
        ShortestLadders::new(diagram, self.spellings.layer(), unlisted, |id| ranks.of(id))
    }
}
