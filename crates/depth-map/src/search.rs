//! Breadth-first search on spellings, with one queue and a map of depths.
//!
//! **Idea.** Try every letter at every position of the word at the front of the queue. A try that
//! is listed and not yet in the map enters it one deeper, and joins the queue.
//!
//! **Invariant.** The map holds each word's fewest steps from the start. So it is also the visited
//! set, and the ladder can be read back from it, one depth at a time, with no parents recorded.
//!
//! **Cost.** Letters × alphabet hash look-ups for each word expanded.

use std::collections::VecDeque;
use std::sync::{Arc, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};
use word_ladder_core::{
    Ends, Error, Ladder, MAX_LETTERS, Meter, Moves, Plan, Query, Solver, WordGraph,
};

type WordSet = FxHashSet<Box<str>>;
type Depths<'w> = FxHashMap<&'w str, u32>;

/// Searches spellings, recording the depth at which it finds each word.
#[derive(Debug)]
pub struct DepthMap {
    lists: Arc<Lists>,
    meter: Meter,
}

#[derive(Debug)]
struct Lists {
    graph: WordGraph,
    /// Indexed by word length; under edit moves, all words are at 0.
    sets: Vec<OnceLock<WordSet>>,
}

impl DepthMap {
    /// A solver for this graph's words and moves. It never builds the graph's links.
    pub fn new(graph: &WordGraph) -> Self {
        let sets = vec![OnceLock::new(); MAX_LETTERS + 1];
        Self {
            lists: Arc::new(Lists {
                graph: graph.clone(),
                sets,
            }),
            meter: Meter::default(),
        }
    }
}

impl Lists {
    /// The set of words that a ladder from `start` could use, made when first needed.
    fn set_for(&self, start: &str) -> &WordSet {
        let dictionary = self.graph.dictionary();
        if self.graph.moves() != Moves::Change {
            return self.sets[0].get_or_init(|| dictionary.words().map(Box::from).collect());
        }
        let letters = start.chars().count();
        self.sets[letters]
            .get_or_init(|| dictionary.words_of_length(letters).map(Box::from).collect())
    }

    fn search(&self, ends: &Ends<'_>, meter: &mut Meter) -> Result<Option<Ladder>, Error> {
        let (moves, alphabet) = (self.graph.moves(), self.graph.dictionary().alphabet());
        let listed = self.set_for(ends.start());
        let mut depths = Depths::from_iter([(ends.start(), 0)]);
        let mut queue = VecDeque::from([ends.start()]);
        let mut buffer = String::new();

        while let Some(word) = queue.pop_front() {
            meter.expand(1)?;
            let depth = depths[word] + 1;
            let mut arrival = None;
            moves.for_each_candidate(word, alphabet, &mut buffer, |candidate| {
                let Some(next) = listed.get(candidate).map(Box::as_ref) else {
                    return;
                };
                depths.entry(next).or_insert_with(|| {
                    // The end may be unlisted, so the goal is any word one step from it.
                    if moves.is_step(next, ends.end()) {
                        arrival.get_or_insert(next);
                    }
                    queue.push_back(next);
                    depth
                });
            });
            if let Some(last) = arrival {
                return Ok(self.read_back(&depths, last, ends));
            }
        }
        Ok(None)
    }

    fn read_back<'w>(
        &self,
        depths: &Depths<'w>,
        last: &'w str,
        ends: &'w Ends<'_>,
    ) -> Option<Ladder> {
        let (moves, alphabet) = (self.graph.moves(), self.graph.dictionary().alphabet());
        let mut words = vec![ends.end(), last];
        let mut buffer = String::new();
        for depth in (1..depths[last]).rev() {
            let mut previous = None;
            moves.for_each_candidate(words.last()?, alphabet, &mut buffer, |candidate| {
                previous =
                    previous.or_else(|| depths.get_key_value(candidate).filter(|e| *e.1 == depth));
            });
            words.push(previous?.0);
        }
        words.push(ends.start());
        Ladder::from_words(words.iter().rev())
    }
}

impl Solver for DepthMap {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.meter.start(query.deadline());
        match self.lists.graph.apply_rules(query)? {
            Plan::Settled(answer) => Ok(answer),
            Plan::Search(ends) => self.lists.search(&ends, &mut self.meter),
        }
    }

    fn prepare(&mut self, queries: &[Query]) -> Result<(), Error> {
        for query in queries {
            if let Ok(Plan::Search(ends)) = self.lists.graph.apply_rules(query) {
                self.lists.set_for(ends.start());
            }
        }
        Ok(())
    }

    fn expanded(&self) -> u64 {
        self.meter.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(Self {
            lists: Arc::clone(&self.lists),
            meter: Meter::default(),
        })
    }
}
