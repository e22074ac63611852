//! Labelling a component.
//!
//! **Idea.** An order of the words fixes the labels: a word has a hub exactly when no higher word
//! lies on any shortest path between them. So a build has three stages. It orders the words; it
//! finds the labels of a few, which tells whether all will fit; and it searches from every hub, to
//! enter it in the labels that need it.
//!
//! **Invariant.** Every choice follows from counts and a fixed seed, so every number of threads
//! gives the same labels, or the same refusal.
//!
//! **Cost.** With `n` words and `l` entries a word, `n * l` memory. The time is at most about that
//! of a search from every word, 256 at once, and far less when most hubs matter only nearby.

mod bits;
mod context;
mod estimate;
mod fill;
mod order;
mod sample;
mod search;
mod workers;

use word_ladder_core::{Deadline, Error, Layer, Meter, WordId};

use self::bits::BATCH_SIZE;
use self::context::{Context, admit};
use self::estimate::SampledLabels;
use self::fill::Lists;
use self::order::Order;
use self::workers::Workers;
use crate::component::Component;
use crate::entry::{Entry, Hub, Layout, Packed};
use crate::index::Index;
use crate::labels::{ABSENT, Labels, label_bytes};

/// What a component takes for each word before it has a single entry.
const MIN_BYTES_PER_WORD: u64 = 24;

/// A smaller component has labels too short to gain from a table, or to need an estimate.
const MIN_WORDS_TO_ESTIMATE: usize = 256;

/// The table grows by as many columns as a vector register holds.
const COLUMNS_PER_VECTOR: usize = 16;

/// Hubs go in the table while this share of the words has them. Memory would break even at a half,
/// but a column is compared many times faster than an entry of a list.
const MIN_TABLE_FILL: f64 = 0.18;

/// Labels are refused unbuilt if their estimate is over the budget by more than its likely error.
const ESTIMATE_MARGIN: f64 = 1.1;

/// The share of a build's time that ordering takes.
const ORDERING_SHARE: f64 = 0.45;

/// What a build may use, and whom it tells.
#[derive(Clone, Copy)]
pub(crate) struct Options<'a> {
    pub(crate) threads: usize,
    pub(crate) budget: u64,
    pub(crate) deadline: &'a Deadline,
    /// Told the share of the work that is done, from 0 to 1.
    pub(crate) progress: &'a (dyn Fn(f64) + Sync),
}

/// Labels the component of `root`.
pub(crate) fn build(layer: &Layer, root: WordId, options: Options) -> Result<Index, Error> {
    let least_bytes = MIN_BYTES_PER_WORD * layer.component_size(root) as u64;
    admit(least_bytes, options.budget)?;
    let mut meter = Meter::new(options.deadline);
    let (component, steps) = Component::around(layer, root, &mut meter)?;
    let layout = Layout::up_to(Entry {
        hub: component.len() as Hub - 1,
        hop: component.max_degree().saturating_sub(1),
        steps,
    });
    Workers::run(options.threads, |workers| {
        if layout.fits::<u32>() {
            label(component, layout, workers, options).map(Index::Narrow)
        } else if layout.fits::<u64>() {
            label(component, layout, workers, options).map(Index::Wide)
        } else {
            Err(Error::TooManyWords)
        }
    })
}

fn label<P: Packed>(
    component: Component,
    layout: Layout,
    workers: &Workers,
    options: Options,
) -> Result<Labels<P>, Error> {
    let context = &Context {
        component: &component,
        workers,
        budget: options.budget,
        deadline: options.deadline,
    };
    let words = component.len();
    // In both stages, each doubling of the hubs takes about equally long.
    let share = |hubs: usize| (hubs as f64).ln_1p() / (words as f64).ln_1p();
    let order = order::order(context, size_of::<P>(), |hubs| {
        (options.progress)(ORDERING_SHARE * share(hubs));
    })?;
    let columns = plan::<P>(context, &order, layout)?;

    let (table, table_hops) = fill::table(context, &order, columns)?;
    let mut lists = Lists::empty(words);
    let mut labelled = columns;
    while labelled < words {
        let end = words.min(labelled + labelled.max(1).next_multiple_of(2 * BATCH_SIZE));
        lists.extend(context, &order, layout, labelled..end)?;
        labelled = end;
        context.admit(label_bytes::<P>(
            &component,
            columns,
            lists.entries.len() as u64,
        ))?;
        (options.progress)(1.0 - (1.0 - ORDERING_SHARE) * (1.0 - share(end)));
    }
    Ok(Labels {
        component,
        layout,
        columns,
        table: table.into(),
        table_hops: table_hops.into(),
        list_starts: lists.starts.into(),
        entries: lists.entries.into(),
    })
}

/// Decides how many hubs go in the table, and whether the labels will fit.
fn plan<P: Packed>(context: &Context, order: &Order, layout: Layout) -> Result<usize, Error> {
    let words = context.component.len();
    if words < MIN_WORDS_TO_ESTIMATE {
        return Ok(0);
    }
    let sample = SampledLabels::new(context, &order.hubs, &order.places)?;
    let fits_bytes = layout.largest.steps < ABSENT.into() && layout.largest.hop <= u8::MAX.into();
    // A column costs a word as much as `MIN_TABLE_FILL` entries do.
    let cost = |columns: usize| MIN_TABLE_FILL * columns as f64 + sample.entries_from(columns);
    let widths = (0..if fits_bytes { words } else { 1 }).step_by(COLUMNS_PER_VECTOR);
    let columns = widths
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        .unwrap_or(0);

    let entries = (sample.entries_from(columns) * words as f64) as u64;
    let bytes = label_bytes::<P>(context.component, columns, entries);
    if bytes as f64 > ESTIMATE_MARGIN * context.budget as f64 {
        context.admit(bytes)?;
    }
    Ok(columns)
}
