//! Changes bytes of a real index, makes its checksums right again, and asks every solver.
//!
//! Run it with `cargo fuzz run --sanitizer none open` in `crates/index`.

#![no_main]

#[path = "../../tests/index/reseal.rs"]
mod reseal;

use std::sync::LazyLock;

use libfuzzer_sys::fuzz_target;
use word_ladder::{Contraction, HubLabels, Query, SolverOptions, solvers};
use word_ladder_explore::Finder;
use word_ladder_index::{Index, IndexWriter};

const RELEASED: &[u8] = include_bytes!("../../tests/index/version-1.index");

/// The same graph with the sections that have been added since.
static CURRENT: LazyLock<Vec<u8>> = LazyLock::new(|| {
    let graph = Index::from_bytes(RELEASED).unwrap().graph().unwrap();
    let (labels, contraction) = (HubLabels::new(&graph), Contraction::new(&graph));
    let writer = IndexWriter::new(&graph).labels(&labels);
    writer.contraction(&contraction).to_bytes().unwrap()
});

fuzz_target!(|input: (bool, Vec<(u32, u8)>)| {
    let (is_released, changes) = input;
    let whole = if is_released { RELEASED } else { &CURRENT };
    let mut bytes = whole.to_vec();
    for (at, byte) in changes {
        bytes[at as usize % whole.len()] = byte;
    }
    reseal::reseal(&mut bytes);
    let Ok(index) = Index::from_bytes(&bytes) else {
        return;
    };
    let Ok(graph) = index.graph() else {
        return;
    };
    let is_whole = index.verify().is_ok();
    assert!(!is_whole || index.graph().unwrap().stats().is_ok());

    let words: Vec<String> = graph.dictionary().words().step_by(37).collect();
    // No layer has been loaded yet, so saved rows are read one at a time.
    for pair in words.windows(2) {
        let _ = Finder::new(&graph).commonest(&Query::new(&pair[0], &pair[1]), 0);
    }
    for entry in solvers() {
        let mut solver = entry.create(&graph, &SolverOptions::default());
        for pair in words.windows(2) {
            // Any answer will do, since the file may now describe another graph.
            let _ = solver.solve(&Query::new(&pair[0], &pair[1]));
        }
    }
});
