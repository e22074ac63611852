//! Opening an index.

use std::fmt;
use std::fs::File;
use std::path::Path;

use memmap2::Mmap;
use word_ladder_core::storage::{Array, Column, GroupParts, graph_on};
use word_ladder_core::{Error, LetterRules, Moves, WordGraph};

use crate::description::{Description, Origin};
use crate::error::{IndexError, damaged};
use crate::format::Part;
use crate::sections::Sections;

/// An opened index. Its header has been checked, and each other part is when it is first used.
pub struct Index {
    sections: Sections,
    description: Description,
}

/// How much of an index [`Index::graph_with`] opens.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct OpenOptions {
    /// Only the words that ladders of this many letters can use.
    pub letters: Option<usize>,
    /// In place of the saved limit.
    pub max_links: Option<u64>,
    /// With this, each length's words are checked when they are first read, and not all at the start.
    /// Reading a word has no way to fail, so damage found then goes to this function, which cannot
    /// return. It suits a program that answers one question.
    pub on_damaged_words: Option<fn(Error) -> !>,
}

impl Index {
    /// Maps a file into memory, where processes share its pages.
    ///
    /// While the index or a graph from it lives, the file may be replaced or deleted, but must not
    /// be written in place.
    #[allow(unsafe_code)]
    pub fn open(path: impl AsRef<Path>) -> Result<Self, IndexError> {
        let file = File::open(path)?;
        if !file.metadata()?.is_file() {
            return Err(IndexError::NotAnIndex);
        }
        // SAFETY: this assumes that no program writes to the file or shortens it while it is
        // mapped, as said above. `IndexWriter` never does: it renames a new file over the old.
        let map = unsafe { Mmap::map(&file) }?;
        Self::read(Array::lent_by(map))
    }

    /// Opens a copy of these bytes.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, IndexError> {
        struct Aligned(Vec<u128>, usize);

        impl AsRef<[u8]> for Aligned {
            fn as_ref(&self) -> &[u8] {
                &bytemuck::cast_slice(&self.0)[..self.1]
            }
        }

        let mut blocks = vec![0_u128; bytes.len().div_ceil(size_of::<u128>())];
        bytemuck::cast_slice_mut(&mut blocks)[..bytes.len()].copy_from_slice(bytes);
        Self::read(Array::lent_by(Aligned(blocks, bytes.len())))
    }

    fn read(bytes: Array<u8>) -> Result<Self, IndexError> {
        let sections = Sections::read(bytes)?;
        let description = match &sections.columns(Part::Description)?[..] {
            [Column::U8(text)] => serde_json::from_slice(text).ok(),
            _ => None,
        };
        Ok(Self {
            sections,
            description: description.ok_or(damaged("description"))?,
        })
    }

    /// The graph that was saved. This checks the words; a damaged layer or label is an
    /// [`Error::Damaged`] from the first query that needs it.
    pub fn graph(&self) -> Result<WordGraph, IndexError> {
        self.graph_with(OpenOptions::default())
    }

    /// The [`graph`](Self::graph), or less of it.
    pub fn graph_with(&self, options: OpenOptions) -> Result<WordGraph, IndexError> {
        let moves = self.moves();
        let letters = options.letters.filter(|_| moves.keeps_length());
        let groups = (self.description.lengths.iter())
            .map(|&length| usize::from(length))
            .filter(|&length| letters.is_none_or(|letters| letters == length))
            .map(|length| self.unchecked_group(length));
        let parts = (self.description).with_words(groups.collect::<Result<_, _>>()?);
        let sections = self.sections.clone();
        let is_intact = move |length| sections.check(Part::Words(length)).is_ok();
        let dictionary = parts.assemble(is_intact, options.on_damaged_words)?;
        let settings = (WordGraph::builder(dictionary).moves(moves))
            .max_links(options.max_links.unwrap_or(self.description.max_links));
        Ok(graph_on(settings, self.sections.clone()))
    }

    /// What one step may do.
    pub fn moves(&self) -> Moves {
        self.description.moves
    }

    /// What a letter is.
    pub fn rules(&self) -> LetterRules {
        self.description.rules()
    }

    /// How the words were read.
    pub fn origin(&self) -> &Origin {
        &self.description.origin
    }

    /// Checks every byte of the file, and that its words and links make a graph.
    pub fn verify(&self) -> Result<(), IndexError> {
        self.sections.check_all()?;
        let unlimited = OpenOptions {
            max_links: Some(u64::MAX),
            ..OpenOptions::default()
        };
        self.graph_with(unlimited)?.layers()?;
        Ok(())
    }

    fn unchecked_group(&self, length: usize) -> Result<GroupParts, Error> {
        match &self.sections.unchecked_columns(Part::Words(length))?[..] {
            [keys, Column::U32(ranks)] => Ok(GroupParts {
                length,
                keys: keys.clone(),
                ranks: ranks.clone(),
            }),
            _ => Err(damaged("words")),
        }
    }
}

impl fmt::Debug for Index {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").finish_non_exhaustive()
    }
}
