//! Errors as the user reads them: the cause, then what to do.

use word_ladder::{Error, MAX_LETTERS, solvers};
use word_ladder_explore::WordError;

/// Why a question has no answer. Displayed, it is the command's whole message.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RequestError {
    /// The search was given bad ends, or met a limit.
    #[error("{}", with_advice(.0))]
    Search(Error),
    /// The links do not fit, and the question could be answered without them.
    #[error("{}, or use --solver buckets, which stores no links", with_advice(.0))]
    Linking(Error),
    /// A word named by an option cannot play its part.
    #[error("{0}")]
    Word(WordError),
    /// An option does not exist, or was given a value that it cannot take.
    #[error("--{name}: {problem}")]
    BadOption {
        /// As the command spells it, without the dashes.
        name: String,
        /// What is wrong.
        problem: String,
    },
    /// Two options that exclude each other were both given.
    #[error("{0} cannot be used with {1}")]
    Conflict(&'static str, &'static str),
    /// The first of these needs the second, which was not given.
    #[error("{0} needs {1}")]
    Missing(&'static str, &'static str),
    /// No word can have this many letters.
    #[error("--letters is {0}, and a word has from 1 to {MAX_LETTERS}")]
    Letters(usize),
    /// No solver has this name.
    #[error("there is no solver {:?}; the solvers are {}", .0, solver_names())]
    UnknownSolver(String),
    /// There is no ladder to judge.
    #[error("there are no words; give the ladder's words in order")]
    NoWords,
    /// One pair of many could not be answered.
    #[error("the pair at index {index}: {error}")]
    Pair {
        /// Which, counting from 0.
        index: usize,
        /// Why.
        error: Box<Self>,
    },
}

impl RequestError {
    /// The error of a question that any solver can answer.
    pub fn of_solver(error: Error) -> Self {
        match error {
            Error::TooManyLinks { .. } | Error::OutOfMemory { .. } => Self::Linking(error),
            _ => Self::Search(error),
        }
    }

    /// The search's own error, such as [`Error::TimedOut`], unless the request was at fault.
    pub fn cause(&self) -> Option<&Error> {
        match self {
            Self::Search(error) | Self::Linking(error) => Some(error),
            Self::Pair { error, .. } => error.cause(),
            _ => None,
        }
    }
}

impl From<Error> for RequestError {
    fn from(error: Error) -> Self {
        Self::Search(error)
    }
}

impl From<WordError> for RequestError {
    fn from(error: WordError) -> Self {
        match error {
            WordError::Search(error) => Self::Search(error),
            error => Self::Word(error),
        }
    }
}

/// What to do about an error. The libraries name no option, since they do not know the command.
pub fn advice(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::EmptyWord => "give a word of at least one letter",
        Error::WordTooLong { .. } => "give a shorter word",
        Error::DifferentLengths { .. } => "use --moves edit to add and remove letters too",
        Error::TooManyWords | Error::OutOfMemory { .. } => "use a shorter list",
        Error::TooManyLinks { .. } => "raise --max-links (a link takes 8 bytes)",
        Error::IndexTooLarge { .. } => "use --solver auto",
        Error::TimedOut => "raise --timeout",
        _ => return None,
    })
}

fn with_advice(error: &Error) -> String {
    advice(error).map_or_else(|| error.to_string(), |advice| format!("{error}; {advice}"))
}

fn solver_names() -> String {
    Vec::from_iter(solvers().iter().map(|entry| entry.name())).join(", ")
}

/// Fails if more than one of these options was given.
pub(crate) fn at_most_one(options: &[(&'static str, bool)]) -> Result<(), RequestError> {
    let mut given = options.iter().filter(|(_, is_given)| *is_given);
    match (given.next(), given.next()) {
        (Some((first, _)), Some((second, _))) => Err(RequestError::Conflict(first, second)),
        _ => Ok(()),
    }
}

pub(crate) fn checked_letters(letters: usize) -> Result<usize, RequestError> {
    let is_possible = (1..=MAX_LETTERS).contains(&letters);
    (is_possible.then_some(letters)).ok_or(RequestError::Letters(letters))
}
