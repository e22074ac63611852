use word_ladder_lists::{ListArgs, ListReader, ListSource, Note, built_in};

use crate::{notes, read, read_with, words};

#[test]
fn accents_are_composed_and_fold_on_request() {
    let text = "ne\u{301}e\nnée\nnee\nчай\n";
    assert_eq!(words(&read(text)), "nee née чай");
    assert_eq!(
        words(&read_with(&ListReader::new().fold_accents(true), text)),
        "nee чай"
    );
}

#[test]
fn an_old_encoding_is_read_when_named() {
    let reader = ListReader::new().encoding("latin2".parse().unwrap());
    assert_eq!(words(&reader.read(&b"\xb3\xb1ka\n"[..]).unwrap()), "łąka");
    assert_eq!(words(&read_with(&reader, "\u{feff}łąka\n")), "łąka");
}

#[test]
fn any_symbols_keeps_all_but_spaces_and_controls() {
    let list = read_with(
        &ListReader::new().any_symbols(true),
        "r2\n\"a\"\nb\\\na b\n\x1b[m\n",
    );
    assert_eq!((&*words(&list), list.skipped()), ("b\\ r2 \"a\"", 2));
    assert!(!notes(&list).contains('\x1b'));
}

#[test]
fn skipping_capitals_may_take_most_of_a_list() {
    let list = read_with(
        &ListReader::new().skip_capitalised(true),
        "Cork\nUN\neBay\ncold\n",
    );
    assert_eq!((&*words(&list), list.skipped()), ("cold", 3));
}

#[test]
fn excluded_words_are_normalised_like_the_list() {
    let excluding = |text: &str| {
        let mut options = ListArgs::default();
        options.exclude.push(ListSource::Bytes(text.into()));
        let reader = ListReader::from(options).fold_accents(true);
        read_with(&reader, "Cold\ncafe\ncord\n")
    };
    assert_eq!(
        words(&excluding("\u{feff}# no\r\nCOLD \r\ncafé\r\n")),
        "cord"
    );
    assert_eq!(words(&excluding("")), "cafe cold cord");
    assert!(notes(&excluding("cold, cord")).contains("do nothing"));
}

#[test]
fn ranked_goes_by_first_appearance_in_every_layout() {
    for text in [
        "c\na\nc\nb\n",
        "c a c b",
        "c,1\na,2\nb,3\n",
        r#"["c","a","b"]"#,
    ] {
        assert_eq!(
            words(&read_with(&ListReader::new().ranked(true), text)),
            "c a b"
        );
    }
}

#[test]
fn top_keeps_ties_and_counts_a_repeated_word_once() {
    let list = read_with(&ListReader::new().top(2), "z,9\nZ,8\nb,5\nc,5\nd,1\n");
    assert_eq!(words(&list), "z b c");
    assert!(list.notes().contains(&Note::Top { asked: 2, kept: 3 }));
}

#[test]
fn keeping_one_length_changes_neither_notes_nor_top() {
    let text = "the,90\nIt's,80\nOf,70\nwarm,60\nnée,50\ncat,2\n";
    for (reader, expected) in [
        (ListReader::new(), "the née cat"),
        (ListReader::new().top(4), "the née"),
    ] {
        let whole = read_with(&reader, text);
        let part = read_with(&reader.only_length_of("NE\u{301}E"), text);
        assert_eq!((&*words(&part), part.notes()), (expected, whole.notes()));
    }
    assert!(
        read_with(&ListReader::new().only_length_of("a"), text)
            .dictionary()
            .is_empty()
    );
}

#[test]
fn progress_reaches_its_total() {
    let (sender, reports) = std::sync::mpsc::channel();
    let reader =
        ListReader::new().on_progress(move |done, total| sender.send((done, total)).unwrap());
    read_with(&reader, &"cold\n".repeat(100_000));
    assert_eq!(reports.try_iter().max(), Some((500_000, 500_000)));
}

#[test]
fn the_built_in_list_has_both_spellings_and_commonness() {
    let english = built_in();
    for word in [
        "grey", "gray", "axe", "colour", "color", "café", "a", "cocktail",
    ] {
        assert!(english.contains(&english.normalise(word)), "{word}");
    }
    assert!(!english.contains("cs"));
    assert!(english.rank("night") < english.rank("nite"));
    assert!(english.rank("house") < english.rank("adze"));
}

#[test]
fn one_length_of_the_built_in_list_is_all_its_words_of_that_length() {
    for reader in [ListReader::new(), ListReader::new().digraphs(["th"])] {
        let whole = reader.read_built_in().unwrap().into_dictionary();
        for letters in 0..30 {
            let part = reader.clone().only_length(letters).read_built_in().unwrap();
            let expected = whole.words_of_length(letters);
            assert!(part.dictionary().words().eq(expected), "{letters}");
        }
    }
}

#[test]
fn options_apply_to_the_built_in_list() {
    assert_eq!(notes(&ListReader::new().read_built_in().unwrap()), "");
    let list = ListReader::new()
        .exclude(["House"])
        .top(1000)
        .read_built_in()
        .unwrap();
    let has = |word| list.dictionary().contains(word);
    assert_eq!(
        (has("water"), has("house"), has("adze")),
        (true, false, false)
    );
}
