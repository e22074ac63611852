//! Turns running out of memory into an error and exit 2, where Rust would abort, and asks for huge
//! pages for large blocks.

#![allow(unsafe_code)]

use std::alloc::{GlobalAlloc, Layout, System};
use std::io::{self, Write};
use std::process;
use std::sync::Once;

#[global_allocator]
static ALLOCATOR: Reporting = Reporting;

struct Reporting;

// SAFETY: each call goes to the system's allocator unchanged, and so does its result.
unsafe impl GlobalAlloc for Reporting {
    #[inline]
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc(layout) }, layout.size())
    }

    #[inline]
    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.alloc_zeroed(layout) }, layout.size())
    }

    #[inline]
    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(unsafe { System.realloc(block, layout, size) }, size)
    }

    #[inline]
    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(block: *mut u8, bytes: usize) -> *mut u8 {
    if block.is_null() {
        give_up(bytes);
    }
    #[cfg(target_os = "linux")]
    if bytes >= HUGE_PAGE_BYTES {
        ask_for_huge_pages(block, bytes);
    }
    block
}

#[cfg(target_os = "linux")]
const HUGE_PAGE_BYTES: usize = 2 << 20;

/// A short run spends much of its time on the first touch of each small page.
#[cfg(target_os = "linux")]
fn ask_for_huge_pages(block: *mut u8, bytes: usize) {
    // The whole mapping is named, since one that was split could no longer grow in place.
    let before = block.addr() % 4096;
    let start = block.wrapping_sub(before).cast();
    // SAFETY: this advice changes no content, and if it is refused nothing is lost.
    unsafe { libc::madvise(start, before + bytes, libc::MADV_HUGEPAGE) };
}

/// Allocates nothing. Other threads that run out wait here until the process has ended.
#[cold]
fn give_up(bytes: usize) {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| {
        let _ = writeln!(
            io::stderr(),
            "error: out of memory: another {} MiB was refused; use a shorter list, or \
             `--solver buckets`, which stores no links",
            bytes.div_ceil(1 << 20)
        );
        process::exit(2)
    });
}
