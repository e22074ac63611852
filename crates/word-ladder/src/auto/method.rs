//! The solvers that `Auto` can take, and what each falls back on.

use crate::names;
use crate::{AStar, Bidirectional, Bitmap, Buckets, Error, Solver, SolverOptions, WordGraph};

/// A solver, with its settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Method {
    Bitmap,
    Buckets,
    /// Bidirectional search that links the list only once that pays.
    Lazy,
    Bidirectional,
    AStar,
    SearchedCore,
    LabelledCore,
    HubLabels,
}

impl Method {
    pub(super) const ALL: [Self; 8] = [
        Self::Bitmap,
        Self::Buckets,
        Self::Lazy,
        Self::Bidirectional,
        Self::AStar,
        Self::SearchedCore,
        Self::LabelledCore,
        Self::HubLabels,
    ];

    pub(super) fn solver(self, graph: &WordGraph, options: &SolverOptions) -> Box<dyn Solver> {
        match self {
            Self::Bitmap => Box::new(Bitmap::new(graph)),
            Self::Buckets => Box::new(Buckets::new(graph)),
            Self::Lazy => Box::new(Bidirectional::lazy(graph)),
            Self::Bidirectional => Box::new(Bidirectional::new(graph)),
            Self::AStar => Box::new(AStar::new(graph)),
            Self::SearchedCore => Box::new(options.contraction(graph).budget(0).build()),
            Self::LabelledCore => Box::new(options.contraction(graph).build()),
            Self::HubLabels => Box::new(options.hub_labels(graph).build()),
        }
    }

    /// The solver's name in the registry.
    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Bitmap => names::BITMAP,
            Self::Buckets => names::BUCKETS,
            Self::Lazy | Self::Bidirectional => names::BIDIRECTIONAL,
            Self::AStar => names::ASTAR,
            Self::SearchedCore | Self::LabelledCore => names::CONTRACTION,
            Self::HubLabels => names::HUB_LABELS,
        }
    }

    /// What takes over after this error, if anything does.
    pub(super) fn fallback(self, error: &Error) -> Option<Self> {
        match (self, error) {
            (Self::Buckets, _) => None,
            (Self::HubLabels, Error::IndexTooLarge { .. }) => Some(Self::LabelledCore),
            _ => error.is_refusal().then_some(Self::Buckets),
        }
    }

    pub(super) fn is_slow_to_build(self) -> bool {
        matches!(
            self,
            Self::SearchedCore | Self::LabelledCore | Self::HubLabels
        )
    }
}
