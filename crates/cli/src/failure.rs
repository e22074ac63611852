//! Errors as the user reads them: the cause, then what to do.

use std::process;

use word_ladder::Error;
use word_ladder_requests::{RequestError, advice};

use crate::output;

/// Ends the command with this error, and status 2.
pub(crate) fn exit(error: anyhow::Error) -> ! {
    output::error(describe(error));
    process::exit(2)
}

/// The whole message for an error.
pub(crate) fn describe(error: anyhow::Error) -> String {
    let mut message = format!("{error:#}");
    let bare = error.downcast_ref::<Error>();
    if let Some(advice) = bare.and_then(advice) {
        message = format!("{message}; {advice}");
    }
    // The bindings, which share the other advice, have no such option.
    let cause = bare.or_else(|| error.downcast_ref().and_then(RequestError::cause));
    if let Some(Error::IndexTooLarge { .. }) = cause {
        message += ", or raise --label-budget";
    }
    message
}
