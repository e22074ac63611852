//! Talks to a running copy of `examples/worker.rs`.

use std::io::{BufRead, BufReader, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use word_ladder::Moves;

use super::Build;

/// The worker turned a request down: it lacks the solver, or met a limit of time or memory.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub(super) struct Declined(String);

pub(super) struct Worker<'a> {
    name: &'a str,
    process: Child,
    replies: BufReader<ChildStdout>,
}

impl<'a> Worker<'a> {
    /// Returns once the worker has built its graph.
    pub(super) fn start(build: &'a Build, words: &Path, moves: Moves) -> Result<Self> {
        let mut process = Command::new(&build.worker)
            .arg(words)
            .arg(moves.to_string())
            .env(
                "RAYON_NUM_THREADS",
                rayon::current_num_threads().to_string(),
            )
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let mut worker = Self {
            name: &build.name,
            replies: BufReader::new(process.stdout.take().context("no pipe")?),
            process,
        };
        worker.reply()?;
        Ok(worker)
    }

    /// The seconds that the request took, and its answers.
    pub(super) fn ask(&mut self, request: &[&str]) -> Result<(f64, Vec<String>)> {
        let pipe = self.process.stdin.as_mut().context("no pipe")?;
        pipe.write_all((request.join("\t") + "\n").as_bytes())?;
        self.reply()
    }

    fn reply(&mut self) -> Result<(f64, Vec<String>)> {
        let mut line = String::new();
        let stopped = self.replies.read_line(&mut line)? == 0;
        ensure!(!stopped, "the worker of {} has stopped", self.name);
        let fields = line.trim_end_matches('\n').split('\t');
        let mut answers = Vec::from_iter(fields.map(String::from));
        match answers.remove(0).as_str() {
            "error" => Err(Declined(format!("in {}, {}", self.name, answers.concat())).into()),
            seconds => Ok((seconds.parse()?, answers)),
        }
    }
}

impl Drop for Worker<'_> {
    fn drop(&mut self) {
        // Waiting closes its input, which ends it.
        let _ = self.process.wait();
    }
}
