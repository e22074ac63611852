//! Hub labels, and reading them.

mod entry;
mod packed;
mod reader;
mod saved;
mod source_label;

pub(crate) use entry::{Entry, Hub, Layout, Packed};
pub(crate) use packed::{ABSENT, PackedLabels};
pub use reader::LabelReader;

/// The hub labels of a connected graph.
#[derive(Debug)]
pub struct Labels(pub(crate) Width);

/// Labels in whichever width their entries need.
#[derive(Debug)]
pub(crate) enum Width {
    Narrow(PackedLabels<u32>),
    Wide(PackedLabels<u64>),
}

impl Labels {
    /// The memory that they take, without the graph's.
    pub fn bytes(&self) -> u64 {
        match &self.0 {
            Width::Narrow(labels) => labels.bytes(),
            Width::Wide(labels) => labels.bytes(),
        }
    }
}
