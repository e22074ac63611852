//! A hint to the memory system. It changes nothing that a program computes.

const CACHE_LINE: usize = 64;

/// Starts loading all of `items` into the cache.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn prefetch<T>(items: &[T]) {
    let bytes = items.as_ptr_range();
    let mut line = bytes
        .start
        .cast::<i8>()
        .map_addr(|address| address & !(CACHE_LINE - 1));
    while line < bytes.end.cast() {
        #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
        // SAFETY: SSE is present, and a prefetch neither faults nor reads a value, at any address.
        unsafe {
            use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
            _mm_prefetch::<_MM_HINT_T0>(line);
        }
        line = line.wrapping_add(CACHE_LINE);
    }
}
