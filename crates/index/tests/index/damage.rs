use std::ops::Range;
use std::panic::{catch_unwind, panic_any};

use word_ladder::{Error, Moves};
use word_ladder_index::{Index, IndexError, OpenOptions, is_index};

use crate::reseal::{number, reseal};
use crate::{answers, bytes_with_labels, sample};

/// Kinds of section.
const WORDS: u8 = 1;
const LINKS: u8 = 2;
const ROW_CHECKSUMS: u8 = 5;

/// Where the sections of one kind and layer lie.
fn sections(bytes: &[u8], kind: u8, layer: u8) -> Vec<Range<usize>> {
    let entries = bytes[number(bytes, 24).unwrap()..].chunks(32);
    let range = |entry| {
        let [start, length] = [8, 16].map(|at| number(entry, at).unwrap());
        start..start + length
    };
    let wanted = entries.filter(|entry| entry[..2] == [kind, layer]);
    wanted.map(range).collect()
}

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
fn words_opened_lazily_are_checked_when_first_read() {
    let graph = sample(Moves::EDIT);
    let whole = bytes_with_labels(&graph);
    let long_word = graph.dictionary().words_of_length(23).next().unwrap();
    let mut lazily = OpenOptions::default();
    lazily.on_damaged_words = Some(|error| panic_any(error));
    // The keys, and then the ranks.
    let parts = sections(&whole, WORDS, 23);
    assert_eq!(parts.len(), 2);
    for part in parts {
        let mut bytes = whole.clone();
        bytes[part.start] ^= 1;
        let index = Index::from_bytes(&bytes).unwrap();
        assert_says_to_rebuild(index.graph().unwrap_err());

        let opened = index.graph_with(lazily).unwrap();
        let rank = |word| opened.dictionary().rank(word);
        assert_eq!(rank("aae"), graph.dictionary().rank("aae"));
        let stopped_by = catch_unwind(|| rank(&long_word)).unwrap_err();
        assert_eq!(
            stopped_by.downcast_ref(),
            Some(&Error::Damaged { part: "words" })
        );
    }
}

#[test]
fn a_row_read_alone_is_right_or_refused() {
    let graph = sample(Moves::EDIT);
    let (whole, layer) = (bytes_with_labels(&graph), graph.layer(3).unwrap());
    let refused_rows = |bytes: &[u8]| {
        let opened = Index::from_bytes(bytes).unwrap().graph().unwrap();
        let is_refused = |&id: &_| {
            let Some(row) = opened.store().unwrap().row(layer.key(), id) else {
                return true;
            };
            let expected = layer.neighbours(id).iter().map(|next| next.index() as u32);
            assert_eq!(row, Vec::from_iter(expected));
            false
        };
        layer.ids().filter(is_refused).count()
    };
    assert_eq!(refused_rows(&whole), 0);
    let mut rng = fastrand::Rng::with_seed(3);
    let parts = [
        &sections(&whole, LINKS, 0)[..2],
        &sections(&whole, ROW_CHECKSUMS, 0),
    ]
    .concat();
    for part in parts.iter().cycle().take(60) {
        let mut bytes = whole.clone();
        bytes[rng.usize(part.clone())] ^= rng.u8(1..);
        // A bound may lie between two blocks of eight words.
        assert!((1..=16).contains(&refused_rows(&bytes)));
    }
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
