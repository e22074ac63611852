//! Damaged files may be refused, but never cause a panic or put a control character in a message.

use word_ladder_lists::{Format, ListReader, PairReader};

use crate::layouts::{COUNTED, PLAIN};
use crate::notes;

const SPLINTERS: &[&str] = &[
    "\n", "\r", "\t", " ", ",", ";", "\"", "#", "/", ":", "[", "]", "{", "'", "\\", "=", "1", ".",
    "\0", "|", "\x1b", "İ", "\u{301}", "\u{feff}", "\u{85}",
];
const FORMATS: [Format; 5] = [
    Format::Lines,
    Format::Table,
    Format::Words,
    Format::Json,
    Format::Hunspell,
];

#[test]
fn damaged_files_fail_well() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (_, text, _) in PLAIN.iter().chain(COUNTED).cycle().take(2000) {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..rng.usize(1..5) {
            let start = rng.usize(..=bytes.len());
            let end = bytes.len().min(start + rng.usize(..3));
            bytes.splice(start..end, rng.choice(SPLINTERS).unwrap().bytes());
        }
        let mut reader = ListReader::new()
            .any_symbols(rng.bool())
            .fold_accents(rng.bool());
        if rng.bool() {
            reader = reader.format(rng.choice(FORMATS).unwrap());
        }
        let message = match reader.read(&*bytes) {
            Ok(list) => {
                assert!(!list.dictionary().is_empty(), "{bytes:?}");
                notes(&list).replace('\n', "")
            }
            Err(error) => error.to_string(),
        };
        assert!(!message.contains(char::is_control), "{message:?}");
        assert!(PairReader::new(&*bytes).all(|line| line.is_ok()));
    }
}
