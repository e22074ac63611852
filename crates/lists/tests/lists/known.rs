use word_ladder_lists::{ListReader, ListSource, WordList};

use crate::{notes, read_with, words};

const LIST: &str = "card,9\ncold,8\ncord,7\ncurf,6\n";

fn knowing(text: &str) -> ListReader {
    ListReader::new().common(ListSource::Bytes(text.into()))
}

pub(crate) fn unknown(list: &WordList) -> Vec<String> {
    let dictionary = list.dictionary();
    let is_unknown = |word: &String| !dictionary.is_known(dictionary.rank(word).unwrap());
    dictionary.words().filter(is_unknown).collect()
}

#[test]
fn commonness_comes_from_the_known_words_and_every_word_stays() {
    let list = read_with(&knowing("warm 9\nCORD 5\ncold 3\n"), LIST);
    assert_eq!(words(&list), "cord cold card curf");
    assert_eq!(unknown(&list), ["card", "curf"]);
    assert!(notes(&list).starts_with("--common: "));
    let built_in = ListReader::new().common(ListSource::BuiltIn);
    assert_eq!(unknown(&read_with(&built_in, LIST)), ["curf"]);
    assert!(notes(&read_with(&knowing("warm\n"), LIST)).contains("none of the words"));
}

#[test]
fn ranked_and_top_apply_to_the_known_words() {
    let list = read_with(&knowing("cord\ncold\ncard\n").ranked(true).top(2), LIST);
    assert_eq!(words(&list), "cord cold card curf");
    assert_eq!(unknown(&list), ["card", "curf"]);
}

#[test]
fn hidden_words_stay_and_are_unknown() {
    let list = read_with(&ListReader::new().hide(["CARD", "warm"]), LIST);
    assert_eq!(words(&list), "cold cord curf card");
    assert_eq!(unknown(&list), ["card"]);
    let list = read_with(&knowing("card\ncold\n").hide(["card"]), LIST);
    assert_eq!(unknown(&list), ["card", "cord", "curf"]);
}

#[test]
fn a_named_measure_is_that_of_the_known_words() {
    let reader = knowing("word,a,b\ncord,1,9\ncold,7,4\n").count_column("b");
    assert_eq!(words(&read_with(&reader, LIST)), "cord cold card curf");
}

#[test]
fn an_error_in_the_known_words_suggests_no_option_for_the_other_list() {
    for bytes in [&b"a b\nc d\n"[..], b"n\xe9e\n", b"[\"a\"", b"a1\na2\nb\n"] {
        let reader = ListReader::new().common(ListSource::Bytes(bytes.into()));
        let message = reader.read(LIST.as_bytes()).unwrap_err().to_string();
        assert!(
            !message.contains("--format") && !message.contains("--encoding"),
            "{message}"
        );
    }
}
