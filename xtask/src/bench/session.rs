//! One run: its settings, its progress line and the results so far.

use std::fmt::Display;
use std::io::{self, Write};
use std::time::Instant;

use anyhow::Result;
use indicatif::{ProgressBar, ProgressStyle};
use word_ladder_lists::printable;

use super::budget::Budget;
use super::machine;
use crate::results::{FORMAT, Results, RunFile, Table, tables};

pub(super) struct Session {
    pub budget: Budget,
    results: Results,
    file: RunFile,
    progress: ProgressBar,
    started: Instant,
}

impl Session {
    pub(super) fn start(seed: u64, quick: bool) -> Result<Self> {
        let run = machine::describe(seed, quick);
        let folder = crate::workspace_root().join("target/bench");
        // Windows allows no colon in a file name.
        let file = RunFile::create(&folder, &run.started.replace(':', ""))?;
        let style = ProgressStyle::with_template("[{elapsed_precise}] {prefix}: {wide_msg}")?;
        let session = Self {
            budget: if quick { Budget::QUICK } else { Budget::FULL },
            results: Results {
                format: FORMAT,
                run,
                ..Results::default()
            },
            file,
            // Redrawn only between measurements: a ticking thread would disturb them.
            progress: ProgressBar::no_length().with_style(style),
            started: Instant::now(),
        };
        session.print([tables::machine(&session.results)])?;
        session.note(format_args!(
            "rows are saved as they finish to {}",
            session.file.path().display()
        ));
        Ok(session)
    }

    pub(super) fn results(&self) -> &Results {
        &self.results
    }

    /// A generator that depends on the seed alone, so that a filtered run meets the same pairs.
    pub(super) fn rng(&self) -> fastrand::Rng {
        // Forked, or it would replay the numbers that made the generated lists.
        fastrand::Rng::with_seed(self.results.run.seed).fork()
    }

    /// Names the list that the following steps belong to.
    pub(super) fn enter(&self, place: String) {
        self.progress.set_prefix(place);
    }

    pub(super) fn step(&self, work: impl Display) {
        if self.progress.is_hidden() {
            let seconds = self.started.elapsed().as_secs();
            eprintln!("[{seconds:3} s] {}: {work}", self.progress.prefix());
        }
        self.progress.set_message(work.to_string());
    }

    pub(super) fn note(&self, text: impl Display) {
        self.progress
            .suspend(|| eprintln!("note: {}", printable(&text.to_string())));
    }

    pub(super) fn print(&self, tables: impl IntoIterator<Item = Table>) -> Result<()> {
        let text: String = tables.into_iter().map(|table| table.to_string()).collect();
        Ok(self.progress.suspend(|| writeln!(io::stdout(), "{text}"))?)
    }

    /// Changes the results and saves them.
    pub(super) fn record(&mut self, change: impl FnOnce(&mut Results)) -> Result<()> {
        change(&mut self.results);
        self.results.run.seconds = self.started.elapsed().as_secs_f64();
        self.file.save(&self.results)
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.record(|results| results.finished = true)?;
        self.progress.finish_and_clear();
        let report = self.file.path().with_file_name("report.html");
        let results = &self.results;
        crate::report::write_html(results, &report)?;
        let across_lists = [
            tables::scaling,
            tables::growth,
            tables::comparisons,
            tables::against,
        ]
        .map(|table| table(results));
        self.print(
            [tables::lists(results)]
                .into_iter()
                .chain(tables::all_rankings(results))
                .chain(across_lists),
        )?;
        Ok(writeln!(
            io::stdout(),
            "Every answer was verified. The run took {:.0} s.\nResults: {}\nReport:  {}",
            results.run.seconds,
            self.file.path().display(),
            report.display()
        )?)
    }
}
