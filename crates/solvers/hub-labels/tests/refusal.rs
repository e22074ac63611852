//! What a refusal costs. The allocator counts the whole process, so this file has one test.

use peak_alloc::PeakAlloc;
use word_ladder_conformance::fixtures::{graph, random_words};
use word_ladder_hub_labels::{Error, HubLabels, Query, Solver};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

#[test]
fn a_refusal_takes_little_more_memory_than_the_budget() {
    let words = random_words(400_000, 6, 'j');
    let graph = graph(&words);
    let word_count = graph.layer(6).unwrap().len();

    // Too little for the words; for their links; and, with room for both, for the labels.
    for budget in [1 << 20, 10 << 20, 40 << 20, 200 << 20] {
        let mut solver = HubLabels::builder(&graph).budget(budget as u64).build();
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        let answer = solver.length(&Query::new(&words[0], &words[1]));
        let used = HEAP.peak_usage() - before;
        assert!(matches!(answer, Err(Error::IndexTooLarge { .. })));
        let allowed = budget.min(40 << 20) + 24 * word_count;
        assert!(used < allowed, "{used} bytes for a budget of {budget}");
    }
}
