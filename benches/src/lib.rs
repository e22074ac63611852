//! The contenders of `cargo xtask bench`, and the code that times one of them.
//!
//! The harness decides whose turn it is and verifies the answers. A [`Host`] holds one contender
//! and runs the clock. Our solvers' hosts live in the harness's process. Peers, other commits and
//! solvers from other crates are in programs of their own, which [`serve`] the same requests and
//! can be ended when they overrun.
//!
//! The benchmarks of `cargo bench` are beside this library, in `criterion/`.

pub mod check;
mod component;
mod design;
mod entry;
pub mod heap;
mod host;
pub mod peers;
pub mod protocol;
mod serve;

pub use component::Component;
pub use design::Design;
pub use entry::{AUTO, AUTO_FOR_MANY, Entry, FEW_QUERIES, MANY_QUERIES, PLAIN_SOLVE, entries};
pub use host::{Host, timed, unlinked};
pub use serve::serve;
