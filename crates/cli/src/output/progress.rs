//! Progress on stderr: only on a terminal, and only once work has gone on for a while.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{HumanCount, HumanDuration, ProgressBar, ProgressDrawTarget, ProgressStyle};
use word_ladder_requests::{ExactProgress, PuzzleProgress};

/// Quicker work shows nothing, so that ordinary commands do not flicker.
const PATIENCE: Duration = Duration::from_millis(400);
const FRAME: Duration = Duration::from_millis(100);
const BAR_WIDTH: usize = 25;

/// A handle on a line of progress. The line is wiped when the handle that showed it is dropped.
pub(crate) struct Progress {
    bar: ProgressBar,
    on_terminal: bool,
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(crate) fn start(task: &'static str) -> Self {
        Self::unshown(task).show()
    }

    pub(crate) fn unshown(task: &'static str) -> Self {
        let style = ProgressStyle::with_template("{spinner} {prefix} ({elapsed}) {wide_msg}")
            .expect("the template is valid");
        Self {
            bar: ProgressBar::hidden().with_style(style).with_prefix(task),
            on_terminal: io::stderr().is_terminal(),
            painter: None,
        }
    }

    /// Shows the line for as long as the returned handle lives.
    pub(crate) fn show(&self) -> Self {
        self.bar.reset();
        Self {
            bar: self.bar.clone(),
            on_terminal: self.on_terminal,
            painter: self.on_terminal.then(|| paint_later(self.bar.clone())),
        }
    }

    /// Shows a spinner while `work` runs.
    pub(crate) fn during<T>(task: &'static str, work: impl FnOnce() -> T) -> T {
        let _progress = Self::start(task);
        work()
    }

    /// A callback that draws a bar of the work done out of a total.
    pub(crate) fn fraction(&self, what: &'static str) -> impl Fn(u64, u64) + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |done, total| bar.set_message(format!("{what}{}", gauge(done, total)))
    }

    /// As [`fraction`](Self::fraction) with the time left, for work that goes at an even pace.
    pub(crate) fn countdown(&self) -> impl Fn(u64, u64) + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |done, total| {
            bar.set_length(total);
            bar.set_position(done);
            let left = HumanDuration(bar.eta());
            bar.set_message(format!("{}, about {left} left", gauge(done, total)));
        }
    }

    /// A callback for a search for an exact number of steps, whose end cannot be foreseen.
    pub(crate) fn exact_search(&self) -> impl Fn(ExactProgress) + Send + Sync + use<> {
        let bar = self.bar.clone();
        move |ExactProgress { found, tried, .. }| {
            let (found, tried) = (HumanCount(found), HumanCount(tried));
            bar.set_message(format!("{found} found; {tried} steps tried"));
        }
    }

    /// A callback for a search for puzzles.
    pub(crate) fn puzzle_search(&self) -> impl Fn(PuzzleProgress) + Send + Sync + use<> {
        let bar = self.on_terminal.then(|| self.bar.clone());
        move |progress| {
            if let Some(bar) = &bar {
                let (found, tried, total) = (progress.found, progress.settled, progress.total);
                bar.set_message(format!(
                    "{found} found; {tried} of {total} start words tried"
                ));
            }
        }
    }

    /// A callback for a solver that builds hub labels or shortcuts.
    pub(crate) fn labelling(&self) -> impl Fn(u64, u64) + Send + Sync + use<> {
        self.fraction("building hub labels ")
    }

    /// Free without a terminal, so it can be called often.
    pub(crate) fn say(&self, message: impl FnOnce() -> String) {
        if self.on_terminal {
            self.bar.set_message(message());
        }
    }

    /// Takes the line off the screen while `print` runs.
    pub(crate) fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((stop, painter)) = self.painter.take() {
            drop(stop);
            let _ = painter.join();
            self.bar.finish_and_clear();
            self.bar.set_draw_target(ProgressDrawTarget::hidden());
            self.bar.set_message("");
        }
    }
}

fn gauge(done: u64, total: u64) -> String {
    let percent = (u128::from(done) * 100).checked_div(total.into());
    let percent = percent.unwrap_or(100).min(100) as usize;
    let filled = "=".repeat(percent * BAR_WIDTH / 100);
    format!("[{filled:BAR_WIDTH$}] {percent}%")
}

/// Draws `bar` until the returned sender is dropped.
fn paint_later(bar: ProgressBar) -> (Sender<()>, JoinHandle<()>) {
    let (stop, stopped) = mpsc::channel();
    let painter = thread::spawn(move || {
        let still_working = |wait| stopped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
        if still_working(PATIENCE) {
            bar.set_draw_target(ProgressDrawTarget::stderr());
            while still_working(FRAME) {
                bar.tick();
            }
        }
    });
    (stop, painter)
}
