use word_ladder::{Bfs, Deadline, Error, Ladder, Query, Solver, SolverEntry};

use super::*;

/// Right, but for ladders of more than four words, where it claims there is none.
#[derive(Debug)]
struct ShortSighted(Box<dyn Solver>);

impl Solver for ShortSighted {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        Ok(self.0.solve(query)?.filter(|ladder| ladder.length() <= 4))
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(ShortSighted(self.0.fork()))
    }
}

/// Answers only the queries that need no search.
#[derive(Clone, Debug)]
struct TooSlow(Bfs);

impl Solver for TooSlow {
    fn solve(&mut self, query: &Query) -> Result<Option<Ladder>, Error> {
        match self.0.solve(&query.clone().with_deadline(Deadline::NONE))? {
            Some(ladder) if ladder.length() > 2 => Err(Error::TimedOut),
            answer => Ok(answer),
        }
    }

    fn fork(&self) -> Box<dyn Solver> {
        Box::new(self.clone())
    }
}

const SHORT_SIGHTED: SolverEntry = SolverEntry::new("short-sighted", "", |graph, _| {
    Box::new(ShortSighted(Box::new(Bfs::new(graph))))
});

fn checker(solvers: &[SolverEntry], time: Duration) -> Checker<Vec<u8>> {
    let solvers = solvers.iter().map(|&own| Candidate::Here(own.into()));
    Checker::new(solvers.collect(), 77, time, Vec::new())
}

fn check(solvers: Vec<SolverEntry>, time: Duration) -> (Result<()>, String) {
    let mut checker = checker(&solvers, time);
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
fn a_solver_that_runs_out_of_time_in_every_search_has_not_passed() {
    let too_slow = SolverEntry::new("too-slow", "", |graph, _| {
        Box::new(TooSlow(Bfs::new(graph)))
    });
    let mut checker = checker(&[too_slow], Duration::ZERO);
    let list = List::random("tiny-dna", Design::new(4, 5, 300), 77);
    for seed in 0..20 {
        checker.seed = seed;
        checker.run(&Task::for_list(&list, None).unwrap()).unwrap();
    }
    let verdict = checker.verdict().unwrap_err().to_string();
    assert!(verdict.starts_with("not passed: too-slow"), "{verdict}");
    let printed = String::from_utf8(checker.out).unwrap();
    assert!(printed.matches(" 0 right").count() < 20, "{printed}");
}

#[test]
fn a_solver_that_runs_out_of_time_on_one_list_may_pass_on_another() {
    let mut checker = checker(&[*word_ladder::find_solver("bfs").unwrap()], AMPLE);
    let list = List::random("tiny-dna", Design::new(4, 5, 300), 77);
    for time in [Duration::ZERO, AMPLE] {
        checker.time = time;
        checker.run(&Task::for_list(&list, None).unwrap()).unwrap();
    }
    assert!(checker.slow.contains("bfs") && checker.verdict().is_ok());
}

#[test]
fn the_check_stops_once_every_solver_has_failed() {
    let mut checker = checker(&[SHORT_SIGHTED], AMPLE);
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
