use std::collections::BTreeSet;

use super::*;
use crate::{Accents, Error, LetterRules, MAX_LETTERS, Split};

fn scored(entries: &[(&str, f64)]) -> Dictionary {
    let mut builder = DictionaryBuilder::new();
    for &(word, score) in entries {
        builder.push_with_commonness(word, score).unwrap();
    }
    builder.build().unwrap()
}

#[test]
fn words_come_back_sorted_and_distinct_from_every_kind_of_key() {
    let mut rng = fastrand::Rng::with_seed(3);
    for alphabet in ["ab", "acgt", "abcdeżółć", "一二三四五𠀀"] {
        let letters: Vec<char> = alphabet.chars().collect();
        let mut word = |length| (0..length).map(|_| rng.choice(&letters).unwrap()).collect();
        let words: Vec<String> = (0..12_000).map(|n| word(1 + n % 140)).collect();
        let expected: BTreeSet<_> = words.iter().map(|w| (w.chars().count(), w)).collect();

        let dictionary = Dictionary::from_words(&words).unwrap();
        assert!(
            dictionary
                .words()
                .eq(expected.iter().map(|(_, word)| word.as_str()))
        );
        assert!(words.iter().all(|word| dictionary.contains(word)));
        for other in (1..140).map(word) {
            assert_eq!(dictionary.contains(&other), words.contains(&other));
        }
    }
}

#[test]
fn a_rank_counts_the_commoner_words() {
    let dictionary = scored(&[
        ("hot", 5.0),
        ("a", 9.0),
        ("dot", 5.0),
        ("cog", 1.0),
        ("COG", 7.0),
    ]);
    let ranks = ["a", "cog", "dot", "hot", "cat"].map(|word| dictionary.rank(word));
    assert_eq!(ranks, [Some(0), Some(1), Some(2), Some(2), None]);
    assert!(!scored(&[("hot", 5.0), ("dot", 5.0)]).has_commonness());
}

#[test]
fn a_refused_word_leaves_no_trace() {
    let mut builder = DictionaryBuilder::new();
    let letters = MAX_LETTERS + 1;
    assert_eq!(builder.push(""), Err(Error::EmptyWord));
    assert_eq!(
        builder.push(&"z".repeat(letters)),
        Err(Error::WordTooLong { letters })
    );
    assert_eq!(builder.push(&"a".repeat(MAX_LETTERS)), Ok(()));
    assert_eq!(builder.build().unwrap().alphabet(), ['a']);
}

#[test]
fn merged_words_and_queries_follow_the_first_builders_accents() {
    let mut other = DictionaryBuilder::new();
    other.push("Café").unwrap();
    let dictionary = DictionaryBuilder::with_rules(LetterRules::default().accents(Accents::Fold))
        .merge(other)
        .build()
        .unwrap();
    assert!(dictionary.words().eq(["cafe"]));
    assert_eq!(dictionary.normalise("CAFÉ"), "cafe");
}

#[test]
fn long_letters_survive_merging_builders_that_met_them_in_another_order() {
    let rules = LetterRules::default().split(Split::Spaces);
    let builder = |words: &[&str]| {
        let mut builder = DictionaryBuilder::with_rules(rules.clone());
        words.iter().for_each(|word| builder.push(word).unwrap());
        builder
    };
    let mut merged =
        builder(&["K AE T"]).merge(builder(&["T AE K", "ZH"]).merge(builder(&["K AO"])));
    merged.push("AO T K").unwrap();
    let dictionary = merged.build().unwrap();
    let expected = ["zh", "k ao", "ao t k", "k ae t", "t ae k"];
    assert_eq!(Vec::from_iter(dictionary.words()), expected);
    assert!(expected.iter().all(|word| dictionary.contains(word)));
    assert!(!dictionary.contains("k iy t"));
}

#[test]
fn words_that_the_known_list_lacks_are_rarest() {
    let all = Dictionary::from_words(["cot", "dot", "lot", "ox"]).unwrap();
    let dictionary = all.with_known_words(&scored(&[("the", 9.0), ("lot", 5.0), ("dot", 1.0)]));
    let ranks = ["lot", "dot", "cot", "ox"].map(|word| dictionary.rank(word).unwrap());
    assert_eq!(ranks, [0, 1, 2, 2]);
    assert_eq!(
        ranks.map(|rank| dictionary.is_known(rank)),
        [true, true, false, false]
    );
    assert!(!all.with_known_words(&scored(&[])).is_known(0));
}

#[test]
fn an_edited_dictionary_keeps_its_commonness_and_letter_rules() {
    let mut builder = DictionaryBuilder::with_rules(LetterRules::default().accents(Accents::Fold));
    for (word, count) in [
        ("the", 9.0),
        ("café", 7.0),
        ("cot", 5.0),
        ("dot", 5.0),
        ("ox", 1.0),
    ] {
        builder.push_with_commonness(word, count).unwrap();
    }
    let old = builder.build().unwrap();
    let new = old.without_words(["THÉ", "absent"]).unwrap();
    let new = new.with_words(["Née", "cot"]).unwrap();
    let ranks = ["the", "cafe", "cot", "dot", "ox", "nee"].map(|word| new.rank(word));
    assert_eq!(ranks, [None, Some(0), Some(1), Some(1), Some(3), Some(4)]);
    assert!(new.is_known(4) && old.contains("the"));
    assert_eq!(old.with_words([""]).err(), Some(Error::EmptyWord));
}

#[test]
fn hidden_and_new_words_stay_unknown_through_edits() {
    let hidden = Dictionary::from_words(["cot"]).unwrap();
    let plain = Dictionary::from_words(["cot", "dot", "lot"]).unwrap();
    for all in [plain, scored(&[("cot", 9.0), ("dot", 5.0), ("lot", 1.0)])] {
        let edited = all.with_hidden_words(&hidden).with_words(["hot"]).unwrap();
        let edited = edited.without_words(["dot"]).unwrap();
        let known = ["cot", "hot", "lot"].map(|word| edited.is_known(edited.rank(word).unwrap()));
        assert_eq!(known, [false, false, true]);
    }
}

/// Long lists of few letters are packed while they are read, and dense ones are sorted by bitmap.
#[test]
fn a_letter_that_comes_late_recodes_the_words_packed_before_it() {
    let mut rng = fastrand::Rng::with_seed(3);
    for (letters, late) in [
        (8, "t"),
        (8, "a"),
        (8, "z"),
        (8, "é"),
        (16, "t"),
        (16, "az"),
    ] {
        let mut word = |alphabet: &str| -> String {
            let alphabet = Vec::from_iter(alphabet.chars());
            (0..letters)
                .map(|_| alphabet[rng.usize(..alphabet.len())])
                .collect()
        };
        let mut words = Vec::from_iter((0..20_000).map(|_| word("cgt")));
        words.extend((0..9000).map(|_| word(&format!("cg{late}"))));
        let mut builder = DictionaryBuilder::new();
        words.iter().for_each(|word| builder.push(word).unwrap());
        words.sort_unstable();
        words.dedup();
        assert!(
            builder.build().unwrap().words().eq(words),
            "{letters} letters, then {late}"
        );
    }
}
