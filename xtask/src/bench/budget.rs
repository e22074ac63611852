//! How long each part of a run may take. Times are in seconds.
//!
//! Each part is granted a share of the run's time, and every limit within it is a fraction of what
//! is left on the [`Clock`]. So slow solvers are cut off sooner, and the run ends on time.

use std::cell::Cell;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub(super) struct Budget {
    /// Pairs in a random workload...
    pub pairs: usize,
    /// ...and the blocks that they are cut into, by the length of their ladders.
    pub blocks: usize,
    /// A turn starts no further query after this long.
    pub turn: f64,
    /// The most that one query may take.
    pub query: f64,
    /// The most that one set-up may take.
    pub index: f64,
    /// Work other than queries takes at least this many rounds...
    pub min_rounds: usize,
    /// ...and more until this time is up.
    pub repeat: f64,
}

impl Budget {
    pub(super) const FULL: Self = Self {
        pairs: 1536,
        blocks: 12,
        turn: 0.01,
        query: 2.0,
        index: 25.0,
        min_rounds: 3,
        repeat: 1.0,
    };
    pub(super) const QUICK: Self = Self {
        pairs: 384,
        blocks: 6,
        turn: 0.004,
        query: 0.5,
        index: 3.0,
        min_rounds: 2,
        repeat: 0.2,
    };

    /// For a run that may take `effort` times as long: half of that goes to more rounds, and half
    /// to longer ones.
    pub(super) fn with_effort(self, effort: u32) -> Self {
        let root = f64::from(effort).sqrt();
        let more = |count: usize| (count as f64 * root).round() as usize;
        Self {
            pairs: self.pairs * effort as usize,
            blocks: more(self.blocks),
            turn: self.turn * root,
            query: self.query * root,
            index: self.index * root,
            min_rounds: more(self.min_rounds),
            repeat: self.repeat * f64::from(effort),
        }
    }

    /// For one of many figures in a series.
    pub(super) fn brief(self) -> Self {
        Self {
            pairs: self.pairs / 6,
            blocks: self.blocks / 2,
            min_rounds: 1,
            repeat: self.repeat / 5.0,
            ..self
        }
    }

    /// The limit of the next set-up: two fifths of what is left, so that the queries keep most.
    pub(super) fn set_up_limit(&self, left: f64) -> Duration {
        Duration::from_secs_f64((0.4 * left).clamp(self.index / 10.0, self.index))
    }

    /// The limit of the next query. A block has room for three solvers to use all of theirs; if
    /// more do, the later limits shrink.
    pub(super) fn cut_off(&self, left: f64, blocks_left: usize) -> Duration {
        let share = left / (3 * blocks_left) as f64;
        Duration::from_secs_f64(share.clamp(self.query / 32.0, self.query))
    }
}

/// The time that has been granted and not yet used. What one part leaves, or overdraws, passes on
/// to the next.
pub(super) struct Clock {
    started: Instant,
    granted: Cell<f64>,
}

impl Clock {
    pub(super) fn start() -> Self {
        Self {
            started: Instant::now(),
            granted: Cell::new(0.0),
        }
    }

    pub(super) fn elapsed(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    pub(super) fn grant(&self, seconds: f64) {
        self.granted.set(self.granted.get() + seconds);
    }

    /// Negative if the run is late.
    pub(super) fn left(&self) -> f64 {
        self.granted.get() - self.elapsed()
    }

    /// Runs work that may take as long as it needs.
    pub(super) fn stopped<T>(&self, work: impl FnOnce() -> T) -> T {
        let left = self.left();
        self.granted.set(f64::INFINITY);
        let result = work();
        self.granted.set(self.elapsed() + left);
        result
    }
}

#[test]
fn solvers_that_use_every_limit_still_end_on_time() {
    let (budget, mut left) = (Budget::FULL, 60.0);
    for _index in 0..3 {
        left -= budget.set_up_limit(left).as_secs_f64();
    }
    for blocks_left in (1..=budget.blocks).rev() {
        for _solver in 0..5 {
            left -= budget.cut_off(left, blocks_left).as_secs_f64();
        }
    }
    assert!((-0.5..5.0).contains(&left), "{left}");
}
