//! Errors as the user reads them: the cause, then what to do.

use word_ladder::Error;
use word_ladder_requests::advice;

/// The whole message for an error that ends the command.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Error>().and_then(advice) {
        Some(advice) => format!("{error:#}; {advice}"),
        None => format!("{error:#}"),
    }
}
