//! One run: its settings, its clock, its progress line and the results so far.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressStyle};
use word_ladder_lists::printable;

use super::budget::{Budget, Clock};
use super::machine;
use super::pairs::Pairs;
use super::plan::Args;
use super::queries_csv::QueriesCsv;
use super::race::{Race, Terms};
use super::subject::Subject;
use crate::results::{FORMAT, Results, RunFile, tables};

pub(super) struct Session {
    pub budget: Budget,
    pub clock: Clock,
    pub queries: QueriesCsv<File>,
    pub results: Results,
    terms: Terms,
    file: RunFile,
    progress: ProgressBar,
}

impl Session {
    pub(super) fn start(args: &Args) -> Result<Self> {
        let run = machine::describe(args.seed, args.quick);
        let folder = crate::workspace_root().join("target/bench");
        // Windows allows no colon in a file name.
        let file = RunFile::create(&folder, &run.started.replace(':', ""))?;
        let queries = file.path().with_file_name("queries.csv");
        let queries = File::create(&queries).with_context(|| format!("cannot create {queries:?}"));
        let style = ProgressStyle::with_template("[{elapsed_precise}] {prefix}: {wide_msg}")?;
        eprintln!("rows are saved as they finish to {}", file.path().display());
        Ok(Self {
            budget: args.budget(),
            clock: Clock::start(),
            queries: QueriesCsv::new(queries?)?,
            results: Results {
                format: FORMAT,
                run,
                ..Results::default()
            },
            terms: args.terms(),
            file,
            // Redrawn only between measurements: a ticking thread would disturb them.
            progress: ProgressBar::no_length().with_style(style),
        })
    }

    /// A generator that depends on the seed alone, so that a filtered run meets the same pairs.
    pub(super) fn rng(&self) -> fastrand::Rng {
        // Forked, or it would replay the numbers that made the generated lists.
        fastrand::Rng::with_seed(self.results.run.seed).fork()
    }

    pub(super) fn race<'a>(&'a self, subject: &'a Subject, pairs: &'a Pairs) -> Race<'a> {
        Race {
            subject,
            pairs,
            budget: self.budget,
            terms: self.terms,
            clock: &self.clock,
        }
    }

    /// Names the list or the series that the following steps belong to.
    pub(super) fn enter(&self, place: String) {
        if self.progress.is_hidden() {
            eprintln!("[{:3.0} s] {place}", self.clock.elapsed());
        }
        self.progress.set_prefix(place);
        self.step("loading");
    }

    pub(super) fn step(&self, work: impl Display) {
        self.progress.set_message(work.to_string());
    }

    pub(super) fn note(&self, text: impl Display) {
        self.progress
            .suspend(|| eprintln!("note: {}", printable(&text.to_string())));
    }

    /// Changes the results and saves them.
    pub(super) fn record(&mut self, change: impl FnOnce(&mut Results)) -> Result<()> {
        change(&mut self.results);
        self.results.run.seconds = self.clock.elapsed();
        self.file.save(&self.results)
    }

    pub(super) fn finish(mut self) -> Result<()> {
        self.record(|results| results.finished = true)?;
        self.progress.finish_and_clear();
        let report = self.file.path().with_file_name("report.html");
        crate::report::write_html(&self.results, &report)?;
        let summary = tables::summary(&self.results).into_iter();
        Ok(writeln!(
            io::stdout(),
            "{}\nEvery answer was verified. The run took {:.0} s.\n\
             Report: {}\nBeside it are results.json and queries.csv.",
            String::from_iter(summary.map(|table| table.to_string())),
            self.results.run.seconds,
            report.display()
        )?)
    }
}
