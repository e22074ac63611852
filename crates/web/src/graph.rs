//! The calls on a word graph. Each takes its options as JSON, and a time limit in seconds.

use std::iter;

use wasm_bindgen::prelude::*;
use word_ladder::{Ladder, Moves, Query, WordGraph};
use word_ladder_lists::ListArgs;
use word_ladder_requests::{Engine, Limit, Listed, PuzzleOptions};

use crate::error::Thrown;
use crate::json::{self, deadline};
use crate::source::Source;

type Answer = Result<String, Thrown>;

/// A word list and its moves.
#[wasm_bindgen]
pub struct Graph {
    engine: Engine,
    notes: Vec<String>,
    max_links: Option<u64>,
}

#[wasm_bindgen]
impl Graph {
    /// Reads a list or opens a saved index. The options that are lists come apart from the rest.
    #[wasm_bindgen(constructor)]
    pub fn new(
        list: Source,
        options: &str,
        common: Option<Source>,
        exclude: Option<Source>,
        hide: Option<Source>,
    ) -> Result<Self, Thrown> {
        let mut options: ListArgs = json::options(options)?;
        options.common = common.map(|source| source.0);
        options.exclude.extend(exclude.map(|source| source.0));
        options.hide.extend(hide.map(|source| source.0));
        let loaded =
            word_ladder_requests::load_source(&list.0, &options).map_err(Thrown::bad_list)?;
        Ok(Self {
            notes: loaded.notes,
            engine: Engine::new(loaded.graph),
            max_links: options.max_links,
        })
    }

    /// The same words under other moves.
    #[wasm_bindgen(js_name = withMoves)]
    pub fn with_moves(&self, moves: &str) -> Result<Self, Thrown> {
        let moves: Moves = moves.parse().map_err(Thrown::bad_request)?;
        let engine = if moves == self.graph().moves() {
            self.engine.clone()
        } else {
            let mut options = ListArgs::default();
            options.moves = Some(moves);
            options.max_links = self.max_links;
            Engine::new(options.graph(self.graph().dictionary().clone()))
        };
        Ok(Self {
            engine,
            notes: self.notes.clone(),
            max_links: self.max_links,
        })
    }

    /// The number of words.
    pub fn size(&self) -> usize {
        self.graph().dictionary().len()
    }

    /// The moves' names, between commas.
    pub fn moves(&self) -> String {
        self.graph().moves().to_string()
    }

    /// Whether some words are commoner than others.
    #[wasm_bindgen(js_name = hasCommonness)]
    pub fn has_commonness(&self) -> bool {
        self.graph().dictionary().has_commonness()
    }

    /// What reading the list had to say.
    pub fn notes(&self) -> String {
        json::text(&json::reworded(&self.notes))
    }

    /// Whether the word is listed.
    pub fn has(&self, word: &str) -> bool {
        let dictionary = self.graph().dictionary();
        dictionary.contains(&dictionary.normalise(word.trim()))
    }

    /// The command's `solve`.
    pub fn solve(&self, start: &str, end: &str, options: &str, timeout: Option<f64>) -> Answer {
        let solution =
            (self.engine).solve(start, end, &json::options(options)?, deadline(timeout)?)?;
        Ok(json::noted(&solution, &solution.notes))
    }

    /// Only the ladder, a word a line, or nothing if there is none. JSON in and out would take
    /// longer than a short search does.
    pub fn ladder(&self, start: &str, end: &str, solver: Option<String>) -> Answer {
        let query = Query::new(start.trim(), end.trim());
        let ladder = self.engine.ladder(&query, solver.as_deref())?;
        Ok(Vec::from_iter(ladder.iter().flat_map(Ladder::words)).join("\n"))
    }

    /// The command's `all`.
    pub fn all(&self, start: &str, end: &str, options: &str, timeout: Option<f64>) -> Answer {
        let (options, deadline) = (json::options(options)?, deadline(timeout)?);
        let (listing, mut stream) = self.engine.all(start, end, &options, deadline.clone())?;
        let ladders = iter::from_fn(|| stream.draw(deadline.clone()).transpose());
        let ladders: Vec<_> = ladders.collect::<Result<_, _>>()?;
        let listing = &listing;
        Ok(json::noted(&Listed { listing, ladders }, &listing.notes))
    }

    /// The words of every shortest ladder, by level.
    pub fn diagram(&self, start: &str, end: &str, terms: &str, timeout: Option<f64>) -> Answer {
        let diagram =
            (self.engine).diagram(start, end, &json::options(terms)?, deadline(timeout)?)?;
        Ok(json::noted(&diagram, &diagram.notes))
    }

    /// The command's `hint`.
    pub fn hint(&self, word: &str, end: &str, options: &str, timeout: Option<f64>) -> Answer {
        let hint = (self.engine).hint(word, end, &json::options(options)?, deadline(timeout)?)?;
        Ok(json::noted(&hint, &hint.notes))
    }

    /// The command's `check`, on a JSON array of words.
    pub fn check(&self, words: &str, rules: &str, timeout: Option<f64>) -> Answer {
        let (words, rules) = (json::words(words)?, json::options(rules)?);
        let checked = self.engine.check(&words, &rules, deadline(timeout)?)?;
        Ok(json::noted(&checked, &checked.notes))
    }

    /// The command's `puzzle`. The seed is text, since JavaScript's JSON has no 64-bit integers.
    pub fn puzzles(&self, seed: Option<String>, options: &str, timeout: Option<f64>) -> Answer {
        let mut options: PuzzleOptions = json::options(options)?;
        options.seed = (seed.map(|seed| seed.parse()).transpose()).map_err(|_| {
            Thrown::bad_request("--seed: expected a whole number from 0 to 2^64 - 1")
        })?;
        if options.count == Some(Limit::ALL) {
            return Err(Thrown::bad_request("--count: expected a number"));
        }
        let mut sequence = self.engine.puzzles(&options, deadline(timeout)?)?;
        let puzzles = iter::from_fn(|| self.engine.next_puzzle(&mut sequence).transpose());
        let puzzles = puzzles.collect::<Result<Vec<_>, _>>()?;
        let notes = self.engine.shortfall(&sequence);
        Ok(json::text(&(puzzles, json::reworded(notes.as_slice()))))
    }

    /// The command's `from`.
    pub fn reachable(&self, word: &str, options: &str, timeout: Option<f64>) -> Answer {
        let reachable =
            (self.engine).reachable(word, &json::options(options)?, deadline(timeout)?)?;
        Ok(json::text(&reachable))
    }
}

impl Graph {
    fn graph(&self) -> &WordGraph {
        self.engine.graph()
    }
}
