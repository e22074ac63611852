//! Writing each letter with several characters changes no answer.

use word_ladder_core::{DictionaryBuilder, LetterRules, Split};
use word_ladder_explore::{Deadline, Finder, Judging, Ladder, Longest, Measures, Query, WordGraph};

use crate::brute_force::List;
use crate::puzzles::request;

/// The answers to many questions, in a form that does not depend on spelling.
fn answers(list: &List, rules: LetterRules, spell: impl Fn(&str) -> String) -> Vec<Option<usize>> {
    let mut builder = DictionaryBuilder::with_rules(rules);
    for word in list.words() {
        builder.push(&spell(word)).unwrap();
    }
    let graph: WordGraph = list.graph_of(builder.build().unwrap());
    let mut finder = Finder::new(&graph);
    let steps = |ladder: Option<Ladder>| ladder.map(|ladder| ladder.steps());
    let puzzles = request(&graph, (4, 2), |asked| asked.no_suffix = vec![spell("é")]);
    let table = Measures::new(&graph).words().unwrap();
    let mut answers = vec![
        Some(puzzles.generate().unwrap().count()),
        steps(Longest::new(&graph).letters(4).find().unwrap()),
        Some(table.rows().map(|row| row.letters).sum::<u32>() as usize),
    ];
    let (start, end) = (spell("aaaé"), spell("ééaa"));
    let query = Query::new(&start, &end);
    for word in list.words().filter(|word| word.chars().count() == 4) {
        let Some(ladder) = finder.via(&query, &spell(word)).unwrap() else {
            answers.push(None);
            continue;
        };
        let (words, rules) = (Vec::from_iter(ladder.words()), Judging::new().end(&end));
        let verdict = finder.judge(&words, &rules, Deadline::NONE).unwrap();
        assert!(verdict.is_valid(), "{ladder}");
        answers.extend([verdict.par(), Some(finder.detour(&ladder))]);
    }
    let exact = finder.exactly(&query, 5).unwrap();
    let count = exact.count(Deadline::NONE, |_| ()).unwrap();
    answers.push(count.to_u64().map(|count| count as usize));
    let levels = finder.reachable(&start, None, Deadline::NONE).unwrap();
    answers.extend(levels.iter().map(|level| Some(level.len())));
    answers
}

#[test]
fn digraphs_and_spaced_letters_answer_as_single_characters_do() {
    let long = |letter| match letter {
        'a' => "ch",
        'é' => "c",
        'z' => "ll",
        _ => "dzs",
    };
    for seed in 0..45 {
        let (list, _) = List::random(seed, 70);
        let expected = answers(&list, LetterRules::default(), str::to_owned);
        let digraphs = LetterRules::default().digraphs(["ch", "ll", "dzs"]);
        let joined = |word: &str| word.chars().map(long).collect();
        assert_eq!(answers(&list, digraphs, joined), expected, "seed {seed}");
        let spaces = LetterRules::default().split(Split::Spaces);
        let spaced = |word: &str| Vec::from_iter(word.chars().map(long)).join(" ");
        assert_eq!(answers(&list, spaces, spaced), expected, "seed {seed}");
    }
}
