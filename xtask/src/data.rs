//! `cargo xtask data`: remakes the committed word lists from the Debian packages that hold them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use lzma_rust2::{XzOptions, XzWriter};
use word_ladder::Accents;

/// Which of SCOWL's `SPELLING-words.SIZE` files go into a list. A smaller size holds commoner words.
struct Selection {
    spellings: &'static [&'static str],
    sizes: RangeInclusive<u8>,
}

const LARGE: Selection = Selection {
    spellings: &["english", "american"],
    sizes: 10..=95,
};

const BUILT_IN: Selection = Selection {
    spellings: &[
        "english",
        "american",
        "british",
        "variant_1",
        "british_variant_1",
    ],
    sizes: 10..=60,
};

/// SCOWL gives a variant the size of the usual spelling, which would make `nite` as common as
/// `night`. Variants count as no smaller than this.
const SMALLEST_VARIANT_SIZE: u8 = 50;

#[derive(clap::Args)]
pub(crate) struct Args {
    /// The lists to remake
    #[arg(value_name = "LANGUAGE", default_value = "english")]
    languages: Vec<Language>,

    /// The folder of SCOWL's lists, in UTF-8
    #[arg(long, value_name = "FOLDER", default_value = "/usr/share/dict/scowl")]
    scowl: PathBuf,

    /// SCOWL's README, which holds its copyright notice
    #[arg(
        long,
        value_name = "FILE",
        default_value = "/usr/share/doc/scowl/README.gz"
    )]
    readme: PathBuf,

    /// A file that holds the notice alone, to take instead
    #[arg(long, value_name = "FILE", conflicts_with = "readme")]
    copyright: Option<PathBuf>,

    /// The list of Debian's wpolish
    #[arg(long, value_name = "FILE", default_value = "/usr/share/dict/polish")]
    polish: PathBuf,

    /// The dictionary of jieba
    #[arg(
        long,
        value_name = "FILE",
        default_value = "/usr/lib/python3/dist-packages/jieba/dict.txt"
    )]
    jieba: PathBuf,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    English,
    Polish,
    Chinese,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let mut languages = args.languages.iter();
    languages.try_for_each(|language| match language {
        Language::English => english(&args),
        Language::Polish => compress(&args.polish, "wpolish", "data/polish.txt.xz"),
        Language::Chinese => compress(&args.jieba, "python3-jieba", "data/chinese.txt.xz"),
    })
}

/// Keeps a package's list byte for byte.
fn compress(source: &Path, package: &str, name: &str) -> Result<()> {
    let text = read(source).with_context(|| format!("is Debian's {package} installed?"))?;
    let mut xz = XzWriter::new(Vec::new(), XzOptions::with_preset(6))?;
    std::io::Write::write_all(&mut xz, text.as_bytes())?;
    write(name, &xz.finish()?)
}

fn english(args: &Args) -> Result<()> {
    ensure!(
        args.scowl.join("english-words.10").is_file(),
        "no SCOWL lists in {}; install them with `apt-get install scowl`, or name their folder \
         with --scowl",
        args.scowl.display()
    );
    let notice = match &args.copyright {
        Some(file) => read(file)?,
        None => notice(&args.readme)?,
    };
    let blocklist = read(&crate::workspace_root().join("data/blocklist.txt"))?;
    let large = large(&LARGE.read(&args.scowl)?);
    let built_in = built_in(&BUILT_IN.read(&args.scowl)?, &blocklist)?;

    for (name, text) in [
        ("data/large.txt", &large),
        ("data/SCOWL-COPYRIGHT", &notice),
        ("crates/lists/data/english.txt", &built_in),
        ("crates/lists/data/SCOWL-COPYRIGHT", &notice),
    ] {
        write(name, text.as_bytes())?;
    }
    Ok(())
}

fn write(name: &str, bytes: &[u8]) -> Result<()> {
    let path = crate::workspace_root().join(name);
    fs::write(path, bytes).with_context(|| format!("cannot write {name}"))?;
    println!("wrote {name}: {} bytes", bytes.len());
    Ok(())
}

fn read(path: &Path) -> Result<String> {
    fs::read_to_string(path).with_context(|| format!("cannot read {}", path.display()))
}

/// The section of SCOWL's README that holds its terms.
fn notice(readme: &Path) -> Result<String> {
    let cannot_read = || format!("cannot read {}", readme.display());
    let file = fs::File::open(readme).with_context(cannot_read)?;
    let text = word_ladder_lists::read_text(file).with_context(cannot_read)?;
    let section = (text.find("COPYRIGHT, SOURCES, and CREDITS:"))
        .and_then(|start| text[start..].split_once("FUTURE PLANS:"));
    let (section, _) = section.context("SCOWL's README has no section on copyright")?;
    Ok(format!("{}\n", section.trim_end()))
}

impl Selection {
    /// Each file's size and text, the smallest size first.
    fn read(&self, folder: &Path) -> Result<Vec<(u8, String)>> {
        let mut files = Vec::new();
        for size in self.sizes.clone() {
            for spelling in self.spellings {
                let path = folder.join(format!("{spelling}-words.{size}"));
                if path.exists() {
                    let is_variant = spelling.contains("variant");
                    let floor = if is_variant { SMALLEST_VARIANT_SIZE } else { 0 };
                    files.push((size.max(floor), read(&path)?));
                }
            }
        }
        files.sort_by_key(|&(size, _)| size);
        Ok(files)
    }
}

fn is_plain(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_lowercase())
}

/// Every entry of plain a to z, in order.
fn large(files: &[(u8, String)]) -> String {
    let entries = files.iter().flat_map(|(_, text)| text.lines());
    let words: BTreeSet<&str> = entries.filter(|entry| is_plain(entry)).collect();
    words.into_iter().flat_map(|word| [word, "\n"]).collect()
}

/// The entries that fold to plain a to z and are not blocked, each under its smallest size.
fn built_in(files: &[(u8, String)], blocklist: &str) -> Result<String> {
    let mut sizes = BTreeMap::new();
    for (size, text) in files {
        for entry in text
            .lines()
            .filter(|entry| !entry.contains(char::is_uppercase))
        {
            let word = word_ladder::LetterRules::default()
                .accents(Accents::Fold)
                .normalise(entry);
            if is_plain(&word) {
                sizes.entry(word).or_insert(*size);
            }
        }
    }
    // A misspelt entry would let the word that was meant slip through.
    for line in blocklist
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
    {
        let (blocked, substitute) = line.split_once(' ').unwrap_or((line, ""));
        let size = sizes.remove(blocked).with_context(|| {
            format!(
                "data/blocklist.txt has {blocked:?} twice, or SCOWL does not have it; remove or \
                 mend it"
            )
        })?;
        if !substitute.is_empty() {
            sizes.insert(substitute.into(), size);
        }
    }

    let mut text = String::from("# From SCOWL; see SCOWL-COPYRIGHT. Made by `cargo xtask data`.\n");
    for section in sizes.values().collect::<BTreeSet<_>>() {
        writeln!(text, "# size {section}")?;
        let mut words = Vec::from_iter(sizes.iter().filter(|&(_, size)| size == section));
        // The reader finds the words of one length by binary search.
        words.sort_by_key(|(word, _)| word.len());
        for (word, _) in words {
            writeln!(text, "{word}")?;
        }
    }
    Ok(text)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn files() -> Vec<(u8, String)> {
        vec![
            (10, "zoo\ncafé\ncat's\ncs\n".into()),
            (35, "cafe\nant\nOK\nzoo\n".into()),
        ]
    }

    #[test]
    fn the_large_list_is_plain_entries_unfiltered() {
        assert_eq!(large(&files()), "ant\ncafe\ncs\nzoo\n");
    }

    #[test]
    fn the_built_in_list_is_folded_filtered_and_in_sections() {
        let text = built_in(&files(), "# junk\n\ncs\n").unwrap();
        let lines: Vec<&str> = text.lines().skip(1).collect();
        assert_eq!(lines, ["# size 10", "zoo", "cafe", "# size 35", "ant"]);
    }

    #[test]
    fn a_substitute_takes_the_size_of_the_blocked_word() {
        let text = built_in(&files(), "ant ape\n").unwrap();
        assert!(text.ends_with("# size 35\nape\n"), "{text}");
    }

    #[test]
    fn a_blocked_word_that_is_not_listed_is_an_error() {
        assert!(built_in(&files(), "sc\n").is_err());
    }

    #[test]
    fn no_blocked_word_is_in_the_committed_list() {
        let blocklist = read(&crate::workspace_root().join("data/blocklist.txt")).unwrap();
        let dictionary = word_ladder_lists::built_in();
        let listed: Vec<&str> = blocklist
            .lines()
            .filter_map(|line| line.split(' ').next())
            .filter(|word| dictionary.contains(word))
            .collect();
        assert!(
            listed.is_empty(),
            "run `cargo xtask data` to remove {listed:?}"
        );
    }
}
