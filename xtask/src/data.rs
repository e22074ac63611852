//! `cargo xtask data`: remakes the committed word lists from the packages that hold them.

mod built_in;
mod commonness;
mod scowl;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use lzma_rust2::{XzOptions, XzWriter};

use self::built_in::{BuiltIn, Labels};
use self::scowl::Scowl;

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

    /// The folder that `pip install --target` put symspellpy in
    #[arg(long, value_name = "FOLDER", default_value = "target/symspellpy")]
    symspellpy: PathBuf,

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
    let scowl = Scowl::read(&args.scowl)?;
    let scowl_notice = match &args.copyright {
        Some(file) => read(file)?,
        None => scowl::notice(&args.readme)?,
    };
    let (counts, counts_notice) = commonness::read_symspellpy(&args.symspellpy)?;
    let built_in = BuiltIn::new(&scowl, &Labels::committed()?, &counts)?;

    write("data/large.txt", scowl.large().as_bytes())?;
    write("crates/lists/data/english.txt", built_in.words.as_bytes())?;
    write(
        "crates/lists/data/english-commonness.bin",
        &built_in.commonness,
    )?;
    for folder in ["data", "crates/lists/data", "crates/python"] {
        write(
            &format!("{folder}/SCOWL-COPYRIGHT"),
            scowl_notice.as_bytes(),
        )?;
    }
    for folder in ["crates/lists/data", "crates/python"] {
        write(
            &format!("{folder}/SYMSPELL-LICENSE"),
            counts_notice.as_bytes(),
        )?;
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
