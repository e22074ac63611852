//! Results go to stdout; notes, errors and progress go to stderr.

pub(crate) mod json;
mod progress;
pub(crate) mod text;

use std::fmt::Display;
use std::io::{self, BufWriter, ErrorKind, StdoutLock, Write};
use std::path::Path;

use anstream::{AutoStream, ColorChoice};
use anstyle::{AnsiColor, Style};
use anyhow::Result;
use clap::builder::StyledStr;
use word_ladder_lists::printable;

pub(crate) use progress::Progress;

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 64 * 1024;

/// Buffered stdout, whose errors say that it was the output that failed.
pub(crate) struct Stdout {
    buffer: BufWriter<AutoStream<StdoutLock<'static>>>,
    reader_left: bool,
}

impl Stdout {
    pub(crate) fn new() -> Self {
        // Colour is decided where text is made, so this need not scan every byte to strip it.
        let stream = AutoStream::always(io::stdout().lock());
        Self {
            buffer: BufWriter::with_capacity(BUFFER_BYTES, stream),
            reader_left: false,
        }
    }

    pub(crate) fn help(&mut self, help: &StyledStr) -> Result<()> {
        if stdout_takes_colour() {
            Ok(write!(self, "{}", help.ansi())?)
        } else {
            Ok(write!(self, "{help}")?)
        }
    }

    pub(crate) fn finish(&mut self) -> Result<()> {
        Ok(self.flush()?)
    }

    /// Whether the pipe was closed, as by `head`. That is no error: the reader has all it wants.
    pub(crate) fn reader_left(&self) -> bool {
        self.reader_left
    }

    fn explain(&mut self, error: io::Error) -> io::Error {
        self.reader_left |= error.kind() == ErrorKind::BrokenPipe;
        io::Error::new(error.kind(), format!("cannot write the output: {error}"))
    }
}

impl Write for Stdout {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.buffer
            .write(bytes)
            .map_err(|error| self.explain(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.buffer.flush().map_err(|error| self.explain(error))
    }
}

/// Whether writing failed only because the reader has left.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let error = error.downcast_ref::<io::Error>();
    error.is_some_and(|error| error.kind() == ErrorKind::BrokenPipe)
}

/// True on a terminal, unless `NO_COLOR` or `TERM` says otherwise.
fn stdout_takes_colour() -> bool {
    AutoStream::choice(&io::stdout()) != ColorChoice::Never
}

/// False on systems with no `/dev/stdout`.
pub(crate) fn stdout_is_file() -> bool {
    Path::new("/dev/stdout").is_file()
}

pub(crate) fn note(message: impl Display) {
    tell("note", AnsiColor::Cyan.on_default().bold(), message);
}

pub(crate) fn error(message: impl Display) {
    tell("error", AnsiColor::Red.on_default().bold(), message);
}

fn tell(label: &str, style: Style, message: impl Display) {
    let line = format!(
        "{style}{label}:{style:#} {}\n",
        printable(&message.to_string())
    );
    // If stderr fails there is nowhere left to say so.
    let _ = anstream::stderr().write_all(line.as_bytes());
}
