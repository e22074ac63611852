//! How long each part of a run may take.

use std::time::Duration;

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// Pairs in a random workload...
    pub pairs: usize,
    /// ...and the blocks that they are cut into, one for each round of a paired measurement.
    pub blocks: usize,
    /// Untimed queries before each turn.
    pub warm_up: Duration,
    /// A turn starts no further query after this long.
    pub turn: Duration,
    /// A solver that has had its `min_rounds` leaves once its queries have taken this long.
    pub solver: Duration,
    /// One query is abandoned after this long.
    pub query: Duration,
    /// A solver's own index is abandoned after this long.
    pub index: Duration,
    /// Every repeated measurement takes at least this many rounds...
    pub min_rounds: usize,
    /// ...and one that is not of queries takes more until this time is up.
    pub rounds: Duration,
}

impl Budget {
    pub(super) const FULL: Self = Self {
        pairs: 1536,
        blocks: 12,
        warm_up: Duration::from_millis(2),
        turn: Duration::from_millis(12),
        solver: Duration::from_millis(300),
        query: Duration::from_secs(2),
        index: Duration::from_secs(30),
        min_rounds: 3,
        rounds: Duration::from_millis(600),
    };
    pub(super) const QUICK: Self = Self {
        pairs: 512,
        blocks: 8,
        warm_up: Duration::from_millis(1),
        turn: Duration::from_millis(5),
        solver: Duration::from_millis(100),
        query: Duration::from_millis(500),
        index: Duration::from_secs(5),
        min_rounds: 2,
        rounds: Duration::from_millis(300),
    };

    /// For a figure that is only a part of another.
    pub(super) fn brief(self) -> Self {
        Self {
            min_rounds: 1,
            rounds: self.rounds / 3,
            ..self
        }
    }

    /// For a comparison of two or three contenders, which can afford more.
    pub(super) fn head_to_head(self) -> Self {
        Self {
            turn: self.turn * 3,
            solver: self.solver * 3,
            rounds: self.rounds * 3,
            ..self
        }
    }
}
