//! Prefetching, and allocating the large arrays that threads fill.

use std::sync::atomic::AtomicU32;

use rayon::prelude::*;

use crate::Error;

/// Starts loading `items[index]` into the cache. An index out of range is harmless.
#[inline(always)]
#[allow(unsafe_code)]
pub fn prefetch<T>(items: &[T], index: usize) {
    let address = items.as_ptr().wrapping_add(index);
    #[cfg(all(target_arch = "x86_64", target_feature = "sse"))]
    // SAFETY: SSE is present, and a prefetch neither faults nor reads a value, at any address.
    unsafe {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        _mm_prefetch::<_MM_HINT_T0>(address.cast());
    }
    let _ = address;
}

/// Zeroed cells for threads to write through a shared reference. Those threads are the first to
/// touch the pages.
pub(crate) fn zeroed_cells(len: usize) -> Result<Vec<AtomicU32>, Error> {
    let zeros = bytemuck::try_zeroed_vec(len).map_err(|()| out_of_memory::<u32>(len))?;
    Ok(zeros.into_iter().map(AtomicU32::new).collect())
}

/// Collects on all threads, with an error in place of an abort if there is no room.
pub(crate) fn try_collect<T: Send>(
    items: impl IndexedParallelIterator<Item = T>,
) -> Result<Vec<T>, Error> {
    let (mut all, len) = (Vec::new(), items.len());
    (all.try_reserve_exact(len)).map_err(|_| out_of_memory::<T>(len))?;
    items.collect_into_vec(&mut all);
    Ok(all)
}

fn out_of_memory<T>(len: usize) -> Error {
    Error::OutOfMemory {
        bytes: (len as u64).saturating_mul(size_of::<T>() as u64),
    }
}

/// The cells' values. The compiler reuses the allocation and drops the loop.
pub(crate) fn into_values(cells: Vec<AtomicU32>) -> Vec<u32> {
    cells.into_iter().map(AtomicU32::into_inner).collect()
}

#[test]
fn refused_memory_is_an_error() {
    let len = isize::MAX as usize / 8;
    let bytes = len as u64 * 4;
    assert_eq!(zeroed_cells(len).err(), Some(Error::OutOfMemory { bytes }));
    assert_eq!(
        try_collect(rayon::iter::repeat_n(0_u32, len)),
        Err(Error::OutOfMemory { bytes })
    );
}
