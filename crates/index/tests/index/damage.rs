use word_ladder::{Error, Moves};
use word_ladder_index::{Index, IndexError, is_index};

use crate::reseal::reseal;
use crate::{answers, bytes_with_labels, sample};

fn assert_says_to_rebuild(error: impl ToString) {
    let message = error.to_string();
    assert!(message.contains("rebuild it with"), "{message}");
}

#[test]
fn verifying_finds_any_damaged_byte() {
    let mut bytes = bytes_with_labels(&sample(Moves::CHANGE));
    // Every byte near the header and the table, where padding is, and a sample of the rest.
    let end = bytes.len();
    for at in (0..end).filter(|at| !(1024..end - 1024).contains(at) || at % 61 == 0) {
        bytes[at] ^= 1 << (at % 8);
        assert!(is_index(&bytes));
        let verdict = Index::from_bytes(&bytes).and_then(|index| index.verify());
        assert_says_to_rebuild(verdict.expect_err(&format!("byte {at}")));
        bytes[at] ^= 1 << (at % 8);
    }
}

#[test]
fn a_damaged_file_gives_the_right_answer_or_says_that_it_is_damaged() {
    let graph = sample(Moves::CHANGE);
    let (whole, expected) = (bytes_with_labels(&graph), answers(&graph));
    let (mut rng, mut refused_later) = (fastrand::Rng::with_seed(1), 0);
    for _ in 0..80 {
        let mut bytes = whole.clone();
        bytes[rng.usize(..whole.len())] ^= rng.u8(1..);
        let Ok(opened) = Index::from_bytes(&bytes).and_then(|index| index.graph()) else {
            continue;
        };
        for (answer, expected) in answers(&opened).iter().zip(&expected) {
            match answer {
                Err(Error::Damaged { .. }) => refused_later += 1,
                _ => assert_eq!(answer, expected),
            }
        }
    }
    assert!(refused_later > 0);
}

#[test]
fn a_file_cut_short_anywhere_says_so() {
    let bytes = bytes_with_labels(&sample(Moves::CHANGE));
    for length in 1..bytes.len() {
        let error = Index::from_bytes(&bytes[..length]).unwrap_err();
        assert!(matches!(error, IndexError::CutShort), "{length}: {error}");
    }
}

#[test]
fn a_newer_format_is_refused_by_name() {
    let mut bytes = bytes_with_labels(&sample(Moves::CHANGE));
    bytes[16] = 9;
    reseal(&mut bytes).unwrap();
    let message = Index::from_bytes(&bytes).unwrap_err().to_string();
    assert!(message.contains("format version 9"), "{message}");
}

#[test]
fn nonsense_behind_right_checksums_causes_no_panic() {
    let (mut rng, mut opened, mut refused) = (fastrand::Rng::with_seed(2), 0, 0);
    for moves in [Moves::CHANGE, Moves::EDIT | Moves::ANAGRAM] {
        let whole = bytes_with_labels(&sample(moves));
        for _ in 0..100 {
            let mut bytes = whole.clone();
            // Often near the start, where the small sections are.
            let reach = whole.len() >> rng.u8(..6);
            bytes[rng.usize(..reach)] ^= 1 << rng.u8(..8);
            reseal(&mut bytes);
            match Index::from_bytes(&bytes).and_then(|index| index.graph()) {
                Ok(graph) => opened += usize::from(answers(&graph).iter().any(Result::is_err)),
                Err(_) => refused += 1,
            }
        }
    }
    assert!(opened > 20 && refused > 20, "{opened} {refused}");
}
