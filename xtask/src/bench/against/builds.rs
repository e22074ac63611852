//! Builds the command and the worker from another commit and from the working tree.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result};

use crate::bench::command::{compile, compile_command};
use crate::bench::timing::timed_process;

/// The programs of one tree.
pub(crate) struct Build {
    pub name: String,
    pub command: PathBuf,
    pub worker: PathBuf,
}

/// The working tree's build, and then that of `reference`. Both are kept for the next run.
pub(crate) fn both(reference: &str) -> Result<[Build; 2]> {
    let root = crate::workspace_root();
    let revision = format!("{reference}^{{commit}}");
    let lookup = [
        "rev-parse",
        "--verify",
        "--short",
        "--end-of-options",
        &revision,
    ];
    let (commit, _) = timed_process(git().args(lookup))
        .with_context(|| format!("{reference:?} is not a commit of this repository"))?;
    let commit = commit.trim();

    let folder = root.join("target/against");
    let tree = folder.join(commit).join("tree");
    if !tree.exists() {
        export(commit, &tree)?;
    }
    let build = |name: &str, tree: &Path, own: &str| -> Result<Build> {
        eprintln!("compiling {name}");
        Ok(Build {
            name: name.to_owned(),
            command: compile_command(tree)?,
            worker: compile_worker(tree, &folder.join(own).join("worker"))?,
        })
    };
    Ok([
        build("the working tree", root, "working-tree")?,
        build(commit, &tree, commit)?,
    ])
}

fn git() -> Command {
    let mut git = Command::new("git");
    git.current_dir(crate::workspace_root());
    git
}

/// Writes a commit's files, through an index of its own so that the repository's is untouched.
fn export(commit: &str, tree: &Path) -> Result<()> {
    let (draft, index) = (tree.with_extension("part"), tree.with_extension("index"));
    fs::create_dir_all(&draft)?;
    let mut git = git();
    git.env("GIT_INDEX_FILE", index)
        .arg("--work-tree")
        .arg(&draft);
    timed_process(git.args(["read-tree", "--reset", "-u", commit]))?;
    Ok(fs::rename(draft, tree)?)
}

/// Builds the worker as a program of its own that depends on `tree`, at that tree's locked versions.
fn compile_worker(tree: &Path, package: &Path) -> Result<PathBuf> {
    // A JSON string is also a TOML string.
    let source = serde_json::to_string(&crate::workspace_root().join("xtask/examples/worker.rs"))?;
    let library = serde_json::to_string(&tree.join("crates/word-ladder"))?;
    let manifest = format!(
        "[workspace]\n\
         [package]\nname = 'worker'\nedition = '2024'\n\
         [[bin]]\nname = 'worker'\npath = {source}\n\
         [dependencies]\nword-ladder.path = {library}\n"
    );
    fs::create_dir_all(package)?;
    fs::write(package.join("Cargo.toml"), manifest)?;
    fs::copy(tree.join("Cargo.lock"), package.join("Cargo.lock"))?;
    compile(package, &[])
}
