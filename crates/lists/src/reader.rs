//! The list options, and the steps from a file to a dictionary.

use std::fmt;
use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use word_ladder_core::{Accents, DictionaryBuilder};

use crate::collect::{Collector, Filter};
use crate::decode::decode;
use crate::hunspell::Affixes;
use crate::input::{read_file, read_stream};
use crate::layout::{Layout, join_rows};
use crate::lines::{Block, HEAD_BYTES, head, is_separator, unquote};
use crate::printable::excerpt;
use crate::text::unicode_text;
use crate::{Encoding, Format, ListError, ListFault, Note, WordList, built_in, code, top};

/// Reads word lists. Set the options, then call one of the `read` methods.
///
/// Reading uses every thread of the caller's rayon pool, and gives the same result for any number.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ListReader {
    format: Option<Format>,
    encoding: Option<Encoding>,
    any_symbols: bool,
    skip_capitalised: bool,
    fold_accents: bool,
    excluded: Vec<String>,
    ranked: bool,
    top: Option<usize>,
    only_length_of: Option<String>,
    progress: Option<Progress>,
}

#[derive(Clone)]
struct Progress(Arc<dyn Fn(u64, u64) + Send + Sync>);

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

impl ListReader {
    /// A reader that works out the layout, and keeps every entry made of letters.
    pub fn new() -> Self {
        Self::default()
    }

    /// Settles the layout, and accepts the list however many of its entries are skipped.
    pub fn format(mut self, format: Format) -> Self {
        self.format = Some(format);
        self
    }

    /// The encoding of a list that has no byte-order mark. The default is UTF-8.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.encoding = Some(encoding);
        self
    }

    /// Keeps entries with digits or punctuation, though never with spaces or control characters.
    pub fn any_symbols(mut self, keep: bool) -> Self {
        self.any_symbols = keep;
        self
    }

    /// Skips entries that hold a capital letter: names and acronyms.
    pub fn skip_capitalised(mut self, skip: bool) -> Self {
        self.skip_capitalised = skip;
        self
    }

    /// Treats `é` as `e`, on Latin and Greek letters, in the list and in later queries.
    pub fn fold_accents(mut self, fold: bool) -> Self {
        self.fold_accents = fold;
        self
    }

    /// Leaves out these words too. They are normalised as the list's are.
    pub fn exclude(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        (self.excluded).extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Leaves out the words of a UTF-8 file, one a line. It may be empty.
    ///
    /// # Errors
    /// If the file cannot be read, or is not UTF-8.
    pub fn exclude_path(self, path: impl AsRef<Path>) -> Result<Self, ListError> {
        let in_file = |fault| match fault {
            ListFault::NotUtf8 { line } => {
                ListError::in_file(path.as_ref(), ListFault::UndecodableExclusions { line })
            }
            fault => ListError::in_file(path.as_ref(), fault),
        };
        let bytes = read_file(path.as_ref()).map_err(in_file)?;
        let text = unicode_text(&bytes).map_err(in_file)?;
        let lines = Block::whole(&text).lines();
        Ok(self.exclude(lines.map(|line| head(line.text))))
    }

    /// Takes the file's order for commonness, commonest first, in place of any numbers in it.
    pub fn ranked(mut self, ranked: bool) -> Self {
        self.ranked = ranked;
        self
    }

    /// Keeps the words at least as common as the `n`th of those that the other options leave.
    /// Reading then fails if the list has no commonness.
    pub fn top(mut self, n: usize) -> Self {
        self.top = Some(n);
        self
    }

    /// Keeps only the words as long as `word`, which are all that one ladder of changed letters can
    /// use. That saves most of the time on a long list.
    ///
    /// The notes, the errors and [`top`](Self::top) still go by the whole list. The words keep
    /// their order of commonness, and are ranked among themselves.
    pub fn only_length_of(mut self, word: &str) -> Self {
        self.only_length_of = Some(word.to_owned());
        self
    }

    /// Calls `report` with the bytes of text scanned and their total, from any thread.
    pub fn on_progress(mut self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Some(Progress(Arc::new(report)));
        self
    }

    /// Reads what a `--dict` option names: a file, standard input for `-`, or else the built-in list.
    ///
    /// # Errors
    /// See [`ListFault`].
    pub fn open(&self, dict: Option<&Path>) -> Result<WordList, ListError> {
        match dict {
            None => self.read_built_in(),
            Some(path) if path == Path::new("-") => self.read(io::stdin()),
            Some(path) => self.read_path(path),
        }
    }

    /// Reads the list in a file.
    ///
    /// # Errors
    /// See [`ListFault`].
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<WordList, ListError> {
        let affixes = Affixes::beside(path.as_ref(), self.encoding)?;
        read_file(path.as_ref())
            .and_then(|bytes| self.parse(bytes, affixes))
            .map_err(|fault| ListError::in_file(path.as_ref(), fault))
    }

    /// Reads a list from `input`, to its end.
    ///
    /// # Errors
    /// See [`ListFault`].
    pub fn read(&self, input: impl Read) -> Result<WordList, ListError> {
        Ok(self.parse(read_stream(input)?, None)?)
    }

    /// Applies the options to the [`built_in`](crate::built_in()) list.
    ///
    /// # Errors
    /// If every word is excluded.
    pub fn read_built_in(&self) -> Result<WordList, ListError> {
        let filter = self.filter(Accents::Fold, false);
        let mut collector = Collector::new(&filter);
        built_in::collect(&mut collector);
        collector.check(false)?;
        let mut notes = Vec::new();
        if self.format.is_some() || self.encoding.is_some() || self.ranked {
            notes.push(Note::FileOptionsUnused);
        }
        let words = collector.finish(&mut notes);
        notes.retain(|note| !matches!(note, Note::Commonest(_)));
        Ok(self.build(words, notes)?)
    }

    fn letters_wanted(&self, accents: Accents) -> Option<usize> {
        let word = self.only_length_of.as_ref()?;
        Some(accents.normalise(word).chars().count())
    }

    fn filter(&self, accents: Accents, ranked: bool) -> Filter {
        // A one-column export quotes its words, though with any symbols a quote may be a letter.
        let spellings = self.excluded.iter().flat_map(|word| [word, unquote(word)]);
        Filter {
            accents,
            any_symbols: self.any_symbols,
            skip_capitalised: self.skip_capitalised,
            ranked,
            excluded: spellings
                .map(|word| accents.normalise(word).into_owned())
                .collect(),
            // The top words are found among all lengths.
            only_letters: self.letters_wanted(accents).filter(|_| self.top.is_none()),
        }
    }

    fn parse(&self, bytes: Vec<u8>, affixes: Option<Affixes>) -> Result<WordList, ListFault> {
        let accents = if self.fold_accents {
            Accents::Fold
        } else {
            Accents::Keep
        };
        let filter = self.filter(accents, self.ranked);
        let mut notes = Vec::new();
        let unless_binary = |bytes: &[u8], fault| match fault {
            ListFault::BrokenText { .. } => fault,
            _ if bytes.iter().take(HEAD_BYTES).any(|&byte| byte == 0) => ListFault::Binary,
            _ => fault,
        };
        let encoding = affixes
            .as_ref()
            .map_or(self.encoding, |affixes| affixes.encoding);
        let collector = decode(&bytes, encoding)
            .map_err(|fault| unless_binary(&bytes, fault))
            .and_then(|text| {
                self.scan(&text, affixes, &filter, &mut notes)
                    .map_err(|fault| unless_binary(text.as_bytes(), fault))
            })?;
        // Sorting the words is the peak of memory, and no longer needs the file.
        drop(bytes);
        let words = collector.finish(&mut notes);
        self.build(words, notes)
    }

    fn scan<'r>(
        &self,
        text: &str,
        affixes: Option<Affixes>,
        filter: &'r Filter,
        notes: &mut Vec<Note>,
    ) -> Result<Collector<'r>, ListFault> {
        let mut collector = Collector::new(filter);
        let is_guessed = self.format.is_none() && affixes.is_none();
        if self.format == Some(Format::Json) || is_guessed && code::is_code(text) {
            code::collect(text, &mut collector)?;
        } else {
            let may_be_table = is_guessed || self.format == Some(Format::Table);
            let text = if may_be_table {
                join_rows(text)
            } else {
                text.into()
            };
            let (layout, body) =
                Layout::survey(&text, self.format, affixes, &mut collector, notes)?;
            collector = collector.merge(self.scan_lines(&layout, body, filter));
        }
        collector.check(is_guessed)?;
        Ok(collector)
    }

    fn scan_lines<'r>(
        &self,
        layout: &Layout,
        body: Block<'_>,
        filter: &'r Filter,
    ) -> Collector<'r> {
        let scanned = AtomicU64::new(0);
        let scan_block = |mut collector: Collector<'r>, block: Block<'_>| {
            layout.collect(block, &mut collector);
            if let Some(Progress(report)) = &self.progress {
                let bytes = block.text.len() as u64;
                report(
                    scanned.fetch_add(bytes, Ordering::Relaxed) + bytes,
                    body.text.len() as u64,
                );
            }
            collector
        };
        let empty = || Collector::new(filter);
        let parts = body.split().into_par_iter().fold(empty, scan_block);
        parts.reduce_with(Collector::merge).unwrap_or_else(empty)
    }

    fn build(&self, words: DictionaryBuilder, mut notes: Vec<Note>) -> Result<WordList, ListFault> {
        let is_useless = |word: &&String| {
            word.contains(|c: char| {
                if self.any_symbols {
                    c.is_whitespace()
                } else {
                    is_separator(c)
                }
            })
        };
        let useless = self.excluded.iter().find(is_useless);
        notes.extend(useless.map(|entry| Note::UselessExclusion(excerpt(entry))));

        let mut dictionary = words.build()?;
        if let Some(asked) = self.top {
            if !dictionary.has_commonness() && !self.ranked {
                return Err(ListFault::NoCommonness);
            }
            let letters = self.letters_wanted(dictionary.accents());
            let kept;
            (dictionary, kept) = top::commonest(&dictionary, asked, letters)?;
            notes.push(Note::Top { asked, kept });
        }
        Ok(WordList { dictionary, notes })
    }
}
