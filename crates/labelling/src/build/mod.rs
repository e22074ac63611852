//! Labelling a graph.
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
mod sweep;

use word_ladder_core::Error;

use self::bits::BATCH_SIZE;
use self::context::Context;
pub use self::context::{BuildOptions, Scope};
use self::estimate::SampledLabels;
use self::fill::Lists;
use self::order::Order;
use crate::labels::{ABSENT, Entry, Hub, Layout, Packed, PackedLabels, Width};
use crate::{Labels, Rows, Spares, Word};

/// A smaller graph has labels too short to gain from a table, or to need an estimate.
const MIN_WORDS_TO_ESTIMATE: usize = 256;

/// The table grows by as many columns as a vector register holds.
const COLUMNS_PER_VECTOR: usize = 16;

/// Hubs go in the table while this share of the words has them. Memory would break even at a half,
/// or a quarter without hops, but a column is compared many times faster than an entry of a list.
const MIN_TABLE_FILL: f64 = 0.18;

/// Labels are refused unbuilt if their estimate is over the budget by more than its likely error.
const ESTIMATE_MARGIN: f64 = 1.1;

/// The share of a build's time that ordering takes.
const ORDERING_SHARE: f64 = 0.45;

impl Labels {
    /// Labels a connected graph, unless they and `other_bytes` would pass the budget. No answer that
    /// is read from them may have more than `max_steps`.
    pub fn build(
        rows: &Rows,
        max_steps: u32,
        scope: Scope,
        other_bytes: u64,
        options: BuildOptions,
    ) -> Result<Self, Error> {
        let degrees = (0..rows.words as Word).map(|word| rows.degree(word));
        let whole = Layout::up_to(Entry {
            hub: rows.words as Hub - 1,
            hop: degrees.max().unwrap_or(0).saturating_sub(1),
            steps: max_steps,
        });
        let layout = match scope {
            Scope::Component => whole,
            Scope::Core => whole.abridged(),
        };
        let mut context = Context {
            rows,
            options,
            other_bytes,
            scope,
            rows_by_steps: Vec::new(),
            searchers: Spares::default(),
        };
        // Every word is its own hub.
        context.admit(context.label_bytes::<u32>(0, rows.words as u64))?;
        if rows.words >= MIN_WORDS_TO_ESTIMATE {
            let entry_bytes = if layout.fits::<u32>() { 4 } else { 8 };
            estimate::refuse_if_hopeless(&context, entry_bytes)?;
        }
        context.rows_by_steps = rows.split_by_steps(&mut context.meter())?;
        if layout.fits::<u32>() {
            Ok(Self(Width::Narrow(label(&context, layout)?)))
        } else if layout.fits::<u64>() {
            Ok(Self(Width::Wide(label(&context, layout)?)))
        } else {
            Err(Error::TooManyWords)
        }
    }
}

fn label<P: Packed>(context: &Context, layout: Layout) -> Result<PackedLabels<P>, Error> {
    let (rows, progress) = (context.rows, context.options.progress);
    let words = rows.words;
    // In both stages, each doubling of the hubs takes about equally long.
    let share = |hubs: usize| (hubs as f64).ln_1p() / (words as f64).ln_1p();
    let order = order::order(context, size_of::<P>(), |hubs| {
        progress(ORDERING_SHARE * share(hubs));
    })?;
    let columns = plan::<P>(context, &order, layout)?;

    let (table, table_hops) = fill::table(context, &order, columns)?;
    let mut lists = Lists::empty(words);
    let mut labelled = columns;
    while labelled < words {
        let end = words.min(labelled + labelled.max(1).next_multiple_of(2 * BATCH_SIZE));
        lists.extend(context, &order, layout, labelled..end)?;
        labelled = end;
        let entries = lists.entries.len() as u64;
        context.admit(context.label_bytes::<P>(columns, entries))?;
        progress(1.0 - (1.0 - ORDERING_SHARE) * (1.0 - share(end)));
    }
    Ok(PackedLabels {
        rows: rows.clone(),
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
    let words = context.rows.words;
    if words < MIN_WORDS_TO_ESTIMATE {
        return Ok(0);
    }
    let sample = SampledLabels::new(context, &order.hubs, &order.places)?;
    let fits_bytes = layout.largest.steps < ABSENT.into()
        && (context.scope == Scope::Core || layout.largest.hop <= u8::MAX.into());
    // A column costs a word as much as `MIN_TABLE_FILL` entries do.
    let cost = |columns: usize| MIN_TABLE_FILL * columns as f64 + sample.entries_from(columns);
    let widths = (0..if fits_bytes { words } else { 1 }).step_by(COLUMNS_PER_VECTOR);
    let columns = widths
        .min_by(|&a, &b| cost(a).total_cmp(&cost(b)))
        .unwrap_or(0);

    let entries = (sample.entries_from(columns) * words as f64) as u64;
    let bytes = context.label_bytes::<P>(columns, entries);
    if (bytes + context.other_bytes) as f64 > ESTIMATE_MARGIN * context.options.budget as f64 {
        context.admit(bytes)?;
    }
    Ok(columns)
}
