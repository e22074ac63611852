//! `export`: the graph or a table of its words, for other tools.

use std::io;

use anyhow::{Result, ensure};
use clap::ValueEnum;
use serde::Serialize;
use word_ladder_explore::{ExportError, ExportFormat, export};
use word_ladder_requests::{Engine, TableOptions, WordTable};

use super::{MEASURING, Outcome};
use crate::args::Common;
use crate::load::{self, Wanted};
use crate::output::{Progress, Stdout, json};

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder export --as edges > links.tsv
  word-ladder export --as dot --letters 3 | sfdp -Tsvg > words.svg
  word-ladder export --as words --distances > words.tsv")]
pub(super) struct Args {
    /// The form to write; --json changes only `words`
    #[arg(long = "as", value_name = "FORM")]
    form: Form,

    #[command(flatten)]
    options: TableOptions,

    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// A Graphviz graph
    Dot,
    /// Each link once, as two words with a tab between
    Edges,
    /// A row of measures for each word, as TSV with a header or as JSON Lines
    Words,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let Args {
        options, common, ..
    } = args;
    let format = match args.form {
        Form::Dot => ExportFormat::Dot,
        Form::Edges => ExportFormat::Edges,
        Form::Words => return words(options, common, out),
    };
    ensure!(!options.distances, "--distances needs --as words");
    let graph = load::linked_graph(common, options.letters)?;
    match export(&graph, format, options.letters, out) {
        // A closed pipe is recognised by the error inside.
        Err(ExportError::Io(error)) => Err(error.into()),
        written => Ok(written.map(|()| Outcome::Answer)?),
    }
}

fn words(options: &TableOptions, common: &Common, out: &mut Stdout) -> Result<Outcome> {
    // A word's rank is among words of every length.
    let graph = load::graph(common, Wanted::All)?;
    load::link(&graph, options.letters)?;
    let progress = Progress::start(MEASURING);
    let deadline = common.timeout().starting_now();
    let table = Engine::new(graph).table(options, deadline, progress.countdown())?;
    drop(progress);
    if common.json {
        write_rows(out, &table)?;
    } else {
        table.write_tsv(out)?;
    }
    Ok(Outcome::Answer)
}

#[derive(Serialize)]
struct Row<'a> {
    word: &'a str,
    letters: u32,
    rank: u32,
    neighbours: u32,
    clustering: f64,
    component_size: u32,
    #[serde(skip_serializing_if = "Option::is_none")]
    eccentricity: Option<u32>,
    /// Absent without `--distances`, and null for an isolated word.
    #[serde(skip_serializing_if = "Option::is_none")]
    mean_steps: Option<Option<f64>>,
}

fn write_rows(out: &mut Stdout, table: &WordTable) -> io::Result<()> {
    (0..table.len()).try_for_each(|index| {
        let row = Row {
            word: &table.word[index],
            letters: table.letters[index],
            rank: table.rank[index],
            neighbours: table.neighbours[index],
            clustering: table.clustering[index],
            component_size: table.component_size[index],
            eccentricity: table.eccentricity.as_ref().map(|column| column[index]),
            mean_steps: table.mean_steps.as_ref().map(|column| column[index]),
        };
        json::write_line(out, &row)
    })
}
