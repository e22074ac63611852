use std::fs;

use word_ladder_lists::{ListError, ListFault, ListReader, ListSource, WordList};

use crate::known::unknown;
use crate::{notes, words};

fn read(reader: &ListReader, aff: &[u8], dic: &[u8]) -> Result<WordList, ListError> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("xx.aff"), aff).unwrap();
    fs::write(folder.path().join("xx.dic"), dic).unwrap();
    reader.read_path(folder.path().join("xx.dic"))
}

#[test]
fn the_affix_file_names_the_encoding() {
    let cases: [(&[u8], &[u8], &str); 4] = [
        (b"SFX A Y 1\nSFX A e \xe9 e\n", b"1\nne/A\n", "ne né"),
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
        ("SET UTF-8\nFLAG UTF-8\nPSEUDOROOT é", "a/è\nb/é"),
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
    let error = read(&ListReader::new(), b"SET UTF-8", b"1\n\xb3\xb1ka\n").unwrap_err();
    let message = error.to_string();
    assert!(
        message.contains("line 2") && message.contains(".aff"),
        "{error}"
    );
}

#[test]
fn an_escaped_slash_is_part_of_the_stem() {
    let reader = ListReader::new().any_symbols(true);
    assert_eq!(words(&read(&reader, b"", br"a\/b/X").unwrap()), "a/b");
}

/// A name, an `.aff`, a `.dic`, and the words. `;` stands for a line end.
#[rustfmt::skip]
const EXPANSIONS: &[[&str; 4]] = &[
    ["conditions", "SFX S Y 3;SFX S y ies [^aeiou]y;SFX S 0 s [aeiou]y;SFX S 0 s [^y]", "cat/S;fly/S;day/S", "cat cats day days flies fly"],
    ["a condition longer than the stem", "PFX P Y 1;PFX P 0 x a..", "ab/P;abé/P", "ab abé xabé"],
    ["cross products", "PFX U Y 1;PFX U 0 un .;PFX R N 1;PFX R 0 re .;SFX D Y 1;SFX D 0 ed .", "lock/UDR", "lock locked relock unlock unlocked"],
    ["two suffixes and no third", "SFX A Y 1;SFX A 0 s/A", "a/A", "a as ass"],
    ["a suffix allows a prefix", "PFX P Y 1;PFX P 0 un;SFX R Y 1;SFX R 0 able/P", "do/R", "do doable undoable"],
    ["a prefix allows a suffix", "PFX P Y 1;PFX P 0 un/R;SFX R Y 1;SFX R 0 able", "do/P", "do undo undoable"],
    ["two prefixes", "COMPLEXPREFIXES;PFX A Y 1;PFX A 0 x/B;PFX B Y 1;PFX B 0 y", "a/A", "a xa yxa"],
    ["a circumfix", "CIRCUMFIX X;PFX G Y 1;PFX G 0 ge/X;SFX T Y 2;SFX T en t/GX en;SFX T en e en", "sagen/T", "gesagt sage sagen"],
    ["an empty affix", "FLAG long;NEEDAFFIX ();SFX Pl Y 2;SFX Pl 0 0 .;SFX Pl 0 s .", "lune/Pl();dune/()", "lune lunes"],
    ["an affix that needs another", "NEEDAFFIX N;SFX A Y 1;SFX A 0 b/NC;SFX C Y 1;SFX C 0 c", "a/A", "a abc"],
    ["only in compounds", "ONLYINCOMPOUND O;SFX F Y 2;SFX F 0 s/O;SFX F 0 e", "amt/F;haus/OF", "amt amte"],
    ["a whole stem stays", "SFX A Y 1;SFX A go went", "go/A;forgo/A", "forgo forwent go"],
    ["a whole stem goes", "FULLSTRIP;SFX A Y 1;SFX A go went", "go/A", "go went"],
    ["forbidden forms", "FORBIDDENWORD F;SFX D Y 1;SFX D 0 ed", "go/D;goed/F;be/DF;ne/DF;need", "go need"],
    ["a forbidden homonym", "FORBIDDENWORD F", "a/F;a;b", "b"],
    ["a warning", "WARN W", "a/W;b", "a b"],
    ["a forbidding warning", "WARN W;FORBIDWARN;SFX S Y 1;SFX S 0 s", "a/WS;b", "b"],
    ["ignored characters", "IGNORE xy;SFX S Y 1;SFX S 0 ys", "axb/S", "ab abs"],
    ["output conversion", "OCONV 2;OCONV a e;OCONV aa o;SFX S Y 1;SFX S 0 a", "ba/S", "be bo"],
    ["aliases in rules", "FLAG num;AF 2;AF 101;AF 202;SFX 101 Y 1;SFX 101 0 b/2;SFX 202 Y 1;SFX 202 0 c", "a/1", "a ab abc"],
    ["flags of one byte", "SFX é Y 1;SFX é 0 s", "a/è", "a as"],
    ["flags of one character", "FLAG UTF-8;SFX é Y 1;SFX é 0 s", "a/è;b/é", "a b bs"],
    ["a rule that looks like a header", "SFX A Y 2;SFX A Y 0;SFX A 0 s", "aY/A", "a ay ays"],
];

fn expanded(reader: &ListReader, aff: &str, dic: &str) -> Result<WordList, ListError> {
    let file = |text: String| text.replace(';', "\n").into();
    let (aff, dic) = (file(format!("SET UTF-8;{aff}")), file(format!("9;{dic}")));
    reader.read_source(&ListSource::Hunspell { dic, aff })
}

fn sorted(list: &WordList) -> String {
    let mut words = Vec::from_iter(list.dictionary().words());
    words.sort();
    words.join(" ")
}

#[test]
fn stems_and_affixes_make_their_words() {
    for [name, aff, dic, expected] in EXPANSIONS {
        let list = expanded(&ListReader::new(), aff, dic).unwrap();
        assert_eq!(sorted(&list), *expected, "{name}");
    }
}

#[test]
fn a_stem_is_a_word_if_an_affix_leaves_it_as_it_is() {
    let aff = "NEEDAFFIX N;SFX V Y 2;SFX V er er er;SFX V er ons er;SFX W Y 1;SFX W 0 0/N";
    let list = expanded(
        &ListReader::new().stems(true),
        aff,
        "laver/VN;lever/WN;mer/V",
    )
    .unwrap();
    assert_eq!((&*sorted(&list), list.skipped()), ("laver mer", 1));
}

#[test]
fn words_that_are_not_suggested_are_hidden() {
    let aff = "NOSUGGEST !;SFX S Y 2;SFX S 0 s;SFX S 0 z/!";
    let list = expanded(&ListReader::new(), aff, "cab/S!;cot/S").unwrap();
    assert_eq!(unknown(&list), ["cab", "cabs", "cabz", "cotz"]);
    assert_eq!(list.dictionary().len(), 6);
}

#[test]
fn a_word_is_hidden_only_if_every_entry_that_is_kept_marks_it() {
    let aff = "NOSUGGEST !;NEEDAFFIX N;FORBIDDENWORD F;SFX S Y 1;SFX S 0 s;SFX Z Y 2;SFX Z 0 0/!;SFX Z 0 0";
    let plain = ListReader::new;
    for (reader, dic, hidden) in [
        (plain(), "cat;Cat/!", ""),
        (plain(), "cat/S!;cats", "cat"),
        (plain(), "cat/S;cats/!", ""),
        (plain(), "cat/NZ", ""),
        (plain(), "cat/!;cat/N", "cat"),
        (plain(), "cat/!;Cat/F", "cat"),
        (plain(), "et;ét/!", "ét"),
        (plain().fold_accents(true), "et;ét/!", ""),
        (plain().skip_capitalised(true), "Cat;cat/!", "cat"),
        (plain().skip_capitalised(true), "Cat/!;cat", ""),
        (plain().stems(true), "cat/S;cats/!", "cats"),
        // The two entries fall to different threads.
        (plain(), &format!("cat/!;{}cat", "dog;".repeat(2000)), ""),
    ] {
        let list = expanded(&reader, aff, dic).unwrap();
        assert_eq!(unknown(&list).join(" "), hidden, "{dic}");
        assert_eq!(notes(&list).contains("NOSUGGEST"), !hidden.is_empty());
        assert!(!list.dictionary().has_commonness());
    }
}

#[test]
fn work_that_makes_no_forms_is_refused_too() {
    // A long condition counts as much work, so the limit is passed after little.
    let never_fits = format!("SFX B 0 t {}é..;", ".".repeat(4000)).repeat(100);
    let rules = format!(
        "SFX A Y 100;{}SFX B Y 100;{never_fits}",
        "SFX A 0 s/B;".repeat(100)
    );
    let rivals = (0..2000).map(|number| format!("OCONV a{number} {};", "b".repeat(800)));
    let conversions = format!("OCONV 2000;{}", String::from_iter(rivals));
    for (aff, stem) in [
        (rules, "abc/A;".to_owned()),
        (conversions, "a".repeat(250) + ";"),
    ] {
        let error = expanded(&ListReader::new(), &aff, &stem.repeat(100)).unwrap_err();
        assert!(matches!(error.fault(), ListFault::TooManyForms { .. }));
    }
}

#[test]
fn what_is_not_made_is_noted() {
    for (aff, note) in [
        ("COMPOUNDFLAG C", "compound words"),
        ("SFX A Y 1;SFX B 0 s", "malformed, such as \"SFX B 0 s\""),
        ("PFX A Y 1;PFX A 0 l'", "such as \"l'ami\""),
    ] {
        let notes = notes(&expanded(&ListReader::new(), aff, "ami/A").unwrap());
        assert!(notes.contains(note), "{notes}");
    }
}

#[test]
fn too_many_forms_are_refused_and_the_stems_are_not() {
    // A long form counts as many, so the limit is passed after little work.
    let rules = format!("SFX A 0 {}/A;", "s".repeat(8000)).repeat(100);
    let (aff, dic) = (format!("SFX A Y 100;{rules}"), "a/A;".repeat(100));
    let error = expanded(&ListReader::new(), &aff, &dic).unwrap_err();
    assert!(matches!(error.fault(), ListFault::TooManyForms { .. }));
    assert!(error.to_string().contains("--stems"));
    let stems = expanded(&ListReader::new().stems(true), &aff, &dic);
    assert_eq!(sorted(&stems.unwrap()), "a");
}
