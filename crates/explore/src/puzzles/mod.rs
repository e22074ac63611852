//! Pairs of words a given number of steps apart, commonest first.
//!
//! A puzzle is as rare as the rarest word of its commonest ladder, ends included. Puzzles come
//! in bands of that rarity, each band used up before the next.
//!
//! | Files | Job |
//! |---|---|
//! | `request`, `stream` | The public types |
//! | `criteria`, `vocabulary` | What counts as a puzzle, and which words it may show |
//! | `bands`, `turns`, `uniform`, `shuffle` | The order of the pairs |
//! | `history`, `variety` | Keeping words from coming back soon |
//! | `survey`, `search`, `pruning` | Finding each start's ends, which never affects the order |

mod bands;
mod criteria;
mod history;
mod pruning;
mod request;
mod search;
mod shuffle;
mod stream;
mod survey;
mod turns;
mod uniform;
mod variety;
mod vocabulary;

pub use self::request::{PuzzleSequence, Puzzles};
pub use self::stream::{PuzzleProgress, PuzzleStream};
