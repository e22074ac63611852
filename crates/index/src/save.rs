//! Saving an index.

use std::fmt;
use std::io::{self, BufWriter, Cursor, Seek, Write};
use std::path::Path;

use bytemuck::{Zeroable, bytes_of, cast_slice};
use word_ladder_contraction::Contraction;
use word_ladder_core::storage::{Column, DictionaryParts, layer_arrays};
use word_ladder_core::{Error, Layer, WordGraph, WordId};
use word_ladder_hub_labels::HubLabels;
use word_ladder_labelling::ComponentIndex;

use crate::description::{Description, Origin};
use crate::error::IndexError;
use crate::format::{ALIGNMENT, Header, MAGIC, Part, Section, VERSION};
use crate::replace::replace;
use crate::rows::Rows;

/// A solver indexes a smaller component in about a millisecond, so that is not worth saving.
const MIN_WORDS_TO_SAVE: usize = 256;

/// Saves a graph. The same words and settings give the same bytes, on any number of threads.
#[must_use]
pub struct IndexWriter<'a> {
    graph: &'a WordGraph,
    labels: Option<&'a HubLabels>,
    contraction: Option<&'a Contraction>,
    origin: Origin,
}

/// What went into a file.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize)]
#[non_exhaustive]
pub struct Saved {
    /// The size of the file.
    pub bytes: u64,
    /// The words in it.
    pub words: u64,
    /// The links between them.
    pub links: u64,
    /// The words whose hub labels were saved.
    pub labelled_words: u64,
    /// The words in components whose labels would not fit the budget.
    pub words_over_budget: u64,
    /// The words in components whose contraction was saved.
    pub contracted_words: u64,
    /// The words in those components' cores whose labels would not fit the budget.
    pub core_words_over_budget: u64,
}

impl<'a> IndexWriter<'a> {
    /// Saves the words, their commonness and letter rules, the moves and every link.
    pub fn new(graph: &'a WordGraph) -> Self {
        Self {
            graph,
            labels: None,
            contraction: None,
            origin: Origin::default(),
        }
    }

    /// Also saves how the words were read.
    pub fn origin(self, origin: Origin) -> Self {
        Self { origin, ..self }
    }

    /// Also saves the hub labels that fit the budget of `labels`, a solver for the same graph, and
    /// reports to its progress callback. Components too small to be worth it are left out.
    pub fn labels(self, labels: &'a HubLabels) -> Self {
        let labels = Some(labels);
        Self { labels, ..self }
    }

    /// Also saves what `contraction`, a solver for the same graph, makes of each component: its
    /// shortcuts, and its core's labels if they fit the budget. Small components are left out.
    pub fn contraction(self, contraction: &'a Contraction) -> Self {
        let contraction = Some(contraction);
        Self {
            contraction,
            ..self
        }
    }

    /// Writes a new file beside `path` and renames it, so that a failure leaves the old index whole
    /// and its readers unharmed. It refuses to replace a file that is not an index.
    pub fn save(&self, path: impl AsRef<Path>) -> Result<Saved, IndexError> {
        replace(path.as_ref(), |file| self.write(BufWriter::new(file)))
    }

    /// The bytes of the file.
    pub fn to_bytes(&self) -> Result<Vec<u8>, IndexError> {
        let mut bytes = Vec::new();
        self.write(Cursor::new(&mut bytes))?;
        Ok(bytes)
    }

    fn write(&self, out: impl Write + Seek) -> Result<Saved, IndexError> {
        let layers = self.graph.layers()?;
        let words = DictionaryParts::of(self.graph.dictionary());
        let description = Description::new(self.graph, &words, self.origin.clone());
        let description = serde_json::to_vec(&description).map_err(io::Error::from)?;

        let mut file = SectionWriter::new(out)?;
        file.add(Part::Description, &[Column::U8(description.into())])?;
        for group in words.groups {
            file.add(
                Part::Words(group.length),
                &[group.keys, Column::U32(group.ranks)],
            )?;
        }
        let mut saved = Saved::default();
        for layer in &layers {
            file.add(
                Part::Links(layer.key()),
                &layer_arrays(layer).map(Column::U32),
            )?;
            saved.words += layer.len() as u64;
            saved.links += layer.links();
        }
        if let Some(labels) = self.labels {
            for (layer, component) in worth_saving(&layers) {
                let words = layer.component_size(component) as u64;
                match labels.strategy().build_one(layer, component) {
                    Err(Error::IndexTooLarge { .. }) => saved.words_over_budget += words,
                    index => {
                        file.add_index(layer, component, &index?)?;
                        saved.labelled_words += words;
                    }
                }
            }
        }
        if let Some(contraction) = self.contraction {
            for (layer, component) in worth_saving(&layers) {
                let index = contraction.strategy().build_one(layer, component)?;
                file.add_index(layer, component, &index)?;
                saved.contracted_words += layer.component_size(component) as u64;
                if !index.has_labels() {
                    saved.core_words_over_budget += index.core_words() as u64;
                }
            }
        }
        for layer in &layers {
            let [bounds, neighbours, _] = &layer_arrays(layer);
            let checksums = Column::U32(Rows { bounds, neighbours }.checksums().into());
            file.add(Part::RowChecksums(layer.key()), &[checksums])?;
        }
        saved.bytes = file.finish()?;
        Ok(saved)
    }
}

/// The components that a solver's index is saved for, in the order of the table.
fn worth_saving<'g>(layers: &[&'g Layer]) -> impl Iterator<Item = (&'g Layer, WordId)> {
    let components = |&layer: &&'g Layer| layer.components().map(move |lowest| (layer, lowest));
    (layers.iter().flat_map(components))
        .filter(|&(layer, lowest)| layer.component_size(lowest) >= MIN_WORDS_TO_SAVE)
}

/// Writes sections one after another, then their table, and last the header.
struct SectionWriter<W> {
    out: W,
    written: u64,
    table: Vec<Section>,
}

impl<W: Write + Seek> SectionWriter<W> {
    fn new(out: W) -> io::Result<Self> {
        let mut writer = Self {
            out,
            written: 0,
            table: Vec::new(),
        };
        writer.append(bytes_of(&Header::zeroed()))?;
        Ok(writer)
    }

    fn add_index<I: ComponentIndex>(
        &mut self,
        layer: &Layer,
        component: WordId,
        index: &I,
    ) -> io::Result<()> {
        let part = Part::Index(I::KIND, layer.key(), component);
        self.add(part, &index.to_columns())
    }

    fn add(&mut self, part: Part, columns: &[Column]) -> io::Result<()> {
        let (kind, layer, component) = part.address();
        for column in columns {
            let (width, bytes): (_, &[u8]) = match column {
                Column::U8(items) => (1, items),
                Column::U32(items) => (4, cast_slice(items)),
                Column::U64(items) => (8, cast_slice(items)),
                Column::U128(items) => (16, cast_slice(items)),
            };
            let offset = self.append(bytes)?;
            self.table.push(Section {
                kind,
                layer,
                width,
                component,
                offset,
                bytes: bytes.len() as u64,
                checksum: crc32fast::hash(bytes),
                reserved: 0,
            });
        }
        Ok(())
    }

    /// Writes `bytes` at the next aligned offset, and gives that.
    fn append(&mut self, bytes: &[u8]) -> io::Result<u64> {
        let offset = self.written.next_multiple_of(ALIGNMENT as u64);
        let padding = &[0; ALIGNMENT][..(offset - self.written) as usize];
        self.out.write_all(padding)?;
        self.out.write_all(bytes)?;
        self.written = offset + bytes.len() as u64;
        Ok(offset)
    }

    /// Gives the size of the file.
    fn finish(mut self) -> io::Result<u64> {
        let table = std::mem::take(&mut self.table);
        let header = Header {
            magic: MAGIC,
            version: VERSION,
            table_offset: self.append(cast_slice(&table))?,
            file_bytes: self.written,
            table_checksum: crc32fast::hash(cast_slice(&table)),
            ..Header::zeroed()
        };
        self.out.rewind()?;
        self.out.write_all(bytes_of(&header.sealed()))?;
        self.out.flush()?;
        Ok(self.written)
    }
}

impl fmt::Debug for IndexWriter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("IndexWriter").finish_non_exhaustive()
    }
}
