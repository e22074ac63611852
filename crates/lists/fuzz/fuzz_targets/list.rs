//! Any bytes under any options give an error or a sound dictionary, and messages fit to print.
#![no_main]

use libfuzzer_sys::fuzz_target;
use word_ladder_core::is_control;
use word_ladder_lists::{Case, Format, ListReader, Split};

fn reader(layout: u8, letters: u8) -> ListReader {
    let bit = |bits: u8, at: u8| bits >> at & 1 == 1;
    let mut reader = ListReader::new()
        .any_symbols(bit(layout, 4))
        .skip_capitalised(bit(layout, 5))
        .ranked(bit(layout, 6))
        .fold_accents(bit(letters, 4))
        .case([Case::Lower, Case::Lower, Case::Turkish, Case::Keep][usize::from(letters % 4)])
        .split(match letters / 4 % 4 {
            2 => Split::Graphemes,
            3 => Split::Spaces,
            _ => Split::Characters,
        });
    let formats = [
        Format::Lines,
        Format::Table,
        Format::Words,
        Format::Json,
        Format::Hunspell,
        Format::Fasta,
        Format::Fastq,
    ];
    if let Some(&format) = formats.get(usize::from(layout % 16)) {
        reader = reader.format(format);
    }
    if bit(layout, 7) {
        reader = reader.encoding("shift_jis".parse().unwrap());
    }
    if bit(letters, 5) {
        reader = reader.same("ß", "ss").same("x", "").same("ph", "f");
    }
    if bit(letters, 6) {
        reader = reader.digraphs(["ll", "l-l", "ch"]);
    }
    if bit(letters, 7) {
        reader = reader.word_column(["2", "b"][usize::from(bit(layout, 5))]);
    }
    reader
}

fn assert_printable(message: &impl ToString) {
    assert!(!message.to_string().contains(is_control));
}

fuzz_target!(|data: &[u8]| {
    let [layout, letters, file @ ..] = data else {
        return;
    };
    let reader = reader(*layout, *letters);
    let whole = match reader.read(file) {
        Ok(list) => list,
        Err(error) => return assert_printable(&error),
    };
    whole.notes().iter().for_each(assert_printable);
    let dictionary = whole.dictionary();
    for word in dictionary.words() {
        assert_printable(&word);
        assert!(dictionary.contains(&word), "{word:?}");
    }

    // Keeping one length takes short cuts, which must change nothing else.
    let length = dictionary.lengths().next().expect("a list has a word");
    let part = reader.only_length(length).read(file).unwrap();
    assert_eq!(part.notes(), whole.notes());
    assert!(
        part.dictionary()
            .words()
            .eq(dictionary.words_of_length(length))
    );
});
