//! `export`: the graph, for other tools.

use anyhow::Result;
use clap::ValueEnum;
use word_ladder_explore::{ExportError, ExportFormat, export};

use super::Outcome;
use crate::args::{self, Common};
use crate::load;
use crate::output::Stdout;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  word-ladder export --as edges > links.tsv
  word-ladder export --as dot --letters 3 | sfdp -Tsvg > words.svg")]
pub(super) struct Args {
    /// The form to write; --json does not change it
    #[arg(long = "as", value_name = "FORM")]
    form: Form,

    /// Only words of this many letters
    #[arg(long, value_name = "N", value_parser = args::letters())]
    letters: Option<usize>,

    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, ValueEnum)]
enum Form {
    /// A Graphviz graph
    Dot,
    /// Each link once, as two words with a tab between
    Edges,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    let graph = load::linked_graph(&args.common, args.letters)?;
    let format = match args.form {
        Form::Dot => ExportFormat::Dot,
        Form::Edges => ExportFormat::Edges,
    };
    match export(&graph, format, args.letters, out) {
        Ok(()) => Ok(Outcome::Answer),
        Err(ExportError::Io(error)) => Err(error.into()),
        Err(error) => Err(error.into()),
    }
}
