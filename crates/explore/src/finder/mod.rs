//! Questions about one ladder at a time. `base` holds the finder, and each further question adds
//! its method in a file of its own.

mod base;
mod dijkstra;
mod exact;
mod judge;
mod puzzle;
mod query_graph;
mod rarity;
mod reachable;
mod slack;
mod via;
mod weighted;

pub use self::base::Finder;
pub use self::exact::{ExactLadders, ExactListing, ExactProgress};
pub use self::judge::{Judging, Mistake, Reason, Verdict, judge};
