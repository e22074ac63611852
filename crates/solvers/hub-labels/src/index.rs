//! Ladders from hub labels of a whole component.
//!
//! **Idea.** Give each word a *label*: some *hub* words, each with the steps to it and the neighbour
//! that leads there. The shared hub with the fewest steps to both ends gives a ladder's length, and
//! walking from both ends to that hub gives its words.
//!
//! **Invariant.** Any two words of the component share a hub on a shortest ladder between them.
//!
//! **Cost.** A query reads two labels, and one entry for each step. The labels take about a
//! kilobyte a word on a natural language, and seconds to build.
//!
//! Cohen, Halperin, Kaplan and Zwick, "Reachability and distance queries via 2-hop labels" (2002).

use word_ladder_core::storage::{Column, IndexKind};
use word_ladder_core::{Error, Layer, Meter, Observer, Search, WordId};
use word_ladder_labelling::{
    BuildOptions, Component, ComponentIndex, DAMAGED, LabelReader, Labels, Reached, Route, Scope,
};

use crate::HubLabels;

/// What the index takes for each word, at the least, beside its links.
const MIN_BYTES_PER_WORD: usize = 24;

/// The hub labels of one component.
#[derive(Debug)]
pub struct LabelIndex {
    component: Component,
    labels: Labels,
}

/// One solver's scratch space.
#[derive(Debug, Default)]
pub struct Reader {
    labels: LabelReader,
    /// The sources and the targets.
    ends: [Vec<Reached>; 2],
    route: Route,
}

impl ComponentIndex for LabelIndex {
    const KIND: IndexKind = IndexKind::HubLabels;
    type Solver = HubLabels;
    type Reader = Reader;

    fn build(layer: &Layer, root: WordId, options: BuildOptions) -> Result<Self, Error> {
        // The budget is checked before each allocation that could pass it.
        let word_bytes = MIN_BYTES_PER_WORD * layer.component_size(root);
        options.admit(word_bytes as u64)?;
        let meter = &mut Meter::new(options.deadline);
        let (ids, max_steps) = Component::arrange(layer, root, meter)?;
        let link_bytes = size_of::<u32>() * Component::link_ends(layer, &ids);
        options.admit((word_bytes + link_bytes) as u64)?;

        let component = Component::copy(layer, ids, meter)?;
        let (rows, copied_bytes) = (&component.rows, component.bytes());
        let labels = Labels::build(rows, max_steps, Scope::Component, copied_bytes, options)?;
        Ok(Self { component, labels })
    }

    fn read(
        &self,
        reader: &mut Reader,
        search: &Search,
        _: &mut impl Observer,
        path: Option<&mut Vec<WordId>>,
    ) -> Result<u32, Error> {
        let Component { numbering, rows } = &self.component;
        for (ends, ids) in reader
            .ends
            .iter_mut()
            .zip([search.sources(), search.targets()])
        {
            let words = ids.iter().filter_map(|&id| numbering.word(id));
            ends.clear();
            ends.extend(words.map(|word| Reached { word, steps: 0 }));
        }
        let route = &mut reader.route;
        route.legs.clear();
        let (ends, limit) = (reader.ends.each_ref().map(Vec::as_slice), rows.words as u32);
        let wanted = path.is_some().then_some(&mut *route);
        let steps = (reader.labels.read(&self.labels, ends, limit, wanted)?).ok_or(DAMAGED)?;

        if let Some(path) = path {
            let along = |link| [numbering.id(rows.link(link).to)];
            route.unpack(steps, numbering, along, path);
        }
        Ok(steps)
    }

    fn bytes(&self) -> u64 {
        self.component.bytes() + self.labels.bytes()
    }

    /// The labels' columns, with the words as the second.
    fn to_columns(&self) -> Vec<Column> {
        let mut columns = self.labels.to_columns();
        columns.insert(1, Column::U32(self.component.numbering.ids().clone()));
        columns
    }

    fn from_columns(
        layer: &Layer,
        root: WordId,
        columns: &[Column],
        meter: &mut Meter,
    ) -> Result<Self, Error> {
        let [limits, Column::U32(ids), rest @ ..] = columns else {
            return Err(DAMAGED);
        };
        if ids.len() != layer.component_size(root) || !ids.contains(&(root.index() as u32)) {
            return Err(DAMAGED);
        }
        let component = Component::copy(layer, ids.clone(), meter)?;
        let columns = Vec::from_iter([limits].into_iter().chain(rest).cloned());
        let labels = Labels::from_columns(&component.rows, &columns)?;
        Ok(Self { component, labels })
    }
}
