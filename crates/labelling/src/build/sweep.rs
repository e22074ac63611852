//! The distances from one word to all, by Dial's algorithm.

use word_ladder_core::{Error, Meter};

use crate::{Rows, Word};

pub(super) struct Sweep<'a> {
    rows: &'a Rows,
    steps: Vec<u32>,
    /// Every word, nearest first.
    pub(super) words: Vec<Word>,
}

impl<'a> Sweep<'a> {
    pub(super) fn from(rows: &'a Rows, start: Word, meter: &mut Meter) -> Result<Self, Error> {
        let mut steps = vec![u32::MAX; rows.words];
        let mut words = Vec::with_capacity(rows.words);
        // The words that wait are at most one link further than the level in hand.
        let mut buckets = vec![Vec::new(); 2 << rows.step_bits];
        let last_bucket = buckets.len() - 1;
        let bucket = |depth: u32| depth as usize & last_bucket;
        steps[start as usize] = 0;
        buckets[0].push(start);
        for depth in 0.. {
            if buckets.iter().all(Vec::is_empty) {
                break;
            }
            let level = words.len();
            let waiting = buckets[bucket(depth)].drain(..);
            words.extend(waiting.filter(|&word| steps[word as usize] == depth));
            for &word in &words[level..] {
                meter.work(1 + rows.row(word).len())?;
                for link in rows.row(word) {
                    if depth + link.steps < steps[link.to as usize] {
                        steps[link.to as usize] = depth + link.steps;
                        buckets[bucket(depth + link.steps)].push(link.to);
                    }
                }
            }
        }
        Ok(Self { rows, steps, words })
    }

    /// The words just before `word` on its shortest paths from the start.
    pub(super) fn parents(&self, word: Word) -> impl Iterator<Item = Word> {
        let depth = self.steps[word as usize];
        (self.rows.row(word))
            .filter(move |link| self.steps[link.to as usize] + link.steps == depth)
            .map(|link| link.to)
    }
}
