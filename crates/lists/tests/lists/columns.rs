use word_ladder_lists::{ListFault, ListReader};

use crate::{notes, read, read_with, words};

fn by_counts(name: &str) -> ListReader {
    ListReader::new().count_column(name)
}

#[test]
fn numbers_that_may_be_something_else_give_no_commonness() {
    for (text, note) in [
        ("cord\t1\ncold\t2\ncard\t3\n", "--ranked"),
        ("word,count\ncord,0\ncold,1\ncard,2\n", "--ranked"),
        (r#"{"cord": 1, "cold": 2, "card": 3}"#, "--ranked"),
        ("word,a,b\ncord,9,2\ncold,5,7\ncard,1,3\n", r#""a", "b""#),
        ("cord,9,2\ncold,5,7\ncard,1,3\n", "--count-column"),
        ("word,id\ncord,17\ncold,52\ncard,31\n", "header"),
        ("word,letter count\nat,2\ncold,4\ncat,3\n", "header"),
    ] {
        let list = read(text);
        assert!(!list.dictionary().has_commonness(), "{text:?}");
        assert!(notes(&list).contains(note), "{text:?}: {}", notes(&list));
    }
}

#[test]
fn the_row_numbers_of_a_long_table_are_no_counts() {
    let word = |row: u32| String::from_iter(row.to_string().bytes().map(|b| char::from(b + 49)));
    let text = String::from_iter((1..40_000).map(|row| format!("{},{row}\n", word(row))));
    assert!(!read(&text).dictionary().has_commonness());
}

#[test]
fn options_name_columns_by_header_or_position() {
    let table = "Gloss,Entry,Level,Hits\nicy,cold,2,90\nrope,cord,1,5\nace,card,7,20\n";
    let records = r#"[{"Gloss": "icy", "Entry": "cold", "Level": 2, "Hits": 90},
        {"Gloss": "rope", "Entry": "cord", "Level": 1, "Hits": 5},
        {"Gloss": "ace", "Hits": 20, "Entry": "card", "Level": 7}]"#;
    for text in [table, records] {
        let entry = || ListReader::new().word_column("ENTRY");
        for (reader, expected) in [
            (entry().count_column("hits"), "cold card cord"),
            (entry().rank_column("level"), "cord cold card"),
            (entry().count_column("none"), "card cold cord"),
            (by_counts("4").word_column(2), "cold card cord"),
        ] {
            assert_eq!(words(&read_with(&reader, text)), expected, "{text}");
        }
        assert!(notes(&read(text)).contains("\"Gloss\"; --word-column"));
    }
}

#[test]
fn the_first_column_keeps_a_name_that_opens_with_a_number_sign() {
    let text = "# of uses,word\n4,card\n9,cord\n";
    assert_eq!(
        words(&read_with(&by_counts("# of uses"), text)),
        "cord card"
    );
}

#[test]
fn a_named_word_column_needs_no_numbers() {
    for (name, text) in [
        ("entry", "Entry\ncold\ncord\n"),
        ("entry", "tag;entry\nadj;cold\nnoun;cord\n"),
        ("2", "not warm,cold\nthin rope,cord\n"),
        ("2", r#"[["icy", "cold"], ["rope", "cord"]]"#),
        ("w", "export default [{w: 'cold'}, {w: 'cord'}]"),
    ] {
        let reader = ListReader::new().word_column(name);
        assert_eq!(words(&read_with(&reader, text)), "cold cord", "{text}");
    }
}

#[test]
fn a_wrong_name_is_an_error_that_lists_the_right_ones() {
    let table = "word,n\ncold,9\ncord,3\n";
    for (reader, text, expected) in [
        (by_counts("hits"), table, r#"has "word", "n""#),
        (by_counts("3"), table, r#"has "word", "n""#),
        (by_counts("0"), "cold,9\ncord,3\n", "has 1, 2"),
        (by_counts("hits"), r#"[{"word": "a", "n": 1}]"#, r#""n""#),
        (by_counts("word"), table, "does not hold numbers"),
        (ListReader::new().word_column("x"), "a,b\nc,d\n", r#""b""#),
    ] {
        let message = reader.read(text.as_bytes()).unwrap_err().to_string();
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn commonness_has_one_source() {
    for reader in [by_counts("n").ranked(true), by_counts("n").rank_column(2)] {
        let error = reader.read_built_in().unwrap_err();
        assert!(matches!(error.fault(), ListFault::SeveralOrders));
    }
}
