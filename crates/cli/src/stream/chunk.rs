//! Lines that are handled together.

use std::iter;

/// A line that gets a row of output.
struct Line {
    number: u64,
    fault: Option<String>,
}

/// Lines in order, and a question for each that has no fault.
pub(crate) struct Chunk<Q> {
    lines: Vec<Line>,
    questions: Vec<Q>,
}

impl<Q> Chunk<Q> {
    pub(crate) fn new() -> Self {
        let (lines, questions) = Default::default();
        Self { lines, questions }
    }

    /// Adds a line's question, or what is wrong with the line.
    pub(crate) fn push(&mut self, number: u64, question: Result<Q, String>) {
        let fault = question.map(|question| self.questions.push(question)).err();
        self.lines.push(Line { number, fault });
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.lines.len()
    }

    pub(super) fn questions(&self) -> &[Q] {
        &self.questions
    }

    /// Cuts the chunk into pieces of `size` lines.
    pub(super) fn split(self, size: usize) -> impl Iterator<Item = Self> {
        let (mut lines, mut questions) = (self.lines.into_iter(), self.questions.into_iter());
        iter::from_fn(move || {
            let lines: Vec<Line> = lines.by_ref().take(size).collect();
            let asked = lines.iter().filter(|line| line.fault.is_none()).count();
            let questions = questions.by_ref().take(asked).collect();
            (!lines.is_empty()).then_some(Self { lines, questions })
        })
    }

    /// Each line's number, with its question or its fault.
    pub(super) fn into_lines(self) -> impl Iterator<Item = (u64, Result<Q, String>)> {
        let mut questions = self.questions.into_iter();
        self.lines
            .into_iter()
            .filter_map(move |line| match line.fault {
                Some(fault) => Some((line.number, Err(fault))),
                None => Some((line.number, Ok(questions.next()?))),
            })
    }
}
