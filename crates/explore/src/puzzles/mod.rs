//! Pairs of words a given number of steps apart, commonest first.
//!
//! A puzzle is as rare as the rarest word of its commonest ladder, ends included. Puzzles come
//! in bands of that rarity, each band used up before the next.
//!
//! | Files | Job |
//! |---|---|
//! | `options`, `steps`, `request`, `sequence` | The public types |
//! | `criteria`, `vocabulary` | What counts as a puzzle, and which words it may show |
//! | `bands`, `turns`, `uniform`, `shuffle` | The order of the pairs |
//! | `history`, `variety` | Keeping words from coming back soon |
//! | `survey`, `search`, `pruning` | Finding each start's ends, which never affects the order |

mod bands;
mod criteria;
mod history;
mod options;
mod pruning;
mod request;
mod search;
mod sequence;
mod shuffle;
mod steps;
mod survey;
mod turns;
mod uniform;
mod variety;
mod vocabulary;

pub use self::options::PuzzleOptions;
pub use self::request::Puzzles;
pub use self::sequence::{PuzzleProgress, PuzzleSequence};
pub use self::steps::Steps;
