//! Damaged files may be refused, but what is read of them is sound, and every message can be printed.

use std::io::Read;

use word_ladder_lists::{Format, ListReader, PairLine, PairReader, WordList};

use crate::layouts::{COUNTED, PLAIN};
use crate::notes;

const SPLINTERS: &[&str] = &[
    "\n", "\r", "\t", " ", ",", ";", "\"", "#", "/", ":", "[", "]", "{", "'", "\\", "=", "1", ".",
    "\0", "|", ">", "@", "+", "\x1b", "İ", "\u{301}", "\u{feff}", "\u{85}",
];
const FORMATS: [Format; 7] = [
    Format::Lines,
    Format::Table,
    Format::Words,
    Format::Json,
    Format::Hunspell,
    Format::Fasta,
    Format::Fastq,
];

fn damaged(text: &str, rng: &mut fastrand::Rng) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    for _ in 0..rng.usize(1..5) {
        let start = rng.usize(..=bytes.len());
        let end = bytes.len().min(start + rng.usize(..3));
        bytes.splice(start..end, rng.choice(SPLINTERS).unwrap().bytes());
    }
    bytes
}

fn is_printable(text: &str) -> bool {
    !text.contains(char::is_control)
}

#[test]
fn a_damaged_list_gives_only_words_and_the_same_of_one_length() {
    let (mut rng, mut read) = (fastrand::Rng::with_seed(3), 0);
    for (_, text, _) in PLAIN.iter().chain(COUNTED).cycle().take(2000) {
        let (bytes, any_symbols) = (damaged(text, &mut rng), rng.bool());
        let file = String::from_utf8_lossy(&bytes);
        let mut reader = ListReader::new()
            .any_symbols(any_symbols)
            .fold_accents(rng.bool());
        if rng.bool() {
            reader = reader.format(rng.choice(FORMATS).unwrap());
        }
        let whole = match reader.read(&*bytes) {
            Ok(list) => list,
            Err(error) => {
                assert!(is_printable(&error.to_string()), "{file:?}");
                continue;
            }
        };
        read += 1;
        assert!(notes(&whole).lines().all(is_printable), "{file:?}");
        let is_letter = |c: char| c.is_alphabetic() || c == '\u{301}';
        let is_allowed =
            |c: char| is_letter(c) || any_symbols && !c.is_whitespace() && !c.is_control();
        assert!(
            whole
                .dictionary()
                .words()
                .all(|word| word.chars().all(is_allowed)),
            "{file:?}"
        );

        let length = whole.dictionary().lengths().next().unwrap();
        let part = reader.only_length(length).read(&*bytes).unwrap();
        let of_length = |list: &WordList| Vec::from_iter(list.dictionary().words_of_length(length));
        assert_eq!(
            (of_length(&part), part.notes()),
            (of_length(&whole), whole.notes()),
            "{file:?}"
        );
    }
    assert!(read > 1000, "only {read} files were read");
}

#[test]
fn damaged_pairs_spoil_only_their_own_line_however_they_arrive() {
    let mut rng = fastrand::Rng::with_seed(4);
    let rows = [
        "cold warm",
        "\"cold\",\"warm\"",
        "cold\twarm # x",
        r#"{"start":"a","end":"b"}"#,
    ];
    for row in rows.iter().cycle().take(2000) {
        let bytes = [b"cat dog\n", &*damaged(row, &mut rng), b"\nhead tail\n"].concat();
        let (first, rest) = bytes.split_at(rng.usize(..bytes.len()));
        let lines = Vec::from_iter(PairReader::new(&*bytes).map(Result::unwrap));
        assert_eq!(
            Vec::from_iter(PairReader::new(first.chain(rest)).map(Result::unwrap)),
            lines
        );
        assert!(
            matches!(&lines[..], [PairLine::Pair { start, .. }, .., PairLine::Pair { end, .. }]
                if start == "cat" && end == "tail"),
            "{lines:?}"
        );
    }
}
