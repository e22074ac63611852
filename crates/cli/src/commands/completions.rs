//! `completions`: a completion script for a shell.

use std::io::Write;

use anyhow::Result;
use clap::CommandFactory;
use clap_complete::Shell;

use super::{Cli, Outcome};
use crate::output::Stdout;

#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(word-ladder completions bash)
  word-ladder completions fish > ~/.config/fish/completions/word-ladder.fish")]
pub(super) struct Args {
    /// The shell to write for
    shell: Shell,
}

pub(super) fn run(args: &Args, out: &mut Stdout) -> Result<Outcome> {
    // clap_complete panics if a write fails, so it writes to memory.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "word-ladder", &mut script);
    let mut script = String::from_utf8(script)?;
    if args.shell == Shell::Bash {
        // It spells the hyphen in our name one way where it notes the subcommand, and another where
        // it looks that up, so that nothing after a subcommand would be completed.
        script = script.replace("word__subcmd__ladder", "word__ladder");
    }
    out.write_all(script.as_bytes())?;
    Ok(Outcome::Answer)
}
