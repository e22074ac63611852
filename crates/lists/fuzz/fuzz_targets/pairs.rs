//! Any bytes give the same lines however the reads cut them, and messages fit to print.
#![no_main]

use std::io::Read;

use libfuzzer_sys::fuzz_target;
use word_ladder_core::is_control;
use word_ladder_lists::{PairLine, PairReader, Split};

fn lines(input: impl Read, split: Split) -> Vec<PairLine> {
    let reader = PairReader::new(input).split(split);
    reader.map(Result::unwrap).collect()
}

fuzz_target!(|data: &[u8]| {
    let [options, file @ ..] = data else {
        return;
    };
    let split = [Split::Characters, Split::Spaces][usize::from(options % 2)];
    let whole = lines(file, split);
    for line in &whole {
        match line {
            PairLine::Pair { start, end, .. } => assert!(!start.is_empty() && !end.is_empty()),
            PairLine::Heading { text, .. } => assert!(!text.contains(is_control)),
            PairLine::Bad { fault, .. } => assert!(!fault.to_string().contains(is_control)),
        }
    }
    let (first, rest) = file.split_at(file.len().min(usize::from(options / 2)));
    assert_eq!(lines(first.chain(rest), split), whole);
});
