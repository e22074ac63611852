//! Three stages joined by short queues, so that memory stays flat however long the input is.
//!
//! A reader builds the indexes for each chunk of lines and cuts it into jobs. Workers take the
//! jobs in order, each with its own scratch space. Every job has a channel for its rows, and
//! the writer empties those channels in the jobs' order. The oldest job is always being worked on
//! and being written, so the stages cannot wait on each other in a circle.
//!
//! These are plain threads: a worker waits when the writer is behind, which a rayon job must not
//! do. That also leaves rayon's pool free for building indexes and for the `parallel` solver.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::{mem, panic};

use anyhow::{Context, Result};
use indicatif::HumanCount;

use super::chunk::Chunk;
use super::rows::{Rows, Tally};
use crate::output::{Progress, note, stdout_is_file};

/// Enough for the quickest solver's work to outweigh waking a thread.
const MAX_JOB_LINES: usize = 256;
/// Jobs queued for each worker, so that one slow job does not leave the others idle.
const JOBS_PER_WORKER: usize = 8;
/// A job hands over its rows when they reach this size, since one ladder can be megabytes long.
const HANDOVER_BYTES: usize = 64 * 1024;

/// Where the questions come from, one a line.
pub(crate) trait Source: Send + 'static {
    type Question: Send;

    /// Waits for one line, and takes with it those that have already been read.
    fn next_chunk(&mut self, note: impl FnMut(String)) -> Result<Option<Chunk<Self::Question>>>;
}

struct Job<Q> {
    chunk: Chunk<Q>,
    rows: SyncSender<Rows>,
}

/// What the writer is to do next.
enum Turn {
    Rows(Receiver<Rows>),
    Note(String),
}

/// Answers every line of `input`, and hands the rows to `write` in order. `prepare` sees each chunk's
/// questions first. `answerer` makes, for each thread, a function that adds the row for a line's
/// number and question.
///
/// After a failure to write, the threads are left to end with the process, since the reader may be
/// waiting for input that never comes.
pub(crate) fn run<S: Source, A>(
    input: S,
    mut prepare: impl FnMut(&[S::Question]) + Send + 'static,
    answerer: impl Fn() -> A,
    as_json: bool,
    progress: Progress,
    write: impl FnMut(&Rows) -> io::Result<()>,
) -> Result<Tally>
where
    A: Fn(u64, S::Question, &mut Rows) -> io::Result<()> + Send + 'static,
{
    // Rows on their way to a terminal or a program are progress enough, and a spinner would get in
    // their way. So unless they go to a file, it shows only while an index is being built.
    let progress = Arc::new(progress);
    let counting = stdout_is_file().then(|| progress.show());
    let indexing = counting.is_none().then(|| Arc::clone(&progress));
    let prepare = move |questions: &[S::Question]| {
        let _shown = indexing.as_deref().map(Progress::show);
        prepare(questions);
    };

    let workers = rayon::current_num_threads();
    let (jobs, queue) = mpsc::channel();
    let (turns, turns_in_order) = mpsc::sync_channel(workers * JOBS_PER_WORKER);
    let queue = Arc::new(Mutex::new(queue));
    let mut threads = Vec::new();
    for _ in 0..workers {
        let (answerer, queue) = (answerer(), Arc::clone(&queue));
        threads.push(spawn(move || Ok(work(answerer, &queue, as_json)?))?);
    }
    drop(queue);
    threads.push(spawn(move || read(input, prepare, workers, &jobs, &turns))?);

    let tally = write_in_order(&turns_in_order, &progress, write)?;
    for thread in threads {
        thread
            .join()
            .unwrap_or_else(|panic| panic::resume_unwind(panic))?;
    }
    Ok(tally)
}

fn spawn(task: impl FnOnce() -> Result<()> + Send + 'static) -> Result<JoinHandle<Result<()>>> {
    let thread = thread::Builder::new().spawn(task);
    thread.context("cannot start the threads; ask for fewer with --threads")
}

fn read<S: Source>(
    mut input: S,
    mut prepare: impl FnMut(&[S::Question]),
    workers: usize,
    jobs: &Sender<Job<S::Question>>,
    turns: &SyncSender<Turn>,
) -> Result<()> {
    while let Some(chunk) = input.next_chunk(|text| drop(turns.send(Turn::Note(text))))? {
        prepare(chunk.questions());
        let job_lines = chunk.len().div_ceil(workers * JOBS_PER_WORKER);
        for chunk in chunk.split(job_lines.min(MAX_JOB_LINES)) {
            let (rows, receiver) = mpsc::sync_channel(1);
            if jobs.send(Job { chunk, rows }).is_err() || turns.send(Turn::Rows(receiver)).is_err()
            {
                return Ok(());
            }
        }
    }
    Ok(())
}

fn work<Q>(
    answer: impl Fn(u64, Q, &mut Rows) -> io::Result<()>,
    queue: &Mutex<Receiver<Job<Q>>>,
    as_json: bool,
) -> io::Result<()> {
    let next_job = || queue.lock().ok()?.recv().ok();
    while let Some(job) = next_job() {
        let mut rows = Rows::new(as_json);
        for (line, question) in job.chunk.into_lines() {
            if rows.text.len() >= HANDOVER_BYTES {
                let full = mem::replace(&mut rows, Rows::new(as_json));
                if job.rows.send(full).is_err() {
                    return Ok(());
                }
            }
            match question {
                Ok(question) => answer(line, question, &mut rows)?,
                Err(fault) => rows.reject(line, &fault)?,
            }
        }
        if job.rows.send(rows).is_err() {
            break;
        }
    }
    Ok(())
}

fn write_in_order(
    turns: &Receiver<Turn>,
    progress: &Progress,
    mut write: impl FnMut(&Rows) -> io::Result<()>,
) -> io::Result<Tally> {
    let (mut tally, mut answered) = (Tally::default(), 0);
    for turn in turns {
        match turn {
            Turn::Note(text) => progress.aside(|| note(text)),
            Turn::Rows(job) => {
                for rows in job {
                    progress.aside(|| write(&rows))?;
                    answered += rows.count;
                    tally.add(rows.tally);
                    progress.say(|| format!("{} answered", HumanCount(answered)));
                }
            }
        }
    }
    Ok(tally)
}
