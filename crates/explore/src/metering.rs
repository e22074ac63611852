//! Watching a deadline during long work.

use word_ladder_core::{Deadline, Meter};

/// A meter that has begun to watch `deadline`.
pub(crate) fn metered(deadline: Deadline) -> Meter {
    let mut meter = Meter::default();
    meter.start(deadline);
    meter
}
