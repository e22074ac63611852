//! Hands each search to the strategy that was chosen for its layer.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use word_ladder_astar::AStarStrategy;
use word_ladder_bidirectional::BidirectionalStrategy;
use word_ladder_hub_labels::LabelStrategy;

use super::choice::Choice;
use super::survey::Survey;
use crate::{
    Deadline, Error, Layer, Meter, Observer, PerLayer, Plan, Query, Search, SolverOptions,
    Strategy, WordGraph, WordId,
};

#[derive(Clone, Debug)]
pub(super) struct ChosenStrategy {
    graph: WordGraph,
    expected_queries: Option<u64>,
    routes: PerLayer<Route>,
    bidirectional: BidirectionalStrategy,
    astar: AStarStrategy,
    labels: LabelStrategy,
}

/// How one layer's queries are answered.
struct Route {
    choice: Choice,
    /// Labelling ran out of time with this many nanoseconds; 0 if it has not, or has since ended.
    too_little_time: AtomicU64,
}

impl ChosenStrategy {
    pub(super) fn new(graph: &WordGraph, options: &SolverOptions) -> Self {
        Self {
            graph: graph.clone(),
            expected_queries: options.expected_queries,
            routes: PerLayer::default(),
            bidirectional: BidirectionalStrategy::default(),
            astar: AStarStrategy::default(),
            labels: options.hub_labels(graph).build_strategy(),
        }
    }

    pub(super) fn choice(&self, letters: usize) -> Result<Choice, Error> {
        let layer = self.graph.layer(letters)?;
        let route = route(&self.routes, &self.graph, layer, self.expected_queries)?;
        Ok(route.choice.clone())
    }

    /// Puts `question` to the labels, and gives `None` if this search must do without them.
    fn ask_labels<T>(
        &mut self,
        search: &Search<'_>,
        deadline: &Deadline,
        question: impl FnOnce(&mut LabelStrategy, &Deadline) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let layer = search.layer();
        let route = route(&self.routes, &self.graph, layer, self.expected_queries)?;
        let is_labelled = route.choice.labelled_component().is_some_and(|component| {
            (search.sources().iter()).all(|&source| layer.component(source) == component)
        });
        if !is_labelled {
            return Ok(None);
        }
        // Labelling gets half of the time, which leaves the rest for a search. After one failure,
        // only a query with twice as much time tries again.
        let allowed = deadline.time_left().map_or(Duration::MAX, |left| left / 2);
        let nanoseconds = u64::try_from(allowed.as_nanos()).unwrap_or(u64::MAX);
        let too_little = route.too_little_time.load(Relaxed);
        if nanoseconds / 2 <= too_little {
            return Ok(None);
        }
        match question(&mut self.labels, &deadline.clone().or_after(allowed)) {
            Err(Error::IndexTooLarge { .. }) => Ok(None),
            Err(Error::TimedOut) => {
                route.too_little_time.fetch_max(nanoseconds, Relaxed);
                Ok(None)
            }
            Ok(answer) if too_little > 0 => {
                route.too_little_time.store(0, Relaxed);
                Ok(Some(answer))
            }
            answer => answer.map(Some),
        }
    }

    fn search(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let route = route(
            &self.routes,
            &self.graph,
            search.layer(),
            self.expected_queries,
        )?;
        if route.choice.prefers_astar() {
            self.astar.shortest_path(search, observer)
        } else {
            self.bidirectional.shortest_path(search, observer)
        }
    }
}

impl Strategy for ChosenStrategy {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let read = |labels: &mut LabelStrategy, by: &Deadline| {
            labels.shortest_path(search, &mut Meter::new(by))
        };
        match self.ask_labels(search, observer.deadline(), read)? {
            Some(path) => Ok(path),
            None => self.search(search, observer),
        }
    }

    fn path_words(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<usize>, Error> {
        let read = |labels: &mut LabelStrategy, by: &Deadline| {
            labels.path_words(search, &mut Meter::new(by))
        };
        match self.ask_labels(search, observer.deadline(), read)? {
            Some(words) => Ok(words),
            None => Ok(self.search(search, observer)?.map(|path| path.len())),
        }
    }

    fn build_index(&mut self, graph: &WordGraph, queries: &[Query]) -> Result<(), Error> {
        for query in queries {
            if let Ok(Plan::Search(search)) = graph.plan(query) {
                self.ask_labels(&search, query.deadline(), |labels, by| {
                    labels.path_words(&search, &mut Meter::new(by))
                })?;
            }
        }
        Ok(())
    }
}

fn route<'r>(
    routes: &'r PerLayer<Route>,
    graph: &WordGraph,
    layer: &Layer,
    expected_queries: Option<u64>,
) -> Result<&'r Route, Error> {
    routes.get_or_try_build(layer.key(), || {
        let survey = Survey::take(graph, layer, expected_queries)?;
        Ok(Route {
            choice: Choice::weigh(survey, expected_queries),
            too_little_time: AtomicU64::new(0),
        })
    })
}
