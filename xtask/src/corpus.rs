//! The word lists that the checks and the benchmarks run on.

use std::fs::File;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::Args;
use word_ladder::{Dictionary, Moves, WordGraph};
use word_ladder_benches::Design;
use word_ladder_lists::{ListArgs, ListReader, printable};
use word_ladder_requests::Wanted;

/// Where Debian's `wamerican-insane` puts its list.
const AMERICAN_INSANE: &str = "/usr/share/dict/american-english-insane";

/// A word list with its moves. Nothing is read or generated until asked for.
#[derive(Clone)]
pub(crate) struct List {
    name: String,
    moves: Moves,
    source: Source,
}

#[derive(Clone)]
enum Source {
    BuiltIn,
    /// Read with no options.
    Standard(PathBuf),
    User(PathBuf, Box<ListArgs>),
    /// With its seed.
    Random(Design, u64),
}

/// `built-in` and `large`.
pub(crate) fn english() -> Vec<List> {
    vec![
        List::new("built-in", Source::BuiltIn),
        List::bundled("large", "large.txt"),
    ]
}

/// The lists of the benchmark.
pub(crate) fn standard(seed: u64) -> Vec<List> {
    let polish = List::bundled("polish", "polish.txt.xz");
    let chinese = List::bundled("chinese", "chinese.txt.xz");
    let mut lists = english();
    lists.extend([
        List::random("dense-1m", Design::DENSE_1M, seed),
        List::random("dna-4m", Design::DNA_4M, seed),
        chinese.clone(),
        chinese.under(Moves::EDIT),
        polish.clone(),
        polish.under(Moves::EDIT),
    ]);
    lists
}

/// `american-insane`, where it is installed.
pub(crate) fn optional() -> Option<List> {
    let file = Path::new(AMERICAN_INSANE);
    (file.exists()).then(|| List::new("american-insane", Source::Standard(file.into())))
}

/// For clap's `mut_args`: of the list options, only `--moves` also suits the standard lists.
pub(crate) fn list_options_need_dict(argument: clap::Arg) -> clap::Arg {
    let options = ListArgs::augment_args(clap::Command::new("list options"));
    let is_list_option = (options.get_arguments()).any(|own| own.get_id() == argument.get_id());
    if is_list_option && argument.get_id() != "moves" {
        argument.requires("dict")
    } else {
        argument
    }
}

/// The user's own lists, each named by its path and read with the list options.
pub(crate) fn from_files(paths: &[PathBuf], options: &ListArgs) -> Vec<List> {
    let list = |path: &PathBuf| List {
        name: path.display().to_string(),
        moves: options.moves(),
        source: Source::User(path.clone(), Box::new(options.clone())),
    };
    paths.iter().map(list).collect()
}

impl List {
    fn new(name: &str, source: Source) -> Self {
        Self {
            name: name.to_owned(),
            moves: Moves::CHANGE,
            source,
        }
    }

    fn bundled(name: &str, file: &str) -> Self {
        let path = crate::workspace_root().join("data").join(file);
        Self::new(name, Source::Standard(path))
    }

    /// The list under other moves than its own, with a name such as `polish-edit`.
    pub(crate) fn under(self, moves: Moves) -> Self {
        Self {
            name: format!("{}-{moves}", self.name),
            moves,
            ..self
        }
    }

    pub(crate) fn random(name: &str, design: Design, seed: u64) -> Self {
        Self::new(name, Source::Random(design, seed))
    }

    /// A random list named for its design.
    pub(crate) fn designed(design: Design, seed: u64) -> Self {
        let shape = format!("{}-{}", design.alphabet, design.letters);
        let name = format!("random-{shape}-{}", design.words);
        Self::random(&name, design, seed)
    }

    /// May be a user's file name: pass it through [`printable`] on its way to a terminal.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    /// Those asked for. A saved index brings its own.
    pub(crate) fn moves(&self) -> Moves {
        self.moves
    }

    /// A standard or generated list as a plain file under `target/`.
    pub(crate) fn text_file(&self) -> Result<Option<PathBuf>> {
        let text = match &self.source {
            Source::BuiltIn | Source::User(..) => return Ok(None),
            Source::Standard(path) => word_ladder_lists::read_text(File::open(path)?)?,
            Source::Random(design, seed) => design.words(*seed).map(|word| word + "\n").collect(),
        };
        let file = crate::workspace_root().join(format!("target/lists/{}.txt", self.name));
        crate::program::shell()?.write_file(&file, text)?;
        Ok(Some(file))
    }

    /// Reads or generates the list, and links nothing yet. Notes on a user's file go to stderr.
    pub(crate) fn load(&self) -> Result<WordGraph> {
        let dictionary = match &self.source {
            Source::BuiltIn => word_ladder_lists::built_in(),
            Source::Standard(path) => ListReader::new().read_path(path)?.into_dictionary(),
            Source::User(path, options) => {
                let loaded =
                    word_ladder_requests::load(Some(path), options, Wanted::All, |_, _| ())?;
                for note in &loaded.notes {
                    eprintln!("note: {}: {note}", printable(&self.name));
                }
                return Ok(loaded.graph);
            }
            Source::Random(design, seed) => Dictionary::from_words(design.words(*seed))?,
        };
        Ok(self.graph(dictionary, self.moves))
    }

    /// A new, unbuilt graph under this list's link limit.
    pub(crate) fn graph(&self, dictionary: Dictionary, moves: Moves) -> WordGraph {
        let builder = WordGraph::builder(dictionary).moves(moves);
        if let Source::User(_, options) = &self.source
            && let Some(limit) = options.max_links
        {
            return builder.max_links(limit).build();
        }
        builder.build()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_index_brings_its_words_and_moves() {
        let words = Dictionary::from_words(["at", "cat"]).unwrap();
        let saved = WordGraph::builder(words).moves(Moves::EDIT).build();
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("words.index");
        word_ladder_index::IndexWriter::new(&saved)
            .save(&file)
            .unwrap();
        let graph = from_files(&[file], &ListArgs::default())[0].load().unwrap();
        assert_eq!(graph.moves(), Moves::EDIT);
        assert_eq!(graph.stats().unwrap().total().links, 1);
    }
}
