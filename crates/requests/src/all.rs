//! Every ladder, counted and listed.

use std::fmt;
use std::iter::FusedIterator;

use serde::{Deserialize, Serialize};
use word_ladder::{Deadline, Error, Ladder};
use word_ladder_explore::LadderCount;

use crate::engine::Engine;
use crate::error::RequestError;
use crate::note::Note;
use crate::terms::{Question, Terms};
use crate::values::Limit;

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

/// What [`Engine::all`] gives.
#[derive(Debug, Serialize)]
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
    /// The first of them. They may be more than any memory holds, so they are not serialized.
    #[serde(skip)]
    pub ladders: LadderStream,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

type Draw = Box<dyn FnMut(Deadline) -> Result<Option<Ladder>, Error> + Send + Sync>;

/// Ladders in code-point order, found as they are drawn. It ends at the limit, or after an error.
pub struct LadderStream {
    draw: Draw,
    left: usize,
    deadline: Deadline,
}

impl Engine {
    /// Counts the ladders from `start` to `end`, and starts to list them.
    pub fn all(
        &self,
        start: &str,
        end: &str,
        options: &AllOptions,
        deadline: Deadline,
    ) -> Result<Listing, RequestError> {
        let question = options.terms.question(self, [start, end], deadline.clone());
        let (steps, count, draw) = match options.steps {
            Some(steps) => self.of_exact_steps(&question, steps)?,
            None => self.of_fewest_steps(&question)?,
        };
        let steps = (count != LadderCount::default()).then_some(steps);
        let Limit(limit) = options.limit.unwrap_or(DEFAULT_LIMIT);
        let available = count.to_u64().and_then(|count| count.try_into().ok());
        Ok(Listing {
            start: question.start,
            end: question.end,
            length: steps.map_or(0, |steps| steps + 1),
            steps,
            count: count.to_string(),
            ladders: LadderStream {
                draw,
                left: limit.min(available.unwrap_or(usize::MAX)),
                deadline,
            },
            notes: question.notes,
        })
    }

    fn of_fewest_steps(&self, question: &Question) -> Result<(usize, LadderCount, Draw), Error> {
        let found = self.with_finder(&question.avoid, |finder| finder.shortest(&question.query))?;
        let Some(found) = found else {
            return Ok((0, LadderCount::default(), Box::new(|_| Ok(None))));
        };
        let (steps, count, mut ladders) = (found.steps(), found.count(), found.into_ladders());
        let draw = move |deadline: Deadline| deadline.check().map(|()| ladders.next());
        Ok((steps, count, Box::new(draw)))
    }

    fn of_exact_steps(
        &self,
        Question { query, avoid, .. }: &Question,
        steps: usize,
    ) -> Result<(usize, LadderCount, Draw), Error> {
        let found = self.with_finder(avoid, |finder| finder.exactly(query, steps))?;
        let count = found.count(query.deadline().clone(), &*self.on_progress)?;
        let mut ladders = found.list();
        let draw = move |deadline| ladders.draw(deadline, |_| ());
        Ok((steps, count, Box::new(draw)))
    }
}

impl LadderStream {
    /// Replaces the deadline that the ladders were counted under.
    pub fn set_deadline(&mut self, deadline: Deadline) {
        self.deadline = deadline;
    }
}

/// No ladders.
impl Default for LadderStream {
    fn default() -> Self {
        Self {
            draw: Box::new(|_| Ok(None)),
            left: 0,
            deadline: Deadline::NONE,
        }
    }
}

impl Iterator for LadderStream {
    type Item = Result<Ladder, RequestError>;

    fn next(&mut self) -> Option<Self::Item> {
        let left = self.left.checked_sub(1)?;
        let drawn = (self.draw)(self.deadline.clone())
            .map_err(Into::into)
            .transpose();
        self.left = if matches!(drawn, Some(Ok(_))) {
            left
        } else {
            0
        };
        drawn
    }
}

impl FusedIterator for LadderStream {}

impl fmt::Debug for LadderStream {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("LadderStream").finish_non_exhaustive()
    }
}
