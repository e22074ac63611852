#![doc = include_str!("../README.md")]

mod cases;
mod contract;
mod exam;
mod failure;
mod fallback;
pub mod fixtures;
mod lists;
mod notation;
mod oracle;
mod questions;

pub use exam::{Exam, Outcome};
pub use failure::Failure;
pub use fallback::or_else;

use word_ladder_core::{Solver, WordGraph};

/// Makes the solver under test.
type NewSolver<'a> = &'a (dyn Fn(&WordGraph) -> Box<dyn Solver> + Sync);

/// Runs every check on the solvers that `new_solver` makes, with the same lists each time.
///
/// # Errors
///
/// The first wrong answer. The simplest checks come first.
pub fn check(new_solver: impl Fn(&WordGraph) -> Box<dyn Solver> + Sync) -> Result<(), Failure> {
    check_with_seed(1, new_solver)
}

/// Like [`check`], with the random lists and pairs drawn from `seed`.
///
/// # Errors
///
/// The first wrong answer.
pub fn check_with_seed(
    seed: u64,
    new_solver: impl Fn(&WordGraph) -> Box<dyn Solver> + Sync,
) -> Result<(), Failure> {
    cases::check(&new_solver)?;
    for exam in lists::exams(seed) {
        contract::answers_rightly(&exam, &new_solver)?;
    }
    for exam in lists::wide_exams(seed) {
        contract::repeats_itself(&exam, &new_solver)?;
        contract::recovers_from_timeouts(&exam, &new_solver)?;
        contract::ignores_thread_count(&exam, &new_solver)?;
    }
    let broad = lists::broad_exam(seed);
    contract::ignores_thread_count(&broad, &new_solver)?;
    contract::stops_at_once(&broad, &new_solver)?;
    contract::traces_faithfully(&broad, &new_solver)?;
    for exam in lists::more_moves_exams(seed) {
        contract::answers_rightly(&exam, &new_solver)?;
        contract::traces_faithfully(&exam, &new_solver)?;
    }
    Ok(())
}
