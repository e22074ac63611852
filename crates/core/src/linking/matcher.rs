//! Groups words by suffix: the inner loop of the graph build.
//!
//! In a natural language few words share a suffix, so the table is made for misses. One pass
//! without a branch chains the words by hash, and only those that met another are looked at again.
//! Grouping by a sort makes linking nearly twice as slow.

use super::batch::Batch;
use crate::dictionary::Key;

/// Sparse enough that few words meet by chance.
const BUCKETS_PER_WORD: usize = 8;
/// Places count from 1, so that a cleared table is empty.
const NONE: u32 = 0;

/// A hash table that is reused from fork to fork.
#[derive(Default)]
pub(super) struct Matcher {
    /// The place of the latest word with each hash.
    buckets: Vec<u32>,
    /// For each word, the place of the one before it in its bucket.
    earlier: Vec<u32>,
    /// The indices of the words that found their bucket taken.
    collisions: Vec<u32>,
}

impl Matcher {
    /// Adds to `batch` each set of two or more keys with the same suffix. IDs must ascend.
    #[inline]
    pub(super) fn group<K: Key>(
        &mut self,
        keys: &[K],
        suffix: impl Fn(K) -> K,
        id: impl Fn(usize) -> u32,
        batch: &mut Batch,
    ) {
        let collided = self.chain(keys.iter().map(|&key| suffix(key).fingerprint()));
        let Self {
            earlier,
            collisions,
            ..
        } = self;
        for &latest in collisions[..collided].iter().rev() {
            let latest = latest as usize;
            let wanted = suffix(keys[latest]);
            let mut found_any = false;
            let (mut kept, mut place) = (latest, earlier[latest]);
            while place != NONE {
                let index = place as usize - 1;
                place = earlier[index];
                if suffix(keys[index]) != wanted {
                    kept = index;
                    continue;
                }
                if !std::mem::replace(&mut found_any, true) {
                    batch.push(id(latest));
                }
                batch.push(id(index));
                // Unchain it, so that it starts no clique of its own.
                (earlier[kept], earlier[index]) = (place, NONE);
            }
            if found_any {
                batch.close_clique();
            }
        }
    }

    /// Fills `earlier` and `collisions`, and gives the number of collisions.
    #[inline]
    fn chain(&mut self, hashes: impl ExactSizeIterator<Item = u64>) -> usize {
        let words = hashes.len();
        let bits = (BUCKETS_PER_WORD * words).max(2).ilog2();
        self.buckets.clear();
        self.buckets.resize(1 << bits, NONE);
        if self.earlier.len() < words {
            self.earlier.resize(words, NONE);
            self.collisions.resize(words, 0);
        }
        let (buckets, collisions) = (&mut self.buckets[..], &mut self.collisions[..]);
        let mut collided = 0;
        for ((hash, earlier), index) in hashes.zip(&mut self.earlier).zip(0..words as u32) {
            *earlier = std::mem::replace(&mut buckets[(hash >> (64 - bits)) as usize], index + 1);
            // Always written and sometimes kept, since a branch here could not be predicted.
            collisions[collided] = index;
            collided += usize::from(*earlier != NONE);
        }
        collided
    }
}
