//! Every shortest ladder as one diagram.

use std::io::Write;

use serde::Serialize;
use word_ladder::Deadline;
use word_ladder_explore::{ExportError, Rung, ShortestLadders};

use crate::engine::Engine;
use crate::error::RequestError;
use crate::hint::HintOptions;
use crate::note::Note;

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
    /// The words that can stand at each position, in code-point order. Empty if there is no ladder.
    pub levels: Vec<Vec<DiagramWord>>,
    /// The ladder with the commonest words: one word of each level.
    pub commonest: Vec<String>,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
    #[serde(skip)]
    ladders: Option<ShortestLadders>,
}

/// A word on some shortest ladder.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct DiagramWord {
    /// The word.
    pub word: String,
    /// The places, in the next level, of the words that can follow it.
    pub next: Vec<usize>,
}

impl Engine {
    /// All the shortest ladders from `start` to `end`, with each word once.
    pub fn diagram(
        &self,
        start: &str,
        end: &str,
        options: &HintOptions,
        deadline: Deadline,
    ) -> Result<Diagram, RequestError> {
        let question = options.terms.question(self, [start, end], deadline.clone());
        let found = self.with_finder(&question.avoid, |finder| finder.shortest(&question.query))?;
        let word = |rung: &Rung| DiagramWord {
            word: rung.word().to_owned(),
            next: rung.next().to_vec(),
        };
        let levels = found.iter().flat_map(ShortestLadders::levels);
        let levels =
            levels.map(|level| deadline.check().map(|()| level.iter().map(word).collect()));
        let commonest = found.as_ref().map(ShortestLadders::commonest);
        let count = found.as_ref().map(ShortestLadders::count);
        Ok(Diagram {
            start: question.start,
            end: question.end,
            steps: found.as_ref().map(ShortestLadders::steps),
            count: count.unwrap_or_default().to_string(),
            levels: levels.collect::<Result<_, _>>()?,
            commonest: (commonest.iter())
                .flat_map(|ladder| ladder.words().map(str::to_owned))
                .collect(),
            notes: question.notes,
            ladders: found,
        })
    }
}

impl Diagram {
    /// Writes the diagram in Graphviz's DOT language, or nothing if there is no ladder.
    pub fn write_dot(&self, out: impl Write, deadline: Deadline) -> Result<(), ExportError> {
        (self.ladders.as_ref()).map_or(Ok(()), |ladders| ladders.write_dot_until(out, deadline))
    }
}
