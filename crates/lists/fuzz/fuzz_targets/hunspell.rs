//! Any `.aff` and `.dic` give an error or a sound dictionary, and messages fit to print. The input
//! is the two files with a NUL between them.
#![no_main]

use libfuzzer_sys::fuzz_target;
use word_ladder_core::is_control;
use word_ladder_lists::{ListReader, ListSource};

fn assert_printable(message: &impl ToString) {
    assert!(!message.to_string().contains(is_control));
}

fuzz_target!(|data: &[u8]| {
    let mut files = data.splitn(2, |&byte| byte == 0).map(<[u8]>::to_vec);
    let (Some(aff), Some(dic)) = (files.next(), files.next()) else {
        return;
    };
    let source = ListSource::Hunspell { dic, aff };
    let reader = ListReader::new()
        .any_symbols(data.len().is_multiple_of(2))
        .stems(data.len().is_multiple_of(5));
    let list = match reader.read_source(&source) {
        Ok(list) => list,
        Err(error) => return assert_printable(&error),
    };
    list.notes().iter().for_each(assert_printable);
    assert!(!list.dictionary().is_empty());
    for word in list.dictionary().words().take(100) {
        assert_printable(&word);
        assert!(list.dictionary().contains(&word), "{word:?}");
    }
});
