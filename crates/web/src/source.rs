//! A word list on its way in from JavaScript.

use wasm_bindgen::prelude::*;
use word_ladder_lists::ListSource;

use crate::error::Thrown;

/// Where a list's words come from.
#[wasm_bindgen]
pub struct Source(pub(crate) ListSource);

#[wasm_bindgen]
impl Source {
    /// The English list.
    #[wasm_bindgen(js_name = builtIn)]
    pub fn built_in() -> Self {
        Self(ListSource::BuiltIn)
    }

    /// The entries of a JSON array.
    pub fn words(json: &str) -> Result<Self, Thrown> {
        Ok(Self(ListSource::Words(crate::json::words(json)?)))
    }

    /// A file's content, with that of its `.aff` file if it is a Hunspell dictionary.
    pub fn bytes(bytes: Vec<u8>, aff: Option<Vec<u8>>) -> Self {
        Self(match aff {
            Some(aff) => ListSource::Hunspell { dic: bytes, aff },
            None => ListSource::Bytes(bytes),
        })
    }
}
