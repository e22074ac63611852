//! The steps from a list's source to its dictionary.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use rayon::prelude::*;
use word_ladder_core::{Accents, LetterRules};

use crate::collect::{Collector, Count, Filter};
use crate::decode::decode;
use crate::english;
use crate::hunspell::Affixes;
use crate::layout::{Layout, join_rows};
use crate::lines::{Block, HEAD_BYTES, Separators, head, trim, unquote};
use crate::printable::excerpt;
use crate::spelling::Speller;
use crate::{Encoding, Format, ListFault, Note, WordList, code, top};

/// How to read one list. [`ListReader`](crate::ListReader) describes each option.
#[derive(Clone, Debug, Default)]
pub(crate) struct Options {
    pub format: Option<Format>,
    pub encoding: Option<Encoding>,
    pub any_symbols: bool,
    pub skip_capitalised: bool,
    pub rules: LetterRules,
    pub excluded: Vec<String>,
    pub ranked: bool,
    pub top: Option<usize>,
    pub only_length: Option<Length>,
    pub progress: Option<Progress>,
}

#[derive(Clone, Debug)]
pub(crate) enum Length {
    Letters(usize),
    /// Counted once the rules for letters are all known.
    Of(String),
}

#[derive(Clone)]
pub(crate) struct Progress(pub Arc<dyn Fn(u64, u64) + Send + Sync>);

impl fmt::Debug for Progress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Progress")
    }
}

impl Options {
    /// Reads the content of a file, and of the `.aff` beside it if it has one.
    pub(crate) fn read_bytes(
        &self,
        bytes: impl AsRef<[u8]>,
        affixes: Option<Affixes>,
    ) -> Result<WordList, ListFault> {
        let filter = self.filter();
        let mut notes = Vec::new();
        let unless_binary = |bytes: &[u8], fault| match fault {
            ListFault::BrokenText { .. } | ListFault::NotUtf8 { .. } => fault,
            _ if bytes.iter().take(HEAD_BYTES).any(|&byte| byte == 0) => ListFault::Binary,
            _ => fault,
        };
        let encoding = (affixes.as_ref()).map_or(self.encoding, |affixes| affixes.encoding);
        let collector = decode(bytes.as_ref(), encoding)
            .map_err(|fault| unless_binary(bytes.as_ref(), fault))
            .and_then(|text| {
                self.scan(&text, affixes, &filter, &mut notes)
                    .map_err(|fault| unless_binary(text.as_bytes(), fault))
            })?;
        // Sorting the words is the peak of memory, and no longer needs the file.
        drop(bytes);
        self.build(collector, notes)
    }

    pub(crate) fn read_words(&self, words: &[String]) -> Result<WordList, ListFault> {
        let filter = self.filter();
        let mut collector = Collector::new(&filter);
        for (position, word) in words.iter().enumerate() {
            collector.entry(head(trim(word)), position, Count::None);
        }
        collector.check(false)?;
        self.build(collector, Vec::new())
    }

    pub(crate) fn read_built_in(&self) -> Result<WordList, ListFault> {
        let options = Self {
            rules: self.rules.clone().accents(Accents::Fold),
            ranked: false,
            ..self.clone()
        };
        let filter = options.filter();
        let mut collector = Collector::new(&filter);
        english::collect(&mut collector)?;
        let is_for_a_file = self.format.is_some() || self.encoding.is_some() || self.ranked;
        let notes = Vec::from_iter(is_for_a_file.then_some(Note::FileOptionsUnused));
        let mut list = options.build(collector, notes)?;
        (list.notes).retain(|note| !matches!(note, Note::Commonest(_) | Note::EqualNumbers));
        Ok(list)
    }

    fn letters_wanted(&self) -> Option<usize> {
        Some(match self.only_length.as_ref()? {
            Length::Letters(letters) => *letters,
            Length::Of(word) => self.rules.letters(&self.rules.normalise(word)).count(),
        })
    }

    fn filter(&self) -> Filter {
        // A one-column export quotes its words, though with any symbols a quote may be a letter.
        let spellings = self.excluded.iter().flat_map(|word| [word, unquote(word)]);
        Filter {
            speller: Speller::new(self.rules.clone(), self.any_symbols),
            separators: Separators::under(self.rules.get_split()),
            any_symbols: self.any_symbols,
            skip_capitalised: self.skip_capitalised,
            ranked: self.ranked,
            excluded: spellings
                .map(|word| self.rules.normalise(word).into_owned())
                .collect(),
            // The top words are found among all lengths.
            only_letters: self.letters_wanted().filter(|_| self.top.is_none()),
        }
    }

    fn scan<'f>(
        &self,
        text: &str,
        affixes: Option<Affixes>,
        filter: &'f Filter,
        notes: &mut Vec<Note>,
    ) -> Result<Collector<'f>, ListFault> {
        let mut collector = Collector::new(filter);
        let is_guessed = self.format.is_none() && affixes.is_none();
        let may_be_code = is_guessed || self.format == Some(Format::Json);
        if let Some(string) = may_be_code.then(|| code::assigned_string(text)).flatten() {
            let whole = Block::whole(&string);
            collector = self.scan_lines(&Layout::WORDS, whole, filter);
        } else if may_be_code && (!is_guessed || code::is_code(text)) {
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

    fn scan_lines<'f>(
        &self,
        layout: &Layout,
        body: Block<'_>,
        filter: &'f Filter,
    ) -> Collector<'f> {
        let scanned = AtomicU64::new(0);
        let scan_block = |mut collector: Collector<'f>, block: Block<'_>| {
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

    fn build(&self, collector: Collector<'_>, mut notes: Vec<Note>) -> Result<WordList, ListFault> {
        let separators = collector.filter().separators;
        let words = collector.finish(&mut notes);
        let splits = |c: char| separators.contains(c) && (c.is_whitespace() || !self.any_symbols);
        let useless = self.excluded.iter().find(|word| word.contains(splits));
        notes.extend(useless.map(|entry| Note::UselessExclusion(excerpt(entry))));

        let mut dictionary = words.build()?;
        if let Some(asked) = self.top {
            if !dictionary.has_commonness() && !self.ranked {
                return Err(ListFault::NoCommonness);
            }
            let kept;
            (dictionary, kept) = top::commonest(&dictionary, asked, self.letters_wanted())?;
            notes.push(Note::Top { asked, kept });
        }
        Ok(WordList { dictionary, notes })
    }
}
