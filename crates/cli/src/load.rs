//! From the list options to a graph, reading and linking no more than the command needs.

use std::slice;

use anyhow::Result;
use word_ladder::{Moves, Query, WordGraph};
use word_ladder_lists::WordList;

use crate::args::Common;
use crate::output::text::Counted;
use crate::output::{Progress, note};

pub(crate) const LINKING: &str = "Linking the words";

/// Starts the threads, reads the list and prints its notes.
///
/// Under change moves, only the words as long as `like` are kept.
pub(crate) fn list(common: &Common, like: Option<&str>) -> Result<WordList> {
    common.start_threads()?;
    let progress = Progress::start("Reading the list");
    let mut reader = common.list.reader()?.on_progress(progress.fraction(""));
    if let (Some(word), Moves::Change) = (like, common.list.moves()) {
        reader = reader.only_length_of(word);
    }
    let list = reader.open(common.dict.as_deref())?;
    drop(progress);
    list.notes().iter().for_each(note);
    Ok(list)
}

/// The graph of [`list`], with no links built yet.
pub(crate) fn graph(common: &Common, like: Option<&str>) -> Result<WordGraph> {
    Ok(common.list.graph(list(common, like)?.into_dictionary()))
}

/// The graph of one word length or of all, with its links built.
pub(crate) fn linked_graph(common: &Common, letters: Option<usize>) -> Result<WordGraph> {
    let like = letters.map(|letters| "a".repeat(letters));
    let graph = graph(common, like.as_deref())?;
    if let Some(letters) = letters.filter(|&n| graph.dictionary().words_of_length(n).len() == 0) {
        note(format_args!(
            "the list has no word of {}",
            Counted(letters, "letter")
        ));
    }
    Progress::during(LINKING, || graph.layers().map(drop))?;
    Ok(graph)
}

/// The graph for one query, with no links built yet. Checks the ends, and notes unlisted ones.
pub(crate) fn graph_for(common: &Common, query: &Query) -> Result<WordGraph> {
    let graph = graph(common, Some(query.start()))?;
    graph.apply_rules(query)?;
    let [start, end] = [query.start(), query.end()].map(|word| graph.dictionary().normalise(word));
    if start != end {
        note_if_unlisted(&graph, &start);
    }
    note_if_unlisted(&graph, &end);
    Ok(graph)
}

/// Builds the links that `query` needs, so that its time limit is spent on the search alone.
pub(crate) fn link(graph: &WordGraph, query: &Query) -> Result<()> {
    Ok(Progress::during(LINKING, || {
        graph.prepare(slice::from_ref(query))
    })?)
}

/// An unlisted end is allowed, but it may be a typo.
pub(crate) fn note_if_unlisted(graph: &WordGraph, word: &str) {
    if !graph.dictionary().contains(word) {
        note(format_args!("\"{word}\" is not in the word list"));
    }
}
