//! The finished index of one component.

use crate::labels::Labels;

/// Labels in whichever width their entries need.
pub(crate) enum Index {
    Narrow(Labels<u32>),
    Wide(Labels<u64>),
}

impl Index {
    pub(crate) fn bytes(&self) -> u64 {
        match self {
            Self::Narrow(labels) => labels.bytes(),
            Self::Wide(labels) => labels.bytes(),
        }
    }
}
