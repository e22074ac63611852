//! The counts that a choice rests on: what a fixed sample of searches expands in a layer's largest
//! component, where nearly all connected pairs lie.

use std::fmt;

use crate::storage::IndexKind;
use crate::{AStar, Bidirectional, Error, Layer, Query, Solver, WordGraph, WordId};

/// In a smaller component any search takes a microsecond or two, and there is nothing to gain.
const MIN_WORDS: usize = 256;

/// One probe is run for this many queries expected, so that probing adds little to their time.
const QUERIES_PER_PROBE: u64 = 128;

/// The fewest and the most probes. The most give a mean within about a tenth.
const PROBES: (u64, u64) = (8, 256);

/// A* is not even probed if ladders are this many steps longer than their bound: its work grows
/// exponentially with the detour, and one hopeless probe costs more than all the others.
const HOPELESS_DETOUR: f64 = 4.0;

/// Facts about a layer's largest component. Those about searches are means over the probes.
pub(super) struct Survey {
    pub(super) words: usize,
    pub(super) steps: f64,
    pub(super) bidirectional_expands: f64,
    /// `None` where the detour rules A* out.
    pub(super) astar_expands: Option<f64>,
    /// What the graph's saved index holds for the component.
    pub(super) has_saved_labels: bool,
    pub(super) has_saved_core: bool,
}

impl Survey {
    /// `None` if the layer has only small components.
    pub(super) fn take(
        graph: &WordGraph,
        layer: &Layer,
        expected_queries: Option<u64>,
    ) -> Result<Option<Self>, Error> {
        let is_large = |&component: &WordId| layer.component_size(component) >= MIN_WORDS;
        let Some(component) = layer.largest_component().filter(is_large) else {
            return Ok(None);
        };
        let count = expected_queries.map_or(16, |queries| {
            (queries / QUERIES_PER_PROBE).clamp(PROBES.0, PROBES.1)
        });

        let mut rng = fastrand::Rng::with_seed(1);
        let mut member = || loop {
            let word = WordId::from_index(rng.u32(..layer.len() as u32) as usize);
            if layer.component(word) == component {
                break word;
            }
        };
        let (mut probes, mut bounds) = (Vec::new(), 0);
        for _ in 0..count {
            let (start, end) = (member(), layer.word(member()));
            bounds += u64::from(layer.lower_bound_to(&end).steps_from(start));
            probes.push(Query::new(layer.word(start), end));
        }

        let mean = |total: u64| total as f64 / count as f64;
        let (steps, bidirectional) = totals(Bidirectional::new(graph), &probes)?;
        // The steps that a ladder takes beyond what its ends' spellings demand.
        let detour = mean(steps) - mean(bounds);
        let astar = (detour < HOPELESS_DETOUR).then(|| totals(AStar::new(graph), &probes));
        let is_saved = |kind| {
            (graph.store()).is_some_and(|store| store.has_index(kind, layer.key(), component))
        };
        Ok(Some(Self {
            words: layer.component_size(component),
            steps: mean(steps),
            has_saved_labels: is_saved(IndexKind::HubLabels),
            has_saved_core: is_saved(IndexKind::Contraction),
            bidirectional_expands: mean(bidirectional),
            astar_expands: astar.transpose()?.map(|(_, expanded)| mean(expanded)),
        }))
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, expands) = (self.words, self.bidirectional_expands);
        write!(f, "in the largest component ({words} words) ")?;
        write!(
            f,
            "bidirectional search expands about {expands:.0} words a query"
        )?;
        match self.astar_expands {
            Some(expands) => write!(f, ", and A* {expands:.0}"),
            None => write!(f, ", and long detours rule out A*"),
        }
    }
}

/// The steps of the probes' ladders, and the words that `solver` expands to find them.
fn totals(mut solver: impl Solver, probes: &[Query]) -> Result<(u64, u64), Error> {
    probes.iter().try_fold((0, 0), |(steps, expanded), probe| {
        let length = solver.length(probe)? as u64;
        Ok((
            steps + length.saturating_sub(1),
            expanded + solver.expanded(),
        ))
    })
}
