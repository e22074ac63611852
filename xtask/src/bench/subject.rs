//! A loaded list, and what it costs to hold and to link.

use std::sync::OnceLock;

use anyhow::Result;
use word_ladder::WordGraph;
use word_ladder_benches::heap::Account;
use word_ladder_benches::{protocol, timed, unlinked};

use crate::corpus::List;

/// A list with its whole graph built.
pub(super) struct Subject<'a> {
    pub list: &'a List,
    pub graph: WordGraph,
    pub dictionary_bytes: u64,
    pub graph_bytes: u64,
    /// What building that graph took.
    pub linking_seconds: f64,
    for_programs: OnceLock<protocol::List>,
}

impl<'a> Subject<'a> {
    pub(super) fn load(list: &'a List) -> Result<Self> {
        let (mut dictionary_heap, mut graph_heap) = <(Account, Account)>::default();
        let graph = dictionary_heap.charge(|| list.load())?;
        let (layers, linking_seconds) = graph_heap.charge(|| timed(|| graph.layers()));
        layers?;
        Ok(Self {
            list,
            graph,
            dictionary_bytes: dictionary_heap.held(),
            graph_bytes: graph_heap.held(),
            linking_seconds,
            for_programs: OnceLock::new(),
        })
    }

    /// The list as another program gets it.
    pub(super) fn for_programs(&self) -> &protocol::List {
        (self.for_programs).get_or_init(|| protocol::List::of(&self.graph))
    }

    /// Seconds to link the dictionary again.
    pub(super) fn time_linking(&self) -> Result<f64> {
        let graph = unlinked(&self.graph);
        let (layers, seconds) = timed(|| graph.layers());
        Ok(layers.map(|_| seconds)?)
    }
}
