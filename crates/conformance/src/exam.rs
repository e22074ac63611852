use std::collections::BTreeSet;

use word_ladder_core::{Deadline, Error, Ladder, Moves, Solver, WordGraph};

use crate::failure::{Failure, guarded};
use crate::fixtures::graph_under;
use crate::notation::Notation;
use crate::oracle::Steps;
use crate::questions::{self, Question};

/// Seeded queries about one list, with the oracle's answers, to put to any number of solvers.
///
/// The ends are listed, unlisted, equal, adjacent, far apart and unconnected, and each pair is asked
/// under both end rules.
///
/// ```
/// use word_ladder_conformance::Exam;
/// use word_ladder_core::{Deadline, Dictionary, WordGraph};
/// # use word_ladder_bfs::Bfs as MySolver;
///
/// let graph = WordGraph::new(Dictionary::from_words(&["cold", "cord", "card", "ward"])?);
/// let exam = Exam::new("my list", &graph, 7);
/// let outcome = exam.run(&mut MySolver::new(&graph), Deadline::NONE)?;
/// assert_eq!(outcome.answered, exam.lengths().len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Exam {
    list: String,
    seed: u64,
    notation: Notation,
    /// Encoded.
    words: BTreeSet<String>,
    steps: Steps,
    graph: WordGraph,
    pub(crate) questions: Vec<Question>,
}

/// How far a solver got through an [`Exam`] without a wrong answer.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The queries it answered.
    pub answered: usize,
    /// The deadline or limit that kept it from answering the others.
    pub stopped_by: Option<Error>,
}

impl Exam {
    /// Draws queries about the words and moves of `graph`. `list` names it in a [`Failure`].
    pub fn new(list: &str, graph: &WordGraph, seed: u64) -> Self {
        let words = graph.dictionary().words().collect();
        Self::drawn(list, words, graph.clone(), seed)
    }

    /// An exam whose oracle gets `words` directly, so that the dictionary is checked too.
    /// `padding` goes into the dictionary only, so no ladder may be able to reach it.
    pub(crate) fn of_words(
        list: &str,
        words: BTreeSet<String>,
        padding: &[String],
        moves: Moves,
        seed: u64,
    ) -> Self {
        let graph = graph_under(&Vec::from_iter(words.iter().chain(padding)), moves);
        Self::drawn(list, words, graph, seed)
    }

    fn drawn(list: &str, words: BTreeSet<String>, graph: WordGraph, seed: u64) -> Self {
        let notation = Notation::of(graph.dictionary());
        let steps = Steps::named(graph.moves());
        let words = words.iter().map(|word| notation.encode(word)).collect();
        let questions = questions::draw(&words, &notation, steps, seed);
        Exam {
            list: list.to_owned(),
            seed,
            notation,
            steps,
            words,
            graph,
            questions,
        }
    }

    /// The oracle's length for each query, 0 where there is no ladder.
    pub fn lengths(&self) -> impl ExactSizeIterator<Item = usize> {
        self.questions.iter().map(|question| question.length)
    }

    /// Puts the queries to `solver`, by both `solve` and `length`, until `deadline` passes or the
    /// solver meets a size limit.
    ///
    /// # Errors
    ///
    /// The first wrong answer, panic, or error for which the solver had no reason.
    pub fn run(&self, solver: &mut dyn Solver, deadline: Deadline) -> Result<Outcome, Failure> {
        let (mut answered, mut stopped_by) = (0, None);
        for question in &self.questions {
            stopped_by = self.ask(solver, question, &deadline)?.err();
            if stopped_by.is_some() {
                break;
            }
            answered += 1;
        }
        Ok(Outcome {
            answered,
            stopped_by,
        })
    }

    /// A right answer, or (the inner error) a fair reason for giving none.
    pub(crate) fn ask(
        &self,
        solver: &mut dyn Solver,
        question: &Question,
        deadline: &Deadline,
    ) -> Result<Result<Option<Ladder>, Error>, Failure> {
        let fail = |problem| self.failure(problem).on(&question.query);
        let query = question.query.clone().with_deadline(deadline.clone());
        let both = guarded(|| Ok((solver.solve(&query)?, solver.length(&query)?)));
        let (ladder, length) = match both.map_err(fail)? {
            Ok(both) => both,
            Err(stop @ (Error::TimedOut | Error::Cancelled)) if deadline.check().is_err() => {
                return Ok(Err(stop));
            }
            Err(limit) if limit.is_refusal() => return Ok(Err(limit)),
            Err(error) => return Err(fail(format!("unexpected error: {error}"))),
        };
        let encoded = |word: &str| self.notation.encode(word);
        let is_step = |from: &str, to: &str| self.steps.allow(&encoded(from), &encoded(to));
        let is_listed = |word: &str| self.words.contains(&encoded(word));
        (question.judge(ladder.as_ref(), is_step, is_listed)).map_err(fail)?;
        let expected = question.length;
        if length != expected {
            return Err(fail(format!("`length` gave {length}, not {expected}")));
        }
        Ok(Ok(ladder))
    }

    /// A right answer, with no excuse accepted.
    pub(crate) fn demand(
        &self,
        solver: &mut dyn Solver,
        question: &Question,
    ) -> Result<Option<Ladder>, Failure> {
        let answer = self.ask(solver, question, &Deadline::NONE)?;
        let failure = |error| self.failure(format!("unexpected error: {error}"));
        answer.map_err(|error| failure(error).on(&question.query))
    }

    /// The same graph with nothing built yet.
    pub(crate) fn fresh_graph(&self) -> WordGraph {
        WordGraph::builder(self.graph.dictionary().clone())
            .moves(self.graph.moves())
            .build()
    }

    /// Calls into a solver, and makes a failure of any panic there.
    pub(crate) fn guarded<T>(&self, call: impl FnOnce() -> T) -> Result<T, Failure> {
        guarded(call).map_err(|panic| self.failure(panic))
    }

    pub(crate) fn failure(&self, problem: String) -> Failure {
        Failure::new(&self.list, self.graph.moves(), Some(self.seed), problem)
    }
}
