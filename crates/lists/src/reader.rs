//! Sets the list options one by one, and applies them to a source.

use std::fmt;
use std::io::{self, Read};
use std::num::NonZeroUsize;
use std::path::Path;
use std::sync::Arc;

use word_ladder_core::{Case, Split};

use crate::{
    ColumnName, Digraph, Encoding, Format, ListArgs, ListError, ListFile, ListSource, Respelling,
    WordList,
};

/// Reads word lists. Set the options, then call one of the `read` methods.
///
/// Reading uses every thread of the caller's rayon pool, and gives the same result for any number.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ListReader {
    pub(crate) args: ListArgs,
    pub(crate) only_length: Option<Length>,
    pub(crate) progress: Progress,
}

#[derive(Clone, Debug)]
pub(crate) enum Length {
    Letters(usize),
    /// Counted once the rules for letters are all known.
    Of(String),
}

#[derive(Clone, Default)]
pub(crate) struct Progress(Option<Arc<dyn Fn(u64, u64) + Send + Sync>>);

impl Progress {
    pub(crate) fn report(&self, done: usize, total: usize) {
        if let Some(report) = &self.0 {
            report(done as u64, total as u64);
        }
    }
}

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

impl From<ListArgs> for ListReader {
    fn from(args: ListArgs) -> Self {
        Self {
            args,
            ..Self::default()
        }
    }
}

impl ListReader {
    /// A reader that works out the layout, and keeps every entry made of letters.
    pub fn new() -> Self {
        Self::default()
    }

    fn with(mut self, change: impl FnOnce(&mut ListArgs)) -> Self {
        change(&mut self.args);
        self
    }

    /// Settles the layout, and accepts the list however many of its entries are skipped.
    pub fn format(self, format: Format) -> Self {
        self.with(|args| args.format = Some(format))
    }

    /// The encoding of a list that has no byte-order mark. The default is UTF-8.
    pub fn encoding(self, encoding: Encoding) -> Self {
        self.with(|args| args.encoding = Some(encoding))
    }

    /// The column of a table, or the field of records, that holds the words.
    pub fn word_column(self, name: impl Into<ColumnName>) -> Self {
        self.with(|args| args.word_column = Some(name.into()))
    }

    /// The column that is commonness, higher being commoner. `"none"` takes no commonness.
    pub fn count_column(self, name: impl Into<ColumnName>) -> Self {
        self.with(|args| args.count_column = Some(name.into()))
    }

    /// The column that is commonness, lower being commoner.
    pub fn rank_column(self, name: impl Into<ColumnName>) -> Self {
        self.with(|args| args.rank_column = Some(name.into()))
    }

    /// Reads only the stems of a Hunspell dictionary that are words, and no other forms.
    pub fn stems(self, only: bool) -> Self {
        self.with(|args| args.stems = Some(only))
    }

    /// Keeps entries with digits or punctuation, though never with spaces or control characters.
    pub fn any_symbols(self, keep: bool) -> Self {
        self.with(|args| args.any_symbols = Some(keep))
    }

    /// Skips entries that hold a capital letter: names and acronyms, but German nouns too.
    pub fn skip_capitalised(self, skip: bool) -> Self {
        self.with(|args| args.skip_capitalised = Some(skip))
    }

    /// Treats `é` as `e`, on Latin and Greek letters, in the list and in later queries.
    pub fn fold_accents(self, fold: bool) -> Self {
        self.with(|args| args.fold_accents = Some(fold))
    }

    /// What becomes of capitals, in the list and in later queries.
    pub fn case(self, case: Case) -> Self {
        self.with(|args| args.case = Some(case))
    }

    /// Respells `from` as `to`, after the case rule, in the list and in later queries.
    pub fn same(self, from: impl Into<String>, to: impl Into<String>) -> Self {
        let (from, to) = (from.into(), to.into());
        self.with(|args| args.same.push(Respelling { from, to }))
    }

    /// Makes each of these runs one letter, even if it holds punctuation.
    pub fn digraphs(self, runs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let runs = runs.into_iter().map(|run| Digraph(run.into()));
        self.with(|args| args.digraphs.extend(runs))
    }

    /// What a letter is. Under [`Split::Spaces`], spaces separate nothing else in the list, and any
    /// symbol may be part of a letter.
    pub fn split(self, split: Split) -> Self {
        self.with(|args| args.split = Some(split))
    }

    /// Leaves out these words too. They are normalised as the list's are.
    pub fn exclude(self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with(|args| args.exclude.push(ListSource::of_words(words)))
    }

    /// Keeps these words playable, but makes them rarer than all others, and so part of no puzzle.
    pub fn hide(self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.with(|args| args.hide.push(ListSource::of_words(words)))
    }

    /// Takes commonness from a second list, of the words that people know. Every word of the first
    /// list stays, and those that the second lacks are the rarest.
    ///
    /// The options about commonness, such as [`ranked`](Self::ranked) and [`top`](Self::top), then
    /// apply to the second list alone. [`format`](Self::format), [`encoding`](Self::encoding) and
    /// [`word_column`](Self::word_column) apply to the first.
    pub fn common(self, known: ListSource) -> Self {
        self.with(|args| args.common = Some(known))
    }

    /// Takes the file's order for commonness, commonest first, in place of any numbers in it.
    pub fn ranked(self, ranked: bool) -> Self {
        self.with(|args| args.ranked = Some(ranked))
    }

    /// Keeps the commonest word, and all at least as common as the `n`th, of those that the other
    /// options leave. Reading then fails if the list has no commonness.
    pub fn top(self, n: usize) -> Self {
        self.with(|args| args.top = NonZeroUsize::new(n.max(1)))
    }

    /// Keeps only the words as long as `word`, which are all that one ladder of changed letters can
    /// use. That saves most of the time on a long list.
    ///
    /// The notes, the errors and [`top`](Self::top) still go by the whole list. The words keep
    /// their order of commonness, and are ranked among themselves.
    pub fn only_length_of(mut self, word: &str) -> Self {
        self.only_length = Some(Length::Of(word.to_owned()));
        self
    }

    /// As [`only_length_of`](Self::only_length_of) a word with this many letters.
    pub fn only_length(mut self, letters: usize) -> Self {
        self.only_length = Some(Length::Letters(letters));
        self
    }

    /// Calls `report` with the work done and its total, from any thread. The work is bytes of text,
    /// or the stems of a Hunspell dictionary.
    pub fn on_progress(mut self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.progress = Progress(Some(Arc::new(report)));
        self
    }

    /// Reads what a `--dict` option names: a file, standard input for `-`, or else the built-in list.
    ///
    /// # Errors
    /// See [`ListFault`](crate::ListFault), as for each `read` method.
    pub fn open(&self, dict: Option<&Path>) -> Result<WordList, ListError> {
        match dict {
            None => self.read_built_in(),
            Some(path) if path == Path::new("-") => self.read(io::stdin()),
            Some(path) => self.read_path(path),
        }
    }

    /// Reads the list in a file.
    pub fn read_path(&self, path: impl AsRef<Path>) -> Result<WordList, ListError> {
        self.read_file(ListFile::open(path)?)
    }

    /// Reads a list from `input`, to its end.
    pub fn read(&self, input: impl Read) -> Result<WordList, ListError> {
        self.read_file(ListFile::read(input)?)
    }

    /// Reads a list whose bytes have been fetched.
    pub fn read_file(&self, file: ListFile) -> Result<WordList, ListError> {
        self.with_commonness(|reading| reading.file(file))
    }

    /// Applies the options to the [`built_in`](crate::built_in()) list.
    pub fn read_built_in(&self) -> Result<WordList, ListError> {
        self.read_source(&ListSource::BuiltIn)
    }

    /// Reads a list from any source.
    pub fn read_source(&self, source: &ListSource) -> Result<WordList, ListError> {
        self.with_commonness(|reading| reading.source(source))
    }
}
