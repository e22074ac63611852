//! How much is measured, and when a contender is given up.
//!
//! Nothing here changes while a list is timed, so no solver's figures depend on who ran beside it.

use std::time::Duration;

use word_ladder_benches::protocol::Overtime;

#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// Pairs in a random workload...
    pub pairs: usize,
    /// ...and the blocks that they are cut into, by the length of their ladders.
    pub blocks: usize,
    /// How often a pair is timed.
    pub passes: usize,
    /// A turn starts no further query after this long...
    pub turn: Duration,
    /// ...unless its solver has answered too few.
    pub overtime: Overtime,
    pub limits: Limits,
    /// Work other than queries takes at least this many rounds...
    pub min_rounds: usize,
    /// ...and more until this many seconds are up.
    pub repeat: f64,
    pub lengths_only: bool,
    /// In bytes.
    pub label_budget: Option<u64>,
}

/// The most time that any solver gets; [`Duration::MAX`] for no limit.
#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub set_up: Duration,
    pub query: Duration,
}

impl Limits {
    pub(super) const fn millis(set_up: u64, query: u64) -> Self {
        Self {
            set_up: Duration::from_millis(set_up),
            query: Duration::from_millis(query),
        }
    }

    pub(super) fn times(self, factor: f64) -> Self {
        let [set_up, query] = [self.set_up, self.query].map(|limit| limit.mul_f64(factor));
        Self { set_up, query }
    }
}

impl Terms {
    /// For a run that may take `effort` times as long: half of that goes to more turns, and half to
    /// longer ones.
    pub(super) fn new(is_quick: bool, effort: u32, limits: Limits) -> Self {
        let (pairs, blocks, turn, fewest, min_rounds, repeat) = match is_quick {
            true => (384, 4, 0.004, 8, 2, 0.2),
            false => (1536, 8, 0.008, 96, 3, 1.0),
        };
        let root = f64::from(effort).sqrt();
        let more = |count: u32| (f64::from(count) * root).round() as usize;
        let limits = limits.times(root);
        Self {
            pairs: pairs * effort as usize,
            blocks: more(blocks),
            passes: 2,
            turn: Duration::from_secs_f64(turn * root),
            overtime: Overtime {
                pairs: more(fewest),
                time: limits.query / 4,
            },
            limits,
            min_rounds: more(min_rounds),
            repeat: repeat * f64::from(effort),
            lengths_only: false,
            label_budget: None,
        }
    }

    /// Every solver answers every pair once, however long that takes.
    pub(super) fn every_pair(self) -> Self {
        let (set_up, query) = (Duration::MAX, Duration::MAX);
        Self {
            passes: 1,
            turn: Duration::MAX,
            limits: Limits { set_up, query },
            ..self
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
}
