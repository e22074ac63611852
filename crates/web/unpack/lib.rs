//! A second, small module, which unpacks the engine's.
//!
//! Packed, the engine and its word list are about a third smaller than gzip makes them, and do not depend
//! on the host to compress them.

mod format;

use wasm_bindgen::prelude::*;

/// The module in a packed file.
#[wasm_bindgen]
pub fn unpack(packed: &[u8]) -> Result<Vec<u8>, JsError> {
    format::unpack(packed).ok_or_else(|| JsError::new("the engine's file is damaged"))
}
