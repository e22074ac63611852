use word_ladder::{Ladder, Query, Solver};

use super::*;

/// Right, but for ladders of more than four words, where it claims there is none.
#[derive(Debug)]
struct ShortSighted(Box<dyn Solver>);

impl Solver for ShortSighted {
    fn trace(&mut self, _: &Query) -> Result<word_ladder::Trace, word_ladder::Error> {
        unreachable!("nothing here traces")
    }

    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        Ok(self.0.solve(query)?.filter(|ladder| ladder.length() <= 4))
    }

    fn expanded(&self) -> u64 {
        self.0.expanded()
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(ShortSighted(self.0.fork()))
    }
}

const SHORT_SIGHTED: SolverEntry = SolverEntry::new("short-sighted", "", |graph, _| {
    Box::new(ShortSighted(Box::new(Bfs::new(graph))))
});

fn check(solvers: Vec<SolverEntry>, budget: Duration) -> (Result<()>, String) {
    let mut checker = Checker {
        solvers,
        seed: 77,
        budget,
        out: Vec::new(),
        wrong: Vec::new(),
    };
    let list = List::random("tiny-dna", Design::new(4, 5, 300), 77);
    checker.run(&Task::for_list(&list, None).unwrap()).unwrap();
    (checker.verdict(), String::from_utf8(checker.out).unwrap())
}

const AMPLE: Duration = Duration::from_secs(3600);

#[test]
fn right_solvers_pass() {
    let (verdict, printed) = check(word_ladder::solvers().to_vec(), AMPLE);
    assert!(verdict.is_ok(), "{printed}");
    assert_eq!(
        printed.matches(" right\n").count(),
        word_ladder::solvers().len(),
        "{printed}"
    );
}

#[test]
fn a_wrong_solver_is_caught_with_its_list_pair_and_seed() {
    let bfs = *word_ladder::find_solver("bfs").unwrap();
    let (verdict, printed) = check(vec![SHORT_SIGHTED, bfs], AMPLE);
    assert!(
        verdict
            .unwrap_err()
            .to_string()
            .starts_with("wrong answers from short-sighted;")
    );
    for part in [
        "WRONG: no ladder was found",
        "list: tiny-dna",
        "pair: \"",
        "seed: 77",
    ] {
        assert!(printed.contains(part), "{part} is missing from {printed}");
    }
    assert!(
        printed.ends_with(" right\n"),
        "the next solver is still checked: {printed}"
    );
}

#[test]
fn running_out_of_time_is_shown_but_is_not_wrong() {
    let (verdict, printed) = check(word_ladder::solvers().to_vec(), Duration::ZERO);
    assert!(
        verdict.is_ok() && printed.contains("out of time"),
        "{printed}"
    );
}

#[test]
fn the_check_stops_once_every_solver_has_failed() {
    let mut checker = Checker {
        solvers: vec![SHORT_SIGHTED],
        seed: 77,
        budget: AMPLE,
        out: Vec::new(),
        wrong: Vec::new(),
    };
    for name in ["first", "second"] {
        let list = List::random(name, Design::new(4, 5, 300), 77);
        checker.run(&Task::for_list(&list, None).unwrap()).unwrap();
    }
    let printed = String::from_utf8(checker.out).unwrap();
    assert!(
        printed.contains("first") && !printed.contains("second"),
        "{printed}"
    );
}
