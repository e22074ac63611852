//! Builds the npm package and the site from `crates/web`, and serves the site.

use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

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
    let (shell, output) = (Shell::new()?, crate::workspace_root().join("target/web"));
    shell.change_dir(crate::workspace_root().join("crates/web"));
    install_tools(&shell)?;
    build_webassembly(&shell, &output)?;
    build_package_and_site(&shell, &output)?;
    eprintln!("The site and the package are in {}", output.display());
    if !args.build {
        let port = args.port.to_string();
        // As a `Command` it keeps the terminal's input, which the server listens to.
        let mut serve = Command::from(cmd!(shell, "{NPM} run serve -- --port {port}"));
        ensure!(serve.status()?.success(), "the server failed");
    }
    Ok(())
}

fn install_tools(shell: &Shell) -> Result<()> {
    (cmd!(shell, "{NPM} --version").read())
        .context("the site needs Node.js 20.19 or later, with npm: see https://nodejs.org")?;
    let libraries = cmd!(shell, "rustc --print target-libdir --target {TARGET}").read()?;
    if !shell.path_exists(libraries) {
        (cmd!(shell, "rustup target add {TARGET}").run()).with_context(|| {
            format!("Rust lacks its {TARGET} target; install that, or put a Rust that has it first on PATH")
        })?;
    }
    Ok(cmd!(shell, "{NPM} ci --engine-strict --no-audit --no-fund").run()?)
}

fn build_webassembly(shell: &Shell, output: &Path) -> Result<()> {
    cmd!(shell, "cargo build --config profile.toml --profile web")
        .args(["--lib", "--example", "unpack", "--target", TARGET])
        .env("CARGO_TARGET_DIR", output.join("build"))
        .run()?;
    let built = output.join("build").join(TARGET).join("web");
    cmd!(shell, "cargo run --manifest-path bindgen/Cargo.toml")
        .env("CARGO_TARGET_DIR", output.join("bindgen"))
        .args(["word_ladder_web.wasm", "examples/unpack.wasm"].map(|file| built.join(file)))
        .args(["../lists/data/english.txt", "package/wasm"])
        .run()?;
    Ok(())
}

fn build_package_and_site(shell: &Shell, output: &Path) -> Result<()> {
    let notices = format!(
        "word-ladder is under the Apache License 2.0 or, as you choose, this licence:\n\n{}\n\n\
         Its English word list is made from SCOWL, and ranked by SymSpell's counts:\n\n{}\n",
        shell.read_file("../../LICENSE-MIT")?,
        word_ladder_lists::BUILT_IN_NOTICE,
    );
    shell.copy_file("../../LICENSE-APACHE", "package")?;
    shell.copy_file("../../LICENSE-MIT", "package")?;
    shell.write_file("package/NOTICES.txt", &notices)?;
    cmd!(shell, "{NPM} run build:package").run()?;
    cmd!(shell, "{NPM} pack --workspace package --loglevel warn")
        .arg("--pack-destination")
        .arg(output)
        .run()?;

    cmd!(shell, "{NPM} run build:site").run()?;
    let crates = shell.read_file("package/THIRD-PARTY-LICENSES.txt")?;
    Ok(shell.write_file(output.join("site/NOTICES.txt"), notices + "\n" + &crates)?)
}
