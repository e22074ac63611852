//! Whole runs of the `word-ladder` command, from start to exit, with their output verified.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use word_ladder::{Ladder, Query, WordGraph};

use super::comparison::Setting;
use super::pairs::Case;
use super::timing::timed_process;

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
    /// With no `file`, the command takes its built-in list.
    pub(super) fn new(program: &'a Path, file: Option<&Path>, setting: &Setting<'a>) -> Self {
        let graph = &setting.subject.graph;
        let mut options = vec![
            format!("--threads={}", rayon::current_num_threads()).into(),
            format!("--moves={}", graph.moves()).into(),
        ];
        options.extend(
            file.into_iter()
                .flat_map(|file| ["--dict".into(), file.into()]),
        );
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
        Ok(Self::new(self.program, Some(file), setting))
    }

    /// Seconds for `solve`.
    pub(super) fn solve(&self, case: &Case, options: &[&str]) -> Result<f64> {
        let arguments = [&["solve", case.query.start(), case.query.end()], options].concat();
        let (Solved { ladder }, seconds) = self.json(&arguments)?;
        case.verify(self.graph, Ladder::from_words(ladder).as_ref())?;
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
        let ladder = Ladder::from_words(ladder).context("longest gives no ladder")?;
        let ends = Query::new(ladder.start(), ladder.end());
        Case::solve_all(self.graph, vec![ends])?[0].verify(self.graph, Some(&ladder))?;
        Ok(seconds)
    }
}

/// Builds the command of the workspace in `root`, as `cargo install` would.
pub(super) fn compile_command(root: &Path) -> Result<PathBuf> {
    compile(root, &["--package=word-ladder-cli"])
}

/// Runs a release build in `folder`, and finds the executable.
pub(super) fn compile(folder: &Path, arguments: &[&str]) -> Result<PathBuf> {
    #[derive(Deserialize)]
    struct Artifact {
        executable: PathBuf,
    }
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args([
        "build",
        "--release",
        "--message-format=json-render-diagnostics",
    ]);
    // A folder that two trees shared would hold only the later one's executable.
    cargo.env("CARGO_TARGET_DIR", folder.join("target"));
    let (messages, _) = timed_process(cargo.args(arguments).current_dir(folder))?;
    let artifact = messages
        .lines()
        .find_map(|line| serde_json::from_str::<Artifact>(line).ok());
    Ok(artifact.context("cargo built no executable")?.executable)
}
