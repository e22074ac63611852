//! The promises of the `Solver` trait, one function each.

use std::thread;
use std::time::Duration;

use word_ladder_core::{CancelToken, Deadline, Error, Ladder, Query, Solver};

use crate::failure::guarded;
use crate::fixtures::on_threads;
use crate::{Exam, Failure, NewSolver};

/// A solver need not read the clock for every word.
const MOST_WORDS_PAST_A_DEADLINE: u64 = 1000;

type Answers = [Option<Ladder>];

/// One solver, reused for every query, gives a valid and shortest ladder to each.
pub(crate) fn answers_rightly(exam: &Exam, new_solver: NewSolver) -> Result<(), Failure> {
    ladders(exam, &mut *create(exam, new_solver)?).map(drop)
}

/// A query gets the same ladder whatever was asked before, with `prepare` or without, and on a fork
/// that works beside its parent or outlives it.
pub(crate) fn repeats_itself(exam: &Exam, new_solver: NewSolver) -> Result<(), Failure> {
    let first = ladders(exam, &mut *create(exam, new_solver)?)?;

    let mut parent = create(exam, new_solver)?;
    let mut early_fork = exam.guarded(|| parent.fork())?;
    let malformed = vec![Query::new("", "a"), Query::new("a", "aa")];
    let asked = exam.questions.iter().map(|asked| asked.query.clone());
    for queries in [Vec::new(), malformed, asked.collect()] {
        let prepared = exam.guarded(|| parent.prepare(&queries))?;
        prepared.map_err(|error| exam.failure(format!("`prepare` failed: {error}")))?;
    }
    let mut late_fork = exam.guarded(|| parent.fork())?;

    let (prepared, forked) = thread::scope(|scope| {
        let beside = scope.spawn(|| ladders(exam, &mut *early_fork));
        (ladders(exam, &mut *parent), beside.join())
    });
    same(exam, &first, &prepared?, "after `prepare`")?;
    let forked = forked.expect("the solver's panics are caught")?;
    same(exam, &first, &forked, "on a fork")?;

    drop(parent);
    let backwards = exam.questions.iter().rev();
    let answers = backwards.map(|asked| exam.demand(&mut *late_fork, asked));
    let mut reordered = answers.collect::<Result<Vec<_>, _>>()?;
    reordered.reverse();
    same(exam, &first, &reordered, "on a fork asked in another order")
}

/// A deadline stops a search, and a search cut short leaves nothing that spoils the next one.
///
/// Where a deadline strikes varies from run to run, but a correct solver passes wherever it does.
pub(crate) fn recovers_from_timeouts(exam: &Exam, new_solver: NewSolver) -> Result<(), Failure> {
    let mut solver = create(exam, new_solver)?;
    let mut longest_first: Vec<_> = exam.questions.iter().collect();
    longest_first.sort_by_key(|question| std::cmp::Reverse(question.length));
    let limits = [0, 0, 3, 10, 30, 100, 300, 1000];
    for (pair, microseconds) in longest_first.windows(2).zip(limits) {
        let deadline = Deadline::after(Duration::from_micros(microseconds));
        let answered = exam.ask(&mut *solver, pair[0], &deadline)?.is_ok();
        let expanded = solver.expanded();
        if answered && microseconds == 0 && expanded > MOST_WORDS_PAST_A_DEADLINE {
            let problem = format!("{expanded} words were expanded past the deadline");
            return Err(exam.failure(problem).on(&pair[0].query));
        }
        exam.demand(&mut *solver, pair[1])?;
        exam.demand(&mut *solver, pair[0])?;
    }
    Ok(())
}

/// A solver that has built nothing yet gives up on a long ladder whose deadline has passed, whether
/// it would search or build an index. Then it answers rightly.
pub(crate) fn stops_at_once(exam: &Exam, new_solver: NewSolver) -> Result<(), Failure> {
    let token = CancelToken::new();
    token.cancel();
    let mut solver = create(exam, new_solver)?;
    let cancelled = Deadline::NONE.or_cancelled_by(&token);
    for deadline in [Deadline::after(Duration::ZERO), cancelled] {
        let expected = deadline.check().err();
        for question in &exam.questions {
            if exam.ask(&mut *solver, question, &deadline)?.err() != expected {
                let problem = format!("expected {expected:?} past the deadline");
                return Err(exam.failure(problem).on(&question.query));
            }
        }
    }
    ladders(exam, &mut *solver).map(drop)
}

/// Tracing changes neither the ladder nor the count, and shows exactly that many words.
pub(crate) fn traces_faithfully(exam: &Exam, new_solver: NewSolver) -> Result<(), Failure> {
    let mut solver = create(exam, new_solver)?;
    for question in &exam.questions {
        let query = &question.query;
        let both = guarded(|| {
            let plain = (solver.solve(query)?, solver.expanded());
            let trace = solver.trace(query)?;
            let counts = [trace.expanded(), solver.expanded()];
            Ok::<_, Error>((plain, trace.ladder, counts))
        });
        let problem = match both {
            Ok(Ok(((ladder, count), traced, counts))) => {
                if (&traced, counts) == (&ladder, [count; 2]) {
                    continue;
                }
                let [shown, counted] = counts;
                format!(
                    "{ladder:?} from {count} words became {traced:?} from {counted} when traced, \
                     and the trace shows {shown}: `trace` and `expanded` must agree"
                )
            }
            Ok(Err(error)) => format!("unexpected error: {error}"),
            Err(panic) => panic,
        };
        return Err(exam.failure(problem).on(query));
    }
    Ok(())
}

/// The choice among shortest ladders does not depend on which thread gets somewhere first.
pub(crate) fn ignores_thread_count(exam: &Exam, new_solver: NewSolver) -> Result<(), Failure> {
    let answer_all = || ladders(exam, &mut *create(exam, new_solver)?);
    let alone = on_threads(1, answer_all)?;
    for threads in [2, 8] {
        let when = format!("on {threads} threads instead of 1");
        same(exam, &alone, &on_threads(threads, answer_all)?, &when)?;
    }
    Ok(())
}

fn same(exam: &Exam, first: &Answers, second: &Answers, when: &str) -> Result<(), Failure> {
    let Some(at) = (0..first.len()).find(|&at| first[at] != second[at]) else {
        return Ok(());
    };
    let [first, second] = [&first[at], &second[at]]
        .map(|ladder| ladder.iter().flat_map(Ladder::words).collect::<Vec<_>>());
    let problem = format!("the ladder {first:?} became {second:?} {when}");
    Err(exam.failure(problem).on(&exam.questions[at].query))
}

fn create(exam: &Exam, new_solver: NewSolver) -> Result<Box<dyn Solver>, Failure> {
    exam.guarded(|| new_solver(&exam.fresh_graph()))
}

fn ladders(exam: &Exam, solver: &mut dyn Solver) -> Result<Vec<Option<Ladder>>, Failure> {
    let answer = |question| exam.demand(solver, question);
    exam.questions.iter().map(answer).collect()
}
