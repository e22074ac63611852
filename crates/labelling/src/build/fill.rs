//! Entering each hub in the labels of the words in its tree.

use std::ops::Range;
use std::sync::{Mutex, PoisonError};

use word_ladder_core::Error;

use super::bits::BATCH_SIZE;
use super::context::{Context, Scope};
use super::order::Order;
use crate::Word;
use crate::labels::{ABSENT, Entry, Layout, Packed};

/// The hubs of one search for the table: a cache line of each row. Fewer than a full batch, so that
/// threads share the table too.
const COLUMNS_PER_BATCH: usize = 128;

/// The words whose lists one task sorts.
const WORDS_PER_TASK: usize = 4096;

/// The table of steps to the first `columns` hubs, and its hops.
pub(super) fn table(
    context: &Context,
    order: &Order,
    columns: usize,
) -> Result<(Vec<u8>, Vec<u8>), Error> {
    let words = context.rows.words;
    let table = Mutex::new(vec![0; words * columns]);
    let mut table_hops = match context.scope {
        Scope::Component => vec![0; columns * words],
        Scope::Core => Vec::new(),
    };
    let mut hop_blocks = table_hops.chunks_mut(COLUMNS_PER_BATCH * words);
    let batches = order.hubs[..columns].chunks(COLUMNS_PER_BATCH).enumerate();
    let tasks = batches.map(|(batch, hubs)| (batch * COLUMNS_PER_BATCH, hubs, hop_blocks.next()));
    (context.options.workers).map(tasks, |(first_column, hubs, mut hops)| {
        let mut block = vec![ABSENT; words * hubs.len()];
        context.search(&order.places, hubs, |visit| {
            let word = visit.word as usize;
            (visit.roots).for_each(|root| block[word * hubs.len() + root] = visit.steps as u8);
            if let Some(hops) = &mut hops {
                let hop = context.hop(&visit) as u8;
                (visit.roots).for_each(|root| hops[root * words + word] = hop);
            }
        })?;
        let mut table = table.lock().unwrap_or_else(PoisonError::into_inner);
        for (row, steps) in table.chunks_mut(columns).zip(block.chunks(hubs.len())) {
            row[first_column..][..hubs.len()].copy_from_slice(steps);
        }
        Ok(())
    })?;
    let table = table.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok((table, table_hops))
}

/// Every word's list, one after another.
pub(super) struct Lists<P> {
    pub(super) starts: Vec<u64>,
    pub(super) entries: Vec<P>,
}

impl<P: Packed> Lists<P> {
    pub(super) fn empty(words: usize) -> Self {
        Self {
            starts: vec![0; words + 1],
            entries: Vec::new(),
        }
    }

    /// Adds the entries of the next hubs.
    pub(super) fn extend(
        &mut self,
        context: &Context,
        order: &Order,
        layout: Layout,
        hubs: Range<usize>,
    ) -> Result<(), Error> {
        // Searches from words with close numbers overlap most.
        let mut roots = order.hubs[hubs].to_vec();
        roots.sort_unstable();
        let found = (context.options.workers).map(roots.chunks(BATCH_SIZE), |roots| {
            let mut found = Vec::new();
            context.search(&order.places, roots, |visit| {
                let (hop, steps) = (context.hop(&visit), visit.steps);
                visit.roots.for_each(|root| {
                    let hub = order.places[roots[root] as usize];
                    found.push((visit.word, layout.pack::<P>(Entry { hub, hop, steps })));
                });
            })?;
            found.shrink_to_fit();
            Ok(found)
        })?;
        self.append(context, found)
    }

    fn append(&mut self, context: &Context, found: Vec<Vec<(Word, P)>>) -> Result<(), Error> {
        let (words, meter) = (context.rows.words, &mut context.meter());
        let mut counts = vec![0_u32; words];
        for batch in &found {
            meter.work(batch.len())?;
            (batch.iter()).for_each(|&(word, _)| counts[word as usize] += 1);
        }

        // Room is made from the last list back, so that none lands on one that has yet to move.
        let mut added: usize = found.iter().map(Vec::len).sum();
        self.entries.reserve_exact(added);
        self.entries
            .resize(self.entries.len() + added, P::default());
        let mut next_free = vec![0; words];
        for word in (0..words).rev() {
            let list = self.starts[word] as usize..self.starts[word + 1] as usize;
            meter.work(1 + list.len())?;
            self.starts[word + 1] += added as u64;
            added -= counts[word] as usize;
            next_free[word] = list.end + added;
            self.entries.copy_within(list.clone(), list.start + added);
        }
        for batch in found {
            meter.work(batch.len())?;
            for (word, entry) in batch {
                self.entries[next_free[word as usize]] = entry;
                next_free[word as usize] += 1;
            }
        }

        // The new hubs are lower than all the old, so only they need sorting.
        let (starts, mut rest) = (&self.starts, &mut *self.entries);
        let tasks = (0..words).step_by(WORDS_PER_TASK).map(|first| {
            let words = first..words.min(first + WORDS_PER_TASK);
            let lists = rest.split_off_mut(..(starts[words.end] - starts[first]) as usize);
            (words, lists.expect("the lists fill the entries"))
        });
        context.options.workers.map(tasks, |(words, lists)| {
            context.options.deadline.check()?;
            for word in words.clone() {
                let end = (starts[word + 1] - starts[words.start]) as usize;
                lists[end - counts[word] as usize..end].sort_unstable();
            }
            Ok(())
        })?;
        Ok(())
    }
}
