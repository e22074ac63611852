use word_ladder::{Contraction, Dictionary, Error, HubLabels, Moves, Query, Solver, WordGraph};
use word_ladder_index::{Index, IndexWriter};

use crate::{answers, bytes_with_labels, sample};

fn reopened(bytes: &[u8]) -> WordGraph {
    let index = Index::from_bytes(bytes).unwrap();
    index.verify().unwrap();
    index.graph().unwrap()
}

fn ranked_words(graph: &WordGraph) -> Vec<(String, Option<(u32, bool)>)> {
    let dictionary = graph.dictionary();
    let rank = |word: &str| dictionary.rank(word).map(|r| (r, dictionary.is_known(r)));
    dictionary.words().map(|w| (w.clone(), rank(&w))).collect()
}

#[test]
fn an_index_answers_as_its_graph_did_under_every_set_of_moves() {
    for moves in Moves::sets() {
        let graph = sample(moves);
        let opened = reopened(&bytes_with_labels(&graph));
        assert_eq!(opened.moves(), moves);
        assert_eq!(opened.dictionary().rules(), graph.dictionary().rules());
        assert_eq!(ranked_words(&opened), ranked_words(&graph));
        assert_eq!(opened.stats(), graph.stats());
        assert_eq!(answers(&opened), answers(&graph));
    }
}

#[test]
fn known_words_and_empty_lists_are_kept() {
    let [all, known, none] = [&["cot", "dot", "μας"][..], &["dot"], &[]]
        .map(|words| Dictionary::from_words(words).unwrap());
    for graph in [all.with_known_words(&known), none].map(WordGraph::new) {
        let opened = reopened(&bytes_with_labels(&graph));
        assert_eq!(ranked_words(&opened), ranked_words(&graph));
    }
}

#[test]
fn saved_labels_need_no_budget() {
    let graph = sample(Moves::CHANGE);
    let length = |bytes: Vec<u8>| {
        let mut solver = HubLabels::builder(&reopened(&bytes)).budget(0).build();
        solver.length(&Query::new("aae", "ttt"))
    };
    assert_eq!(length(bytes_with_labels(&graph)), Ok(4));
    let unlabelled = IndexWriter::new(&graph).to_bytes().unwrap();
    assert!(matches!(
        length(unlabelled),
        Err(Error::IndexTooLarge { .. })
    ));
}

#[test]
fn a_saved_contraction_is_used_as_it_was_saved() {
    let (graph, query) = (sample(Moves::CHANGE), Query::new("aae", "ttt"));
    let mut traces = Vec::new();
    for (budget, later_budget) in [(u64::MAX, 0), (0, u64::MAX)] {
        let mut built = Contraction::builder(&graph).budget(budget).build();
        let bytes = IndexWriter::new(&graph).contraction(&built).to_bytes();
        let mut opened = Contraction::builder(&reopened(&bytes.unwrap()))
            .budget(later_budget)
            .on_progress(|_, _| panic!("nothing is left to build"))
            .build();
        assert_eq!(opened.trace(&query), built.trace(&query));
        traces.push(opened.trace(&query).unwrap());
    }
    // Only the search of the core expands its words.
    assert!(traces[0].expanded() < traces[1].expanded());
}

#[test]
fn the_bytes_do_not_depend_on_the_threads() {
    let bytes_on = |threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build();
        pool.unwrap()
            .install(|| bytes_with_labels(&sample(Moves::EDIT)))
    };
    assert!(bytes_on(1) == bytes_on(7));
}

/// Users keep such files, so this one is never to be remade.
#[test]
fn a_file_of_version_1_opens_whole() {
    let (opened, graph) = (
        reopened(include_bytes!("version-1.index")),
        sample(Moves::EDIT),
    );
    assert_eq!(ranked_words(&opened), ranked_words(&graph));
    assert_eq!(opened.stats(), graph.stats());
    let lengths = |graph| {
        let answers = answers(graph).into_iter();
        Vec::from_iter(
            answers.map(|answer| answer.map(|ladder| ladder.map(|ladder| ladder.length()))),
        )
    };
    assert_eq!(lengths(&opened), lengths(&graph));
    let mut saved_only = HubLabels::builder(&opened).budget(0).build();
    assert_eq!(saved_only.length(&Query::new("aae", "ttt")), Ok(4));
}
