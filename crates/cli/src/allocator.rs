//! Ends the command with an error and status 2 where Rust would abort for lack of memory, and asks
//! for huge pages for large blocks.
//!
//! A refusal is passed on as it is, since a caller that reserved fallibly may go on without the
//! memory, as `auto` does without links. Any other caller aborts, and that signal is caught.

#![cfg(unix)]
#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

thread_local! {
    static WAS_REFUSED: Cell<bool> = const { Cell::new(false) };
}

struct Reporting;

// SAFETY: each call goes to the system's allocator unchanged, and so does its result.
unsafe impl GlobalAlloc for Reporting {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        noted(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        noted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        noted(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn noted(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() {
        expect_abort();
    } else if bytes >= HUGE_PAGE_BYTES {
        #[cfg(target_os = "linux")]
        ask_for_huge_pages(block, bytes);
    }
    block
}

const HUGE_PAGE_BYTES: usize = 2 << 20;

/// A short run spends much of its time on the first touch of each small page: without this, reading
/// a list of millions takes a fifth to a third longer.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, bytes: usize) {
    // The whole mapping is named, since one that was split could no longer grow in place.
    let before = block.addr() % 4096;
    let start = block.wrapping_sub(before).cast();
    // SAFETY: this advice changes no content, and if it is refused nothing is lost.
    unsafe { libc::madvise(start, before + bytes, libc::MADV_HUGEPAGE) };
}

#[cold]
fn expect_abort() {
    WAS_REFUSED.set(true);
    let handler: extern "C" fn(libc::c_int) = on_abort;
    // SAFETY: the handler makes only calls that are safe during a signal.
    unsafe { libc::signal(libc::SIGABRT, handler as libc::sighandler_t) };
}

/// On a thread that was never refused memory this returns, and the abort goes on.
extern "C" fn on_abort(_: libc::c_int) {
    const MESSAGE: &str =
        "error: out of memory; use a shorter list, or --solver buckets, which stores no links\n";
    if WAS_REFUSED.get() {
        // SAFETY: the pointer and the length are those of one string.
        unsafe {
            libc::write(libc::STDERR_FILENO, MESSAGE.as_ptr().cast(), MESSAGE.len());
            libc::_exit(2);
        }
    }
}
