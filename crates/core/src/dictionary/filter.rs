//! Tells at a glance that a spelling is not listed, as nearly all that a search tries are not.

use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::key::Key;

/// At this density about one unlisted key in fifty passes.
const KEYS_PER_BLOCK: usize = 4;

/// Filing this many keys takes about as long as one search of the sorted keys.
const KEYS_PER_SEARCH: usize = 16;

/// A [`Filter`] that is made once searching without it has taken as long as making it would.
#[derive(Default)]
pub(super) struct LazyFilter {
    searches: AtomicUsize,
    filter: OnceLock<Filter>,
}

impl LazyFilter {
    /// The filter of `keys`, unless it has yet to pay even with these further `searches`.
    #[inline]
    pub(super) fn get(&self, keys: &[impl Key], searches: usize) -> Option<&Filter> {
        self.filter.get().or_else(|| {
            let pays = self.searches.fetch_add(searches, Relaxed) >= keys.len() / KEYS_PER_SEARCH;
            pays.then(|| self.filter.get_or_init(|| Filter::new(keys)))
        })
    }
}

/// A Bloom filter in which a key sets two bits of one block, so that a test reads memory once.
pub(crate) struct Filter(Vec<u64>);

impl Filter {
    pub(crate) fn new(keys: &[impl Key]) -> Self {
        let mut filter = Self(vec![0; keys.len() / KEYS_PER_BLOCK + 1]);
        for &key in keys {
            let (block, bits) = filter.place(key);
            filter.0[block] |= bits;
        }
        filter
    }

    #[inline]
    pub(crate) fn may_hold(&self, key: impl Key) -> bool {
        let (block, bits) = self.place(key);
        self.0[block] & bits == bits
    }

    #[inline]
    fn place(&self, key: impl Key) -> (usize, u64) {
        // Only the high half of a fingerprint depends on every letter.
        let hash = key.fingerprint() >> 32;
        let block = (hash * self.0.len() as u64) >> 32;
        (block as usize, 1 << (hash % 64) | 1 << (hash / 64 % 64))
    }
}
