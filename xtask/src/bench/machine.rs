//! Describes the machine and the code under test.

use std::process::Command;
use std::time::SystemTime;

use sysinfo::{CpuRefreshKind, MemoryRefreshKind, RefreshKind, System};

use word_ladder_benches::peers::LIBRARIES;

use crate::results::Run;

pub(super) fn describe(seed: u64, quick: bool) -> Run {
    let wanted = RefreshKind::nothing()
        .with_cpu(CpuRefreshKind::nothing())
        .with_memory(MemoryRefreshKind::nothing().with_ram());
    let system = System::new_with_specifics(wanted);
    let arguments = std::env::args_os().skip(2);
    Run {
        started: humantime::format_rfc3339_seconds(SystemTime::now()).to_string(),
        seconds: 0.0,
        arguments: arguments
            .map(|text| text.to_string_lossy().into())
            .collect(),
        seed,
        threads: rayon::current_num_threads(),
        quick,
        cpu: system
            .cpus()
            .first()
            .map_or("unknown", |cpu| cpu.brand())
            .to_owned(),
        cores: std::thread::available_parallelism().map_or(1, usize::from),
        memory_bytes: system.total_memory(),
        os: format!(
            "{} {}",
            System::long_os_version().unwrap_or_default(),
            std::env::consts::ARCH
        ),
        versions: versions(),
        commit: output_of("git", &["describe", "--always", "--dirty", "--exclude=*"]),
    }
}

fn versions() -> Vec<(String, String)> {
    let lock =
        std::fs::read_to_string(crate::workspace_root().join("Cargo.lock")).unwrap_or_default();
    let locked = |name: &str| {
        let mut entry = lock
            .lines()
            .skip_while(|line| *line != format!("name = \"{name}\""));
        Some(entry.nth(1)?.split('"').nth(1)?.to_owned())
    };
    let rustc = output_of("rustc", &["--version"])
        .and_then(|line| Some(line.split(' ').nth(1)?.to_owned()));
    let crates = ["rayon", "symscan"].iter().chain(LIBRARIES);
    [
        ("word-ladder", Some(env!("CARGO_PKG_VERSION").to_owned())),
        ("rustc", rustc),
    ]
    .into_iter()
    .chain(crates.map(|&name| (name, locked(name))))
    .filter_map(|(name, version)| Some((name.to_owned(), version?)))
    .collect()
}

fn output_of(program: &str, arguments: &[&str]) -> Option<String> {
    let output = Command::new(program)
        .args(arguments)
        .current_dir(crate::workspace_root())
        .output()
        .ok()?;
    let text = String::from_utf8_lossy(&output.stdout);
    output.status.success().then(|| text.trim().to_owned())
}
