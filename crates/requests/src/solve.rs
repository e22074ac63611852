//! One ladder.

use std::borrow::Borrow;

use serde::{Deserialize, Serialize, Serializer};
use word_ladder::{Deadline, Ladder, Level, Query, Trace};
use word_ladder_explore::Finder;

use crate::engine::Engine;
use crate::error::{RequestError, at_most_one};
use crate::note::Note;
use crate::terms::Terms;

/// Which ladder [`Engine::solve`] gives: by default the shortest one with the commonest words.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct SolveOptions {
    /// Which words may be used.
    #[cfg_attr(feature = "clap", command(flatten))]
    #[serde(flatten)]
    pub terms: Terms,

    /// Allow up to K steps more than the fewest, for commoner words
    #[cfg_attr(feature = "clap", arg(long, value_name = "K"))]
    pub slack: Option<usize>,

    /// A ladder of exactly N steps, in common words where it can be
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub steps: Option<usize>,

    /// A shortest ladder through this listed word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub via: Option<String>,

    /// This solver's ladder, in place of the one with the commonest words
    #[cfg_attr(feature = "clap", arg(long, value_name = "NAME", value_parser = solver_parser()))]
    pub solver: Option<String>,

    /// Also show the words that the solver expanded, level by level
    #[cfg_attr(feature = "clap", arg(long))]
    pub trace: bool,

    /// Look for a [`Note::RareWord`], at the cost of another search.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub suggest_slack: bool,
}

impl SolveOptions {
    /// Fails if the options do not go together. [`Engine::solve`] checks this too.
    pub fn validate(&self) -> Result<(), RequestError> {
        let solver = ("--solver", self.solver.is_some());
        at_most_one(&[("--avoid", !self.terms.avoid.is_empty()), solver])?;
        at_most_one(&[
            ("--slack", self.slack.is_some()),
            ("--steps", self.steps.is_some()),
            ("--via", self.via.is_some()),
            solver,
        ])?;
        if self.trace && self.solver.is_none() {
            return Err(RequestError::Missing("--trace", "--solver"));
        }
        Ok(())
    }

    /// Whether any shortest ladder would do, were it not for the words' commonness.
    pub fn wants_shortest(&self) -> bool {
        self.slack.is_none() && self.steps.is_none() && self.via.is_none()
    }
}

/// Takes the name of any solver in the registry, and describes them all in the help.
#[cfg(feature = "clap")]
fn solver_parser() -> clap::builder::PossibleValuesParser {
    let solvers = word_ladder::solvers().iter();
    solvers
        .map(|entry| clap::builder::PossibleValue::new(entry.name()).help(entry.summary()))
        .into()
}

/// What [`Engine::solve`] gives.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Solution {
    /// The first word, normalised.
    pub start: String,
    /// The last word, normalised.
    pub end: String,
    /// The ladder's words, or 0 if there is no ladder.
    pub length: usize,
    /// The ladder's moves.
    pub steps: Option<usize>,
    /// The ladder.
    #[serde(serialize_with = "ladder_as_array")]
    pub ladder: Option<Ladder>,
    /// The fewest steps between the ends, on the same terms.
    pub par: Option<usize>,
    /// The ladder's rarest inner word. Without commonness, only a hidden or unknown word is that.
    pub rarest: Option<String>,
    /// How many words the solver expanded, when tracing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub expanded: Option<u64>,
    /// Those words in order, when tracing.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub trace: Option<Vec<Level>>,
    /// What to tell the user besides.
    #[serde(skip)]
    pub notes: Vec<Note>,
}

/// Serializes a ladder's words, and no ladder as an empty array.
pub fn ladder_as_array<S: Serializer>(
    ladder: &Option<impl Borrow<Ladder>>,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_seq(ladder.iter().flat_map(|ladder| ladder.borrow().words()))
}

impl Engine {
    /// One ladder from `start` to `end`.
    pub fn solve(
        &self,
        start: &str,
        end: &str,
        options: &SolveOptions,
        deadline: Deadline,
    ) -> Result<Solution, RequestError> {
        options.validate()?;
        let question = options.terms.question(self, [start, end], deadline);
        let (query, mut notes) = (&question.query, question.notes);
        self.with_finder(&question.avoid, |finder| {
            let (ladder, trace) = self.search(finder, query, options)?;
            let steps = ladder.as_ref().map(Ladder::steps);
            let rarest = (ladder.as_ref()).and_then(|ladder| finder.rarest_inner(ladder));
            let is_plain = options.wants_shortest() && options.solver.is_none();
            // The answer stands even if there is no time left for the advice.
            if let Some(word) = rarest.filter(|_| is_plain && options.suggest_slack)
                && let Ok(Some((slack, _))) = finder.suggest_slack(query)
            {
                let word = word.to_owned();
                notes.push(Note::RareWord { word, slack });
            }
            Ok(Solution {
                start: question.start,
                end: question.end,
                length: steps.map_or(0, |steps| steps + 1),
                steps,
                par: match options.wants_shortest() {
                    true => steps,
                    false => finder.par(query)?,
                },
                rarest: rarest.map(str::to_owned),
                ladder,
                expanded: trace.as_ref().map(Trace::expanded),
                trace: trace.map(|trace| trace.levels),
                notes,
            })
        })
    }

    /// Only the ladder: this solver's, or else the commonest. The rest of a [`Solution`] can take
    /// longer to look up than a short search does.
    pub fn ladder(
        &self,
        query: &Query,
        solver: Option<&str>,
    ) -> Result<Option<Ladder>, RequestError> {
        match solver {
            Some(name) => self.with_solver(name, |solver| {
                solver.solve(query).map_err(RequestError::of_solver)
            }),
            None => (self.with_finder(&[], |finder| finder.commonest(query, 0)))
                .map_err(RequestError::of_solver),
        }
    }

    fn search(
        &self,
        finder: &mut Finder,
        query: &Query,
        options: &SolveOptions,
    ) -> Result<(Option<Ladder>, Option<Trace>), RequestError> {
        let ladder = if let Some(name) = options.solver.as_ref().filter(|_| options.trace) {
            let trace = self.with_solver(name, |solver| {
                solver.trace(query).map_err(RequestError::of_solver)
            })?;
            return Ok((trace.ladder.clone(), Some(trace)));
        } else if let Some(name) = &options.solver {
            self.ladder(query, Some(name))?
        } else if let Some(slack) = options.slack {
            finder.commonest(query, slack)?
        } else if let Some(steps) = options.steps {
            let ladders = finder.exactly(query, steps)?;
            ladders.common(query.deadline().clone(), &*self.on_progress)?
        } else if let Some(word) = &options.via {
            finder.via(query, word.trim())?
        } else if options.terms.avoid.is_empty() {
            (finder.commonest(query, 0)).map_err(RequestError::of_solver)?
        } else {
            finder.commonest(query, 0)?
        };
        Ok((ladder, None))
    }
}
