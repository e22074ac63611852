//! Describes the machine and the code under test.

use std::env::consts::ARCH;
use std::time::SystemTime;

use anyhow::Result;
use sysinfo::{CpuRefreshKind, System};
use word_ladder_benches::peers::LIBRARIES;
use xshell::cmd;

use crate::results::Run;

pub(super) fn describe(seed: u64, quick: bool) -> Result<Run> {
    let mut system = System::new();
    system.refresh_cpu_list(CpuRefreshKind::nothing());
    system.refresh_memory();
    let cpu = system.cpus().first().map_or("unknown", |cpu| cpu.brand());
    let arguments = std::env::args_os().skip(2);

    let shell = crate::program::shell()?;
    let commit = cmd!(shell, "git describe --always --dirty --exclude=*").ignore_stderr();
    let rustc = cmd!(shell, "rustc --version").read().unwrap_or_default();
    let lock = shell.read_file("Cargo.lock").unwrap_or_default();
    let locked = |name: &&'static str| {
        let (_, rest) = lock.split_once(&format!("name = \"{name}\""))?;
        Some((*name, rest.split('"').nth(1)?))
    };
    let versions = (["word-ladder", "rayon"].iter().chain(LIBRARIES))
        .filter_map(locked)
        .chain(Some("rustc").zip(rustc.split(' ').nth(1)));

    Ok(Run {
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        seconds: 0.0,
        arguments: Vec::from_iter(arguments.map(|text| text.to_string_lossy().into())),
        seed,
        threads: rayon::current_num_threads(),
        quick,
        cpu: cpu.to_owned(),
        cores: std::thread::available_parallelism().map_or(1, usize::from),
        memory_bytes: system.total_memory(),
        os: format!("{} {ARCH}", System::long_os_version().unwrap_or_default()),
        versions: Vec::from_iter(versions.map(|(name, number)| (name.into(), number.into()))),
        commit: commit.read().ok(),
    })
}
