//! `cargo bench`: fixed pieces of work, timed by criterion. See docs/benchmarks.md.
//!
//! Each piece of work is a group, and each contender a function. A list is loaded only if the
//! filter picks a benchmark that needs it.

mod distances;
mod ladders;
mod linking;
mod lists;
mod reading;

use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BatchSize, BenchmarkGroup, BenchmarkId, Criterion, SamplingMode};

fn main() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2))
        .configure_from_args();
    ladders::solvers(&mut Group::new(&mut criterion, "solvers"));
    ladders::first_ladder(&mut Group::new(&mut criterion, "first-ladder"));
    reading::read(&mut Group::new(&mut criterion, "read"));
    reading::question(&mut Group::new(&mut criterion, "question"));
    linking::build(&mut Group::new(&mut criterion, "build"));
    linking::anagrams(&mut Group::new(&mut criterion, "anagrams"));
    distances::sweep(&mut Group::new(&mut criterion, "sweep"));
    distances::all_pairs(&mut Group::new(&mut criterion, "all-pairs"));
    criterion.final_summary();
}

/// A group in which nothing is timed unverified.
struct Group<'c>(BenchmarkGroup<'c, WallTime>);

impl<'c> Group<'c> {
    fn new(criterion: &'c mut Criterion, name: &str) -> Self {
        let mut group = criterion.benchmark_group(name);
        // Criterion's other mode repeats the work 55 times at least, and some of it takes seconds.
        group.sampling_mode(SamplingMode::Flat);
        Self(group)
    }

    /// Runs `work` once for `verify`, which also loads what it needs, and then times it. What it
    /// returns is dropped outside the timer.
    fn bench<T>(
        &mut self,
        [contender, list]: [&str; 2],
        mut work: impl FnMut() -> T,
        verify: impl FnOnce(T),
    ) {
        let mut verify = Some(verify);
        (self.0).bench_function(BenchmarkId::new(contender, list), |bencher| {
            if let Some(verify) = verify.take() {
                verify(work());
            }
            bencher.iter_batched(|| (), |()| work(), BatchSize::PerIteration);
        });
    }
}
