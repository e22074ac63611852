//! Streams the word graph to other graph tools.

use std::io::{self, BufWriter, Write};

use word_ladder_core::{Error, Layer, WordGraph, WordId};

use crate::escape::{Cell, DotLabel, DotName};
use crate::scope::Scope;

/// The file formats of [`export`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ExportFormat {
    /// An undirected graph in Graphviz's DOT language, isolated words included.
    Dot,
    /// One link a line: two words with a tab between.
    Edges,
}

/// Why an export failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The graph could not be built, and nothing was written.
    #[error(transparent)]
    Graph(#[from] Error),
    /// The output could not be written.
    #[error(transparent)]
    Io(#[from] io::Error),
}

/// Writes the graph with each link once. Given `letters`, it writes only the words of that
/// length and the links among them.
///
/// In a table, a word that opens with a quote is quoted as in CSV, and one that a spreadsheet
/// would take for a formula gets an apostrophe in front.
///
/// # Errors
///
/// Fails if the graph passes its limit of links, or if `out` does.
pub fn export(
    graph: &WordGraph,
    format: ExportFormat,
    letters: Option<usize>,
    out: impl Write,
) -> Result<(), ExportError> {
    let scope = Scope::new(letters);
    let layers = scope.layers(graph)?;
    let mut out = BufWriter::with_capacity(1 << 16, out);
    if format == ExportFormat::Dot {
        writeln!(out, "graph words {{")?;
    }
    for layer in layers {
        write_layer(layer, scope, format, &mut out)?;
    }
    if format == ExportFormat::Dot {
        writeln!(out, "}}")?;
    }
    Ok(out.flush()?)
}

/// Each link once, in ascending order, as the places of its two words in
/// [`Dictionary::words`](word_ladder_core::Dictionary::words).
///
/// # Errors
///
/// Fails if the graph passes its limit of links.
pub fn edges(graph: &WordGraph) -> Result<Vec<[u32; 2]>, Error> {
    let (mut edges, mut words_before) = (Vec::new(), 0);
    for layer in graph.layers()? {
        let place = |id: WordId| (words_before + id.index()) as u32;
        for id in layer.ids() {
            let later = layer.neighbours(id).iter().filter(|&&next| next > id);
            edges.extend(later.map(|&next| [place(id), place(next)]));
        }
        words_before += layer.len();
    }
    Ok(edges)
}

fn write_layer(
    layer: &Layer,
    scope: Scope,
    format: ExportFormat,
    out: &mut impl Write,
) -> io::Result<()> {
    let spell = |id: WordId, buffer: &mut String| {
        buffer.clear();
        layer.push_word(id, buffer);
    };
    let (mut word, mut other) = (String::new(), String::new());
    let kept = scope.indices(layer);
    for id in kept.clone().map(WordId::from_index) {
        spell(id, &mut word);
        if format == ExportFormat::Dot {
            write_node(&word, out)?;
        }
        let neighbours = layer.neighbours(id).iter();
        for &next in neighbours.filter(|&&next| next > id && kept.contains(&next.index())) {
            spell(next, &mut other);
            match format {
                ExportFormat::Dot => writeln!(out, "  {} -- {};", DotName(&word), DotName(&other))?,
                ExportFormat::Edges => writeln!(out, "{}\t{}", Cell(&word), Cell(&other))?,
            }
        }
    }
    Ok(())
}

fn write_node(word: &str, out: &mut impl Write) -> io::Result<()> {
    // A name serves as its own label unless it holds symbols that Graphviz would interpret.
    if word.chars().all(char::is_alphanumeric) {
        writeln!(out, "  {};", DotName(word))
    } else {
        writeln!(out, "  {} [label={}];", DotName(word), DotLabel(word))
    }
}
