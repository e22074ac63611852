//! The search from both ends, on whatever the rule chooses for a layer.

use std::borrow::Cow;

use word_ladder_bidirectional::{Balls, Diagram, Graph, Route};
use word_ladder_bitmap::BitmapGraph;
use word_ladder_buckets::BucketGraph;
use word_ladder_core::{
    Deadline, End, Ends, Error, LazyLayer, Meter, PerLayer, Side, WordGraph, WordId,
};

use crate::filtered::Filtered;
use crate::rule::Stepping;

/// In a bitmap, a search first allows no step beyond the letters to change, then one, and so on. Past
/// this many, the bound rules out too little to be worth another try.
const MAX_DETOUR: usize = 3;

/// The ladders that are asked for.
#[derive(Clone, Copy)]
pub struct Question<'a> {
    /// The words.
    pub layer: LazyLayer<'a>,
    /// The two ends, which are not the same word.
    pub ends: &'a Ends,
    /// Words that no ladder may hold.
    pub avoided: &'a [WordId],
    /// A test that every listed word of a ladder must pass.
    pub only: Option<&'a dyn Fn(WordId) -> bool>,
    /// The most steps that a ladder may take.
    pub max_steps: usize,
    /// When to give up.
    pub deadline: &'a Deadline,
}

impl<'a> Question<'a> {
    /// Any ladder between these ends.
    pub fn new(layer: impl Into<LazyLayer<'a>>, ends: &'a Ends, deadline: &'a Deadline) -> Self {
        Self {
            layer: layer.into(),
            ends,
            avoided: &[],
            only: None,
            max_steps: usize::MAX,
            deadline,
        }
    }
}

/// Finds shortest ladders as word IDs. Clones share what it builds, and have their own scratch space.
///
/// No question with a short time limit waits for links, buckets or a bitmap. It looks spellings up while
/// they are built on the rayon pool.
#[derive(Debug)]
pub struct Searcher {
    graph: WordGraph,
    steppings: PerLayer<Stepping>,
    /// Empty where there was no room, and look-ups serve instead.
    buckets: PerLayer<Option<BucketGraph>>,
    bitmaps: PerLayer<Option<BitmapGraph>>,
    balls: Balls,
    questions: u64,
}

/// What a layer is searched by.
enum Index<'a> {
    Buckets(&'a BucketGraph),
    Bitmap(&'a BitmapGraph),
    /// Its links, or look-ups until it has them.
    Layer,
}

impl Searcher {
    /// Builds nothing until it is asked.
    pub fn new(graph: &WordGraph) -> Self {
        Self {
            graph: graph.clone(),
            steppings: PerLayer::default(),
            buckets: PerLayer::default(),
            bitmaps: PerLayer::default(),
            questions: 0,
            balls: Balls::default(),
        }
    }

    /// Builds now what the layer with this key is best searched by.
    ///
    /// # Errors
    ///
    /// Fails if that is links, and they do not fit. Questions are still answered.
    pub fn prepare(&mut self, key: usize) -> Result<(), Error> {
        let graph = self.graph.clone();
        match self.index(key, &Deadline::NONE).0 {
            Index::Buckets(_) | Index::Bitmap(_) => Ok(()),
            Index::Layer => graph.layer(key).map(drop),
        }
    }

    /// The steps of a shortest ladder, if there is one.
    pub fn steps(&mut self, question: &Question) -> Result<Option<usize>, Error> {
        let (index, balls) = self.index_for(question.layer, question.deadline);
        search(&index, balls, question, |steps, _, _| Ok(steps))
    }

    /// Every shortest ladder, if there is one. The diagram leaves out an end that is not listed.
    pub fn diagram(&mut self, question: &Question) -> Result<Option<Diagram>, Error> {
        let (index, balls) = self.index_for(question.layer, question.deadline);
        search(&index, balls, question, |_, balls, graph| {
            let diagram = balls.diagram(graph, question.deadline)?;
            Ok(match index {
                Index::Buckets(buckets) => buckets.without_buckets(&diagram),
                Index::Bitmap(_) | Index::Layer => diagram,
            })
        })
    }

    /// The words that are 1, 2, 3… steps from `centre`, up to `max_steps`. No level is empty.
    pub fn levels_around(
        &mut self,
        layer: LazyLayer,
        centre: &End,
        avoided: &[WordId],
        max_steps: usize,
        deadline: &Deadline,
    ) -> Result<Vec<Vec<WordId>>, Error> {
        // One step takes one look-up, which no index repays.
        let (index, balls) = match max_steps {
            0 | 1 => (Index::Layer, &mut self.balls),
            _ => self.index_for(layer, deadline),
        };
        let graph: &dyn Graph = match index {
            Index::Buckets(buckets) => buckets,
            Index::Bitmap(bitmap) => &bitmap.whole(),
            Index::Layer => &layer,
        };
        let route = Route {
            steps_to_origins: [centre.steps_to_origins(), 0],
            avoided,
            max_steps,
            ..Route::new(centre.origins(), &[])
        };
        balls.spread(graph, &route, &mut Meter::new(deadline))?;
        let levels = balls.levels(Side::Start).step_by(graph.links_per_step());
        let levels = levels.skip(1 - centre.steps_to_origins()).take(max_steps);
        let levels = levels.take_while(|level| !level.is_empty());
        Ok(levels.map(<[_]>::to_vec).collect())
    }

    /// The buckets of the layer with this key, if it is searched by them.
    pub fn buckets(&mut self, key: usize, deadline: &Deadline) -> Option<&BucketGraph> {
        match self.index(key, deadline).0 {
            Index::Buckets(buckets) => Some(buckets),
            Index::Bitmap(_) | Index::Layer => None,
        }
    }

    /// As [`index`](Self::index), but links that are at hand serve until the questions are many.
    fn index_for(&mut self, layer: LazyLayer, deadline: &Deadline) -> (Index<'_>, &mut Balls) {
        self.questions += 1;
        let has_links = self.graph.store().is_some() || layer.linked().is_some();
        if has_links && self.questions <= Stepping::FEW_QUERIES {
            return (Index::Layer, &mut self.balls);
        }
        self.index(layer.key(), deadline)
    }

    fn index(&mut self, key: usize, deadline: &Deadline) -> (Index<'_>, &mut Balls) {
        let choose = || Stepping::choose(&self.graph, key, None);
        let can_wait = self.graph.lazy_layer(key).has_time_to_link(deadline);
        let index = match self.steppings.get_or_build(key, choose) {
            Stepping::Buckets => {
                let built = self.buckets.get_in_time(key, can_wait, || {
                    let graph = self.graph.clone();
                    move || BucketGraph::new(graph.lazy_layer(key)).ok()
                });
                built.and_then(Option::as_ref).map(Index::Buckets)
            }
            Stepping::Bitmap => {
                let built = self.bitmaps.get_in_time(key, can_wait, || {
                    let graph = self.graph.clone();
                    move || BitmapGraph::new(&graph, key).ok().flatten()
                });
                built.and_then(Option::as_ref).map(Index::Bitmap)
            }
            Stepping::LookUps | Stepping::Links => None,
        };
        (index.unwrap_or(Index::Layer), &mut self.balls)
    }
}

impl Clone for Searcher {
    fn clone(&self) -> Self {
        Self {
            graph: self.graph.clone(),
            steppings: self.steppings.clone(),
            buckets: self.buckets.clone(),
            bitmaps: self.bitmaps.clone(),
            questions: self.questions,
            balls: Balls::default(),
        }
    }
}

/// Searches, and if the balls meet, has `answer` read them. It is given the steps and the graph.
fn search<T>(
    index: &Index,
    balls: &mut Balls,
    question: &Question,
    answer: impl Fn(usize, &mut Balls, &dyn Graph) -> Result<T, Error>,
) -> Result<Option<T>, Error> {
    let Question { layer, ends, .. } = *question;
    if layer.are_known_apart(ends) {
        return Ok(None);
    }
    let mut avoided = Cow::Borrowed(question.avoided);
    if let Some(passes) = question.only {
        let origins = ends.0.iter().flat_map(End::origins);
        avoided.to_mut().extend(origins.filter(|&&id| !passes(id)));
    }
    let mut meter = Meter::new(question.deadline);
    let mut attempt = |graph: &dyn Graph, max_steps: usize| {
        let graph = match question.only {
            None => graph,
            Some(passes) => &Filtered {
                graph,
                words: layer.ids().len(),
                passes,
            },
        };
        let route = Route {
            avoided: &avoided,
            max_steps: max_steps.min(question.max_steps),
            ..Route::between(ends)
        };
        let steps = balls.meet(graph, &route, &mut meter)?;
        steps.map(|steps| answer(steps, balls, graph)).transpose()
    };
    match *index {
        Index::Layer => attempt(&layer, usize::MAX),
        Index::Buckets(buckets) => attempt(buckets, usize::MAX),
        Index::Bitmap(bitmap) => {
            for detour in 0..=MAX_DETOUR {
                let (links, max_steps) = bitmap.within(ends, detour);
                let found = attempt(&links, max_steps)?;
                if found.is_some() || max_steps >= question.max_steps {
                    return Ok(found);
                }
            }
            attempt(&bitmap.whole(), usize::MAX)
        }
    }
}
