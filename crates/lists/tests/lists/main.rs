//! The readers, tried on files as people have them.

#[cfg(all(feature = "clap", feature = "serde"))]
mod args;
mod columns;
#[cfg(all(feature = "gzip", feature = "xz"))]
mod compressed;
mod faults;
mod hunspell;
mod known;
mod layouts;
mod letters;
mod mutations;
mod options;
mod pairs;

use word_ladder_lists::{ListReader, WordList};

fn read(text: &str) -> WordList {
    read_with(&ListReader::new(), text)
}

fn read_with(reader: &ListReader, text: &str) -> WordList {
    (reader.read(text.as_bytes())).unwrap_or_else(|error| panic!("{text:?}: {error}"))
}

/// The words, commonest first and then in the dictionary's order.
fn words(list: &WordList) -> String {
    let mut words: Vec<String> = list.dictionary().words().collect();
    words.sort_by_key(|word| list.dictionary().rank(word));
    words.join(" ")
}

fn notes(list: &WordList) -> String {
    list.notes()
        .iter()
        .map(|note| format!("{note}\n"))
        .collect()
}

fn utf16(text: &str) -> Vec<u8> {
    text.encode_utf16().flat_map(u16::to_le_bytes).collect()
}
