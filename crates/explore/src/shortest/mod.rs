//! Every shortest ladder between two words: `diagram` holds them, and the other files read it.

mod commonest;
mod count;
mod diagram;
mod dot;
mod levels;
mod listing;
mod rung;

pub use self::count::LadderCount;
pub use self::diagram::ShortestLadders;
pub use self::listing::Ladders;
pub use self::rung::Rung;
