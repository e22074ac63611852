//! The names of the solvers that `Auto` chooses among, which the registry lists them under.

pub(crate) const ASTAR: &str = "astar";
pub(crate) const BIDIRECTIONAL: &str = "bidirectional";
pub(crate) const BITMAP: &str = "bitmap";
pub(crate) const BUCKETS: &str = "buckets";
pub(crate) const CONTRACTION: &str = "contraction";
pub(crate) const HUB_LABELS: &str = "hub-labels";
