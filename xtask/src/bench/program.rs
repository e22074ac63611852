//! Other programs: building them, running them, and talking to one that serves contenders.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use word_ladder_benches::protocol::{Profile, Stop};
use word_ladder_benches::timed;

/// Runs a program that must succeed; gives its output and the seconds from start to exit.
pub(super) fn timed_process(command: &mut Command) -> Result<(String, f64)> {
    let (output, seconds) = timed(|| command.output());
    let output = output.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(
        output.status.success(),
        "{command:?} failed: {}",
        String::from_utf8_lossy(&output.stderr)
    );
    Ok((String::from_utf8(output.stdout)?, seconds))
}

/// Builds the `word-ladder` command of the workspace in `root`, as `cargo install` would.
pub(super) fn compile_command(root: &Path) -> Result<PathBuf> {
    compile(root, "word-ladder-cli", &[])
}

/// Builds the program that serves the contenders of the workspace in `root`.
pub(super) fn compile_contenders(root: &Path, with_peers: bool) -> Result<PathBuf> {
    let features: &[&str] = if with_peers {
        &["--features=peers"]
    } else {
        &[]
    };
    compile(root, "word-ladder-benches", features)
}

fn compile(root: &Path, package: &str, options: &[&str]) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }
    eprintln!("compiling {package} in {root:?}");
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "--package", package]);
    cargo.arg("--message-format=json-render-diagnostics");
    // A folder that two trees shared would hold only the later one's executable.
    cargo.env("CARGO_TARGET_DIR", root.join("target"));
    let (messages, _) = timed_process(cargo.args(options).current_dir(root))?;
    let artifact = messages
        .lines()
        .find_map(|line| serde_json::from_str::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no executable")?.executable)
}

/// A running program that calls [`word_ladder_benches::serve`]. Dropping this ends it.
pub(super) struct Server {
    process: Child,
    lines: Receiver<String>,
}

impl Server {
    /// Starts the program, and gives the contenders that it offers.
    pub(super) fn start(program: &Path) -> Result<(Self, Vec<Profile>)> {
        const GREETING: Duration = Duration::from_secs(30);
        let threads = rayon::current_num_threads().to_string();
        let mut process = Command::new(program)
            .env("RAYON_NUM_THREADS", threads)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .with_context(|| format!("cannot run {program:?}"))?;
        let output = BufReader::new(process.stdout.take().context("no pipe")?);
        let (sender, lines) = mpsc::channel();
        // A pipe cannot be read with a time limit, but a channel can.
        std::thread::spawn(move || {
            let mut lines = output.lines().map_while(Result::ok);
            lines.try_for_each(|line| sender.send(line))
        });
        let server = Self { process, lines };
        let profiles = (server.receive(GREETING))
            .with_context(|| format!("{program:?} does not call word_ladder_benches::serve"))?;
        Ok((server, profiles))
    }

    /// After [`Stop::TimedOut`] the program may still be at work, and must be dropped.
    pub(super) fn ask<T: DeserializeOwned>(
        &mut self,
        message: &impl Serialize,
        patience: Duration,
    ) -> Result<T, Stop> {
        let mut send = || -> Result<()> {
            let mut pipe = BufWriter::new(self.process.stdin.as_mut().context("no pipe")?);
            serde_json::to_writer(&mut pipe, message)?;
            writeln!(pipe)?;
            Ok(pipe.flush()?)
        };
        send().map_err(|error| Stop::Failed(format!("its program has ended: {error}")))?;
        self.receive(patience)
    }

    fn receive<T: DeserializeOwned>(&self, patience: Duration) -> Result<T, Stop> {
        match self.lines.recv_timeout(patience) {
            Ok(line) => serde_json::from_str(&line).map_err(|_| {
                Stop::Failed(format!("its program printed {line:?}, which is no reply"))
            }),
            Err(RecvTimeoutError::Timeout) => Err(Stop::TimedOut),
            Err(_) => Err(Stop::Failed("its program has ended".to_owned())),
        }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        // These fail only if it has ended already.
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
