//! Three stages joined by short queues, so that memory stays flat however long the input is.
//!
//! A reader prepares the solver for each chunk of lines and cuts it into jobs. Workers take the
//! jobs in order, each with its own fork of the solver. Every job has a channel for its rows, and
//! the writer empties those channels in the jobs' order. The oldest job is always being worked on
//! and being written, so the stages cannot wait on each other in a circle.
//!
//! These are plain threads: a worker waits when the writer is behind, which a rayon job must not
//! do. That also leaves rayon's pool free for building indexes and for the `parallel` solver.

use std::io::{self, Write};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::{mem, panic, slice};

use anyhow::{Context, Result};
use indicatif::HumanCount;
use word_ladder::{Query, Solver};

use super::answer::{Answerer, Rows, Tally};
use super::input::{Chunk, Input};
use crate::output::{Progress, Stdout, note, stdout_is_file};

/// Enough for the quickest solver's work to outweigh waking a thread.
const MAX_JOB_LINES: usize = 256;
/// Jobs queued for each worker, so that one slow job does not leave the others idle.
const JOBS_PER_WORKER: usize = 8;
/// A job hands over its rows when they reach this size, since one ladder can be megabytes long.
const HANDOVER_BYTES: usize = 64 * 1024;

struct Job {
    chunk: Chunk,
    rows: SyncSender<Rows>,
}

/// What the writer is to do next.
enum Turn {
    Rows(Receiver<Rows>),
    Note(String),
}

/// Answers every line of `input`. After a failure to write, the threads are left to end with the
/// process, since the reader may be waiting for input that never comes.
pub(super) fn run(
    input: Input,
    mut solver: Box<dyn Solver>,
    answerers: Vec<Answerer>,
    progress: Progress,
    out: &mut Stdout,
) -> Result<Tally> {
    // Rows on their way to a terminal or a program are progress enough, and a spinner would get in
    // their way. So unless they go to a file, it shows only while an index is being built.
    let progress = Arc::new(progress);
    let counting = stdout_is_file().then(|| progress.show());
    let indexing = counting.is_none().then(|| Arc::clone(&progress));
    let prepare = move |queries: &[Query]| {
        let _shown = indexing.as_deref().map(Progress::show);
        build_indexes(&mut *solver, queries);
    };

    let workers = answerers.len();
    let (jobs, queue) = mpsc::channel();
    let (turns, turns_in_order) = mpsc::sync_channel(workers * JOBS_PER_WORKER);
    let queue = Arc::new(Mutex::new(queue));
    let mut threads = Vec::new();
    for answerer in answerers {
        let queue = Arc::clone(&queue);
        threads.push(spawn(move || Ok(work(answerer, &queue)?))?);
    }
    drop(queue);
    threads.push(spawn(move || read(input, prepare, workers, &jobs, &turns))?);

    let tally = write(&turns_in_order, &progress, out)?;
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

fn read(
    mut input: Input,
    mut prepare: impl FnMut(&[Query]),
    workers: usize,
    jobs: &Sender<Job>,
    turns: &SyncSender<Turn>,
) -> Result<()> {
    while let Some(chunk) = input.next_chunk(|text| drop(turns.send(Turn::Note(text))))? {
        prepare(chunk.queries());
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

/// An index that cannot be built is an error only for the pairs that need it, which get that error
/// when they are asked. The other pairs' indexes are still built here, outside their time limits.
fn build_indexes(solver: &mut dyn Solver, queries: &[Query]) {
    if solver.prepare(queries).is_err() {
        for query in queries {
            let _ = solver.prepare(slice::from_ref(query));
        }
    }
}

fn work(mut answerer: Answerer, queue: &Mutex<Receiver<Job>>) -> io::Result<()> {
    let next_job = || queue.lock().ok()?.recv().ok();
    while let Some(job) = next_job() {
        let mut rows = Rows::default();
        for (line, pair) in job.chunk.into_lines() {
            if rows.text.len() >= HANDOVER_BYTES && job.rows.send(mem::take(&mut rows)).is_err() {
                return Ok(());
            }
            match pair {
                Ok(query) => answerer.answer(line, query, &mut rows)?,
                Err(fault) => answerer.reject(line, &fault.to_string(), &mut rows)?,
            }
        }
        if job.rows.send(rows).is_err() {
            break;
        }
    }
    Ok(())
}

fn write(turns: &Receiver<Turn>, progress: &Progress, out: &mut Stdout) -> io::Result<Tally> {
    let mut tally = Tally::default();
    for turn in turns {
        match turn {
            Turn::Note(text) => progress.aside(|| note(text)),
            Turn::Rows(job) => {
                for rows in job {
                    // Flushed at once, for a program that waits for this answer before it asks again.
                    progress.aside(|| out.write_all(&rows.text).and_then(|()| out.flush()))?;
                    tally.add(rows.tally);
                    progress.say(|| format!("{} answered", HumanCount(tally.rows)));
                }
            }
        }
    }
    Ok(tally)
}
