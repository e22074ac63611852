//! Every shortest ladder between two words: `diagram` finds them, and the other files read it.

mod commonest;
mod count;
mod diagram;
mod dot;
mod listing;

pub use self::count::LadderCount;
pub use self::diagram::{Rung, ShortestLadders};
pub use self::listing::Ladders;
