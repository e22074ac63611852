//! One run: its options, its progress line, and the files that hold the results so far.

use std::fmt::Display;
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use word_ladder_lists::printable;

use super::machine;
use super::plan::Args;
use super::queries_csv::QueriesCsv;
use crate::candidate::Candidate;
use crate::results::{FORMAT, Results, tables};

pub(super) struct Session<'a> {
    pub args: &'a Args,
    pub candidates: &'a [Candidate],
    pub queries: QueriesCsv,
    pub results: Results,
    folder: PathBuf,
    progress: ProgressBar,
}

impl<'a> Session<'a> {
    pub(super) fn start(args: &'a Args, candidates: &'a [Candidate]) -> Result<Self> {
        let run = machine::describe(args.seed, args.quick)?;
        // Windows allows no colon in a name, and two runs may start within a second.
        let name = format!("{}-{}", run.started.replace(':', ""), std::process::id());
        let own = crate::workspace_root().join("target/bench").join(name);
        let folder = args.out.clone().unwrap_or(own);
        fs::create_dir_all(&folder).with_context(|| format!("cannot create {folder:?}"))?;
        eprintln!("rows are saved as they finish to {folder:?}");
        let style = ProgressStyle::with_template("[{elapsed_precise}] {prefix}: {wide_msg}")?;
        Ok(Self {
            args,
            candidates,
            queries: QueriesCsv::new(),
            results: Results {
                format: FORMAT,
                run,
                ..Results::default()
            },
            folder,
            // Redrawn only between measurements: a ticking thread would disturb them.
            progress: ProgressBar::no_length().with_style(style),
        })
    }

    /// A generator that depends on the seed alone, so that a filtered run meets the same pairs.
    pub(super) fn rng(&self) -> fastrand::Rng {
        // Forked, or it would replay the numbers that made the generated lists.
        fastrand::Rng::with_seed(self.args.seed).fork()
    }

    /// Names the list or the series that the following steps belong to.
    pub(super) fn enter(&self, place: String) {
        if self.progress.is_hidden() {
            eprintln!("[{:3} s] {place}", self.progress.elapsed().as_secs());
        }
        self.progress.set_prefix(place);
        self.step("loading");
    }

    pub(super) fn step(&self, work: impl Display) {
        self.progress.set_message(work.to_string());
    }

    pub(super) fn note(&self, text: impl Display) {
        (self.progress).suspend(|| eprintln!("note: {}", printable(&text.to_string())));
    }

    /// Replaces each file in one step, so that an interruption leaves the old rows or the new.
    pub(super) fn save(&mut self) -> Result<()> {
        self.results.run.seconds = self.progress.elapsed().as_secs_f64();
        let json = serde_json::to_string_pretty(&self.results)? + "\n";
        let report = crate::report::html(&self.results);
        for (name, bytes) in [
            ("results.json", json.as_bytes()),
            ("queries.csv", self.queries.bytes()),
            ("report.html", report.as_bytes()),
        ] {
            let file = self.folder.join(name);
            let draft = file.with_extension("part");
            (fs::write(&draft, bytes).and_then(|()| fs::rename(&draft, &file)))
                .with_context(|| format!("cannot write {file:?}"))?;
        }
        Ok(())
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.results.finished = true;
        self.save()?;
        self.progress.finish_and_clear();
        let summary = tables::summary(&self.results).into_iter();
        Ok(writeln!(
            io::stdout(),
            "{}\nEvery answer was verified. The run took {:.0} s.\n\
             Report: {}\nBeside it are results.json and queries.csv.",
            String::from_iter(summary.map(|table| table.to_string())),
            self.results.run.seconds,
            printable(&self.folder.join("report.html").to_string_lossy())
        )?)
    }
}
