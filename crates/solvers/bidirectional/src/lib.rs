#![doc = include_str!("../README.md")]

mod graph;
mod marks;
mod retrace;
mod route;
mod search;

pub use graph::{Batch, Graph};
pub use retrace::Diagram;
pub use route::Route;
pub use search::Balls;
pub use word_ladder_core::prelude::*;
use word_ladder_core::{
    Driver, LazyLayer, Observer, Search, SpellingStrategy, Spellings, Strategy,
};

/// Searches the graph from both ends until the two searches meet.
#[derive(Clone, Debug)]
pub struct Bidirectional(Driver<Balls>);

impl Bidirectional {
    /// A solver for this graph.
    pub fn new(graph: &WordGraph) -> Self {
        Self(Driver::new(graph, Balls::default()))
    }

    /// A solver for a few queries on a large list. It looks each word's neighbours up, and links the
    /// list only once that has taken as long as linking would. No query waits for the links unless its
    /// time limit leaves ample room.
    pub fn lazy(graph: &WordGraph) -> impl Solver + Clone + use<> {
        Driver::on_spellings(graph, Balls::default())
    }
}

word_ladder_core::solver_from_driver!(Bidirectional);

impl Strategy for Balls {
    fn shortest_path(
        &mut self,
        search: &Search<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<WordId>>, Error> {
        let layer = LazyLayer::from(search.layer());
        let route = Route::new(search.sources(), search.targets());
        self.meet(&layer, &route, observer)?;
        self.path(&layer, observer.deadline())
    }
}

impl SpellingStrategy for Balls {
    fn shortest_ladder(
        &mut self,
        puzzle: &Spellings<'_>,
        observer: &mut impl Observer,
    ) -> Result<Option<Vec<String>>, Error> {
        let (layer, ends) = (puzzle.layer(), puzzle.ends());
        if layer.are_known_apart(&ends) {
            return Ok(None);
        }
        self.meet(&layer, &Route::between(&ends), observer)?;
        let path = self.path(&layer, observer.deadline())?;
        Ok(path.map(|path| puzzle.words_along(&path)))
    }
}
