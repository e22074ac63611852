//! Runs work without the GIL, so that Ctrl-C stops it and `fork` does not hang it.

use std::process;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use word_ladder::{CancelToken, Deadline, Error};
use word_ladder_requests::RequestError;

use crate::{convert, error};

/// Most searches end in less time than a thread takes to start, so each first has this long without.
const FIRST_TRY: Duration = Duration::from_millis(5);

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// Runs a search, perhaps twice. Python hears of Ctrl-C only on its main thread, so a search that
/// proves long starts again on another while this one listens.
pub(crate) fn search<T: Send>(
    py: Python<'_>,
    timeout: Option<f64>,
    search: impl Fn(Deadline) -> Result<T, RequestError> + Sync,
) -> PyResult<T> {
    let limit = convert::time_limit(timeout)?;
    let deadline = limit.map_or(Deadline::NONE, Deadline::after);
    let first_try = Deadline::after(limit.map_or(FIRST_TRY, |limit| limit.min(FIRST_TRY)));
    py.detach(|| match with_live_pool(|| search(first_try)) {
        Err(error) if error.cause() == Some(&Error::TimedOut) => thread::scope(|scope| {
            // Leaving this closure drops the token, which stops the search.
            let token = CancelToken::new();
            let deadline = deadline.or_cancelled_by(&token);
            let (sender, receiver) = mpsc::channel();
            let search = &search;
            let work = move || drop(sender.send(with_live_pool(|| search(deadline))));
            thread::Builder::new().spawn_scoped(scope, work)?;
            let answer = receive(&receiver, None)?.expect("the search sends its answer");
            answer.map_err(error::of_request)
        }),
        answer => answer.map_err(error::of_request),
    })
}

/// Waits, without the GIL, for the next item or for the sender to end. Fails at Ctrl-C or `limit`.
pub(crate) fn receive<T>(receiver: &Receiver<T>, limit: Option<Duration>) -> PyResult<Option<T>> {
    let started = Instant::now();
    loop {
        let left = limit.map_or(Duration::MAX, |all| all.saturating_sub(started.elapsed()));
        match receiver.recv_timeout(left.min(BETWEEN_SIGNAL_CHECKS)) {
            Ok(item) => return Ok(Some(item)),
            Err(RecvTimeoutError::Disconnected) => return Ok(None),
            Err(_) if left.is_zero() => return Err(error::of_request(Error::TimedOut)),
            Err(_) => Python::attach(|py| py.check_signals())?,
        }
    }
}

/// Runs work that may use rayon. A forked process inherits the global pool without its threads, so
/// it gets a pool of its own.
pub(crate) fn with_live_pool<T: Send>(work: impl FnOnce() -> T + Send) -> T {
    static OWNER_OF_GLOBAL_POOL: OnceLock<u32> = OnceLock::new();
    let process = process::id();
    if *OWNER_OF_GLOBAL_POOL.get_or_init(|| process) == process {
        work()
    } else {
        pool_of(process).install(work)
    }
}

fn pool_of(process: u32) -> &'static ThreadPool {
    static LATEST: Mutex<Option<(u32, &ThreadPool)>> = Mutex::new(None);
    let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
    latest.take_if(|(owner, _)| *owner != process);
    let start = || ThreadPoolBuilder::new().build().expect("threads can start");
    let (_, pool) = latest.get_or_insert_with(|| (process, Box::leak(Box::new(start()))));
    pool
}
