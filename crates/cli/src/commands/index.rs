//! `index`: saves a list with its links, or checks such a file.

use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{HumanBytes, HumanCount};
use serde_json::json;
use word_ladder::{Contraction, HubLabels};
use word_ladder_index::{Index, VERSION, check_target};

use super::Outcome;
use crate::args::{Common, SolverSettings};
use crate::load::{self, Wanted};
use crate::output::{Progress, Stdout, json, note};

#[derive(clap::Args)]
#[command(after_help = "\
Give the file to any command as --dict. The options that it was saved with need not be repeated.

Examples:
  word-ladder index words.index --dict words.txt --moves edit
  word-ladder solve cat mouse --dict words.index
  word-ladder index --verify words.index")]
pub(super) struct Args {
    /// The index to write; a file that is not an index is never overwritten
    #[arg(value_hint = clap::ValueHint::FilePath)]
    file: PathBuf,

    /// Also save the hub labels that fit --label-budget
    #[arg(long)]
    labels: bool,

    /// Also save the shortcuts of --solver contraction, and its labels that fit --label-budget
    #[arg(long)]
    contraction: bool,

    /// Write nothing, but check every byte of FILE
    #[arg(long, conflicts_with_all = ["labels", "contraction", "dict"])]
    verify: bool,

    #[command(flatten)]
    settings: SolverSettings,

    #[command(flatten)]
    common: Common,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let command = if args.verify { verify } else { save };
    command(args, out).map(|()| Outcome::Answer)
}

fn verify(Args { file, common, .. }: &Args, out: &mut Stdout) -> Result<()> {
    common.start_threads()?;
    let verdict = Progress::during("Checking the index", || Index::open(file)?.verify());
    verdict.with_context(|| file.display().to_string())?;
    if common.json {
        json::write_line(out, &json!({ "whole": true, "version": VERSION }))?;
    } else {
        writeln!(out, "the index is whole")?;
    }
    Ok(())
}

fn save(args: &Args, out: &mut Stdout) -> Result<()> {
    let Args { file, common, .. } = args;
    let cannot_save = || format!("cannot save {}", file.display());
    check_target(file).with_context(cannot_save)?;
    let loaded = load::read(common, Wanted::All)?;
    load::link(&loaded.graph, None)?;

    let progress = Progress::start("Saving the index");
    let labels = HubLabels::builder(&loaded.graph)
        .budget(args.settings.label_budget())
        .on_progress(progress.labelling())
        .build();
    let contraction = Contraction::builder(&loaded.graph)
        .budget(args.settings.label_budget())
        .on_progress(progress.labelling())
        .build();
    let mut writer = loaded.writer();
    if args.labels {
        writer = writer.labels(&labels);
    }
    if args.contraction {
        writer = writer.contraction(&contraction);
    }
    let saved = writer.save(file).with_context(cannot_save)?;
    drop(progress);

    if saved.words_over_budget > 0 {
        note(format_args!(
            "the labels of {} words would not fit, and were left out; raise --label-budget to save them",
            HumanCount(saved.words_over_budget)
        ));
    }
    if saved.core_words_over_budget > 0 {
        note(format_args!(
            "the labels of {} core words would not fit, so those will be searched; raise --label-budget to save them",
            HumanCount(saved.core_words_over_budget)
        ));
    }
    if common.json {
        return Ok(json::write_line(out, &saved)?);
    }
    let bytes = HumanBytes(saved.bytes);
    let [words, links, labelled, contracted] = [
        saved.words,
        saved.links,
        saved.labelled_words,
        saved.contracted_words,
    ]
    .map(HumanCount);
    write!(out, "saved {bytes}: words {words}, links {links}")?;
    if args.labels {
        write!(out, ", labelled words {labelled}")?;
    }
    if args.contraction {
        write!(out, ", contracted words {contracted}")?;
    }
    Ok(writeln!(out)?)
}
