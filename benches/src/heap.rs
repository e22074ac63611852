//! Counts heap bytes. The resident size of the process would not do: it keeps what earlier
//! solvers freed, and its peak never falls.
#![allow(unsafe_code, reason = "an allocator cannot be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicIsize};

static WATCHING: AtomicBool = AtomicBool::new(false);
static HELD: AtomicIsize = AtomicIsize::new(0);
static PEAK: AtomicIsize = AtomicIsize::new(0);

/// The heap bytes of one owner. Outside [`charge`](Self::charge), allocation touches no shared
/// counter.
#[derive(Clone, Copy, Debug, Default)]
pub struct Account {
    held: isize,
    peak: isize,
}

impl Account {
    /// Counts what all threads allocate and free during `work`. Calls cannot overlap.
    pub fn charge<T>(&mut self, work: impl FnOnce() -> T) -> T {
        HELD.store(self.held, Relaxed);
        PEAK.store(self.peak, Relaxed);
        WATCHING.store(true, Relaxed);
        let result = work();
        WATCHING.store(false, Relaxed);
        (self.held, self.peak) = (HELD.load(Relaxed), PEAK.load(Relaxed));
        result
    }

    /// Bytes allocated, less those freed.
    pub fn held(&self) -> u64 {
        self.held.max(0) as u64
    }

    /// The most that [`Self::held`] has been.
    pub fn peak(&self) -> u64 {
        self.peak as u64
    }
}

fn count(change: isize) {
    if WATCHING.load(Relaxed) {
        let held = HELD.fetch_add(change, Relaxed) + change;
        if held > PEAK.load(Relaxed) {
            PEAK.fetch_max(held, Relaxed);
        }
    }
}

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call is passed unchanged to `System`, and `count` neither allocates nor unwinds.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: the caller's promises are the ones that `System` needs.
        unsafe { System.alloc(layout) }
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        // SAFETY: as in `alloc`.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        count(size as isize - layout.size() as isize);
        // SAFETY: as in `alloc`; `block` came from `System`.
        unsafe { System.realloc(block, layout, size) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        // SAFETY: as in `realloc`.
        unsafe { System.dealloc(block, layout) }
    }
}
