//! The steps from one list's source to its dictionary.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use rayon::prelude::*;
use word_ladder_core::Case;

use crate::collect::{Collector, Count, Filter};
use crate::decode::decode;
use crate::hunspell::{self, AffixFile};
use crate::input::read_stream;
use crate::layout::{Layout, join_rows};
use crate::lines::{Block, HEAD_BYTES, head, trim, unquote};
use crate::reader::{Length, Progress};
use crate::spelling::Speller;
use crate::text::unicode_text;
use crate::{
    Format, ListArgs, ListError, ListFault, ListFile, ListReader, ListSource, Note, WordList, code,
    english, named_cells, sequences, top,
};

/// The reading of one list, be it the main one or that of the known words.
#[derive(Clone, Copy)]
pub(crate) struct Reading<'a> {
    pub args: &'a ListArgs,
    pub only_length: Option<&'a Length>,
    pub progress: &'a Progress,
}

/// What one list holds.
pub(crate) struct Words {
    pub list: WordList,
    /// The words that the list itself asks to have hidden.
    pub hidden: Vec<String>,
}

impl Reading<'_> {
    pub(crate) fn source(self, source: &ListSource) -> Result<Words, ListError> {
        match source {
            ListSource::BuiltIn => self.built_in(),
            ListSource::Path(path) => self.file(ListFile::open(path)?),
            ListSource::Bytes(bytes) => self.file(ListFile::read(&bytes[..])?),
            ListSource::Words(words) => self.words(words),
            ListSource::Hunspell { dic, aff } => {
                let affixes = AffixFile::parse(&read_stream(&aff[..])?, self.args.encoding)?;
                self.content(ListFile::read(&dic[..])?, Some(affixes))
            }
        }
    }

    pub(crate) fn file(self, file: ListFile) -> Result<Words, ListError> {
        let affixes = match &file.path {
            Some(path) => AffixFile::beside(path, self.args.encoding)?,
            None => None,
        };
        self.content(file, affixes)
    }

    fn content(self, file: ListFile, affixes: Option<AffixFile>) -> Result<Words, ListError> {
        let ListFile { path, bytes } = file;
        let filter = self.filter()?;
        let mut notes = Vec::new();
        let may_be_hunspell = matches!(self.args.format, None | Some(Format::Hunspell));
        let collector = match affixes {
            Some(affixes) if may_be_hunspell => {
                hunspell::collect(&bytes, affixes, &filter, self.progress, &mut notes)
            }
            _ => {
                let encoding = affixes.map_or(self.args.encoding, |aff| Some(aff.encoding));
                decode(&bytes, encoding)
                    .map_err(|fault| unless_binary(&bytes, fault))
                    .and_then(|text| {
                        (self.scan(&text, path.as_deref(), &filter, &mut notes))
                            .map_err(|fault| unless_binary(text.as_bytes(), fault))
                    })
            }
        };
        // Sorting the words is the peak of memory, and no longer needs the file.
        drop(bytes);
        (collector.and_then(|collector| self.build(collector, notes)))
            .map_err(|fault| ListError::new(path.as_deref(), fault))
    }

    fn words(self, words: &[String]) -> Result<Words, ListError> {
        let filter = self.filter()?;
        let mut collector = Collector::new(&filter);
        for (position, word) in words.iter().enumerate() {
            collector.entry(head(trim(word)), position, Count::None);
        }
        collector.check(false)?;
        let notes = Vec::from_iter(self.args.names_columns().then_some(Note::NoColumns));
        Ok(self.build(collector, notes)?)
    }

    fn built_in(self) -> Result<Words, ListError> {
        let args = &ListArgs {
            fold_accents: Some(true),
            ranked: None,
            ..self.args.clone()
        };
        let reading = Reading { args, ..self };
        let filter = reading.filter()?;
        let mut collector = Collector::new(&filter);
        english::collect(&mut collector)?;
        let is_for_a_file = args.format.is_some() || args.encoding.is_some();
        let unused = [
            (is_for_a_file || self.args.is_ranked()).then_some(Note::FileOptionsUnused),
            args.names_columns().then_some(Note::NoColumns),
        ];
        let mut words = reading.build(collector, unused.into_iter().flatten().collect())?;
        (words.list.notes).retain(|note| !matches!(note, Note::Commonest(_) | Note::EqualNumbers));
        words.list.dictionary = words.list.dictionary.curated(true);
        Ok(words)
    }

    fn letters_wanted(self) -> Option<usize> {
        let rules = self.args.rules();
        Some(match self.only_length? {
            Length::Letters(letters) => *letters,
            Length::Of(word) => rules.letters(&rules.normalise(word)).count(),
        })
    }

    /// Reads `text` in the format that was named, or else in the first that it shows signs of.
    fn scan<'f>(
        self,
        text: &str,
        path: Option<&Path>,
        filter: &'f Filter<'f>,
        notes: &mut Vec<Note>,
    ) -> Result<Collector<'f>, ListFault> {
        let mut collector = Collector::new(filter);
        let format = self.args.format.or_else(|| sequences::format_of(text));
        let may_be = |one| format.is_none_or(|format| format == one);
        let mut is_guessed = format.is_none();
        if let Some(format @ (Format::Fasta | Format::Fastq)) = format {
            sequences::collect(text, format, &mut collector, notes)?;
        } else if let Some(string) = may_be(Format::Json)
            .then(|| code::assigned_string(text))
            .flatten()
        {
            notes.extend(self.args.names_columns().then_some(Note::NoColumns));
            collector = self.scan_lines(&Layout::Words, Block::whole(&string), filter);
        } else if may_be(Format::Table) && named_cells::is_table(text) {
            named_cells::collect(text, &mut collector, notes)?;
            // Most rows may be pairs of words, which is no sign of a wrong guess.
            is_guessed = false;
        } else if format == Some(Format::Json)
            || is_guessed && code::is_code(text, self.args.word_column.is_some())
        {
            code::collect(text, path, &mut collector, notes)?;
        } else if format == Some(Format::Hunspell) || is_guessed && hunspell::is_dic(text) {
            notes.push(Note::NoAffixFile);
            return hunspell::collect(
                text.as_bytes(),
                AffixFile::absent(),
                filter,
                self.progress,
                notes,
            );
        } else {
            let text = match may_be(Format::Table) {
                true => join_rows(text, notes),
                false => text.into(),
            };
            let (layout, body) = Layout::survey(&text, &mut collector, notes)?;
            collector = collector.merge(self.scan_lines(&layout, body, filter));
        }
        collector.check(is_guessed)?;
        Ok(collector)
    }

    fn scan_lines<'f>(
        self,
        layout: &Layout,
        body: Block<'_>,
        filter: &'f Filter<'f>,
    ) -> Collector<'f> {
        let scanned = AtomicUsize::new(0);
        let scan_block = |mut collector: Collector<'f>, block: Block<'_>| {
            layout.collect(block, &mut collector);
            let bytes = block.text.len();
            let done = scanned.fetch_add(bytes, Ordering::Relaxed) + bytes;
            self.progress.report(done, body.text.len());
            collector
        };
        let empty = || Collector::new(filter);
        let parts = body.split().into_par_iter().fold(empty, scan_block);
        parts.reduce_with(Collector::merge).unwrap_or_else(empty)
    }

    fn build(self, collector: Collector<'_>, mut notes: Vec<Note>) -> Result<Words, ListFault> {
        let useless = collector.filter().useless_exclusion.clone();
        let entries = collector.entries();
        let (words, hidden) = collector.finish(&mut notes);
        notes.extend(useless);

        let mut dictionary = words.build()?;
        if let Some(asked) = self.args.top.map(usize::from) {
            if !dictionary.has_commonness() && !self.args.is_ranked() {
                return Err(ListFault::NoCommonness);
            }
            let kept;
            (dictionary, kept) = top::commonest(&dictionary, asked, self.letters_wanted())?;
            notes.push(Note::Top { asked, kept });
        }
        let list = WordList {
            dictionary,
            notes,
            entries,
        };
        Ok(Words { list, hidden })
    }
}

impl<'a> Reading<'a> {
    fn filter(self) -> Result<Filter<'a>, ListError> {
        let (args, rules) = (self.args, self.args.rules());
        let excluded = named_words(&args.exclude)?;
        Ok(Filter {
            args,
            useless_exclusion: args.useless_entry("--exclude", &excluded),
            excluded: (excluded.iter())
                .map(|word| rules.normalise(word).into_owned())
                .collect(),
            speller: Speller::new(rules, args.keeps_symbols()),
            // The top words are found among all lengths.
            only_letters: self.letters_wanted().filter(|_| args.top.is_none()),
        })
    }
}

fn unless_binary(bytes: &[u8], fault: ListFault) -> ListFault {
    match fault {
        ListFault::BrokenText { .. } | ListFault::NotUtf8 { .. } => fault,
        _ if bytes.iter().take(HEAD_BYTES).any(|&byte| byte == 0) => ListFault::Binary,
        _ => fault,
    }
}

/// The words that `--exclude` or `--hide` names. A file has one a line, and may be empty.
pub(crate) fn named_words(sources: &[ListSource]) -> Result<Vec<String>, ListError> {
    let lines = |file: ListFile| match unicode_text(&file.bytes) {
        Ok(text) => {
            let lines = Block::whole(&text).lines();
            Ok(Vec::from_iter(lines.map(|line| head(line.text).to_owned())))
        }
        Err(fault) => Err(ListError::new(file.path.as_deref(), fault)),
    };
    let mut named = Vec::new();
    for source in sources {
        let words = match source {
            ListSource::Path(path) => lines(ListFile::open(path)?)?,
            ListSource::Bytes(bytes) => lines(ListFile::read(&bytes[..])?)?,
            ListSource::Words(words) => words.clone(),
            ListSource::BuiltIn | ListSource::Hunspell { .. } => {
                let list = ListReader::new().case(Case::Keep).read_source(source)?;
                list.dictionary.words().collect()
            }
        };
        for word in words {
            // A one-column export quotes its words, though with any symbols a quote may be a letter.
            named.extend((unquote(&word) != word).then(|| unquote(&word).to_owned()));
            named.push(word);
        }
    }
    Ok(named)
}
