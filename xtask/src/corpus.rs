//! The word lists that the checks and the benchmarks run on.

use std::path::{Path, PathBuf};

use anyhow::Result;
use rustc_hash::FxHashSet;
use word_ladder::{Dictionary, Moves, WordGraph};
use word_ladder_lists::{ListArgs, ListReader, printable};

const LATIN: &str = "abcdefghijklmnopqrstuvwxyz";
pub(crate) const DNA: &str = "acgt";

/// Name, moves, Debian package and the file that it installs.
const DEBIAN: [(&str, Moves, &str, &str); 3] = [
    (
        "american-insane",
        Moves::Change,
        "wamerican-insane",
        "/usr/share/dict/american-english-insane",
    ),
    ("polish", Moves::Change, "wpolish", "/usr/share/dict/polish"),
    (
        "polish-edit",
        Moves::Edit,
        "wpolish",
        "/usr/share/dict/polish",
    ),
];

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
    /// One word a line.
    Plain(PathBuf),
    User(PathBuf, ListArgs),
    Random {
        alphabet: &'static str,
        letters: usize,
        count: usize,
        seed: u64,
    },
}

/// The lists in the repository: `built-in` and `large`.
pub(crate) fn bundled() -> Vec<List> {
    let large = crate::workspace_root().join("data/large.txt");
    vec![
        List::new("built-in", Source::BuiltIn),
        List::new("large", Source::Plain(large)),
    ]
}

/// The lists made from a seed: `dense-1m` and `dna-4m`.
pub(crate) fn generated(seed: u64) -> Vec<List> {
    vec![
        List::random("dense-1m", LATIN, 5, 1_000_000, seed),
        List::random("dna-4m", DNA, 12, 4_000_000, seed),
    ]
}

/// Those of `american-insane`, `polish` and `polish-edit` that are installed.
pub(crate) fn debian() -> Vec<List> {
    DEBIAN
        .iter()
        .filter(|(.., file)| Path::new(file).exists())
        .map(|&(name, moves, _, file)| List {
            moves,
            ..List::new(name, Source::Plain(file.into()))
        })
        .collect()
}

/// How to get the Debian lists that are not installed, if any.
pub(crate) fn missing_debian() -> Option<String> {
    let (names, mut packages): (Vec<_>, Vec<_>) = DEBIAN
        .iter()
        .filter(|(.., file)| !Path::new(file).exists())
        .map(|&(name, _, package, _)| (name, package))
        .unzip();
    packages.dedup();
    (!names.is_empty()).then(|| {
        format!(
            "not installed: {}; on Debian or Ubuntu, `apt install {}` adds them",
            names.join(", "),
            packages.join(" ")
        )
    })
}

/// The user's own lists, each named by its path and read with the list options.
pub(crate) fn from_files(paths: &[PathBuf], options: &ListArgs) -> Vec<List> {
    let list = |path: &PathBuf| List {
        name: path.display().to_string(),
        moves: options.moves(),
        source: Source::User(path.clone(), options.clone()),
    };
    paths.iter().map(list).collect()
}

impl List {
    fn new(name: &str, source: Source) -> Self {
        Self {
            name: name.to_owned(),
            moves: Moves::Change,
            source,
        }
    }

    /// A list of [`random_words`].
    pub(crate) fn random(
        name: &str,
        alphabet: &'static str,
        letters: usize,
        count: usize,
        seed: u64,
    ) -> Self {
        Self::new(
            name,
            Source::Random {
                alphabet,
                letters,
                count,
                seed,
            },
        )
    }

    /// May be a user's file name: pass it through [`printable`] on its way to a terminal.
    pub(crate) fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn moves(&self) -> Moves {
        self.moves
    }

    /// The file, if this is a standard list kept as one word a line.
    pub(crate) fn plain_file(&self) -> Option<&Path> {
        match &self.source {
            Source::Plain(path) => Some(path),
            _ => None,
        }
    }

    /// Reads or generates the list. Notes on a user's file go to stderr.
    pub(crate) fn load(&self) -> Result<Dictionary> {
        Ok(match &self.source {
            Source::BuiltIn => word_ladder_lists::built_in(),
            Source::Plain(path) => ListReader::new().read_path(path)?.into_dictionary(),
            Source::User(path, options) => {
                let list = options.reader()?.open(Some(path))?;
                for note in list.notes() {
                    eprintln!("note: {}: {note}", printable(&self.name));
                }
                list.into_dictionary()
            }
            &Source::Random {
                alphabet,
                letters,
                count,
                seed,
            } => Dictionary::from_words(&random_words(alphabet, letters, count, seed))?,
        })
    }

    /// A new, unbuilt graph of `dictionary` under this list's moves and link limit.
    pub(crate) fn graph(&self, dictionary: Dictionary) -> WordGraph {
        match &self.source {
            Source::User(_, options) => options.graph(dictionary),
            _ => WordGraph::builder(dictionary).moves(self.moves).build(),
        }
    }

    /// The words of this list's `dictionary` as a caller would hold them: in the order of their
    /// file, or else shuffled. The dictionary's own order would spare a timed build its sort.
    pub(crate) fn unsorted_words(&self, dictionary: &Dictionary) -> Result<Vec<String>> {
        let Some(path) = self.plain_file() else {
            let mut words: Vec<String> = dictionary.words().collect();
            fastrand::Rng::with_seed(0).shuffle(&mut words);
            // Copied, so that they also lie in memory in their new order.
            return Ok(words.clone());
        };
        let text = std::fs::read_to_string(path)?;
        let mut seen = FxHashSet::default();
        Ok(text
            .lines()
            .map(|line| dictionary.normalise(line))
            .filter(|word| dictionary.contains(word) && seen.insert(word.clone()))
            .map(String::from)
            .collect())
    }
}

/// `count` distinct words of `letters` letters in random order, or every such word if there are
/// fewer. Takes a byte of memory for every possible word.
pub(crate) fn random_words(alphabet: &str, letters: usize, count: usize, seed: u64) -> Vec<String> {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let base = alphabet.len();
    let possible = base.pow(letters as u32);
    let spell = |mut number: usize| {
        let mut word = String::with_capacity(letters);
        for _ in 0..letters {
            word.push(alphabet[number % base]);
            number /= base;
        }
        word
    };
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut taken = vec![false; possible];
    // Drawn as u64, so that a seed gives the same list on 32-bit machines.
    std::iter::repeat_with(|| rng.u64(..possible as u64) as usize)
        .filter(|&number| !std::mem::replace(&mut taken[number], true))
        .take(count.min(possible))
        .map(spell)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn random_words_are_distinct_and_follow_the_seed() {
        let words = random_words(DNA, 4, 200, 1);
        assert_eq!(words.iter().collect::<FxHashSet<_>>().len(), 200);
        assert!(words.iter().all(|word| word.len() == 4));
        assert_eq!(words, random_words(DNA, 4, 200, 1));
        assert_ne!(words, random_words(DNA, 4, 200, 2));
    }

    #[test]
    fn asking_for_too_many_words_gives_all_there_are() {
        assert_eq!(random_words("aż", 3, 100, 1).len(), 8);
    }
}
