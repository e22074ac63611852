//! Slack, via, exact steps, weights and reach, against a list of every ladder.

use std::time::Duration;

use word_ladder_core::DictionaryBuilder;
use word_ladder_explore::{Deadline, Finder, Ladder, Moves, Query, WordError, WordGraph};

use crate::brute_force::{List, Words};
use crate::extremes::cube;
use crate::{graph_under, words_of};

struct Case<'a> {
    list: &'a List,
    finder: &'a mut Finder,
    query: Query,
    avoid: Words,
    /// Every ladder that repeats no word, in code-point order.
    ladders: Vec<Words>,
    name: String,
}

/// One finder answers all the queries on a list, so that stale scratch space would show.
fn for_each_case(check: impl Fn(Case)) {
    let mut with_a_choice = 0;
    for seed in 0..450 {
        let (list, mut rng) = List::random(seed, 45);
        let mut finder = Finder::new(&list.graph());
        for _ in 0..6 {
            let letters = rng.usize(3..=4);
            let other = if list.moves.keeps_length() {
                letters
            } else {
                rng.usize(2..=4)
            };
            let [start, end] = [letters, other].map(|n| list.random_word(n, &mut rng));
            let avoid: Words = list
                .words()
                .filter(|_| rng.u8(..12) == 0)
                .cloned()
                .collect();
            let query = Query::new(&start, &end).require_end(rng.u8(..8) == 0);
            let Some(mut ladders) = list.all_ladders(&start, &end, &avoid) else {
                continue;
            };
            ladders.retain(|_| !query.requires_end() || list.contains(&end));
            with_a_choice += usize::from(ladders.len() > 5);
            finder.avoid(&avoid);
            check(Case {
                name: format!("seed {seed}, {query:?}, avoiding {avoid:?}"),
                list: &list,
                finder: &mut finder,
                query,
                avoid,
                ladders,
            });
        }
    }
    assert!(with_a_choice > 200, "only {with_a_choice} cases");
}

impl Case<'_> {
    fn par(&self) -> Option<usize> {
        self.ladders.iter().map(|ladder| ladder.len() - 1).min()
    }

    /// The highest rank of the inner words, and the sum of their ranks.
    fn rarity(&self, ladder: &Words) -> (Option<usize>, usize) {
        let inner = ladder[..ladder.len() - 1].iter().skip(1);
        let ranks = Vec::from_iter(inner.map(|word| self.list.rank_within_length(word)));
        (ranks.iter().copied().max(), ranks.iter().sum())
    }

    fn checked(&self, ladder: &Ladder) -> Words {
        let words = words_of(ladder);
        assert!(self.ladders.contains(&words), "{ladder}: {}", self.name);
        words
    }
}

#[test]
fn slack_buys_the_commonest_rarest_word() {
    for_each_case(|case| {
        assert_eq!(
            case.finder.par(&case.query),
            Ok(case.par()),
            "{}",
            case.name
        );
        for slack in [0, 1, 3, usize::MAX] {
            let par = case.par().unwrap_or(0);
            let allowed = case.ladders.iter().filter(|l| l.len() - 1 - par <= slack);
            let expected = allowed.min_by_key(|ladder| {
                let (rarest, sum) = case.rarity(ladder);
                (rarest, ladder.len(), sum)
            });
            let found = case.finder.commonest(&case.query, slack).unwrap();
            let found = found.as_ref().map(words_of);
            assert_eq!(found.as_ref(), expected, "slack {slack}, {}", case.name);
        }
    });
}

#[test]
fn via_is_shortest_without_repeats() {
    for_each_case(|case| {
        let letters = case.query.start().chars().count();
        for word in case
            .list
            .words()
            .filter(|word| word.chars().count() == letters)
        {
            let size = |ladder: &Words| (ladder.len(), case.rarity(ladder).1);
            let through = case.ladders.iter().filter(|ladder| ladder.contains(word));
            let expected = through.map(size).min();
            let found = case.finder.via(&case.query, word).unwrap();
            let found = found.map(|ladder| case.checked(&ladder));
            assert!(found.iter().all(|l| l.contains(word)), "{}", case.name);
            let found = found.map(|ladder| (ladder.len(), case.rarity(&ladder).1));
            if [case.query.start(), case.query.end()].contains(&word.as_str()) {
                assert_eq!(found.map(|size| size.0 - 1), case.par(), "{}", case.name);
            } else {
                assert_eq!(found, expected, "via {word}, {}", case.name);
            }
        }
    });
}

#[test]
fn exact_steps_are_counted_listed_and_chosen() {
    for_each_case(|case| {
        for steps in (0..14).chain([usize::MAX]) {
            let name = format!("{steps} steps, {}", case.name);
            let expected = case.ladders.iter().filter(|l| l.len() - 1 == steps);
            let expected = Vec::from_iter(expected.cloned());
            let exact = case.finder.exactly(&case.query, steps).unwrap();

            let count = exact.count(Deadline::NONE, |_| ()).unwrap();
            assert_eq!(count.to_u64(), Some(expected.len() as u64), "{name}");
            let mut listing = exact.list();
            let listed = std::iter::from_fn(|| listing.draw(Deadline::NONE, |_| ()).unwrap());
            assert_eq!(
                Vec::from_iter(listed.map(|l| words_of(&l))),
                expected,
                "{name}"
            );

            let one = exact.common(Deadline::NONE, |_| ()).unwrap();
            let one = one.map(|ladder| case.checked(&ladder));
            let quality = |ladder: &Words| (ladder.len(), case.rarity(ladder).0);
            assert_eq!(
                one.as_ref().map(quality),
                expected.iter().map(quality).min(),
                "{name}"
            );
        }
    });
}

#[test]
fn the_cheapest_ladder_is_cheapest_and_then_shortest() {
    // Some steps are free, and the two directions differ.
    let cost = |from: &str, to: &str| {
        let sum = |word: &str| word.chars().map(u32::from).sum::<u32>();
        (sum(from) + 3 * sum(to)) % 7 / 2
    };
    let price = |ladder: &Words| {
        let costs = ladder.windows(2).map(|step| cost(&step[0], &step[1]));
        (costs.map(u64::from).sum::<u64>(), ladder.len())
    };
    for_each_case(|case| {
        let found = case.finder.cheapest(&case.query, cost).unwrap();
        let found = found.map(|(ladder, total)| {
            assert_eq!(price(&case.checked(&ladder)).0, total, "{}", case.name);
            (total, ladder.length())
        });
        assert_eq!(found, case.ladders.iter().map(price).min(), "{}", case.name);
    });
}

#[test]
fn reachable_words_come_level_by_level() {
    for_each_case(|case| {
        let start = case.query.start();
        let mut unseen: Words = case.list.words().cloned().collect();
        unseen.retain(|word| word != start && !case.avoid.contains(word));
        let (mut expected, mut level) = (Vec::new(), vec![start.to_owned()]);
        while !level.is_empty() {
            let is_next = |word: &String| level.iter().any(|last| case.list.is_step(last, word));
            let next: Words;
            (next, unseen) = unseen.into_iter().partition(is_next);
            expected.extend((!next.is_empty()).then(|| next.clone()));
            level = next;
        }
        for within in [None, Some(2), Some(1), Some(0)] {
            expected.truncate(within.unwrap_or(usize::MAX));
            let found = case.finder.reachable(start, within, Deadline::NONE);
            assert_eq!(found.unwrap(), expected, "{}", case.name);
        }
    });
}

#[test]
fn a_via_word_that_cannot_serve_is_named() {
    let mut finder = Finder::new(&graph_under(&["cat", "cot", "coat"], Moves::CHANGE));
    let mut error = |word| finder.via(&Query::new("cat", "cot"), word).unwrap_err();
    assert_eq!(error("CUT"), WordError::NotListed { word: "cut".into() });
    assert_eq!(
        error("coat").to_string(),
        "\"coat\" has 4 letters, and needs 3"
    );
}

#[test]
fn slack_is_suggested_only_to_avoid_a_rare_word() {
    let mut builder = DictionaryBuilder::new();
    let ranked = ["aa", "bb", "ac", "bc", "xx", "yy", "zz", "ww", "ab"];
    for (place, word) in ranked.into_iter().enumerate() {
        builder.push_with_commonness(word, -(place as f64)).unwrap();
    }
    builder.push_with_commonness("one", 9.0).unwrap();
    builder.push_with_commonness("ore", 9.0).unwrap();
    let mut finder = Finder::new(&WordGraph::new(builder.build().unwrap()));

    let query = Query::new("aa", "bb");
    let shortest = finder.commonest(&query, 0).unwrap().unwrap();
    assert_eq!(finder.rarest_inner(&shortest), Some("ab"));
    let (slack, longer) = finder.suggest_slack(&query).unwrap().unwrap();
    assert_eq!((slack, &*longer.to_string()), (1, "aa -> ac -> bc -> bb"));
    assert_eq!((finder.detour(&shortest), finder.detour(&longer)), (0, 1));
    assert_eq!(finder.suggest_slack(&Query::new("aa", "bc")), Ok(None));

    let rarest = |words: [&str; 2]| {
        let ladder = Ladder::from_words(words).unwrap();
        assert_eq!(finder.rarest_inner(&ladder), None);
        finder.rarest(&ladder).map(str::to_owned)
    };
    assert_eq!(rarest(["aa", "ac"]).as_deref(), Some("ac"));
    assert_eq!(rarest(["one", "ore"]), None);
}

/// Plain depth-first search would not finish either of these.
#[test]
fn exact_steps_escape_dead_ends() {
    // The limit only keeps a failure from hanging.
    let deadline = Deadline::after(Duration::from_secs(600));
    let steps_found = |words: &[String], start: &str, end: &str, steps| {
        let mut finder = Finder::new(&graph_under(words, Moves::CHANGE));
        let exact = finder.exactly(&Query::new(start, end), steps).unwrap();
        let ladder = exact.common(deadline.clone(), |_| ()).unwrap();
        ladder.map(|ladder| ladder.steps())
    };
    // In a cube, every ladder between two words has the same parity.
    assert_eq!(steps_found(&cube(8), "aaaaaaaa", "aaaaaabb", 41), None);
    assert_eq!(steps_found(&cube(8), "aaaaaaaa", "aaaaaabb", 40), Some(40));

    // The only way to the end is the first word tried, and a clique lies beyond it.
    let clique = ('a'..='z')
        .chain('α'..='ρ')
        .map(|letter| format!("a{letter}"));
    let words = Vec::from_iter(clique.chain(["ba".to_owned()]));
    assert_eq!(steps_found(&words, "az", "ba", 30), Some(30));
}
