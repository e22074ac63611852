//! The peak resident size of another program.
//!
//! Linux starts a child's peak at its parent's, and a benchmark holds gigabytes. So a fresh, small
//! copy of xtask starts the program and reports back, through a hidden task.

use std::ffi::OsString;
use std::process::{Command, Stdio};

use anyhow::{Result, ensure};
use wait4::Wait4;

#[derive(clap::Args)]
pub(crate) struct Args {
    program: OsString,
    #[arg(last = true)]
    arguments: Vec<OsString>,
}

/// Runs the program and prints its peak in bytes.
pub(crate) fn run(args: Args) -> Result<()> {
    let mut command = Command::new(args.program);
    let ended = command
        .args(args.arguments)
        .stdout(Stdio::null())
        .spawn()?
        .wait4()?;
    ensure!(ended.status.success(), "{command:?} failed");
    println!("{}", ended.rusage.maxrss);
    Ok(())
}

/// Runs `command` and returns its peak in bytes.
pub(super) fn of(command: &Command) -> Result<f64> {
    let mut task = Command::new(std::env::current_exe()?);
    task.arg("peak-memory")
        .arg(command.get_program())
        .arg("--")
        .args(command.get_args());
    let (output, _) = super::program::timed_process(&mut task)?;
    Ok(output.trim().parse()?)
}
