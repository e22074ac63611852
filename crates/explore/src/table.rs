//! Measures of every word's place in the graph, as columns.

use std::fmt;
use std::io::{self, BufWriter, Write};
use std::ops::Range;

use rayon::prelude::*;
use word_ladder_all_pairs::{AllPairs, Distances};
use word_ladder_core::{Deadline, Error, Layer, Meter, WordGraph, WordId};

use crate::escape::Cell;
use crate::scope::Scope;

/// A request for measures of a whole graph.
///
/// ```
/// use word_ladder_explore::{Dictionary, Measures, WordGraph};
///
/// let graph = WordGraph::new(Dictionary::from_words(&["bat", "cat", "cot", "hat"])?);
/// let table = Measures::new(&graph).words_with_distances()?;
/// assert_eq!(table.neighbours, [2, 3, 1, 2]);
/// assert_eq!(table.eccentricity, Some(vec![2, 1, 2, 2]));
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

/// A row for each word, by length and then in code-point order. All columns are equally long.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct WordTable {
    /// The word.
    pub word: Vec<String>,
    /// Its letters.
    pub letters: Vec<u32>,
    /// How many words of the dictionary are commoner.
    pub rank: Vec<u32>,
    /// The words one step away.
    pub neighbours: Vec<u32>,
    /// The share of pairs of its neighbours that are themselves linked; 0 below two neighbours.
    pub clustering: Vec<f64>,
    /// The words of its component, itself included.
    pub component_size: Vec<u32>,
    /// With distances: the steps to the farthest word of its component.
    pub eccentricity: Option<Vec<u32>>,
    /// With distances: the mean steps to the other words of its component, if there are any.
    pub mean_steps: Option<Vec<Option<f64>>>,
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

    /// The table without its columns of distances.
    pub fn words(&self) -> Result<WordTable, Error> {
        let mut table = WordTable::default();
        for layer in self.scope.layers(self.graph)? {
            table.add_rows(layer, self.scope.indices(layer), &self.deadline)?;
        }
        Ok(table)
    }

    /// The whole table. Its distances take time in proportion to words times links.
    pub fn words_with_distances(&self) -> Result<WordTable, Error> {
        let (mut eccentricity, mut mean_steps) = (Vec::new(), Vec::new());
        let layers = self.scope.layers(self.graph)?;
        for (layer, distances) in layers.iter().zip(self.all_pairs.of_layers(&layers)?) {
            for word in &distances.words()[self.scope.indices(layer)] {
                let others = layer.component_size(word.id) - 1;
                eccentricity.push(word.eccentricity);
                mean_steps.push((others > 0).then(|| word.total_steps as f64 / others as f64));
            }
        }
        Ok(WordTable {
            eccentricity: Some(eccentricity),
            mean_steps: Some(mean_steps),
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

impl WordTable {
    /// The number of rows.
    pub fn len(&self) -> usize {
        self.word.len()
    }

    /// Whether there are no rows.
    pub fn is_empty(&self) -> bool {
        self.word.is_empty()
    }

    /// Writes the table with tabs between the cells, under a header. A missing mean is an empty
    /// cell, and words are kept from being read as formulas, as in [`export`](crate::export).
    ///
    /// # Errors
    ///
    /// Passes on the errors of `out`.
    pub fn write_tsv(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::with_capacity(1 << 16, out);
        let distances = self.eccentricity.as_ref().zip(self.mean_steps.as_ref());
        let more = distances.map_or("", |_| "\teccentricity\tmean_steps");
        writeln!(
            out,
            "word\tletters\trank\tneighbours\tclustering\tcomponent_size{more}"
        )?;
        for (row, word) in self.word.iter().enumerate() {
            write!(
                out,
                "{}\t{}\t{}\t{}\t{}\t{}",
                Cell(word),
                self.letters[row],
                self.rank[row],
                self.neighbours[row],
                self.clustering[row],
                self.component_size[row]
            )?;
            if let Some((eccentricity, mean_steps)) = distances {
                write!(out, "\t{}\t", eccentricity[row])?;
                mean_steps[row].map_or(Ok(()), |mean| write!(out, "{mean}"))?;
            }
            writeln!(out)?;
        }
        out.flush()
    }

    fn add_rows(
        &mut self,
        layer: &Layer,
        indices: Range<usize>,
        deadline: &Deadline,
    ) -> Result<(), Error> {
        let in_parallel = indices.clone().into_par_iter().map(WordId::from_index);
        let rows = in_parallel.map_init(
            || Meter::new(deadline),
            |meter, id| Ok((layer.word(id), clustering(layer, id, meter)?)),
        );
        let (words, shares): (Vec<_>, Vec<f64>) = rows.collect::<Result<_, Error>>()?;
        self.word.extend(words);
        self.clustering.extend(shares);
        for id in indices.map(WordId::from_index) {
            self.letters.push(layer.letters(id) as u32);
            self.rank.push(layer.rank(id));
            self.neighbours.push(layer.degree(id) as u32);
            self.component_size.push(layer.component_size(id) as u32);
        }
        Ok(())
    }
}

/// The local clustering coefficient of Watts and Strogatz.
fn clustering(layer: &Layer, id: WordId, meter: &mut Meter) -> Result<f64, Error> {
    let neighbours = layer.neighbours(id);
    meter.expand(1)?;
    let mut linked = 0u64;
    for (place, &neighbour) in neighbours.iter().enumerate() {
        let (later, theirs) = (&neighbours[place + 1..], layer.neighbours(neighbour));
        meter.work(later.len() + theirs.len())?;
        linked += count_shared(later, theirs);
    }
    let degree = neighbours.len() as f64;
    Ok(match linked {
        0 => 0.0,
        _ => 2.0 * linked as f64 / (degree * (degree - 1.0)),
    })
}

/// How many words two ascending lists have in common.
fn count_shared(mut these: &[WordId], mut those: &[WordId]) -> u64 {
    let mut shared = 0;
    while let (Some(this), Some(that)) = (these.first(), those.first()) {
        shared += u64::from(this == that);
        these = &these[usize::from(this <= that)..];
        those = &those[usize::from(that <= this)..];
    }
    shared
}

impl fmt::Debug for Measures<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Measures")
            .field("scope", &self.scope)
            .finish_non_exhaustive()
    }
}
