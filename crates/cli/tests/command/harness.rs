//! Runs the binary in a folder of its own, on a list written there.

use std::fs;
use std::io::Write;
use std::process::{Command, Output, Stdio};
use std::thread;

use serde_json::Value;
use tempfile::TempDir;

/// Three shortest ladders from cold to warm, a detour through wart, and two isolated words.
pub(crate) const WORDS: &str = "cold cord card ward warm word wart wold quiz ox";

/// Every solver that the command offers.
pub(crate) fn solver_names() -> impl Iterator<Item = &'static str> {
    word_ladder::solvers().iter().map(|entry| entry.name())
}

/// Every word of `letters` letters from `alphabet`, in order, between spaces.
pub(crate) fn every_word(alphabet: &str, letters: usize) -> String {
    let mut words = vec![String::new()];
    for _ in 0..letters {
        let longer = |word: &String| Vec::from_iter(alphabet.chars().map(|c| format!("{word}{c}")));
        words = words.iter().flat_map(longer).collect();
    }
    words.join(" ")
}

pub(crate) struct Folder {
    folder: TempDir,
    has_list: bool,
}

impl Folder {
    /// Commands here use the built-in list.
    pub(crate) fn empty() -> Self {
        Self {
            folder: TempDir::new().unwrap(),
            has_list: false,
        }
    }

    /// Commands here get a `--dict` of these words, one a line.
    pub(crate) fn with_list(words: &str) -> Self {
        let folder = Self::empty();
        folder.write("list.txt", words.replace(' ', "\n"));
        Self {
            has_list: true,
            ..folder
        }
    }

    pub(crate) fn write(&self, name: &str, content: impl AsRef<[u8]>) {
        fs::write(self.folder.path().join(name), content).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.folder.path().join(name)).unwrap()
    }

    /// `arguments` are split at each space.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_word-ladder"));
        command
            .current_dir(self.folder.path())
            .args(arguments.split(' '));
        if self.has_list {
            command.args(["--dict", "list.txt"]);
        }
        command.env_remove("NO_COLOR").env_remove("CLICOLOR_FORCE");
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        command
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.feed(arguments, "")
    }

    pub(crate) fn feed(&self, arguments: &str, input: impl AsRef<[u8]> + Send) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::scope(|scope| {
            // A command that fails early does not read its input, so the write may fail.
            scope.spawn(move || drop(stdin.write_all(input.as_ref())));
            child.wait_with_output().unwrap().into()
        })
    }
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Run {
    pub(crate) status: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        Self {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn exits(self, status: i32) -> Self {
        assert_eq!(self.status, Some(status), "stderr: {}", self.stderr);
        self
    }

    #[track_caller]
    pub(crate) fn says(self, words: &str) -> Self {
        assert!(
            self.stderr.contains(words),
            "no {words:?} in: {}",
            self.stderr
        );
        self
    }

    #[track_caller]
    pub(crate) fn prints(self, stdout: &str) -> Self {
        assert_eq!(self.stdout, stdout);
        self
    }

    /// An error that names `cause`, and no result.
    #[track_caller]
    pub(crate) fn fails(self, cause: &str) -> Self {
        self.exits(2).says(cause).prints("")
    }

    #[track_caller]
    pub(crate) fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    pub(crate) fn rows(&self) -> Vec<Value> {
        self.stdout
            .lines()
            .map(|row| serde_json::from_str(row).unwrap())
            .collect()
    }
}
