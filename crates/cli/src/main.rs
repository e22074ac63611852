#![doc = include_str!("../README.md")]

mod allocator;
mod args;
mod commands;
mod failure;
mod load;
mod output;
mod stream;

use std::env;
use std::ffi::OsString;
use std::process::ExitCode;

use clap::Parser;
use word_ladder_lists::printable;

use crate::commands::{Cli, Outcome};
use crate::output::Stdout;

fn main() -> ExitCode {
    let mut out = Stdout::new();
    let outcome = match Cli::try_parse_from(arguments()) {
        Ok(cli) => cli.run(&mut out),
        Err(error) if error.use_stderr() => return misuse(error),
        Err(help) => out.help(&help.render()).map(|()| Outcome::Answer),
    };
    // What was answered before an error still goes out, and ahead of the error.
    let flushed = out.finish();
    // A reader that has left does not change a verdict already reached.
    let flushed = if out.reader_left() { Ok(()) } else { flushed };
    match outcome.and_then(|outcome| flushed.map(|()| outcome)) {
        Ok(Outcome::Answer) => ExitCode::SUCCESS,
        Ok(Outcome::None) => ExitCode::from(1),
        Err(error) if output::is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => failure::exit(error),
    }
}

/// clap would take an arrow between the words of `check` for an option.
fn arguments() -> impl Iterator<Item = OsString> {
    let is_check = env::args_os().nth(1).is_some_and(|name| name == "check");
    env::args_os().map(move |raw| {
        if is_check && raw == "->" {
            "→".into()
        } else {
            raw
        }
    })
}

/// clap quotes arguments raw, so its complaint is made again about their printable forms.
fn misuse(error: clap::Error) -> ExitCode {
    let arguments = arguments().map(|raw| printable(&raw.to_string_lossy()).into_owned());
    let _ = Cli::try_parse_from(arguments)
        .err()
        .unwrap_or(error)
        .print();
    ExitCode::from(2)
}
