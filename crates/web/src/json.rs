//! Options from JSON, and answers to it.

use std::fmt::Display;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use word_ladder::Deadline;
use word_ladder_requests::{Naming, read_options};

use crate::error::Thrown;

pub(crate) fn options<T: DeserializeOwned>(text: &str) -> Result<T, Thrown> {
    Ok(read_options(
        serde_json::from_str(text).map_err(Thrown::bad_request)?,
    )?)
}

pub(crate) fn words(text: &str) -> Result<Vec<String>, Thrown> {
    serde_json::from_str(text)
        .map_err(|_| Thrown::bad_request("each word must be a string of whole characters"))
}

pub(crate) fn deadline(timeout: Option<f64>) -> Result<Deadline, Thrown> {
    match timeout.map(Duration::try_from_secs_f64) {
        None => Ok(Deadline::NONE),
        Some(Ok(limit)) if !limit.is_zero() => Ok(Deadline::after(limit)),
        Some(_) => Err(Thrown::bad_request(
            "--timeout: expected a number of seconds above 0",
        )),
    }
}

pub(crate) fn text(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("answers are plain data")
}

pub(crate) fn reworded(notes: &[impl Display]) -> Vec<String> {
    notes
        .iter()
        .map(|note| Naming::JavaScript.reword(note))
        .collect()
}

/// An answer with one more field, for the notes that the command prints beside it.
pub(crate) fn noted(answer: &impl Serialize, notes: &[impl Display]) -> String {
    #[derive(Serialize)]
    struct Noted<T> {
        #[serde(flatten)]
        answer: T,
        notes: Vec<String>,
    }

    let notes = reworded(notes);
    text(&Noted { answer, notes })
}
