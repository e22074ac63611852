use word_ladder_lists::{Format, ListFault, ListReader};

use crate::{notes, read, read_with, utf16, words};

#[test]
fn errors_name_the_cause_and_the_mend() {
    let nested = "[".repeat(100_000);
    let unmarked = utf16("cold\ncord\n");
    let cases: &[(&[u8], &[&str])] = &[
        (b"", &["empty"]),
        (b"# nothing\n\n", &["empty"]),
        (b"[]", &["empty"]),
        (b"cold cord\ncard ward\n", &["cold cord", "--format"]),
        (
            b"cold\r\ncord\rn\xe9e\n",
            &["line 3", "--encoding", "language", "WHATWG"],
        ),
        (b"\x89PNG\r\n\x1a\n\0\0\0\r", &["binary", "png"]),
        (b"PK\x03\x04\x14\0\0\0cold", &["zip", "unpack"]),
        (
            b"\xff\xfea\0\n\0\0\xd8b\0",
            &["line 2", "UTF-16LE", "damaged"],
        ),
        (b"\xff\xfea\0b", &["line 1", "cut short"]),
        (b"PK\x03\x04\x14\0\0\0xl/workbook.xml", &["xlsx", "CSV"]),
        (b"\xff\xfe\0\0a\0\0\0", &["save the text as UTF-8"]),
        (&unmarked, &["NUL", "--encoding"]),
        (b"101\n110\n", &["no usable word", "--any-symbols"]),
        (
            b"a1\na2\ncold\n",
            &["over half", "--any-symbols", "--format"],
        ),
        (b"[\"cold\",\n", &["JSON", "line 2"]),
        (b"[\"cold\"] [\"cord\"]", &["JSON", "trailing"]),
        (
            b"{\"a\": [\"cold\"],\n\"b\": [\"cord\"]}",
            &["several", "1 and 2"],
        ),
        (
            b"A = ['cold', 'cord']\nB = ['card', 'ward']\n",
            &["several"],
        ),
        (b"[{\"id\": 5}]", &["field of text"]),
        (b"{\"words\": []}", &["found no words"]),
        (b"const words = [\"cold\", \"cord\"", &["ends inside"]),
        (nested.as_bytes(), &["JSON", "too deeply"]),
    ];
    for (bytes, expected) in cases {
        let message = ListReader::new().read(*bytes).unwrap_err().to_string();
        assert!(
            expected.iter().all(|part| message.contains(part)),
            "{message}"
        );
    }
}

#[test]
fn bytes_outside_a_named_encoding_are_an_error() {
    let reader = ListReader::new().encoding("shift_jis".parse().unwrap());
    let error = reader.read(&b"cold\n\x81\n"[..]).unwrap_err();
    assert!(matches!(
        error.fault(),
        ListFault::Undecodable { line: 2, .. }
    ));
}

#[test]
fn a_format_accepts_a_list_that_is_mostly_skipped() {
    let reader = ListReader::new().format(Format::Lines);
    assert_eq!(words(&read_with(&reader, "a1\na2\ncold\n")), "cold");
}

#[test]
fn top_needs_commonness() {
    for text in ["cold\ncord\n", "cold,1\ncord,1\n"] {
        let error = ListReader::new().top(1).read(text.as_bytes()).unwrap_err();
        assert!(matches!(error.fault(), ListFault::NoCommonness));
    }
}

#[test]
fn the_longest_word_is_counted_in_letters() {
    let list = read(&format!(
        "{}\n{}\n",
        "e\u{301}".repeat(255),
        "e".repeat(256)
    ));
    assert_eq!(words(&list), "é".repeat(255));
    assert!(notes(&list).contains("255 letters") && notes(&list).len() < 200);
}

#[test]
fn a_missing_file_and_a_folder_are_named() {
    let folder = tempfile::tempdir().unwrap();
    let message = |path| ListReader::new().read_path(path).unwrap_err().to_string();
    assert!(message(folder.path().join("absent.txt")).contains("absent.txt"));
    assert!(message(folder.path().to_owned()).contains("folder"));
}

#[test]
#[cfg(unix)] // Elsewhere the file may not be sparse.
fn a_file_past_the_limit_is_refused() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let too_many = word_ladder_lists::MAX_LIST_BYTES + 1;
    file.as_file().set_len(too_many).unwrap();
    let error = ListReader::new().read_path(&file).unwrap_err();
    assert!(matches!(error.fault(), ListFault::TooLarge));
}
