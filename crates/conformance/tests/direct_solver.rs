//! A solver that implements the trait directly, and knows only `change` and `edit`.

use word_ladder_bfs::Bfs;
use word_ladder_core::{
    DictionaryBuilder, Error, Ladder, LetterRules, Moves, Query, Solver, WordGraph,
};

struct Direct(WordGraph, Bfs);

fn direct(graph: &WordGraph) -> Box<dyn Solver> {
    Box::new(Direct(graph.clone(), Bfs::new(graph)))
}

impl Solver for Direct {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        self.0.plan(query)?;
        self.1.solve(query)
    }

    fn expanded(&self) -> u64 {
        self.1.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        direct(&self.0)
    }
}

#[test]
fn it_conforms() {
    word_ladder_conformance::check(direct).unwrap();
}

#[test]
fn it_gets_an_error_from_moves_and_letters_that_it_cannot_know() {
    let plain = LetterRules::default();
    for (rules, moves) in [
        (plain.clone(), Moves::Change | Moves::Swap),
        (plain.digraphs(["ll"]), Moves::Change),
    ] {
        let dictionary = DictionaryBuilder::with_rules(rules).build().unwrap();
        let graph = WordGraph::builder(dictionary).moves(moves).build();
        let answer = direct(&graph).solve(&Query::new("salt", "last"));
        assert!(
            matches!(answer, Err(Error::Unsupported { .. })),
            "{answer:?}"
        );
    }
}
