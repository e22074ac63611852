//! Other programs: building them, and talking to one that serves contenders.

use std::io::{BufRead, BufReader, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use anyhow::{Context, Result};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use word_ladder_benches::protocol::{Profile, Stop};
use xshell::{Shell, cmd};

/// Runs commands from the top of the workspace.
pub(crate) fn shell() -> Result<Shell> {
    let shell = Shell::new()?;
    shell.change_dir(crate::workspace_root());
    Ok(shell)
}

/// Builds the program that serves the contenders of the workspace in `root`.
pub(crate) fn compile_contenders(root: &Path, with_peers: bool) -> Result<PathBuf> {
    let features = with_peers.then_some("--features=peers");
    compile(root, "word-ladder-benches", features)
}

/// Builds the program of a package of the workspace in `root`, as `cargo install` would.
pub(crate) fn compile(root: &Path, package: &str, option: Option<&str>) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }
    let shell = Shell::new()?;
    shell.change_dir(root);
    // A folder that two trees shared would hold only the later one's executable.
    shell.set_var("CARGO_TARGET_DIR", root.join("target"));
    let build = cmd!(shell, "cargo build --release -p {package} {option...}");
    let messages = build
        .arg("--message-format=json-render-diagnostics")
        .read()?;
    let artifact = (messages.lines()).find_map(|line| serde_json::from_str::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no executable")?.executable)
}

/// A running program that calls [`word_ladder_benches::serve`]. Dropping this ends it.
pub(crate) struct Server {
    process: Child,
    lines: Receiver<String>,
}

impl Server {
    /// Starts the program, and gives the contenders that it offers.
    pub(crate) fn start(program: &Path) -> Result<(Self, Vec<Profile>)> {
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
    pub(crate) fn ask<T: DeserializeOwned>(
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
