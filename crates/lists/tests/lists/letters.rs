use word_ladder_lists::{Case, ListReader, PairLine, PairReader, Split};

use crate::{notes, read, read_with, words};

#[test]
fn invisible_characters_and_ligatures_are_no_symbols() {
    let list = read("co\u{ad}ld\n\u{202b}cord\u{202c}\nwĳn\nمی\u{200c}رود\n");
    assert_eq!(
        (&*words(&list), list.skipped()),
        ("cold cord wijn میرود", 0)
    );
}

#[test]
fn turkish_letters_get_a_note_until_the_case_is_named() {
    for (text, expected) in [("KIRA\nKİRA\n", "kira kıra"), ("kıra\n", "kıra")] {
        assert!(notes(&read(text)).contains("--case turkish"));
        let list = read_with(&ListReader::new().case(Case::Turkish), text);
        assert_eq!((&*words(&list), &*notes(&list)), (expected, ""));
    }
}

#[test]
fn a_symbol_is_kept_in_a_digraph_or_once_respelled() {
    let reader = ListReader::new().digraphs(["l·l"]).same("'", "");
    let list = read_with(&reader, "CEL·LA\nce·la\no'er\n'\ncera\n");
    assert_eq!((&*words(&list), list.skipped()), ("oer cel·la cera", 2));
}

#[test]
fn spaces_between_letters_separate_nothing_else() {
    let reader = ListReader::new().split(Split::Spaces);
    for text in [
        "K AE1 T\n  D  AO G # dog\n",
        "K AE1 T, D AO G",
        "K AE1 T\t1\nD AO G\t1\n",
        "spelling,word\ncat,K AE1 T\ndog,D AO G\n",
        "[\"K AE1 T\", \"D AO G\"]",
    ] {
        let list = read_with(&reader, text);
        assert_eq!(
            Vec::from_iter(list.dictionary().words()),
            ["d ao g", "k ae1 t"]
        );
    }
    let pairs = PairReader::new(&b"K AE T , D AO G\nK AE\n"[..]).split(Split::Spaces);
    let pairs: Vec<PairLine> = pairs.map(Result::unwrap).collect();
    assert!(matches!(
        &pairs[..],
        [PairLine::Pair { start, end, .. }, PairLine::Bad { .. }] if start == "K AE T" && end == "D AO G"
    ));
}

/// JSON takes no short cut, so it checks those that plain lists take.
#[test]
fn a_plain_list_gives_the_words_of_each_length_under_any_rules() {
    let new = ListReader::new;
    let mut rng = fastrand::Rng::with_seed(5);
    let pieces = [
        "a", "l", "l", "s", "z", "ł", "я", "σ", "ß", "L", "ı", "ĳ", "கா", "e\u{301}", "'",
    ];
    let mut word = |_| {
        let most = if rng.u8(..50) == 0 { 80 } else { 6 };
        String::from_iter((0..rng.usize(1..most)).map(|_| pieces[rng.usize(..pieces.len())]))
    };
    let entries: Vec<String> = (0..2000).map(&mut word).collect();
    let (plain, json) = (
        entries.join("\r\n"),
        format!("[\"{}\"]", entries.join("\",\"")),
    );
    for reader in [
        new(),
        new().case(Case::Keep).exclude(["ll"]),
        new().same("ß", "ss").fold_accents(true),
        new().digraphs(["ll", "sz"]),
        new().split(Split::Graphemes),
    ] {
        let whole = read_with(&reader, &json);
        assert_eq!(words(&read_with(&reader, &plain)), words(&whole));
        for letters in 1..5 {
            let part = read_with(&reader.clone().only_length(letters), &plain);
            assert!(
                part.dictionary()
                    .words()
                    .eq(whole.dictionary().words_of_length(letters))
            );
            assert_eq!(part.notes(), whole.notes());
        }
    }
}
