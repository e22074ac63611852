//! What `--dict` names, be it a word list or an index, under the list options.

use std::collections::BTreeMap;
use std::io::{self, Read};
use std::path::Path;

use word_ladder_core::{Accents, WordGraph};
use word_ladder_lists::{ListArgs, ListError, ListReader, ListSource, WordList, printable};

use crate::description::{Description, Origin};
use crate::error::IndexError;
use crate::format::{MAGIC, is_index};
use crate::open::Index;
use crate::replace::holds_index;
use crate::save::IndexWriter;

/// The words that the caller will ask about. Where the moves keep the length, loading no others
/// saves most of the time.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Wanted<'a> {
    /// Every word.
    All,
    /// Those with this many letters.
    Length(usize),
    /// Those as long as this one.
    LengthOf(&'a str),
}

/// A graph, and what reading its list had to say, whether now or when it was saved.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Loaded {
    /// The graph, with no layer built or checked yet.
    pub graph: WordGraph,
    /// What whoever chose the list should be told, one printable line each.
    pub notes: Vec<String>,
    /// How many of the list's entries were skipped.
    pub skipped: u64,
    options: Options,
}

#[derive(Clone, Debug)]
enum Options {
    Given(Box<ListArgs>),
    Saved(BTreeMap<String, String>),
}

/// Why [`load`] failed.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LoadError {
    /// The word list could not be read.
    #[error(transparent)]
    List(#[from] ListError),
    /// The index could not be opened.
    #[error("{name}: {error}")]
    Index {
        /// Its path, made printable.
        name: String,
        /// Why not.
        error: IndexError,
    },
    /// An option differs from the one that the index was saved with.
    #[error(
        "{given} contradicts the index, which was saved {saved}; leave the option out, or rebuild the index with it"
    )]
    Contradiction {
        /// The option and its value.
        given: String,
        /// The same as it was saved, such as `with --moves edit`.
        saved: String,
    },
}

/// Loads a file, standard input for `-`, or else the built-in list. An index is known by its first
/// bytes. While a list is read, `progress` gets the bytes scanned and their total.
pub fn load(
    dict: Option<&Path>,
    options: &ListArgs,
    wanted: Wanted<'_>,
    progress: impl Fn(u64, u64) + Send + Sync + 'static,
) -> Result<Loaded, LoadError> {
    let reader = || Ok::<_, ListError>(reader(options, wanted)?.on_progress(progress));
    let list = match dict {
        Some(path) if path == Path::new("-") => {
            let failed = |error: io::Error| in_file(path, error.into());
            let mut bytes = Vec::new();
            let mut start = io::stdin().take(MAGIC.len() as u64);
            start.read_to_end(&mut bytes).map_err(failed)?;
            if is_index(&bytes) {
                io::stdin().read_to_end(&mut bytes).map_err(failed)?;
                return from_index(path, Index::from_bytes(&bytes), options, wanted);
            }
            reader()?.read(bytes.chain(io::stdin()))?
        }
        Some(path) if names_index(path) => {
            return from_index(path, Index::open(path), options, wanted);
        }
        _ => reader()?.open(dict)?,
    };
    Ok(from_list(list, options))
}

/// Loads every word of a source, which may be an index's path or its bytes.
pub fn load_source(source: &ListSource, options: &ListArgs) -> Result<Loaded, LoadError> {
    let (name, index) = match source {
        ListSource::Bytes(bytes) if is_index(bytes) => {
            (Path::new("the file"), Index::from_bytes(bytes))
        }
        // A browser has no files, and so need not carry the code that maps one.
        #[cfg(not(target_family = "wasm"))]
        ListSource::Path(path) if names_index(path) => (path.as_path(), Index::open(path)),
        _ => return Ok(from_list(options.reader()?.read_source(source)?, options)),
    };
    from_index(name, index, options, Wanted::All)
}

/// Whether this is a plain file that begins as an index does.
pub fn names_index(path: &Path) -> bool {
    // A pipe cannot be read twice. Where the look fails, the list reader says why.
    path.is_file() && holds_index(path).unwrap_or(false)
}

fn from_list(list: WordList, options: &ListArgs) -> Loaded {
    Loaded {
        notes: list.notes().iter().map(ToString::to_string).collect(),
        skipped: list.skipped(),
        graph: options.graph(list.into_dictionary()),
        options: Options::Given(Box::new(options.clone())),
    }
}

impl Loaded {
    /// Saves the graph with its notes and options. Load [`Wanted::All`] for this.
    pub fn writer(&self) -> IndexWriter<'_> {
        let mut writer = IndexWriter::new(&self.graph);
        writer.origin = Origin {
            options: match &self.options {
                Options::Given(options) => values(options),
                Options::Saved(values) => values.clone(),
            },
            notes: self.notes.clone(),
            skipped: self.skipped,
        };
        writer
    }
}

fn reader(options: &ListArgs, wanted: Wanted<'_>) -> Result<ListReader, ListError> {
    let reader = options.reader()?;
    Ok(match wanted {
        _ if !options.moves().keeps_length() => reader,
        Wanted::All => reader,
        Wanted::Length(letters) => reader.only_length(letters),
        Wanted::LengthOf(word) => reader.only_length_of(word.trim()),
    })
}

fn from_index(
    path: &Path,
    index: Result<Index, IndexError>,
    options: &ListArgs,
    wanted: Wanted<'_>,
) -> Result<Loaded, LoadError> {
    let index = index.map_err(|error| in_file(path, error))?;
    let saved = saved_values(&index.description);
    check_agreement(options, &saved)?;

    let letters = match wanted {
        Wanted::All => None,
        Wanted::Length(letters) => Some(letters),
        Wanted::LengthOf(word) => {
            let rules = index.description.rules();
            Some(rules.letters(&rules.normalise(word.trim())).count())
        }
    };
    let settings = index.settings(letters).map_err(|e| in_file(path, e))?;
    let max_links = options.max_links.unwrap_or(index.description.max_links);
    let Origin { notes, skipped, .. } = &index.description.origin;
    Ok(Loaded {
        graph: index.finish(settings.max_links(max_links)),
        notes: notes.iter().map(|note| printable(note).into()).collect(),
        skipped: *skipped,
        options: Options::Saved(saved),
    })
}

fn check_agreement(options: &ListArgs, saved: &BTreeMap<String, String>) -> Result<(), LoadError> {
    let given = options.settings().into_iter();
    for setting in given.filter(|setting| setting.is_given) {
        let described = |value: &str| match value {
            "" => format!("without {}", setting.name),
            "on" => format!("with {}", setting.name),
            _ => format!("with {} {}", setting.name, printable(value)),
        };
        let saved = saved.get(setting.name).map_or("", String::as_str);
        if saved != setting.value {
            let given = described(&setting.value);
            return Err(LoadError::Contradiction {
                given: given
                    .replacen("with ", "", 1)
                    .replacen("without", "turning off", 1),
                saved: described(saved),
            });
        }
    }
    Ok(())
}

/// The options as saved or, for a graph that a program made, those that would give its rules.
fn saved_values(description: &Description) -> BTreeMap<String, String> {
    if !description.origin.options.is_empty() {
        return description.origin.options.clone();
    }
    let (rules, mut options) = (description.rules(), ListArgs::default());
    options.moves = Some(description.moves);
    options.case = Some(rules.get_case());
    options.split = Some(rules.get_split());
    options.fold_accents = Some(rules.get_accents() == Accents::Fold);
    let same = rules.get_same().iter();
    options.same = same.flat_map(|(a, b)| format!("{a}={b}").parse()).collect();
    options.digraphs = rules
        .get_digraphs()
        .iter()
        .flat_map(|d| d.parse())
        .collect();
    values(&options)
}

fn values(options: &ListArgs) -> BTreeMap<String, String> {
    let settings = options.settings().into_iter();
    let set = settings.filter(|setting| !setting.value.is_empty());
    set.map(|setting| (setting.name.to_owned(), setting.value))
        .collect()
}

fn in_file(path: &Path, error: IndexError) -> LoadError {
    let name = match path.to_string_lossy() {
        name if name == "-" => "standard input".to_owned(),
        name => printable(&name).into_owned(),
    };
    LoadError::Index { name, error }
}
