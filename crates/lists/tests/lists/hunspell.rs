use std::fs;

use word_ladder_lists::{ListError, ListReader, ListSource, WordList};

use crate::words;

fn read(reader: &ListReader, aff: &[u8], dic: &[u8]) -> Result<WordList, ListError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("xx.aff"), aff).unwrap();
    fs::write(folder.path().join("xx.dic"), dic).unwrap();
    reader.read_path(folder.path().join("xx.dic"))
}

#[test]
fn the_affix_file_names_the_encoding() {
    let cases: [(&[u8], &[u8], &str); 3] = [
        (b"# \xb3\nSET ISO8859-2\n", b"1\n\xb3\xb1ka\n", "łąka"),
        (b"SET microsoft-cp1251\r\n", b"1\r\n\xe4\xe0/A\r\n", "да"),
        (
            b"\xef\xbb\xbfSET UTF-8\n# \xff\n",
            "1\nçay\n".as_bytes(),
            "çay",
        ),
    ];
    for (aff, dic, expected) in cases {
        assert_eq!(
            words(&read(&ListReader::new(), aff, dic).unwrap()),
            expected
        );
    }
}

#[test]
fn an_unknown_encoding_is_an_error_unless_another_is_named() {
    let (aff, dic) = (b"SET ISCII-DEVANAGARI\n", b"1\ncold\n");
    let message = read(&ListReader::new(), aff, dic).unwrap_err().to_string();
    assert!(message.contains("xx.aff") && message.contains("ISCII"));
    let reader = ListReader::new().encoding("utf-8".parse().unwrap());
    assert_eq!(words(&read(&reader, aff, dic).unwrap()), "cold");
}

#[test]
fn stems_that_are_no_words_alone_are_left_out_in_every_notation() {
    for (aff, dic) in [
        (
            "NEEDAFFIX n\nFORBIDDENWORD !",
            "a/N po:n\nb/An\nc/!\nd/n\na/n",
        ),
        ("FLAG long\nONLYINCOMPOUND bc", "a/abcd\nb/aabc"),
        ("FLAG num\nNEEDAFFIX 12", "a/1,2,112\nb/3,12"),
        ("FLAG UTF-8\nPSEUDOROOT é", "a/è\nb/é"),
        ("AF 2\nAF AB # 1\nAF A2 # 2\nNEEDAFFIX 2", "a/1\nb/2"),
    ] {
        let dic = format!("2 stems\n{dic}");
        let list = read(&ListReader::new(), aff.as_bytes(), dic.as_bytes()).unwrap();
        assert_eq!(words(&list), "a", "{aff}");
    }
}

#[test]
fn both_files_may_be_given_as_bytes() {
    let source = ListSource::Hunspell {
        dic: b"2\n\xb3\xb1ka\nb/n\n".into(),
        aff: b"SET ISO8859-2\nNEEDAFFIX n\n".into(),
    };
    let list = ListReader::new().read_source(&source).unwrap();
    assert_eq!(words(&list), "łąka");
}

#[test]
fn an_encoding_error_points_to_the_affix_file() {
    let error = read(&ListReader::new(), b"", b"1\n\xb3\xb1ka\n").unwrap_err();
    assert!(error.to_string().contains(".aff"), "{error}");
}

#[test]
fn an_escaped_slash_is_part_of_the_stem() {
    let reader = ListReader::new().any_symbols(true);
    assert_eq!(words(&read(&reader, b"", br"a\/b/X").unwrap()), "a/b");
}
