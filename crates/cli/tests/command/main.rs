//! End-to-end tests of the `word-ladder` binary.

mod batch;
mod harness;
mod limits;
mod long_ladder;
mod questions;
mod solve;
mod terminal;
