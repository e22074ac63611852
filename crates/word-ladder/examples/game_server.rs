//! One dictionary shared among threads, as a game server would share it.
//!
//! The graph is built once. Each worker forks the solver, which gives it scratch space of its own
//! over the same graph, so no request waits for a lock.
//!
//! ```text
//! cargo run --release -p word-ladder --example game_server
//! ```

use std::thread;
use std::time::Duration;

use word_ladder::{Bidirectional, Deadline, Error, Query, Solver, WordGraph};

/// The requests that arrive on each worker's connection.
const CONNECTIONS: [&[(&str, &str)]; 3] = [
    &[("cold", "warm"), ("head", "tail")],
    &[("Sleep", "Dream"), ("ape", "human")],
    &[("wheat", "bread"), ("ocean", "river")],
];

fn main() -> Result<(), Error> {
    let graph = WordGraph::new(word_ladder_lists::built_in());
    // Otherwise the first player to ask about each word length would wait for its graph.
    graph.layers()?;
    let solver = Bidirectional::new(&graph);

    thread::scope(|scope| {
        for (worker, requests) in CONNECTIONS.into_iter().enumerate() {
            let mut solver = solver.fork();
            scope.spawn(move || {
                for (start, end) in requests {
                    let reply = reply(&mut *solver, start, end);
                    println!("worker {worker}: {start} to {end}: {reply}");
                }
            });
        }
    });
    Ok(())
}

/// A player's mistake, or a search that takes too long, costs one reply and never the worker.
fn reply(solver: &mut dyn Solver, start: &str, end: &str) -> String {
    let query = Query::new(start, end)
        .require_end(true)
        .with_deadline(Deadline::after(Duration::from_millis(200)));
    match solver.solve(&query) {
        Ok(Some(ladder)) => format!("par {}, by {ladder}", ladder.steps()),
        Ok(None) => "no ladder".to_owned(),
        Err(error) => error.to_string(),
    }
}
