//! From the list options to a graph, reading and linking no more than the command needs.

use anyhow::Result;
use word_ladder::WordGraph;
use word_ladder_lists::WordList;

use crate::args::Common;
use crate::output::text::Counted;
use crate::output::{Progress, note};

pub(crate) const LINKING: &str = "Linking the words";

/// The words that a command needs. Unless the moves keep the length, it gets them all.
#[derive(Clone, Copy)]
pub(crate) enum Keep<'a> {
    All,
    LengthOf(&'a str),
    Letters(usize),
}

/// Starts the threads, reads the list and prints its notes.
pub(crate) fn list(common: &Common, keep: Keep) -> Result<WordList> {
    common.start_threads()?;
    let progress = Progress::start("Reading the list");
    let mut reader = common.list.reader()?.on_progress(progress.fraction(""));
    if common.list.moves().keeps_length() {
        reader = match keep {
            Keep::All => reader,
            Keep::LengthOf(word) => reader.only_length_of(word.trim()),
            Keep::Letters(letters) => reader.only_length(letters),
        };
    }
    let list = reader.open(common.dict.as_deref())?;
    drop(progress);
    list.notes().iter().for_each(note);
    Ok(list)
}

/// The graph of [`list`], with no links built yet.
pub(crate) fn graph(common: &Common, keep: Keep) -> Result<WordGraph> {
    Ok(common.list.graph(list(common, keep)?.into_dictionary()))
}

/// Builds the links of one word length, or of all.
pub(crate) fn link(graph: &WordGraph, letters: Option<usize>) -> Result<()> {
    let _progress = Progress::start(LINKING);
    match letters {
        None => drop(graph.layers()?),
        Some(letters) if graph.dictionary().words_of_length(letters).len() == 0 => note(
            format_args!("the list has no word of {}", Counted(letters, "letter")),
        ),
        Some(letters) => _ = graph.layer(letters)?,
    }
    Ok(())
}

/// Builds the links of the words as long as `word`.
pub(crate) fn link_length_of(graph: &WordGraph, word: &str) -> Result<()> {
    let dictionary = graph.dictionary();
    let letters = dictionary
        .rules()
        .letters(&dictionary.normalise(word.trim()))
        .count();
    Ok(Progress::during(LINKING, || {
        graph.layer(letters).map(drop)
    })?)
}

/// The graph of one word length or of all, with its links built.
pub(crate) fn linked_graph(common: &Common, letters: Option<usize>) -> Result<WordGraph> {
    let graph = graph(common, letters.map_or(Keep::All, Keep::Letters))?;
    link(&graph, letters)?;
    Ok(graph)
}
