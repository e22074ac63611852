//! Builds the npm package and the site from `crates/web`, and serves the site.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};

use crate::workspace_root;

const TARGET: &str = "wasm32-unknown-unknown";
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };

#[derive(clap::Args)]
pub(crate) struct Args {
    /// Only build: the site in target/web/site, and the package as a tarball in target/web
    #[arg(long)]
    build: bool,

    /// The port to serve on; if it is taken, the next free one is used
    #[arg(long, default_value_t = 4173, conflicts_with = "build")]
    port: u16,
}

pub(crate) fn run(args: Args) -> Result<()> {
    let web = Web {
        source: workspace_root().join("crates/web"),
        output: workspace_root().join("target/web"),
    };
    web.install_tools()?;
    web.build_webassembly()?;
    web.build_package()?;
    web.build_site()?;
    eprintln!("The site and the package are in {}", web.output.display());
    if args.build {
        return Ok(());
    }
    let port = args.port.to_string();
    finish(web.npm(&["run", "serve", "--", "--port", &port]))
}

struct Web {
    source: PathBuf,
    output: PathBuf,
}

impl Web {
    fn install_tools(&self) -> Result<()> {
        output_of(self.npm(&["--version"]))
            .context("the site needs Node.js 20.19 or later, with npm: see https://nodejs.org")?;

        let libraries = ["--print", "target-libdir", "--target", TARGET];
        if !Path::new(output_of(self.command("rustc", &libraries))?.trim()).is_dir() {
            finish(self.command("rustup", &["target", "add", TARGET])).with_context(|| {
                format!("Rust lacks its {TARGET} target; install that, or put a Rust that has it first on PATH")
            })?;
        }
        finish(self.npm(&["ci", "--engine-strict", "--no-audit", "--no-fund"]))
    }

    fn build_webassembly(&self) -> Result<()> {
        let build = self.output.join("build");
        let mut compile = self.command("cargo", &["build", "--target", TARGET]);
        compile.args(["--config", "profile.toml", "--profile", "web"]);
        compile.args(["--lib", "--example", "unpack"]);
        compile.arg("--target-dir").arg(&build);
        finish(compile)?;

        let mut bind = self.command("cargo", &["run", "--manifest-path", "bindgen/Cargo.toml"]);
        bind.arg("--target-dir").arg(self.output.join("bindgen"));
        bind.arg(build.join(TARGET).join("web/word_ladder_web.wasm"));
        bind.arg(build.join(TARGET).join("web/examples/unpack.wasm"));
        bind.args(["../lists/data/english.txt", "package/wasm"]);
        finish(bind)
    }

    fn build_package(&self) -> Result<()> {
        let package = self.source.join("package");
        for licence in ["LICENSE-APACHE", "LICENSE-MIT"] {
            fs::copy(workspace_root().join(licence), package.join(licence))?;
        }
        fs::write(package.join("NOTICES.txt"), notices()?)?;
        finish(self.npm(&["run", "build:package"]))?;

        let mut pack = self.npm(&["pack", "--workspace", "package", "--loglevel", "warn"]);
        pack.arg("--pack-destination").arg(&self.output);
        finish(pack)
    }

    fn build_site(&self) -> Result<()> {
        finish(self.npm(&["run", "build:site"]))?;
        let crates = fs::read_to_string(self.source.join("package/THIRD-PARTY-LICENSES.txt"))?;
        let notices = format!("{}\n{crates}", notices()?);
        Ok(fs::write(self.output.join("site/NOTICES.txt"), notices)?)
    }

    fn npm(&self, arguments: &[&str]) -> Command {
        self.command(NPM, arguments)
    }

    fn command(&self, program: &str, arguments: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(arguments).current_dir(&self.source);
        command
    }
}

/// The terms of this project and of its word list.
fn notices() -> Result<String> {
    Ok(format!(
        "word-ladder is under the Apache License 2.0 or, as you choose, this licence:\n\n{}\n\n\
         Its English word list is made from SCOWL, and ranked by SymSpell's counts:\n\n{}\n",
        fs::read_to_string(workspace_root().join("LICENSE-MIT"))?,
        word_ladder_lists::BUILT_IN_NOTICE,
    ))
}

/// Runs a command to its end, with its output on the terminal.
fn finish(mut command: Command) -> Result<()> {
    let status = (command.status()).with_context(|| format!("cannot run {}", shown(&command)))?;
    ensure!(status.success(), "{} failed", shown(&command));
    Ok(())
}

fn output_of(mut command: Command) -> Result<String> {
    let output = (command.output()).with_context(|| format!("cannot run {}", shown(&command)))?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(
        output.status.success(),
        "{} failed: {errors}",
        shown(&command)
    );
    Ok(String::from_utf8(output.stdout)?)
}

fn shown(command: &Command) -> String {
    let words = [command.get_program()]
        .into_iter()
        .chain(command.get_args());
    let words = Vec::from_iter(words.map(|word| word.to_string_lossy()));
    format!("`{}`", words.join(" "))
}
