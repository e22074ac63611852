//! Why a list could not be read.

use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::encoding::LABELS;
use crate::note::{Skipped, Summary};
use crate::printable;

/// A list could not be read. The message names the file, the cause and the option that mends it.
#[derive(Debug)]
pub struct ListError {
    path: Option<PathBuf>,
    fault: ListFault,
}

impl ListError {
    pub(crate) fn new(path: Option<&Path>, fault: ListFault) -> Self {
        let path = path.map(Path::to_owned);
        Self { path, fault }
    }

    /// The error for the list of `--common`, which `--format` and `--encoding` cannot help.
    pub(crate) fn in_known_words(self) -> Self {
        let unreadable = |reason| ListFault::UnreadableKnownWords { reason };
        let fault = match self.fault {
            ListFault::Undecodable { line, .. } => ListFault::NotUtf8 { line },
            ListFault::Binary => unreadable("it holds NUL bytes".to_owned()),
            ListFault::Json { reason } => unreadable(reason),
            ListFault::Ambiguous { example } => unreadable(format!(
                "its lines hold several words, such as \"{example}\""
            )),
            ListFault::MostlySkipped { skipped, .. } => unreadable(Summary(&skipped).to_string()),
            fault => fault,
        };
        Self { fault, ..self }
    }

    /// The file at fault, if the list came from one.
    pub fn path(&self) -> Option<&Path> {
        self.path.as_deref()
    }

    /// What went wrong.
    pub fn fault(&self) -> &ListFault {
        &self.fault
    }
}

impl From<ListFault> for ListError {
    fn from(fault: ListFault) -> Self {
        Self { path: None, fault }
    }
}

impl fmt::Display for ListError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(path) = &self.path else {
            return self.fault.fmt(f);
        };
        write!(f, "{}: {}", printable(&path.to_string_lossy()), self.fault)?;
        let is_dic = path.extension().is_some_and(|extension| extension == "dic");
        if matches!(self.fault, ListFault::Undecodable { .. }) && is_dic {
            f.write_str(
                ". If a Hunspell .aff file lies beside the .dic, its SET line is followed",
            )?;
        }
        Ok(())
    }
}

impl std::error::Error for ListError {}

/// The cause of a [`ListError`]. Text quoted from the list is shortened and made printable.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ListFault {
    /// The file is missing or unreadable, or memory cannot hold it.
    #[error("cannot read the list: {0}")]
    Io(#[from] io::Error),
    /// The path is a folder.
    #[error("this is a folder; name a file of words")]
    Folder,
    /// The list is past [`MAX_LIST_BYTES`](crate::MAX_LIST_BYTES).
    #[error("the list is larger than the limit of 2 GiB")]
    TooLarge,
    /// Some bytes are not in the expected encoding.
    #[error(
        "line {line} is not {encoding} text; name the list's encoding with --encoding. {LABELS}"
    )]
    Undecodable {
        /// The first such line, from 1.
        line: u64,
        /// The encoding that was expected.
        encoding: &'static str,
    },
    /// NUL bytes stand where words should.
    #[error(
        "the list holds NUL bytes, so it is a binary file or UTF-16 without a byte-order mark; \
         for the latter, use --encoding utf-16le or utf-16be"
    )]
    Binary,
    /// Several lines hold several words each, which may be phrases, columns or separate words.
    #[error(
        "the lines hold several words each, such as \"{example}\"; use --format words to read \
         them all, --format table for the first of each line, --format lines to skip such lines, or \
         --split spaces if each line is one word with spaces between its letters"
    )]
    Ambiguous {
        /// One such line.
        example: String,
    },
    /// The JSON or program text is malformed.
    #[error(
        "cannot read the list as JSON or program text: {reason}; if it is neither, --format lines \
         reads one word a line"
    )]
    Json {
        /// What is wrong, and where.
        reason: String,
    },
    /// There are no entries at all.
    #[error("the list is empty: it holds no words, or only comment lines that open with #")]
    Empty,
    /// No entry is left.
    #[error("the list has no usable word: {}", Summary(skipped))]
    NoUsableWord {
        /// Why, reason by reason.
        skipped: Vec<Skipped>,
    },
    /// Every usable word was excluded.
    #[error("--exclude leaves no word in the list")]
    AllExcluded,
    /// So many entries are unusable that the layout was probably misjudged.
    #[error(
        "over half of the list's {entries} entries are unusable: {}; to read the rest anyway, \
         name the layout with --format, such as --format lines for one word a line",
        Summary(skipped)
    )]
    MostlySkipped {
        /// The entries found, usable or not.
        entries: u64,
        /// Why, reason by reason.
        skipped: Vec<Skipped>,
    },
    /// The commonest words were asked for, but all are equally common.
    #[error(
        "--top needs to know which words are common, and this list does not say; use a table of \
         words and counts, or --ranked if the commonest words come first"
    )]
    NoCommonness,
    /// The words do not fit in a dictionary.
    #[error(transparent)]
    Dictionary(#[from] word_ladder_core::Error),
    /// Some bytes are not in the encoding that the byte-order mark names.
    #[error(
        "line {line} is not {encoding} text, though the byte-order mark says so; \
         the text is damaged or cut short"
    )]
    #[non_exhaustive]
    BrokenText {
        /// The first such line, from 1.
        line: u64,
        /// The encoding that the mark names.
        encoding: &'static str,
    },
    /// A compressed list cannot be decompressed.
    #[error("the {format} file is damaged or cut short: {cause}")]
    #[non_exhaustive]
    BrokenArchive {
        /// `gzip` or `xz`.
        format: &'static str,
        /// What the decompressor found.
        cause: io::Error,
    },
    /// The file is an archive, a spreadsheet or another binary format that is not read.
    #[error("this is a binary file in {format} format; {}", way_to_text(format))]
    #[non_exhaustive]
    BinaryFormat {
        /// The format's usual extension, such as `zip`.
        format: &'static str,
    },
    /// The JSON or program text holds nothing that could be the list.
    #[error(
        "found no words in the JSON or program text; it needs an array of quoted words, an array \
         of records with a field of text, or an object with words as keys"
    )]
    NoArray,
    /// The JSON or program text holds more than one array of words.
    #[error(
        "there are several arrays of words, the first two at lines {} and {}; save the one that \
         you want in a file of its own",
        lines[0], lines[1]
    )]
    #[non_exhaustive]
    SeveralArrays {
        /// Where the first two open, from 1.
        lines: [u64; 2],
    },
    /// A record of FASTA or FASTQ is malformed.
    #[error("record {record} of the sequences is damaged or cut short: {reason}")]
    #[non_exhaustive]
    BrokenRecord {
        /// Which, from 1.
        record: u64,
        /// What is wrong with it.
        reason: String,
    },
    /// A Hunspell `.aff` file names an encoding that is not known.
    #[error(
        "SET names the unknown encoding \"{label}\"; convert the .dic and the .aff to UTF-8, and write SET UTF-8"
    )]
    #[non_exhaustive]
    UnknownSet {
        /// The encoding's name.
        label: String,
    },
    /// The layout of the list of known words cannot be told.
    #[error("cannot read the list for --common: {reason}; save it as UTF-8, one word a line")]
    #[non_exhaustive]
    UnreadableKnownWords {
        /// What is wrong.
        reason: String,
    },
    /// Text for which no encoding can be named is not UTF-8, and has no byte-order mark.
    #[error("line {line} is not UTF-8 text; save the text as UTF-8")]
    #[non_exhaustive]
    NotUtf8 {
        /// The first such line, from 1.
        line: u64,
    },
    /// More than one option says where commonness comes from.
    #[error("--count-column, --rank-column and --ranked exclude each other; give one of them")]
    SeveralOrders,
    /// An option names a column that the list lacks.
    #[error("{option} names \"{name}\", but the list has no such column; it has {}", present.join(", "))]
    #[non_exhaustive]
    NoSuchColumn {
        /// The option, such as `--word-column`.
        option: &'static str,
        /// The name that was given.
        name: String,
        /// The list's columns: their names in quotes, or else their positions.
        present: Vec<String>,
    },
    /// The column that was named for commonness is not one of numbers.
    #[error("{option} names \"{name}\", but that column does not hold numbers")]
    #[non_exhaustive]
    NotNumbers {
        /// The option, such as `--count-column`.
        option: &'static str,
        /// The name that was given.
        name: String,
    },
    /// A Hunspell dictionary's affixes make more than [`MAX_FORMS`](crate::MAX_FORMS), or take too
    /// much work to try.
    #[error(
        "the stems and affixes make more than the limit of {} million forms, or take more work \
         than so many would; --stems reads only the stems",
        limit / 1_000_000
    )]
    #[non_exhaustive]
    TooManyForms {
        /// The most forms that are made.
        limit: u64,
    },
}

fn way_to_text(format: &str) -> &'static str {
    match format {
        "xlsx" | "xls" | "ods" => "save the sheet as CSV",
        "zip" | "tar" | "7z" | "rar" | "gz" | "xz" | "bz2" | "zst" | "lz" | "lz4" | "Z" => {
            "unpack it, and name the list inside"
        }
        _ => "save the words as plain text or CSV",
    }
}
