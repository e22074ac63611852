//! Every shortest ladder as one diagram.

use serde::{Serialize, Serializer};
use word_ladder::{Deadline, Ladder};
use word_ladder_explore::ShortestLadders;

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;
use crate::solve::ladder_as_array;
use crate::terms::Terms;

/// What [`Engine::diagram`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Diagram {
    /// The first word, normalised.
    pub start: String,
    /// The last word, normalised.
    pub end: String,
    /// The moves in each ladder.
    pub steps: Option<usize>,
    /// How many ladders there are, in decimal.
    pub count: String,
    /// The ladders. They serialize as their levels, of which there are none without a ladder.
    #[serde(rename = "levels", serialize_with = "levels")]
    pub ladders: Option<ShortestLadders>,
    /// The ladder with the commonest words.
    #[serde(serialize_with = "ladder_as_array")]
    pub commonest: Option<Ladder>,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

impl Engine {
    /// All the shortest ladders from `start` to `end`, with each word once.
    pub fn diagram(
        &self,
        start: &str,
        end: &str,
        terms: &Terms,
        deadline: Deadline,
    ) -> Result<Diagram, RequestError> {
        let question = terms.question(self, [start, end], deadline);
        let found = self.with_finder(&question.avoid, |finder| finder.shortest(&question.query))?;
        let count = found.as_ref().map(ShortestLadders::count);
        Ok(Diagram {
            start: question.start,
            end: question.end,
            steps: found.as_ref().map(ShortestLadders::steps),
            count: count.unwrap_or_default().to_string(),
            commonest: found.as_ref().map(ShortestLadders::commonest),
            ladders: found,
            notes: question.notes,
        })
    }
}

fn levels<S: Serializer>(ladders: &Option<ShortestLadders>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(ladders.iter().flat_map(ShortestLadders::levels))
}
