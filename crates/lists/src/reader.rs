//! The list options, and the sources that they can be applied to.

use std::io::{self, Read};
use std::path::Path;
use std::sync::Arc;

use word_ladder_core::{Accents, Case, LetterRules, Split};

use crate::hunspell::Affixes;
use crate::input::{read_file, read_stream};
use crate::lines::{Block, head};
use crate::reading::{Length, Options, Progress};
use crate::text::unicode_text;
use crate::{Encoding, Format, ListError, ListFault, ListSource, Note, WordList};

/// Reads word lists. Set the options, then call one of the `read` methods.
///
/// Reading uses every thread of the caller's rayon pool, and gives the same result for any number.
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct ListReader {
    options: Options,
    common: Option<ListSource>,
}

impl ListReader {
    /// A reader that works out the layout, and keeps every entry made of letters.
    pub fn new() -> Self {
        Self::default()
    }

    /// Settles the layout, and accepts the list however many of its entries are skipped.
    pub fn format(mut self, format: Format) -> Self {
        self.options.format = Some(format);
        self
    }

    /// The encoding of a list that has no byte-order mark. The default is UTF-8.
    pub fn encoding(mut self, encoding: Encoding) -> Self {
        self.options.encoding = Some(encoding);
        self
    }

    /// Keeps entries with digits or punctuation, though never with spaces or control characters.
    pub fn any_symbols(mut self, keep: bool) -> Self {
        self.options.any_symbols = keep;
        self
    }

    /// Skips entries that hold a capital letter: names and acronyms.
    pub fn skip_capitalised(mut self, skip: bool) -> Self {
        self.options.skip_capitalised = skip;
        self
    }

    /// Treats `é` as `e`, on Latin and Greek letters, in the list and in later queries.
    pub fn fold_accents(self, fold: bool) -> Self {
        let accents = if fold { Accents::Fold } else { Accents::Keep };
        self.with_rules(|rules| rules.accents(accents))
    }

    /// What becomes of capitals, in the list and in later queries.
    pub fn case(self, case: Case) -> Self {
        self.with_rules(|rules| rules.case(case))
    }

    /// Respells `from` as `to`, after the case rule, in the list and in later queries.
    pub fn same(self, from: impl Into<String>, to: impl Into<String>) -> Self {
        self.with_rules(|rules| rules.same(from, to))
    }

    /// Makes each of these runs one letter, even if it holds punctuation.
    pub fn digraphs(self, runs: impl IntoIterator<Item = impl Into<String>>) -> Self {
        self.with_rules(|rules| rules.digraphs(runs))
    }

    /// What a letter is. Under [`Split::Spaces`], spaces separate nothing else in the list, and any
    /// symbol may be part of a letter.
    pub fn split(self, split: Split) -> Self {
        self.with_rules(|rules| rules.split(split))
    }

    fn with_rules(mut self, change: impl FnOnce(LetterRules) -> LetterRules) -> Self {
        self.options.rules = change(self.options.rules);
        self
    }

    /// Leaves out these words too. They are normalised as the list's are.
    pub fn exclude(mut self, words: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        (self.options.excluded).extend(words.into_iter().map(|word| word.as_ref().to_owned()));
        self
    }

    /// Leaves out the words of a UTF-8 file, one a line. It may be empty.
    ///
    /// # Errors
    /// If the file cannot be read, or is not UTF-8.
    pub fn exclude_path(self, path: impl AsRef<Path>) -> Result<Self, ListError> {
        let path = path.as_ref();
        (read_file(path).and_then(|bytes| self.exclude_lines(&bytes)))
            .map_err(|fault| ListError::in_file(path, fault))
    }

    pub(crate) fn exclude_source(self, source: &ListSource) -> Result<Self, ListError> {
        match source {
            ListSource::BuiltIn | ListSource::Hunspell { .. } => {
                let list = Self::new().case(Case::Keep).read_source(source)?;
                Ok(self.exclude(list.dictionary.words()))
            }
            ListSource::Path(path) => self.exclude_path(path),
            ListSource::Bytes(bytes) => Ok(self.exclude_lines(&read_stream(&bytes[..])?)?),
            ListSource::Words(words) => Ok(self.exclude(words)),
        }
    }

    fn exclude_lines(self, bytes: &[u8]) -> Result<Self, ListFault> {
        let text = unicode_text(bytes).map_err(|fault| match fault {
            ListFault::NotUtf8 { line } => ListFault::UndecodableExclusions { line },
            fault => fault,
        })?;
        Ok(self.exclude(Block::whole(&text).lines().map(|line| head(line.text))))
    }

    /// Takes commonness from a second list, of the words that people know. Every word of the first
    /// list stays, and those that the second lacks are the rarest.
    ///
    /// [`ranked`](Self::ranked) and [`top`](Self::top) then apply to the second list alone, and
    /// [`format`](Self::format) and [`encoding`](Self::encoding) to the first.
    pub fn common(mut self, known: ListSource) -> Self {
        self.common = Some(known);
        self
    }

    /// Takes the file's order for commonness, commonest first, in place of any numbers in it.
    pub fn ranked(mut self, ranked: bool) -> Self {
        self.options.ranked = ranked;
        self
    }

    /// Keeps the words at least as common as the `n`th of those that the other options leave.
    /// Reading then fails if the list has no commonness.
    pub fn top(mut self, n: usize) -> Self {
        self.options.top = Some(n);
        self
    }

    /// Keeps only the words as long as `word`, which are all that one ladder of changed letters can
    /// use. That saves most of the time on a long list.
    ///
    /// The notes, the errors and [`top`](Self::top) still go by the whole list. The words keep
    /// their order of commonness, and are ranked among themselves.
    pub fn only_length_of(mut self, word: &str) -> Self {
        self.options.only_length = Some(Length::Of(word.to_owned()));
        self
    }

    /// As [`only_length_of`](Self::only_length_of) a word with this many letters.
    pub fn only_length(mut self, letters: usize) -> Self {
        self.options.only_length = Some(Length::Letters(letters));
        self
    }

    /// Calls `report` with the bytes of text scanned and their total, from any thread.
    pub fn on_progress(mut self, report: impl Fn(u64, u64) + Send + Sync + 'static) -> Self {
        self.options.progress = Some(Progress(Arc::new(report)));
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
        self.read_source(&ListSource::Path(path.as_ref().to_owned()))
    }

    /// Reads a list from `input`, to its end.
    ///
    /// # Errors
    /// See [`ListFault`].
    pub fn read(&self, input: impl Read) -> Result<WordList, ListError> {
        self.read_with(|options| Ok(options.read_bytes(read_stream(input)?, None)?))
    }

    /// Applies the options to the [`built_in`](crate::built_in()) list.
    ///
    /// # Errors
    /// If every word is excluded.
    pub fn read_built_in(&self) -> Result<WordList, ListError> {
        self.read_source(&ListSource::BuiltIn)
    }

    /// Reads a list from any source.
    ///
    /// # Errors
    /// See [`ListFault`].
    pub fn read_source(&self, source: &ListSource) -> Result<WordList, ListError> {
        self.read_with(|options| read_source(options, source))
    }

    /// Calls `read` for the list itself, and then reads the known words.
    fn read_with(
        &self,
        read: impl FnOnce(&Options) -> Result<WordList, ListError>,
    ) -> Result<WordList, ListError> {
        let Some(source) = &self.common else {
            return read(&self.options);
        };
        let WordList {
            dictionary,
            mut notes,
        } = read(&Options {
            ranked: false,
            top: None,
            ..self.options.clone()
        })?;
        let options = Options {
            format: None,
            encoding: None,
            rules: dictionary.rules().clone(),
            excluded: Vec::new(),
            progress: None,
            ..self.options.clone()
        };
        let known = read_source(&options, source).map_err(ListError::in_known_words)?;
        let dictionary = dictionary.with_known_words(&known.dictionary);
        notes.retain(|note| !note.is_about_commonness());
        notes.extend(
            known
                .notes
                .into_iter()
                .map(|note| Note::KnownWords(Box::new(note))),
        );
        if !dictionary.is_empty() && !dictionary.is_known(0) {
            notes.push(Note::NoneKnown);
        }
        Ok(WordList { dictionary, notes })
    }
}

fn read_source(options: &Options, source: &ListSource) -> Result<WordList, ListError> {
    match source {
        ListSource::BuiltIn => Ok(options.read_built_in()?),
        ListSource::Path(path) => {
            let affixes = Affixes::beside(path, options.encoding)?;
            (read_file(path).and_then(|bytes| options.read_bytes(bytes, affixes)))
                .map_err(|fault| ListError::in_file(path, fault))
        }
        ListSource::Bytes(bytes) => Ok(options.read_bytes(read_stream(&bytes[..])?, None)?),
        ListSource::Words(words) => Ok(options.read_words(words)?),
        ListSource::Hunspell { dic, aff } => {
            let affixes = Affixes::parse(&read_stream(&aff[..])?, options.encoding)?;
            Ok(options.read_bytes(read_stream(&dic[..])?, Some(affixes))?)
        }
    }
}
