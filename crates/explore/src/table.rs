//! Measures of every word's place in the graph.

use std::fmt;
use std::io::{self, BufWriter, Write};

use rayon::prelude::*;
use word_ladder_all_pairs::{AllPairs, Distances, WordDistances};
use word_ladder_core::{Deadline, Error, Layer, WordGraph, WordId};

use crate::clustering::Clustering;
use crate::escape::Cell;
use crate::scope::Scope;

/// A request for measures of a whole graph.
///
/// ```
/// use word_ladder_explore::{Dictionary, Measures, WordGraph};
///
/// let graph = WordGraph::new(Dictionary::from_words(&["bat", "cat", "cot", "hat"])?);
/// let table = Measures::new(&graph).words_with_distances()?;
/// let cot = table.rows().find(|row| row.word == "cot").expect("a listed word");
/// assert_eq!((cot.neighbours, cot.component.as_str()), (1, "bat"));
/// assert_eq!(cot.remoteness.map(|far| far.eccentricity), Some(2));
/// assert_eq!(Measures::new(&graph).pairs_by_steps()?, [4, 2]);
/// # Ok::<(), word_ladder_explore::Error>(())
/// ```
///
/// # Errors
///
/// Each measure fails if the graph passes its limit of links, or at the deadline.
#[must_use]
pub struct Measures<'a> {
    graph: &'a WordGraph,
    scope: Scope,
    deadline: Deadline,
    all_pairs: AllPairs<'a>,
}

/// A row for each word, by length and then in code-point order.
#[derive(Clone, Debug)]
pub struct WordTable<'a> {
    /// Each word with its clustering. The rest of a row is looked up as it is read.
    words: Vec<(&'a Layer, WordId, f64)>,
    distances: Option<Vec<WordDistances>>,
}

/// One word's measures.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct WordRow {
    /// The word.
    pub word: String,
    /// Its letters.
    pub letters: u32,
    /// How many words of the dictionary are commoner.
    pub rank: u32,
    /// The words one step away.
    pub neighbours: u32,
    /// The share of pairs of its neighbours that are themselves linked; 0 below two neighbours.
    pub clustering: f64,
    /// The words of its component, itself included.
    pub component_size: u32,
    /// Only in a table with distances.
    #[cfg_attr(feature = "serde", serde(flatten))]
    pub remoteness: Option<Remoteness>,
    /// The first word of its component, by length and then in code-point order.
    pub component: String,
}

/// How far a word is from the rest of its component.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Remoteness {
    /// The steps to the farthest word.
    pub eccentricity: u32,
    /// The mean steps to the other words, if there are any.
    pub mean_steps: Option<f64>,
}

impl<'a> Measures<'a> {
    /// Measures all the words of `graph`.
    pub fn new(graph: &'a WordGraph) -> Self {
        Self {
            graph,
            scope: Scope::new(None),
            deadline: Deadline::NONE,
            all_pairs: AllPairs::new(),
        }
    }

    /// Keeps only the rows of words with this many letters. Under moves that add and remove
    /// letters, words of other lengths still count as neighbours and in every distance.
    pub fn letters(mut self, letters: usize) -> Self {
        self.scope = Scope::new(Some(letters));
        self
    }

    /// Gives up at `deadline`.
    pub fn deadline(mut self, deadline: Deadline) -> Self {
        self.deadline = deadline.clone();
        self.all_pairs = self.all_pairs.deadline(deadline);
        self
    }

    /// Calls `progress(done, total)` while distances are measured, from any thread.
    pub fn on_progress(mut self, progress: impl Fn(u64, u64) + Sync + 'a) -> Self {
        self.all_pairs = self.all_pairs.on_progress(progress);
        self
    }

    /// The table without distances.
    pub fn words(&self) -> Result<WordTable<'a>, Error> {
        let mut words = Vec::new();
        for layer in self.scope.layers(self.graph)? {
            let ids = (self.scope.indices(layer).into_par_iter()).map(WordId::from_index);
            let measured = ids.map_init(
                || Clustering::new(layer, self.graph.moves(), &self.deadline),
                |clustering, id| Ok((layer, id, clustering.of(id)?)),
            );
            words.extend(measured.collect::<Result<Vec<_>, Error>>()?);
        }
        let distances = None;
        Ok(WordTable { words, distances })
    }

    /// The whole table. Its distances take time in proportion to words times links.
    pub fn words_with_distances(&self) -> Result<WordTable<'a>, Error> {
        let layers = self.scope.layers(self.graph)?;
        let mut kept = Vec::new();
        for (layer, distances) in layers.iter().zip(self.all_pairs.of_layers(&layers)?) {
            kept.extend_from_slice(&distances.words()[self.scope.indices(layer)]);
        }
        Ok(WordTable {
            distances: Some(kept),
            ..self.words()?
        })
    }

    /// How many unordered pairs of words are 1, 2, 3… steps apart.
    pub fn pairs_by_steps(&self) -> Result<Vec<u64>, Error> {
        let distances = self.all_pairs.of_layers(&self.scope.layers(self.graph)?)?;
        let mut sums = Vec::new();
        for counts in distances.iter().map(Distances::pairs_by_steps) {
            sums.resize(sums.len().max(counts.len()), 0);
            for (sum, pairs) in sums.iter_mut().zip(counts) {
                *sum += pairs;
            }
        }
        Ok(sums)
    }
}

impl WordTable<'_> {
    /// Whether its rows have their [`Remoteness`].
    pub fn has_distances(&self) -> bool {
        self.distances.is_some()
    }

    /// The rows, in order.
    pub fn rows(&self) -> impl ExactSizeIterator<Item = WordRow> {
        (self.words.iter().enumerate()).map(|(row, &(layer, id, clustering))| {
            let others = layer.component_size(id) - 1;
            WordRow {
                word: layer.word(id),
                letters: layer.letters(id) as u32,
                rank: layer.rank(id),
                neighbours: layer.degree(id) as u32,
                clustering,
                component_size: layer.component_size(id) as u32,
                remoteness: self.distances.as_ref().map(|all| Remoteness {
                    eccentricity: all[row].eccentricity,
                    mean_steps: (others > 0).then(|| all[row].total_steps as f64 / others as f64),
                }),
                component: layer.word(layer.component(id)),
            }
        })
    }

    /// Writes the table with tabs between the cells, under a header. A missing mean is an empty
    /// cell, and words are kept from being read as formulas, as in [`export`](crate::export).
    ///
    /// # Errors
    ///
    /// Passes on the errors of `out`.
    pub fn write_tsv(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let always = "word\tletters\trank\tneighbours\tclustering\tcomponent_size";
        let more = (self.distances.as_ref()).map_or("", |_| "\teccentricity\tmean_steps");
        writeln!(out, "{always}{more}\tcomponent")?;
        for row in self.rows() {
            let (word, component) = (Cell(&row.word), Cell(&row.component));
            write!(
                out,
                "{word}\t{}\t{}\t{}\t{}\t{}",
                row.letters, row.rank, row.neighbours, row.clustering, row.component_size
            )?;
            if let Some(far) = row.remoteness {
                write!(out, "\t{}\t", far.eccentricity)?;
                far.mean_steps
                    .map_or(Ok(()), |mean| write!(out, "{mean}"))?;
            }
            writeln!(out, "\t{component}")?;
        }
        out.flush()
    }
}

impl fmt::Debug for Measures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Measures")
            .field("scope", &self.scope)
            .finish_non_exhaustive()
    }
}
