//! Errors as the user reads them: the cause, then the mend.

use word_ladder::Error;

/// The whole message for an error that ends the command.
pub(crate) fn describe(error: &anyhow::Error) -> String {
    match error.downcast_ref::<Error>().and_then(mend) {
        Some(mend) => format!("{error:#}; {mend}"),
        None => format!("{error:#}"),
    }
}

/// The message for an error that ends one query of many.
pub(crate) fn with_mend(error: &Error) -> String {
    mend(error).map_or_else(|| error.to_string(), |mend| format!("{error}; {mend}"))
}

/// The libraries name no option, since they do not know the command.
fn mend(error: &Error) -> Option<&'static str> {
    Some(match error {
        Error::EmptyWord => "give a word of at least one letter",
        Error::WordTooLong { .. } => "give a shorter word",
        Error::DifferentLengths { .. } => "use --moves edit to add and remove letters too",
        Error::TooManyWords => "use a shorter list",
        Error::TooManyLinks { .. } => "raise --max-links (a link takes 8 bytes)",
        Error::IndexTooLarge { .. } => "raise --label-budget, or use --solver auto",
        Error::TimedOut => "raise --timeout",
        _ => return None,
    })
}
