//! Contenders take turns, so that a slow spell of the machine falls on all of them alike.

use std::time::Instant;

use anyhow::Result;
use fastrand::Rng;

use super::terms::Terms;
use crate::results::Spread;

pub(super) const MAX_ROUNDS: usize = 60;

/// Calls `turn(round, contender)` for each contender, in each round that `goes_on` allows. One
/// round is in a shuffled order and the next in its reverse, so that a steady drift cancels.
pub(super) fn in_turns(
    contenders: usize,
    mut goes_on: impl FnMut(usize) -> bool,
    mut turn: impl FnMut(usize, usize) -> Result<()>,
) -> Result<()> {
    let (mut order, mut rng) = (Vec::from_iter(0..contenders), Rng::with_seed(0));
    for round in (0..).take_while(|&round| goes_on(round)) {
        if round % 2 == 0 {
            rng.shuffle(&mut order);
        } else {
            order.reverse();
        }
        (order.iter()).try_for_each(|&contender| turn(round, contender))?;
    }
    Ok(())
}

/// The figures of work that yields one number a turn. One row a round, one column a contender.
pub(super) struct Rounds(Vec<Vec<f64>>);

impl Rounds {
    /// Takes [`in_turns`] as many rounds as the terms allow.
    pub(super) fn take(
        terms: Terms,
        contenders: usize,
        mut turn: impl FnMut(usize, usize) -> Result<f64>,
    ) -> Result<Self> {
        let (started, mut rows) = (Instant::now(), Vec::new());
        let has_time = || started.elapsed().as_secs_f64() < terms.repeat;
        let goes_on = |round| round < terms.min_rounds || (round < MAX_ROUNDS && has_time());
        in_turns(contenders, goes_on, |round, contender| {
            rows.resize(round + 1, vec![0.0; contenders]);
            rows[round][contender] = turn(round, contender)?;
            Ok(())
        })?;
        Ok(Self(rows))
    }

    /// The rounds that both of two contenders had.
    pub(super) fn of([first, second]: [&[f64]; 2]) -> Self {
        Self(Vec::from_iter(
            first.iter().zip(second).map(|(&a, &b)| vec![a, b]),
        ))
    }

    pub(super) fn column(&self, contender: usize) -> Spread {
        Spread::of(self.0.iter().map(|row| row[contender]))
    }

    /// One contender's figure over another's, round by round.
    pub(super) fn ratio(&self, above: usize, below: usize) -> Spread {
        Spread::of(self.0.iter().map(|row| row[above] / row[below]))
    }
}
