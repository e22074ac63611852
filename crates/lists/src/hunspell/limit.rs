//! Counts a dictionary's forms without keeping any, so that too many are refused at once.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::aff::AffixFile;
use super::dic::Stem;
use super::forms::{Derivation, Visitor, expand};
use crate::ListFault;

/// The most forms that are made from a Hunspell dictionary. One counts once for each way to make it.
// A fuzzer would spend all its time on the few inputs that come near the real limit.
#[allow(unexpected_cfgs)]
pub const MAX_FORMS: u64 = if cfg!(fuzzing) { 20_000 } else { 60_000_000 };

/// Rules that never fit make no forms, yet take time. This many for each form is the most allowed.
const TRIES_PER_FORM: u64 = 200;

/// A longer form counts as several, which bounds the memory too.
const FORM_BYTES: usize = 128;

/// How much a thread counts before it tells the others.
const BATCH: u64 = 1 << 14;

pub(super) fn check(aff: &AffixFile, stems: &[Stem<'_>], limit: u64) -> Result<(), ListFault> {
    let totals = [const { AtomicU64::new(0) }; 2];
    let count = |stem| {
        let mut counter = Counter {
            forms: 0,
            tries: 0,
            totals: &totals,
            limit,
        };
        expand(aff, stem, &mut counter)?;
        counter.report()
    };
    match stems.par_iter().try_for_each(count) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(ListFault::TooManyForms { limit }),
    }
}

struct Counter<'c> {
    forms: u64,
    tries: u64,
    /// The forms and the tries of all threads.
    totals: &'c [AtomicU64; 2],
    limit: u64,
}

impl Counter<'_> {
    fn report(&mut self) -> ControlFlow<()> {
        let add = |total: &AtomicU64, own| total.fetch_add(own, Relaxed) + own;
        let forms = add(&self.totals[0], std::mem::take(&mut self.forms));
        let tries = add(&self.totals[1], std::mem::take(&mut self.tries));
        match forms > self.limit || tries / TRIES_PER_FORM > self.limit {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}

impl Visitor<'_> for Counter<'_> {
    fn form(&mut self, form: &str, _: Derivation<'_>) {
        self.forms += 1 + (form.len() / FORM_BYTES) as u64;
    }

    fn trying(&mut self, rules: usize) -> ControlFlow<()> {
        self.tries += rules as u64;
        match self.tries < BATCH {
            true => ControlFlow::Continue(()),
            false => self.report(),
        }
    }
}
