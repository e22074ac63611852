//! A [`Host`] as a program of its own.

use std::io::{self, BufRead, Write};

use serde::Serialize;

use crate::check::Check;
use crate::protocol::List;
use crate::{Entry, Host};

/// Offers `entries` to `cargo xtask bench --with` or `check --with`, which started this program.
///
/// ```no_run
/// use word_ladder::{Bfs, SolverEntry};
///
/// let mine = SolverEntry::new("mine", "", |graph, _| Box::new(Bfs::new(graph)));
/// word_ladder_benches::serve([mine])?;
/// # Ok::<(), std::io::Error>(())
/// ```
pub fn serve(entries: impl IntoIterator<Item = impl Into<Entry>>) -> io::Result<()> {
    let entries = Vec::from_iter(entries.into_iter().map(Into::into));
    send(&Vec::from_iter(entries.iter().map(Entry::profile)))?;
    let mut lines = io::stdin().lock().lines();
    let Some(line) = lines.next() else {
        return Ok(());
    };
    let line = line?;
    if let Ok(check) = serde_json::from_str::<Check>(&line) {
        return send(&check.run(&entries));
    }
    let list: List = serde_json::from_str(&line)?;
    let mut host = Host::new(entries, &list.into_graph().map_err(io::Error::other)?);
    send(&())?;
    lines.try_for_each(|line| send(&host.answer(&serde_json::from_str(&line?)?)))
}

fn send(message: &impl Serialize) -> io::Result<()> {
    writeln!(io::stdout(), "{}", serde_json::to_string(message)?)
}
