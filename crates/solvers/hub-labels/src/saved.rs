//! Labels as the columns of a saved index. For a component of `n` words there are six.
//!
//! | Column | Items | Holds |
//! |---|---|---|
//! | Limits | 2 `u32` | A bound on steps, and the largest hop |
//! | Words | `n` `u32` | Each word's index in its layer. The other columns list the words in this order. |
//! | Table | `n × c` `u8` | Word by word, the steps to each of hubs 0 to `c - 1`; 255 where it is no hub of that word |
//! | Table's hops | `c × n` `u8` | Hub by hub, each word's hop |
//! | List starts | `n + 1` `u64` | Where each word's entries begin, and where the last word's end |
//! | Entries | `u32` or `u64` | From the low bits up: steps, hop and hub. Each word's are in ascending order. |
//!
//! A hop is the place, among a word's neighbours in ascending order, of one that is nearer the hub.
//! In an entry, steps and hop each take as many bits as their limit has. Hubs are numbered below `n`.

use word_ladder_core::storage::{Array, Column};
use word_ladder_core::{Error, Layer, Meter, WordId};

use crate::component::{Component, DAMAGED};
use crate::entry::{Entry, Hub, Layout, Packed};
use crate::index::Index;
use crate::labels::Labels;

pub(crate) fn to_columns(index: &Index) -> Vec<Column> {
    match index {
        Index::Narrow(labels) => columns_of(labels, Column::U32),
        Index::Wide(labels) => columns_of(labels, Column::U64),
    }
}

fn columns_of<P>(labels: &Labels<P>, entries: fn(Array<P>) -> Column) -> Vec<Column> {
    let largest = labels.layout.largest;
    vec![
        Column::U32(vec![largest.steps, largest.hop].into()),
        Column::U32(labels.component.ids.clone()),
        Column::U8(labels.table.clone()),
        Column::U8(labels.table_hops.clone()),
        Column::U64(labels.list_starts.clone()),
        entries(labels.entries.clone()),
    ]
}

/// The labels of the component of `root`. Whatever a query will use as an index is checked here.
pub(crate) fn from_columns(
    layer: &Layer,
    root: WordId,
    columns: &[Column],
    meter: &mut Meter,
) -> Result<Index, Error> {
    match columns.last() {
        Some(Column::U32(entries)) => read(layer, root, columns, entries, meter).map(Index::Narrow),
        Some(Column::U64(entries)) => read(layer, root, columns, entries, meter).map(Index::Wide),
        _ => Err(DAMAGED),
    }
}

fn read<P: Packed>(
    layer: &Layer,
    root: WordId,
    columns: &[Column],
    entries: &Array<P>,
    meter: &mut Meter,
) -> Result<Labels<P>, Error> {
    use Column::{U8, U32, U64};
    let [U32(limits), U32(ids), U8(table), U8(hops), U64(starts), _] = columns else {
        return Err(DAMAGED);
    };
    let [steps, hop] = <[u32; 2]>::try_from(&**limits).map_err(|_| DAMAGED)?;
    let words = layer.component_size(root);
    let hub = words.saturating_sub(1) as Hub;
    let layout = Layout::up_to(Entry { hub, hop, steps });
    let is_known_hub = |&packed: &P| layout.hub_bits(packed) <= u64::from(hub);

    let is_sound = ids.len() == words
        && ids.contains(&(root.index() as u32))
        && layout.fits::<P>()
        && table.len().is_multiple_of(words)
        && hops.len() == table.len()
        && starts.len() == words + 1
        && starts.is_sorted()
        && starts[words] == entries.len() as u64
        && entries.iter().copied().max().iter().all(is_known_hub);
    if !is_sound {
        return Err(DAMAGED);
    }
    Ok(Labels {
        component: Component::of(layer, ids.clone(), meter)?,
        layout,
        columns: table.len() / words,
        table: table.clone(),
        table_hops: hops.clone(),
        list_starts: starts.clone(),
        entries: entries.clone(),
    })
}
