//! A hint to the memory system. It changes nothing that a program computes.

const CACHE_LINE: usize = 64;

/// Starts loading all of `items` into the cache.
#[inline(always)]
pub(crate) fn prefetch<T>(items: &[T]) {
    let bytes = items.as_ptr_range();
    let start = bytes.start.cast::<i8>();
    let mut line = start.map_addr(|address| address & !(CACHE_LINE - 1));
    while line < bytes.end.cast() {
        prefetch_line(line);
        line = line.wrapping_add(CACHE_LINE);
    }
}

/// Starts loading the cache line at `address`, which may be anywhere.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn prefetch_line<T>(address: *const T) {
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: SSE is present, and a prefetch neither faults nor reads a value, at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}
