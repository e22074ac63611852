//! Whole runs of the `word-ladder` command, from start to exit, with their output verified.

use std::ffi::OsString;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use word_ladder::{Query, WordGraph};
use word_ladder_benches::protocol::Found;

use super::comparison::Setting;
use super::pairs::Case;
use super::program::timed_process;

/// A build of the command, with the options that give it one list.
pub(super) struct CommandLine<'a> {
    program: &'a Path,
    options: Vec<OsString>,
    /// What the answers are checked against.
    graph: &'a WordGraph,
}

#[derive(Deserialize)]
struct Solved {
    ladder: Vec<String>,
}

impl<'a> CommandLine<'a> {
    pub(super) fn new(program: &'a Path, file: &Path, setting: &Setting<'a>) -> Self {
        let graph = &setting.subject.graph;
        let options = vec![
            format!("--threads={}", rayon::current_num_threads()).into(),
            format!("--moves={}", graph.moves()).into(),
            "--dict".into(),
            file.into(),
        ];
        Self {
            program,
            options,
            graph,
        }
    }

    pub(super) fn command(&self, arguments: &[&str]) -> Command {
        let mut command = Command::new(self.program);
        command.args(arguments).args(&self.options);
        command
    }

    fn json<T: for<'de> Deserialize<'de>>(&self, arguments: &[&str]) -> Result<(T, f64)> {
        let (output, seconds) = timed_process(self.command(arguments).arg("--json"))?;
        Ok((serde_json::from_str(&output)?, seconds))
    }

    /// Saves the list as an index, and gives the command line that opens it.
    pub(super) fn save_index(
        &self,
        file: &Path,
        options: &[&str],
        setting: &Setting<'a>,
    ) -> Result<Self> {
        timed_process(self.command(&["index"]).arg(file).args(options))?;
        Ok(Self::new(self.program, file, setting))
    }

    /// Seconds for `solve`.
    pub(super) fn solve(&self, case: &Case, options: &[&str]) -> Result<f64> {
        let arguments = [&["solve", case.query.start(), case.query.end()], options].concat();
        let (Solved { ladder }, seconds) = self.json(&arguments)?;
        case.verify(self.graph, &Found::Ladder(ladder))?;
        Ok(seconds)
    }

    /// Seconds for `stats`.
    pub(super) fn stats(&self) -> Result<f64> {
        #[derive(Deserialize)]
        struct Counted {
            words: u64,
            links: u64,
        }
        let (Counted { words, links }, seconds) = self.json(&["stats"])?;
        let counts = self.graph.stats()?.total();
        ensure!(
            (words, links) == (counts.words, counts.links),
            "stats miscounts: {words} words and {links} links"
        );
        Ok(seconds)
    }

    /// Seconds for `longest`, whose ladder must be a shortest one between its ends.
    pub(super) fn longest(&self) -> Result<f64> {
        let (Solved { ladder }, seconds) = self.json(&["longest"])?;
        let ends = ladder.first().zip(ladder.last());
        let (start, end) = ends.context("longest gives no ladder")?;
        let case = Case::solve(self.graph, Query::new(start, end))?;
        case.verify(self.graph, &Found::Ladder(ladder))?;
        Ok(seconds)
    }
}
