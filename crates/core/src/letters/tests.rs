use super::*;

fn rules() -> LetterRules {
    LetterRules::default()
}

#[test]
fn each_word_has_one_spelling() {
    let folding = || rules().accents(Accents::Fold);
    for (rules, given, expected) in [
        (rules(), "CAFE\u{301}", "caf\u{e9}"),
        (rules(), "ΟΔΟΣ", "οδος"),
        (rules(), "ςοφοσ", "σοφος"),
        (rules(), "İZMI\u{307}R", "izmir"),
        (rules(), "Ĳsﬂa\u{ad}t\u{200c}", "ijsflat"),
        (rules().case(Case::Turkish), "IŞIĞİ", "ışıği"),
        (rules().case(Case::Turkish), "I\u{302}ki", "îki"),
        (rules().case(Case::Turkish), "I\u{307}ki", "iki"),
        (folding().case(Case::Turkish), "I\u{302}ki", "iki"),
        (rules(), "അവന\u{d4d}\u{200d}", "അവൻ"),
        (rules(), "അവന\u{d4d}", "അവന\u{d4d}"),
        (rules().case(Case::Keep), "Ĳs", "IJs"),
        (folding(), "Éclair", "eclair"),
        (folding().case(Case::Keep), "Éclair", "Eclair"),
        (folding(), "οδός", "οδος"),
        (folding(), "чай", "чай"),
        (rules().same("ß", "ss"), "MAẞE", "masse"),
        (rules().same("Á", "A").same("ph", "f"), "Phá", "fa"),
        (rules().same("a", "b").same("b", "c"), "abc", "ccc"),
        (rules().same("'", ""), "o'er", "oer"),
        (rules().split(Split::Spaces), " K  AE\tT ", "k ae t"),
    ] {
        assert_eq!(rules.normalise(given), expected);
        assert_eq!(rules.normalise(expected), expected);
    }
}

#[test]
fn words_divide_into_letters() {
    let hungarian = rules().digraphs(["DZ", "dzs", "sz"]);
    let graphemes = rules().split(Split::Graphemes);
    for (rules, word, expected) in [
        (&rules(), "μας", "μ|α|σ"),
        (&hungarian, "dzsessz", "dzs|e|s|sz"),
        (&graphemes, "மரம்", "ம|ர|ம்"),
        (
            &graphemes.clone().digraphs(["ng"]),
            "ng\u{308}a",
            "ng\u{308}|a",
        ),
        (&rules().split(Split::Spaces), "ch ae t", "ch|ae|t"),
    ] {
        assert_eq!(Vec::from_iter(rules.letters(word)).join("|"), expected);
    }
}
