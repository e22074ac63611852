//! The options that turn a sequence of puzzles into a calendar or a test set.

use std::collections::BTreeMap;

use word_ladder_core::DictionaryBuilder;
use word_ladder_explore::{Dictionary, Moves, PuzzleOptions, Puzzles, Steps, WordError, WordGraph};

use crate::brute_force::{List, Words, both_have};
use crate::extremes::cube;
use crate::puzzles::{draw, request, unordered};
use crate::{graph_under, on_threads, words_of};

fn detour([start, end]: &[String; 2], steps: usize) -> usize {
    let letters = start.chars().zip(end.chars());
    steps.saturating_sub(letters.filter(|(one, other)| one != other).count())
}

#[test]
fn an_ending_is_seen_where_it_changes_the_spelling_before_it() {
    let is_shown = |word: &str, stem, suffix: &str| {
        let neighbour = format!("x{}", &word[1..]);
        let graph = graph_under(&[word, stem, &neighbour], Moves::CHANGE);
        let request = request(&graph, (word.len(), 1), |asked| {
            asked.no_suffix = vec![suffix.into()]
        });
        draw(request, 9).as_flattened().contains(&word.to_owned())
    };
    for (word, stem, suffix) in [
        ("homed", "home", "ed"),
        ("hopped", "hop", "ed"),
        ("hoping", "hope", "ing"),
        ("cried", "cry", "ed"),
        ("cries", "cry", "s"),
        ("happily", "happy", "ly"),
    ] {
        assert!(!is_shown(word, stem, suffix), "{word}");
    }
    // Only a vowel drops an e or doubles a letter, and no word is its own stem.
    assert!(is_shown("tens", "tene", "s") && is_shown("inns", "in", "s"));
    assert!(is_shown("home", "a", "e"));
}

#[test]
fn any_mix_of_options_gives_valid_puzzles_until_none_is_left() {
    let mut total = 0;
    for seed in 0..150 {
        let (list, mut rng) = List::random(seed, 100);
        let pairs = list.pairs();
        for _ in 0..12 {
            let [fresh, uniform, unique, no_suffix, has_known] = [(); 5].map(|()| rng.u8(..3) == 0);
            let sizes = Vec::from_iter((0..rng.usize(1..=4)).map(|_| rng.usize(1..=5)));
            let min_detour = rng.usize(..6).saturating_sub(3);
            let published = Vec::from_iter(pairs.keys().filter(|_| rng.u8(..) < 2).cloned());
            let known: Words = list
                .words()
                .filter(|_| !has_known || rng.u8(..6) > 0)
                .cloned()
                .collect();
            let mut dictionary = list.dictionary(|_| true);
            if has_known {
                dictionary = dictionary
                    .with_known_words(&list.dictionary(|word| known.iter().any(|k| k == word)));
            }
            let graph = list.graph_of(dictionary);
            let choices = Vec::from_iter(known.iter().filter(|word| word.chars().count() == 4));
            let fixed =
                [(); 2].map(|()| rng.choice(&choices).copied().filter(|_| rng.u8(..4) == 0));
            let is_fixed = |word: &String| fixed.contains(&Some(word));
            let is_shown = |word: &String| {
                let has_suffix =
                    |suffix| word.strip_suffix(suffix).is_some_and(|s| list.contains(s));
                let is_suffixed = no_suffix && (has_suffix("é") || has_suffix("za"));
                is_fixed(word) || known.contains(word) && !is_suffixed
            };
            let is_spent =
                |word: &String| !is_fixed(word) && published.as_flattened().contains(word);
            let mut left = pairs.clone();
            left.retain(|pair, all| {
                both_have(4, pair)
                    && fixed.iter().flatten().all(|word| pair.contains(word))
                    && (fixed[0].is_none() || fixed[0] != fixed[1])
                    && (!unique || all.len() == 1)
                    && detour(pair, all[0].len() - 1) >= min_detour
                    && !published.contains(pair)
                    && !(fresh && pair.iter().any(is_spent))
                    && all.iter().any(|ladder| ladder.iter().all(is_shown))
            });

            let reversed = |[start, end]: &[String; 2]| [end.clone(), start.clone()];
            let suffixes = ["É", "za"].into_iter().filter(|_| no_suffix);
            let options = PuzzleOptions {
                letters: Some(4),
                steps: Some(Steps::in_turn(sizes.clone())),
                count: None,
                seed: Some(seed),
                unique,
                min_detour: Some(min_detour),
                start: fixed[0].cloned(),
                end: fixed[1].cloned(),
                fresh,
                no_suffix: suffixes.map(str::to_owned).collect(),
                uniform,
                published: published.iter().map(reversed).collect(),
            };
            let request = Puzzles::with_options(&graph, options).unwrap();
            let mut stream = request.generate().unwrap();
            let case = format!("seed {seed}, {stream:?}");
            for &steps in sizes.iter().cycle() {
                let Some(puzzle) = stream.next().transpose().unwrap() else {
                    assert_eq!(stream.ran_out_at(), Some(steps), "{case}");
                    assert!(left.values().all(|all| all[0].len() != steps + 1), "{case}");
                    break;
                };
                let ends = [puzzle.start(), puzzle.end()].map(str::to_owned);
                let all = left.remove(&unordered(ends.clone())).expect(&case);
                assert_eq!((puzzle.steps(), all[0].len() - 1), (steps, steps), "{case}");
                assert_eq!(puzzle.count().to_u64(), Some(all.len() as u64), "{case}");
                assert!(words_of(&puzzle.commonest()).iter().all(is_shown), "{case}");
                for (end, wanted) in ends.iter().zip(fixed) {
                    assert!(wanted.is_none_or(|word| word == end), "{case}");
                    if fresh && !is_fixed(end) {
                        left.retain(|pair, _| !pair.contains(end));
                    }
                }
                total += 1;
            }
        }
    }
    assert!(total > 10_000, "only {total} puzzles");
}

#[test]
fn a_calendar_is_the_same_on_any_number_of_threads() {
    for seed in 0..15 {
        let graph = List::random(seed, 400).0.graph();
        let all = || {
            [(false, false), (true, false), (false, true), (true, true)].map(|(fresh, uniform)| {
                let request = request(&graph, (4, 2), |asked| {
                    asked.steps = Some(Steps::in_turn(2..=3));
                    (asked.fresh, asked.uniform) = (fresh, uniform);
                });
                draw(request.seed(seed), 300)
            })
        };
        assert_eq!(on_threads(5, all), on_threads(1, all), "seed {seed}");
    }
}

#[test]
fn words_that_tie_as_rarest_come_last() {
    // 24 of the 128 words are counted, so the others share rank 24, in the band of 16 to 31.
    let words = cube(7);
    let mut builder = DictionaryBuilder::new();
    for (place, word) in words.iter().enumerate() {
        let count = 24usize.saturating_sub(place);
        builder.push_with_commonness(word, count as f64).unwrap();
    }
    let graph = WordGraph::new(builder.build().unwrap());
    let puzzles = Puzzles::new(&graph, 7, 3).generate().unwrap();
    let has_uncounted = Vec::from_iter(puzzles.map(|puzzle| {
        let answer = words_of(&puzzle.unwrap().commonest());
        answer.iter().any(|word| words[24..].contains(word))
    }));
    assert_eq!(has_uncounted.len(), 128 * 35 / 2);
    assert!(has_uncounted.is_sorted() && !has_uncounted[0]);
}

/// The star's pairs are plentiful, and so found by trial. Those of the forked path are
/// mostly found by survey.
#[test]
fn uniform_favours_no_pair() {
    let star = ["aaa", "baa", "caa", "daa", "aba", "aab"].map(str::to_owned);
    let path_word = |at: usize| "b".repeat(at) + &"a".repeat(60 - at);
    let mut path = Vec::from_iter((0..=60).map(path_word));
    path.extend(["c", "d", "e"].map(|last| "b".repeat(59) + last));
    for (words, letters, steps, pairs) in [(star.to_vec(), 3, 2, 7), (path, 60, 60, 4)] {
        let graph = graph_under(&words, Moves::CHANGE);
        let mut counts = BTreeMap::new();
        for seed in 0..1400 {
            let first = draw(
                request(&graph, (letters, steps), |asked| asked.uniform = true).seed(seed),
                1,
            );
            *counts.entry(first[0].clone()).or_insert(0usize) += 1;
        }
        let expected = 1400 / (2 * pairs);
        assert_eq!(counts.len(), 2 * pairs, "{counts:?}");
        let is_near = |count: &usize| count.abs_diff(expected) < 4 * expected.isqrt();
        assert!(counts.values().all(is_near), "{counts:?}");
    }
}

#[test]
fn a_calendar_spreads_its_answers_over_the_words() {
    // Two cubes, joined by one word that half the pairs 8 steps apart have to pass.
    let half = |side: &str| Vec::from_iter(cube(9).into_iter().map(|word| word + side));
    let bridge = "aaaaaaaaacd".to_owned();
    let words = [half("cc"), half("dd"), vec![bridge.clone()]].concat();
    let graph = graph_under(&words, Moves::CHANGE);
    let crossings = |fresh| {
        let request = request(&graph, (11, 8), |asked| asked.fresh = fresh);
        let puzzles = request.generate().unwrap();
        let answers = puzzles.take(200).map(|p| words_of(&p.unwrap().commonest()));
        answers.filter(|answer| answer.contains(&bridge)).count()
    };
    let (plain, varied) = (crossings(false), crossings(true));
    assert!(plain > 80 && varied < 20, "{plain}, {varied}");
}

#[test]
fn a_fixed_word_that_cannot_serve_is_named() {
    let known = Dictionary::from_words(["cat", "cot"]).unwrap();
    let all = Dictionary::from_words(["cat", "cot", "cwt", "coat"]).unwrap();
    let graph = WordGraph::new(all.with_known_words(&known));
    let ending = |word: &str| {
        let options = PuzzleOptions {
            end: Some(word.into()),
            ..PuzzleOptions::new(3, 1)
        };
        Puzzles::with_options(&graph, options)
    };
    let error = |word| ending(word).unwrap_err();
    assert_eq!(error("cut"), WordError::NotListed { word: "cut".into() });
    assert_eq!(error("cwt"), WordError::NotKnown { word: "cwt".into() });
    for word in ["coat", ""] {
        assert!(matches!(
            error(word),
            WordError::WrongLength { wanted: 3, .. }
        ));
    }
    assert_eq!(draw(ending("CAT").unwrap(), 9), [["cot", "cat"]]);
}
