use std::collections::BTreeSet;
use std::io;

use word_ladder_explore::{
    ExportError, ExportFormat, Moves, Query, ShortestLadders, WordGraph, export,
};

use crate::brute_force::{List, both_have};
use crate::graph_under;

fn exported(graph: &WordGraph, format: ExportFormat, letters: Option<usize>) -> String {
    let mut text = Vec::new();
    export(graph, format, letters, &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn diagram(graph: &WordGraph, start: &str, end: &str) -> Option<String> {
    let mut text = Vec::new();
    ShortestLadders::find(graph, &Query::new(start, end))
        .unwrap()?
        .write_dot(&mut text)
        .unwrap();
    String::from_utf8(text).ok()
}

/// The quoted names on each side of `arrow`, for words that need no escaping.
fn dot_links(dot: &str, arrow: &str) -> Vec<[String; 2]> {
    let name = |side: &str| side.split('"').nth(1).unwrap().to_owned();
    dot.lines()
        .filter_map(|line| line.split_once(arrow))
        .map(|(a, b)| [a, b].map(name))
        .collect()
}

fn sorted(mut links: Vec<[String; 2]>) -> Vec<[String; 2]> {
    links.iter_mut().for_each(|link| link.sort());
    links.sort();
    links
}

#[test]
fn exports_hold_each_link_once() {
    for seed in 0..60 {
        let (list, _) = List::random(seed, 60);
        let (graph, pairs) = (list.graph(), list.pairs());
        for letters in [None, Some(0), Some(3), Some(999)] {
            let links = pairs.keys().filter(|[a, b]| list.is_step(a, b));
            let expected: Vec<_> = links
                .filter(|link| letters.is_none_or(|n| both_have(n, link)))
                .cloned()
                .collect();

            let edges = exported(&graph, ExportFormat::Edges, letters);
            let edges = edges.lines().map(|line| line.split_once('\t').unwrap());
            assert_eq!(
                sorted(edges.map(|(a, b)| [a.into(), b.into()]).collect()),
                expected
            );

            let dot = exported(&graph, ExportFormat::Dot, letters);
            assert_eq!(sorted(dot_links(&dot, " -- ")), expected, "seed {seed}");
            let words = list
                .words()
                .filter(|w| letters.is_none_or(|n| w.chars().count() == n));
            assert_eq!(
                dot.lines().count(),
                2 + words.count() + expected.len(),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_diagram_holds_the_steps_of_the_shortest_ladders_and_no_others() {
    for seed in 0..100 {
        let (list, mut rng) = List::random(seed, 90);
        let [start, end] = [4, 4].map(|letters| list.random_word(letters, &mut rng));
        let ladders = list.ladders(&start, &end, &[]);
        let steps = ladders.iter().flat_map(|ladder| ladder.windows(2));
        let expected: BTreeSet<_> = steps
            .map(|step| [step[0].clone(), step[1].clone()])
            .collect();
        let mut drawn = dot_links(
            &diagram(&list.graph(), &start, &end).unwrap_or_default(),
            "->",
        );
        drawn.sort();
        assert_eq!(drawn, Vec::from_iter(expected), "seed {seed}");
    }
}

#[test]
fn symbols_stay_text() {
    let graph = graph_under(&["a\"", "a\\", "&lt;", "a\t"], Moves::CHANGE);
    let dot = exported(&graph, ExportFormat::Dot, None);
    for line in [
        r#""a\"" -- "a\\";"#,
        r#""&lt;" [label="&amp;lt;"];"#,
        r#""a\u{9}" [label="a\\u{9}"];"#,
    ] {
        assert!(dot.contains(line), "{line} is not in {dot}");
    }
    assert!(
        diagram(&graph, "a\"", "a\\")
            .unwrap()
            .contains(r#""a\"" -> "a\\""#)
    );
    let edges = exported(&graph, ExportFormat::Edges, None);
    assert_eq!(edges, "a\\u{9}\ta\"\na\\u{9}\ta\\\na\"\ta\\\n");
}

#[test]
fn a_line_separator_is_spelled_out() {
    let graph = graph_under(&["ab", "a\u{2028}"], Moves::CHANGE);
    assert_eq!(
        exported(&graph, ExportFormat::Edges, None),
        "ab\ta\\u{2028}\n"
    );
}

#[test]
fn output_that_does_not_fit_is_an_error() {
    let graph = graph_under(&["cat", "cot"], Moves::CHANGE);
    let result = export(&graph, ExportFormat::Edges, None, &mut [0u8; 4][..]);
    assert!(matches!(result, Err(ExportError::Io(e)) if e.kind() == io::ErrorKind::WriteZero));
}

#[test]
fn table_cells_are_neither_formulas_nor_open_quotes() {
    for (first, expected) in [
        ("=", "'=a\t'=b\n"),
        ("+", "'+a\t'+b\n"),
        ("-", "'-a\t'-b\n"),
        ("@", "'@a\t'@b\n"),
        ("'=", "''=a\t''=b\n"),
        ("'", "'a\t'b\n"),
        ("\"", "\"\"\"a\"\t\"\"\"b\"\n"),
    ] {
        let graph = graph_under(&[format!("{first}a"), format!("{first}b")], Moves::CHANGE);
        assert_eq!(exported(&graph, ExportFormat::Edges, None), expected);
    }
}
