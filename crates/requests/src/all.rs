//! Every ladder, counted and listed.

use serde::{Deserialize, Serialize};
use word_ladder::{Deadline, Ladder};
use word_ladder_explore::options::Limit;
use word_ladder_explore::{ExactLadders, ExactListing, LadderCount};

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;
use crate::terms::Terms;

const DEFAULT_LIMIT: Limit = Limit(20);

/// Which ladders [`Engine::all`] counts, and how many it lists.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct AllOptions {
    /// How many ladders to list, in code-point order, or `all` [default: 20]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub limit: Option<Limit>,

    /// The ladders of exactly N steps that repeat no word, in place of the shortest
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub steps: Option<usize>,

    /// Which words may be used.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub terms: Terms,
}

/// How many ladders [`Engine::all`] found.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Listing {
    /// The first word, normalised.
    pub start: String,
    /// The last word, normalised.
    pub end: String,
    /// The words in each ladder, or 0 if there is no ladder.
    pub length: usize,
    /// The moves in each ladder.
    pub steps: Option<usize>,
    /// How many ladders there are, in decimal, since it may pass any machine integer.
    pub count: String,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// A listing with its ladders, as the command prints it in JSON.
#[derive(Debug, Serialize)]
pub struct Listed<'a, L> {
    /// The ends and the count.
    #[serde(flatten)]
    pub listing: &'a Listing,
    /// Anything that serializes as an array of ladders.
    pub ladders: L,
}

/// Ladders in code-point order, found as they are drawn, since they may be more than any memory
/// holds.
#[derive(Debug)]
pub struct LadderStream {
    ladders: ExactListing,
    left: usize,
}

impl Engine {
    /// Counts the ladders from `start` to `end`, and starts to list them.
    pub fn all(
        &self,
        start: &str,
        end: &str,
        options: &AllOptions,
        deadline: Deadline,
    ) -> Result<(Listing, LadderStream), RequestError> {
        let question = options.terms.question(self, [start, end], deadline.clone());
        let (steps, found) = self.with_finder(&question.avoid, |finder| match options.steps {
            Some(steps) => (finder.exactly(&question.query, steps)).map(|found| (steps, found)),
            None => finder.shortest(&question.query).map(|found| {
                let steps = found.as_ref().map_or(0, |found| found.steps());
                (steps, found.map(ExactLadders::from).unwrap_or_default())
            }),
        })?;
        let count = found.count(deadline, &*self.on_progress)?;
        let steps = (count != LadderCount::default()).then_some(steps);
        let Limit(limit) = options.limit.unwrap_or(DEFAULT_LIMIT);
        let available = count.to_u64().and_then(|count| count.try_into().ok());
        let listing = Listing {
            start: question.start,
            end: question.end,
            length: steps.map_or(0, |steps| steps + 1),
            steps,
            count: count.to_string(),
            notes: question.notes,
        };
        let left = limit.min(available.unwrap_or(usize::MAX));
        Ok((
            listing,
            LadderStream {
                ladders: found.list(),
                left,
            },
        ))
    }
}

impl LadderStream {
    /// The next ladder, or `None` at the limit. After a deadline, a later call carries on.
    pub fn draw(&mut self, deadline: Deadline) -> Result<Option<Ladder>, RequestError> {
        if self.left == 0 {
            return Ok(None);
        }
        let ladder = self.ladders.draw(deadline, |_| ())?;
        self.left -= 1;
        Ok(ladder)
    }
}
