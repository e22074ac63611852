//! Writes the package's `wasm` folder: each module with the JavaScript that loads it, and the engine
//! packed. The `wasm-bindgen` command's library compiles in a fraction of the command's time.

#[path = "../../unpack/format.rs"]
mod format;
mod pack;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args_os().skip(1).map(PathBuf::from));
    let [engine, unpack, list, folder] = &arguments[..] else {
        bail!("usage: word-ladder-bindgen ENGINE.wasm UNPACK.wasm WORD_LIST FOLDER");
    };
    bind(engine, "engine", folder)?;
    bind(unpack, "unpack", folder)?;

    let module = folder.join("engine_bg.wasm");
    let packed = pack::pack(&fs::read(&module)?, &fs::read_to_string(list)?)?;
    fs::write(folder.join("engine.packed"), packed)?;
    Ok(fs::remove_file(module)?)
}

fn bind(module: &Path, name: &str, folder: &Path) -> Result<()> {
    Bindgen::new()
        .input_path(module)
        .out_name(name)
        .web(true)?
        .typescript(true)
        // Or a bundler would look for the module that the packed file replaces.
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate(folder)
}
