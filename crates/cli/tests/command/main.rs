//! End-to-end tests of the `word-ladder` binary.

mod batch;
mod calendar;
mod harness;
mod index;
mod index_agrees;
mod judging;
mod ladders;
mod letters;
mod limits;
mod long_ladder;
mod questions;
mod solve;
mod tables;
mod terminal;
