//! Options from JSON, and answers to it.

use std::fmt::Display;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use wasm_bindgen::JsError;
use word_ladder::Deadline;

/// Reads a call's options. An error names the option at fault.
pub(crate) fn options<T: DeserializeOwned>(text: &str) -> Result<T, JsError> {
    // By way of a value, since a line and column would mean nothing to the caller.
    let value: Value = serde_json::from_str(text)?;
    Ok(serde_path_to_error::deserialize(value)?)
}

pub(crate) fn deadline(timeout: Option<f64>) -> Result<Deadline, JsError> {
    match timeout.map(Duration::try_from_secs_f64) {
        None => Ok(Deadline::NONE),
        Some(Ok(limit)) if !limit.is_zero() => Ok(Deadline::after(limit)),
        Some(_) => Err(JsError::new(
            "timeout: expected a number of seconds above 0",
        )),
    }
}

pub(crate) fn text(answer: &impl Serialize) -> Result<String, JsError> {
    Ok(serde_json::to_string(answer)?)
}

/// An answer with one more field, for the notes that the command prints beside it.
pub(crate) fn noted(answer: &impl Serialize, notes: &[impl Display]) -> Result<String, JsError> {
    #[derive(Serialize)]
    struct Noted<T> {
        #[serde(flatten)]
        answer: T,
        notes: Vec<String>,
    }

    let notes = notes.iter().map(ToString::to_string).collect();
    text(&Noted { answer, notes })
}
