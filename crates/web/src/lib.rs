//! The WebAssembly layer under the npm package.
//!
//! Options arrive and answers leave as JSON text, in the types of `word-ladder-requests`, so they
//! are the command's own. `package/src` gives them TypeScript types.

mod error;
mod graph;
mod json;
mod source;

use serde::Serialize;
use wasm_bindgen::prelude::*;

/// Every solver's name and summary.
#[wasm_bindgen]
pub fn solvers() -> String {
    #[derive(Serialize)]
    struct Solver {
        name: &'static str,
        summary: &'static str,
    }

    let solvers = word_ladder::solvers().iter().map(|entry| Solver {
        name: entry.name(),
        summary: entry.summary(),
    });
    json::text(&Vec::from_iter(solvers))
}
