//! One list shared among threads, as a game server would share it, and replaced while they run.
//!
//! ```text
//! cargo run --release -p word-ladder --example game_server
//! ```

use std::sync::RwLock;
use std::thread;
use std::time::Duration;

use word_ladder::{Deadline, Dictionary, Error, Query, WordGraph};
use word_ladder_explore::{Finder, Judging};

enum Request {
    Par(&'static str, &'static str),
    /// The words played so far, and the target.
    Hint(&'static [&'static str], &'static str),
    /// A ladder for the puzzle of the day, cold to warm.
    Judge(&'static [&'static str]),
}

const REQUESTS: [Request; 4] = [
    Request::Par("cold", "warm"),
    Request::Par("ape", "human"),
    Request::Hint(&["cold", "bold"], "warm"),
    Request::Judge(&["cold", "cord", "word", "worm", "warm"]),
];

struct Server {
    /// Each request works on a clone, which shares the graph and has scratch space of its own.
    finder: RwLock<Finder>,
}

impl Server {
    fn finder(&self) -> Finder {
        self.finder.read().expect("no holder panics").clone()
    }

    /// Requests that have begun finish on the old list.
    fn swap_in(&self, dictionary: Dictionary) -> Result<(), Error> {
        let finder = prepared(dictionary)?;
        *self.finder.write().expect("no holder panics") = finder;
        Ok(())
    }

    /// A player's mistake, or a search that takes too long, costs one reply and never the thread.
    fn reply(&self, request: &Request) -> Result<String, Error> {
        let mut finder = self.finder();
        let deadline = Deadline::after(Duration::from_millis(200));
        let query = |start, end| Query::new(start, end).with_deadline(deadline.clone());
        Ok(match *request {
            Request::Par(start, end) => match finder.par(&query(start, end))? {
                Some(par) => format!("{start} to {end} takes {par} steps"),
                None => format!("no ladder joins {start} and {end}"),
            },
            Request::Hint(played, end) => {
                finder.avoid(played);
                let ladder = finder.commonest(&query(played[played.len() - 1], end), 0)?;
                match ladder.as_ref().and_then(|ladder| ladder.words().nth(1)) {
                    Some(word) => format!("try {word}"),
                    None => "take a step back".to_owned(),
                }
            }
            Request::Judge(played) => {
                let rules = Judging::new().start("cold").end("warm").no_repeats(true);
                let verdict = finder.judge(played, &rules, deadline)?;
                match verdict.mistake() {
                    Some(mistake) => format!("word {} is {}", mistake.position, mistake.reason),
                    None => format!("solved in {} steps", verdict.steps()),
                }
            }
        })
    }

    fn serve(&self, requests: &[Request]) {
        thread::scope(|scope| {
            for request in requests {
                scope.spawn(|| match self.reply(request) {
                    Ok(reply) => println!("{reply}"),
                    Err(error) => println!("{error}"),
                });
            }
        });
    }
}

/// Builds now what each word length is searched by, so that the first players get quick replies.
fn prepared(dictionary: Dictionary) -> Result<Finder, Error> {
    let far_apart = |letters: usize| Query::new("a".repeat(letters), "b".repeat(letters));
    let queries = Vec::from_iter(dictionary.lengths().map(far_apart));
    let mut finder = Finder::new(&WordGraph::new(dictionary));
    finder.prepare(&queries)?;
    Ok(finder)
}

fn main() -> Result<(), Error> {
    let words = word_ladder_lists::built_in();
    let server = Server {
        finder: RwLock::new(prepared(words.clone())?),
    };
    server.serve(&REQUESTS);

    println!("\nWithout word, and with wold:");
    server.swap_in(words.without_words(["word"])?.with_words(["wold"])?)?;
    server.serve(&REQUESTS);
    Ok(())
}
