//! A sorted array that is quick to search when it is not in the cache.

use std::ops::Deref;
use std::panic::RefUnwindSafe;

use crate::array::Array;

/// A few cache lines, which a scan loads all at once.
const KEYS_PER_BLOCK: usize = 32;

/// Distinct keys in ascending order.
///
/// A plain binary search waits for one cache miss after another. Here it runs over the first key
/// of each block, an array small enough to stay in the cache, and then one block is scanned.
/// Among millions of words that takes half the time.
#[derive(Clone)]
pub(crate) struct Sorted<K> {
    keys: Array<K>,
    block_starts: Array<K>,
}

impl<K: Copy + Send + Sync + RefUnwindSafe + 'static, A: Into<Array<K>>> From<A> for Sorted<K> {
    fn from(keys: A) -> Self {
        let keys = keys.into();
        let block_starts = Vec::from_iter(keys.iter().copied().step_by(KEYS_PER_BLOCK)).into();
        Self { keys, block_starts }
    }
}

impl<K: Copy + Ord> Sorted<K> {
    pub(crate) fn array(&self) -> Array<K> {
        self.keys.clone()
    }

    #[inline]
    pub(crate) fn find(&self, wanted: K) -> Option<usize> {
        let block = self
            .block_starts
            .partition_point(|&key| key <= wanted)
            .checked_sub(1)?;
        let start = block * KEYS_PER_BLOCK;
        let keys = self.keys[start..].iter().take(KEYS_PER_BLOCK);
        let index = start + keys.filter(|&&key| key < wanted).count();
        (self.keys.get(index) == Some(&wanted)).then_some(index)
    }
}

impl<K> Deref for Sorted<K> {
    type Target = [K];

    #[inline]
    fn deref(&self) -> &[K] {
        &self.keys
    }
}
