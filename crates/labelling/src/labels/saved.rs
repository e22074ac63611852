//! Labels as five columns of a saved index, which `docs/saved-index.md` specifies.

use word_ladder_core::Error;
use word_ladder_core::storage::{Array, Column};

use super::entry::{Entry, Hub, Layout, Packed};
use super::packed::PackedLabels;
use super::{Labels, Width};
use crate::{DAMAGED, Rows};

impl Labels {
    /// The limits, the table, its hops, the lists' starts and their entries.
    pub fn to_columns(&self) -> Vec<Column> {
        match &self.0 {
            Width::Narrow(labels) => columns_of(labels, Column::U32),
            Width::Wide(labels) => columns_of(labels, Column::U64),
        }
    }

    /// The labels that were saved for `rows`. Whatever a query will use as an index is checked here.
    pub fn from_columns(rows: &Rows, columns: &[Column]) -> Result<Self, Error> {
        let labels = match columns.last() {
            Some(Column::U32(entries)) => read(rows, columns, entries).map(Width::Narrow),
            Some(Column::U64(entries)) => read(rows, columns, entries).map(Width::Wide),
            _ => None,
        };
        labels.map(Self).ok_or(DAMAGED)
    }
}

fn columns_of<P>(labels: &PackedLabels<P>, entries: fn(Array<P>) -> Column) -> Vec<Column> {
    let largest = labels.layout.largest;
    vec![
        Column::U32(vec![largest.steps, largest.hop].into()),
        Column::U8(labels.table.clone()),
        Column::U8(labels.table_hops.clone()),
        Column::U64(labels.list_starts.clone()),
        entries(labels.entries.clone()),
    ]
}

fn read<P: Packed>(rows: &Rows, columns: &[Column], entries: &Array<P>) -> Option<PackedLabels<P>> {
    use Column::{U8, U32, U64};
    let [U32(limits), U8(table), U8(hops), U64(starts), _] = columns else {
        return None;
    };
    let [steps, hop] = <[u32; 2]>::try_from(&**limits).ok()?;
    let words = rows.words;
    let hub = words.checked_sub(1)? as Hub;
    let layout = Layout::up_to(Entry { hub, hop, steps });
    let is_known_hub = |&packed: &P| layout.hub_bits(packed) <= u64::from(hub);

    let is_sound = layout.fits::<P>()
        && table.len().is_multiple_of(words)
        && [0, table.len()].contains(&hops.len())
        && starts.len() == words + 1
        && starts.is_sorted()
        && starts[words] == entries.len() as u64
        && entries.iter().copied().max().iter().all(is_known_hub);
    is_sound.then(|| PackedLabels {
        rows: rows.clone(),
        layout,
        columns: table.len() / words,
        table: table.clone(),
        table_hops: hops.clone(),
        list_starts: starts.clone(),
        entries: entries.clone(),
    })
}
