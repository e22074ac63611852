//! Counts a dictionary's forms and the work of making them, without keeping any, so that too much
//! of either is refused within seconds.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::aff::AffixFile;
use super::dic::{SHARE, Stem};
use super::forms::{Derivation, Visitor, expand};
use crate::ListFault;

/// The most forms that are made from a Hunspell dictionary. One counts once for each way to make it.
// A fuzzer would spend all its time on the few inputs that come near the real limit.
#[allow(unexpected_cfgs)]
pub const MAX_FORMS: u64 = if cfg!(fuzzing) { 20_000 } else { 60_000_000 };

/// Rules that never fit make no forms, yet take time. A unit of work takes about a nanosecond, and
/// of Debian's dictionaries within [`MAX_FORMS`], the Estonian needs the most: two thirds of this.
const MAX_WORK: u64 = 40 * MAX_FORMS;

/// A longer form counts as several, which bounds the memory too.
const FORM_BYTES: usize = 128;

/// How much a thread counts before it tells the others.
const BATCH: u64 = 1 << 16;

pub(super) fn check(aff: &AffixFile, stems: &[Stem<'_>]) -> Result<(), ListFault> {
    let totals = [const { AtomicU64::new(0) }; 2];
    let count = |share: &[Stem<'_>]| {
        let mut counter = Counter {
            aff,
            forms: 0,
            work: 0,
            totals: &totals,
        };
        (share.iter()).try_for_each(|stem| expand(aff, stem, &mut counter))?;
        counter.report()
    };
    match stems.par_chunks(SHARE).try_for_each(count) {
        ControlFlow::Continue(()) => Ok(()),
        ControlFlow::Break(()) => Err(ListFault::TooManyForms { limit: MAX_FORMS }),
    }
}

struct Counter<'c> {
    aff: &'c AffixFile,
    forms: u64,
    work: u64,
    /// The forms and the work of all threads.
    totals: &'c [AtomicU64; 2],
}

impl Counter<'_> {
    fn report(&mut self) -> ControlFlow<()> {
        let add = |total: &AtomicU64, own| total.fetch_add(own, Relaxed) + own;
        let forms = add(&self.totals[0], std::mem::take(&mut self.forms));
        let work = add(&self.totals[1], std::mem::take(&mut self.work));
        match forms > MAX_FORMS || work > MAX_WORK {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}

impl Visitor<'_> for Counter<'_> {
    fn form(&mut self, form: &str, _: Derivation<'_>) {
        self.forms += 1 + (form.len() / FORM_BYTES) as u64;
        self.work += self.aff.conversion.work(form) as u64;
    }

    fn spend(&mut self, work: usize) -> ControlFlow<()> {
        self.work += work as u64;
        match self.work < BATCH {
            true => ControlFlow::Continue(()),
            false => self.report(),
        }
    }
}
