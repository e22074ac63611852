#![doc = include_str!("../README.md")]

mod build;
mod component;
mod indexed;
mod labels;
mod numbering;
mod route;
mod rows;
mod steps;
mod workers;

pub use build::{BuildOptions, Scope};
pub use component::Component;
pub use indexed::{Builder, ComponentIndex, DEFAULT_BUDGET, Indexed};
pub use labels::{LabelReader, Labels};
pub use numbering::{Numbering, Word};
pub use route::{Leg, Reached, Route};
pub use rows::{Link, Rows};
pub use steps::Steps;
pub use workers::{Spares, Workers};

/// What an index says when it contradicts itself or its layer, as only a saved one can.
pub const DAMAGED: word_ladder_core::Error = word_ladder_core::Error::Damaged {
    part: "labels or shortcuts",
};
