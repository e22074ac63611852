//! Entering each hub in the labels of the words in its tree.

use std::ops::Range;

use word_ladder_core::Error;

use super::bits::BATCH_SIZE;
use super::context::Context;
use super::order::Order;
use super::search::{Visit, search};
use crate::component::Word;
use crate::entry::{Entry, Layout, Packed};
use crate::labels::ABSENT;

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
    let (words, workers) = (context.component.len(), context.workers);
    let mut hops = vec![0; columns * words];
    let batches = order.hubs[..columns].chunks(COLUMNS_PER_BATCH);
    let tasks = batches.zip(hops.chunks_mut(COLUMNS_PER_BATCH * words));
    let blocks = workers.map(tasks, |(hubs, hops)| {
        let mut steps = vec![ABSENT; words * hubs.len()];
        workers.with_searcher(|searcher| {
            search(searcher, context.ordered_by(&order.places), hubs, |visit| {
                steps[visit.word as usize * hubs.len() + visit.root] = visit.steps as u8;
                hops[visit.root * words + visit.word as usize] = visit.hop as u8;
            })
        })?;
        Ok((hubs.len(), steps))
    })?;

    let (mut table, mut meter) = (Vec::with_capacity(words * columns), context.meter());
    for word in 0..words {
        meter.work(columns)?;
        for (width, steps) in &blocks {
            table.extend_from_slice(&steps[word * width..][..*width]);
        }
    }
    Ok((table, hops))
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
        let found = context.workers.map(roots.chunks(BATCH_SIZE), |roots| {
            let mut found = Vec::new();
            context.workers.with_searcher(|searcher| {
                search(
                    searcher,
                    context.ordered_by(&order.places),
                    roots,
                    |visit| {
                        let Visit {
                            root,
                            word,
                            hop,
                            steps,
                        } = visit;
                        let hub = order.places[roots[root] as usize];
                        found.push((word, layout.pack::<P>(Entry { hub, hop, steps })));
                    },
                )
            })?;
            found.shrink_to_fit();
            Ok(found)
        })?;
        self.append(context, found)
    }

    fn append(&mut self, context: &Context, found: Vec<Vec<(Word, P)>>) -> Result<(), Error> {
        let (words, meter) = (context.component.len(), &mut context.meter());
        let mut counts = vec![0_u32; words];
        for batch in &found {
            meter.work(batch.len())?;
            batch
                .iter()
                .for_each(|&(word, _)| counts[word as usize] += 1);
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
        context.workers.map(tasks, |(words, lists)| {
            context.deadline.check()?;
            for word in words.clone() {
                let end = (starts[word + 1] - starts[words.start]) as usize;
                lists[end - counts[word] as usize..end].sort_unstable();
            }
            Ok(())
        })?;
        Ok(())
    }
}
