//! `--peers`: our figures beside those of the tools that people would use instead.

pub(super) mod build;
pub(super) mod process;
pub(super) mod queries;
pub(super) mod sweeps;
