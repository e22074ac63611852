//! `export`: the graph or a table of its words, for other tools.

use anyhow::{Result, ensure};
use clap::ValueEnum;
use word_ladder_explore::{ExportError, ExportFormat, export};
use word_ladder_requests::{Engine, TableOptions};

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
    let engine = Engine::new(graph);
    let table = engine.table(options, deadline, progress.countdown())?;
    drop(progress);
    if common.json {
        (table.rows()).try_for_each(|row| json::write_line(out, &row))?;
    } else {
        table.write_tsv(out)?;
    }
    Ok(Outcome::Answer)
}
