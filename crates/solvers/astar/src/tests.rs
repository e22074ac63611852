use std::time::Duration;

use word_ladder_conformance::fixtures::{graph, graph_under};

use super::*;

/// Breadth-first search on spellings; 0 if there is no ladder.
fn plain_length(words: &[String], moves: Moves, start: &str, end: &str) -> usize {
    let mut unseen: Vec<&str> = words.iter().map(String::as_str).chain([end]).collect();
    let (mut level, mut length) = (vec![start], 1);
    while !level.contains(&end) {
        if level.is_empty() {
            return 0;
        }
        let is_next = |word: &&str| level.iter().any(|last| moves.is_step(last, word));
        (level, unseen) = unseen.into_iter().partition(is_next);
        length += 1;
    }
    length
}

#[test]
fn ladders_are_as_short_as_plain_search_finds() {
    let mut rng = fastrand::Rng::with_seed(4);
    for (moves, letters) in [(Moves::CHANGE, 4..=4), (Moves::EDIT, 2..=5)] {
        let mut word = |last| {
            (0..rng.usize(letters.clone()))
                .map(|_| rng.char('a'..=last))
                .collect()
        };
        let mut searched = 0;
        for size in [30, 60, 120] {
            let words: Vec<String> = (0..size).map(|_| word('d')).collect();
            let graph = graph_under(&words, moves);
            let mut solver = AStar::new(&graph);
            for _ in 0..200 {
                // Ends are often unlisted, and may hold a letter that the list lacks.
                let (start, end) = (word('d'), word('e'));
                let query = Query::new(&start, &end);
                let expected = plain_length(&words, moves, &start, &end);
                assert_eq!(solver.length(&query), Ok(expected), "{start} to {end}");
                if let Some(ladder) = solver.solve(&query).unwrap() {
                    graph.verify(&query, &ladder).unwrap();
                }
                searched += usize::from(solver.expanded() > 0);
            }
        }
        assert!(searched > 100);
    }
}

#[test]
fn a_full_list_is_crossed_without_a_wasted_step() {
    let words: Vec<String> = (0..10_000).map(|number| format!("{number:04}")).collect();
    let mut solver = AStar::new(&graph(&words));
    assert_eq!(solver.length(&Query::new("1234", "5678")), Ok(5));
    assert_eq!(solver.expanded(), 4);
}

#[test]
fn a_timeout_leaves_the_solver_sound() {
    let words = ["hit", "hot", "dot", "dog", "cog"];
    let mut solver = AStar::new(&graph(&words));
    let late = Query::new("hit", "cog").with_deadline(Deadline::after(Duration::ZERO));
    assert_eq!(solver.solve(&late), Err(Error::TimedOut));
    assert_eq!(solver.length(&Query::new("cog", "hit")), Ok(5));
}
