//! Errors as JavaScript catches them.

use std::fmt::Display;

use wasm_bindgen::prelude::*;
use word_ladder::Error;
use word_ladder_requests::{Naming, RequestError};

#[wasm_bindgen]
extern "C" {
    /// An `Error` with the package's `ErrorCode`.
    #[wasm_bindgen(js_name = Error)]
    pub type Thrown;

    #[wasm_bindgen(constructor, js_class = Error)]
    fn new(message: &str) -> Thrown;

    #[wasm_bindgen(method, setter, js_class = Error)]
    fn set_code(this: &Thrown, code: &str);
}

impl Thrown {
    fn coded(code: &str, message: impl Display) -> Self {
        let error = Self::new(&Naming::JavaScript.reword(message));
        error.set_code(code);
        error
    }

    pub(crate) fn bad_list(message: impl Display) -> Self {
        Self::coded("bad-list", message)
    }

    pub(crate) fn bad_request(message: impl Display) -> Self {
        Self::coded("bad-request", message)
    }
}

impl From<RequestError> for Thrown {
    fn from(error: RequestError) -> Self {
        let code = match error.cause() {
            Some(Error::DifferentLengths { .. }) => "different-lengths",
            Some(Error::TooManyLinks { .. }) => "too-many-links",
            Some(Error::OutOfMemory { .. }) => "out-of-memory",
            Some(Error::TimedOut) => "timed-out",
            Some(Error::Damaged { .. }) => "bad-list",
            Some(cause) if cause.is_refusal() => "refused",
            _ => "bad-request",
        };
        Self::coded(code, error)
    }
}
