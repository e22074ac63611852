//! Prefetching, and allocating the large arrays that threads fill.

use std::sync::atomic::AtomicU32;

/// Starts loading `items[index]` into the cache. An index out of range is harmless.
#[inline(always)]
#[allow(unsafe_code)]
pub(crate) fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: SSE is present, and a prefetch neither faults nor reads a value, at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}

/// An array of zeros whose pages are first touched by the threads that fill it.
pub(crate) fn zeroed<T: Clone + Default>(len: usize) -> Vec<T> {
    vec![T::default(); len]
}

/// As [`zeroed`], for cells that threads write through a shared reference.
pub(crate) fn zeroed_cells(len: usize) -> Vec<AtomicU32> {
    zeroed(len).into_iter().map(AtomicU32::new).collect()
}

/// The cells' values. The compiler reuses the allocation and drops the loop.
pub(crate) fn into_values(cells: Vec<AtomicU32>) -> Vec<u32> {
    cells.into_iter().map(AtomicU32::into_inner).collect()
}
