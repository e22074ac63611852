//! What `--dict` names, be it a word list or an index, under the list options.

use std::collections::BTreeMap;
use std::io;
use std::path::Path;

use word_ladder::{Accents, Error, WordGraph};
use word_ladder_index::{
    Index, IndexError, IndexWriter, OpenOptions, Origin, holds_index, is_index,
};
use word_ladder_lists::{
    ListArgs, ListError, ListFile, ListReader, ListSource, Setting, WordList, printable,
};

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
    /// The same, and of a saved index only the lengths that are then read. Damage in those goes to
    /// the function, as under [`OpenOptions::on_damaged_words`].
    Near(&'a str, fn(Error) -> !),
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
    /// How many entries were read just now: none from an index.
    pub entries_read: u64,
    chosen_by: ChosenBy,
}

#[derive(Clone, Debug)]
enum ChosenBy {
    Options(Box<ListArgs>),
    SavedValues(BTreeMap<String, String>),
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
        "{given} contradicts the index, which was saved {saved}; leave the option out, or save a new index from the word list with it"
    )]
    Contradiction {
        /// The option and its value.
        given: String,
        /// The same as it was saved, such as `with --moves edit`.
        saved: String,
    },
}

/// Loads a file, standard input for `-`, or else the built-in list. An index is known by its first
/// bytes. While a list is read, `progress` gets the work done and its total.
pub fn load(
    dict: Option<&Path>,
    options: &ListArgs,
    wanted: Wanted<'_>,
    progress: impl Fn(u64, u64) + Send + Sync + 'static,
) -> Result<Loaded, LoadError> {
    let reader = reader(options, wanted).on_progress(progress);
    let (name, file) = match dict {
        None => return Ok(from_list(reader.read_built_in()?, options)),
        Some(path) if path == Path::new("-") => {
            (Path::new("standard input"), ListFile::read(io::stdin())?)
        }
        Some(path) if names_index(path) => {
            return from_index(path, Index::open(path), options, wanted);
        }
        Some(path) => (path, ListFile::open(path)?),
    };
    from_file(name, file, &reader, options, wanted)
}

/// Loads every word of a source, which may be an index's path or its bytes.
pub fn load_source(source: &ListSource, options: &ListArgs) -> Result<Loaded, LoadError> {
    let (reader, name) = (reader(options, Wanted::All), Path::new("the file"));
    match source {
        ListSource::Bytes(bytes) if is_index(bytes) => {
            from_index(name, Index::from_bytes(bytes), options, Wanted::All)
        }
        ListSource::Bytes(bytes) => {
            let file = ListFile::read(&bytes[..])?;
            from_file(name, file, &reader, options, Wanted::All)
        }
        // A browser has no files, and so need not carry the code that maps one.
        #[cfg(not(target_family = "wasm"))]
        ListSource::Path(path) if path != Path::new("-") => {
            load(Some(path), options, Wanted::All, |_, _| ())
        }
        _ => Ok(from_list(reader.read_source(source)?, options)),
    }
}

/// An index that was piped or compressed shows itself only once it has been fetched.
fn from_file(
    name: &Path,
    file: ListFile,
    reader: &ListReader,
    options: &ListArgs,
    wanted: Wanted<'_>,
) -> Result<Loaded, LoadError> {
    match is_index(file.bytes()) {
        true => from_index(name, Index::from_bytes(file.bytes()), options, wanted),
        false => Ok(from_list(reader.read_file(file)?, options)),
    }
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
        entries_read: list.entries(),
        graph: options.graph(list.into_dictionary()),
        chosen_by: ChosenBy::Options(Box::new(options.clone())),
    }
}

impl Loaded {
    /// Saves the graph with its notes and options. Load [`Wanted::All`] for this.
    pub fn writer(&self) -> IndexWriter<'_> {
        IndexWriter::new(&self.graph).origin(Origin {
            options: match &self.chosen_by {
                ChosenBy::Options(options) => values(options),
                ChosenBy::SavedValues(values) => values.clone(),
            },
            notes: self.notes.clone(),
            skipped: self.skipped,
        })
    }
}

fn reader(options: &ListArgs, wanted: Wanted<'_>) -> ListReader {
    let reader = ListReader::from(options.clone());
    match wanted {
        _ if !options.moves().keeps_length() => reader,
        Wanted::All => reader,
        Wanted::Length(letters) => reader.only_length(letters),
        Wanted::LengthOf(word) | Wanted::Near(word, _) => reader.only_length_of(word.trim()),
    }
}

fn from_index(
    path: &Path,
    index: Result<Index, IndexError>,
    options: &ListArgs,
    wanted: Wanted<'_>,
) -> Result<Loaded, LoadError> {
    let index = index.map_err(|error| in_file(path, error))?;
    let saved = saved_values(&index);
    check_agreement(options, &saved)?;

    let mut opening = OpenOptions::default();
    opening.max_links = options.max_links;
    opening.letters = match wanted {
        Wanted::All => None,
        Wanted::Length(letters) => Some(letters),
        Wanted::LengthOf(word) | Wanted::Near(word, _) => {
            let rules = index.rules();
            Some(rules.letters(&rules.normalise(word.trim())).count())
        }
    };
    if let Wanted::Near(_, on_damage) = wanted {
        opening.on_damaged_words = Some(on_damage);
    }
    let graph = index.graph_with(opening);
    let Origin { notes, skipped, .. } = index.origin();
    Ok(Loaded {
        graph: graph.map_err(|error| in_file(path, error))?,
        notes: notes.iter().map(|note| printable(note).into()).collect(),
        skipped: *skipped,
        entries_read: 0,
        chosen_by: ChosenBy::SavedValues(saved),
    })
}

fn check_agreement(options: &ListArgs, saved: &BTreeMap<String, String>) -> Result<(), LoadError> {
    let given = options.settings().into_iter();
    for setting in given.filter(|setting| setting.is_given) {
        let saved = saved.get(setting.name).map_or("", String::as_str);
        if saved != setting.value {
            let [given, saved] = wording(&setting, saved);
            return Err(LoadError::Contradiction { given, saved });
        }
    }
    Ok(())
}

/// How [`LoadError::Contradiction`] puts an option, and its `saved` value.
fn wording(setting: &Setting, saved: &str) -> [String; 2] {
    let name = setting.name;
    let with_value = |value| match value {
        "on" => name.to_owned(),
        _ => format!("{name} {}", printable(value)),
    };
    // Lists are known by their checksums, which tell a person nothing.
    let is_list = matches!(name, "--exclude" | "--hide" | "--common");
    let given = match &*setting.value {
        "" => format!("turning off {name}"),
        _ if is_list => format!("the list given to {name}"),
        value => with_value(value),
    };
    let saved = match saved {
        "" => format!("without {name}"),
        _ if is_list => "with another list".to_owned(),
        value => format!("with {}", with_value(value)),
    };
    [given, saved]
}

/// The options as saved or, for a graph that a program made, those that would give its rules.
fn saved_values(index: &Index) -> BTreeMap<String, String> {
    if !index.origin().options.is_empty() {
        return index.origin().options.clone();
    }
    let (rules, mut options) = (index.rules(), ListArgs::default());
    options.moves = Some(index.moves());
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
    let name = printable(&path.to_string_lossy()).into_owned();
    LoadError::Index { name, error }
}
