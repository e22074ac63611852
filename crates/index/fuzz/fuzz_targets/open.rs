//! Changes bytes of a real index, makes its checksums right again, and asks every solver.
//!
//! Run it with `cargo +nightly fuzz run open` in `crates/index`.

#![no_main]

#[path = "../../tests/index/reseal.rs"]
mod reseal;

use libfuzzer_sys::fuzz_target;
use word_ladder::{Query, SolverOptions, solvers};
use word_ladder_index::Index;

const WHOLE: &[u8] = include_bytes!("../../tests/index/version-1.index");

fuzz_target!(|changes: Vec<(u32, u8)>| {
    let mut bytes = WHOLE.to_vec();
    for (at, byte) in changes {
        bytes[at as usize % WHOLE.len()] = byte;
    }
    reseal::reseal(&mut bytes);
    let Ok(index) = Index::from_bytes(&bytes) else {
        return;
    };
    let Ok(graph) = index.graph() else {
        return;
    };
    let is_whole = index.verify().is_ok();
    assert!(!is_whole || graph.stats().is_ok());

    let words: Vec<String> = graph.dictionary().words().step_by(37).collect();
    for entry in solvers() {
        let mut solver = entry.create(&graph, &SolverOptions::default());
        for pair in words.windows(2) {
            // Any answer will do, since the file may now describe another graph.
            let _ = solver.solve(&Query::new(&pair[0], &pair[1]));
        }
    }
});
