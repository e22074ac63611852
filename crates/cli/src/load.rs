//! From `--dict` and the list options to a graph, reading and linking no more than the command needs.

use std::slice;
use std::time::{Duration, Instant};

use anyhow::Result;
use word_ladder::{Query, WordGraph};
pub(crate) use word_ladder_requests::Wanted;
use word_ladder_requests::{Loaded, names_index};

use crate::args::Common;
use crate::failure;
use crate::output::text::Counted;
use crate::output::{Progress, note};

pub(crate) const LINKING: &str = "Linking the words";

/// A list that takes this long to read is worth saving as an index.
const SLOW_READING: Duration = Duration::from_secs(2);
/// With fewer entries, the time went on a slow pipe or a busy machine.
const MANY_ENTRIES: u64 = 1_000_000;

/// As [`read`], and suggests an index if that was slow.
pub(crate) fn list(common: &Common, wanted: Wanted) -> Result<Loaded> {
    let started = Instant::now();
    let loaded = read(common, wanted)?;
    let time = started.elapsed();
    if time >= SLOW_READING && loaded.entries_read >= MANY_ENTRIES {
        note(format_args!(
            "reading the list took {time:.0?}; `word-ladder index FILE` with the same list options \
             saves it, and --dict FILE then opens at once"
        ));
    }
    Ok(loaded)
}

/// Starts the threads, reads the list or opens the index, and prints the list's notes.
pub(crate) fn read(common: &Common, wanted: Wanted) -> Result<Loaded> {
    common.start_threads()?;
    let progress = Progress::start("Reading the list");
    let dict = common.dict.as_deref();
    // A question about one word reads few of an index's lengths, whatever the moves.
    let wanted = match wanted {
        Wanted::LengthOf(word) => Wanted::Near(word, |error| failure::exit(error.into())),
        wanted => wanted,
    };
    let loaded = word_ladder_requests::load(dict, &common.list, wanted, progress.fraction(""))?;
    drop(progress);
    loaded.notes.iter().for_each(note);
    Ok(loaded)
}

/// The graph of [`list`], with no links built yet.
pub(crate) fn graph(common: &Common, wanted: Wanted) -> Result<WordGraph> {
    Ok(list(common, wanted)?.graph)
}

/// Whether `--dict` is an index, or a stream that could be one.
pub(crate) fn may_be_index(common: &Common) -> bool {
    (common.dict.as_ref()).is_some_and(|path| !path.is_file() || names_index(path))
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

/// Builds the links that a search for `query` needs. A failure is left for the search to report.
pub(crate) fn link_for(graph: &WordGraph, query: &Query) {
    let _ = Progress::during(LINKING, || graph.prepare(slice::from_ref(query)));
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
    let graph = graph(common, letters.map_or(Wanted::All, Wanted::Length))?;
    link(&graph, letters)?;
    Ok(graph)
}
