//! Runs work without the GIL, so that Ctrl-C stops it and `fork` does not hang it.

use std::process;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::Duration;

use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};
use word_ladder::{CancelToken, Deadline, Error};
use word_ladder_requests::RequestError;

use crate::error;

/// Most searches end in less time than a thread takes to start, so each first has this long without.
const FIRST_TRY: Duration = Duration::from_millis(5);

const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(50);

/// The `timeout` keyword.
#[derive(Clone, Copy)]
pub(crate) struct Timeout(Option<Duration>);

impl Timeout {
    pub(crate) fn new(seconds: Option<f64>) -> PyResult<Self> {
        let limit = seconds.map(Duration::try_from_secs_f64).transpose();
        let fault = |_| error::of_value("--timeout: expected a number of seconds, 0 or more");
        limit.map(Self).map_err(fault)
    }

    pub(crate) fn start(self) -> Deadline {
        self.0.map_or(Deadline::NONE, Deadline::after)
    }
}

/// Runs a search, perhaps twice. Python hears of Ctrl-C only on its main thread, so a search that
/// proves long starts again on another while this one listens. Call it without the GIL.
pub(crate) fn search<T: Send>(
    timeout: Timeout,
    mut search: impl FnMut(Deadline) -> Result<T, RequestError> + Send,
) -> PyResult<T> {
    let deadline = timeout.start();
    on_this_thread(deadline.clone().or_after(FIRST_TRY), &mut search)
        .unwrap_or_else(|| on_other_thread(deadline, search))
}

/// `None` if the deadline passed.
pub(crate) fn on_this_thread<T: Send>(
    deadline: Deadline,
    search: impl FnOnce(Deadline) -> Result<T, RequestError> + Send,
) -> Option<PyResult<T>> {
    match with_live_pool(|| search(deadline)) {
        Err(error) if error.cause() == Some(&Error::TimedOut) => None,
        answer => Some(answer.map_err(error::of_request)),
    }
}

/// Fails at Ctrl-C too. Either way the thread has ended when this returns.
pub(crate) fn on_other_thread<T: Send>(
    deadline: Deadline,
    search: impl FnOnce(Deadline) -> Result<T, RequestError> + Send,
) -> PyResult<T> {
    thread::scope(|scope| {
        // Leaving this closure drops the token, which stops the search.
        let token = CancelToken::new();
        let deadline = deadline.or_cancelled_by(&token);
        let (sender, receiver) = mpsc::channel();
        let work = move || drop(sender.send(with_live_pool(|| search(deadline))));
        thread::Builder::new().spawn_scoped(scope, work)?;
        loop {
            match receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS) {
                Err(RecvTimeoutError::Timeout) => Python::attach(|py| py.check_signals())?,
                sent => return sent.expect("an answer is sent").map_err(error::of_request),
            }
        }
    })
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
