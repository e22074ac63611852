//! Who takes part, here or in another program, and what each has cost so far.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use word_ladder::WordGraph;
use word_ladder_benches::protocol::{Profile, Reply, Request, Stop};
use word_ladder_benches::{Entry, Host};

use super::program::Server;
use super::samples::Samples;
use super::subject::Subject;
use crate::results::Outcome;

/// A solver or a peer that can be timed.
#[derive(Clone)]
pub(super) enum Candidate {
    Here(Entry),
    Served(Profile, PathBuf),
}

impl Candidate {
    /// Those that a program serves.
    pub(super) fn served_by(program: &Path) -> Result<Vec<Self>> {
        let profiles = Server::start(program)?.1.into_iter();
        Ok(Vec::from_iter(
            profiles.map(|profile| Self::Served(profile, program.into())),
        ))
    }

    pub(super) fn profile(&self) -> &Profile {
        match self {
            Self::Here(entry) => entry.profile(),
            Self::Served(profile, _) => profile,
        }
    }

    pub(super) fn name(&self) -> &str {
        &self.profile().name
    }

    /// Its place in one race on `subject`.
    pub(super) fn enter(&self, subject: &Subject) -> Result<Contender> {
        let seat = match self {
            Self::Here(entry) => return Ok(Contender::here(entry, &subject.graph)),
            Self::Served(_, program) => Seat::served(program, subject),
        };
        let seat = seat.with_context(|| format!("solver {}", self.name()))?;
        Ok(Contender::new(self.profile().clone(), seat))
    }
}

/// Where a contender's work is done.
pub(super) enum Seat {
    Here(Box<Host>),
    Served(Server),
}

impl Seat {
    /// Returns once the program has the list.
    pub(super) fn served(program: &Path, subject: &Subject) -> Result<Self> {
        let (mut server, _) = Server::start(program)?;
        server.ask::<()>(subject.for_programs(), Duration::MAX)?;
        Ok(Self::Served(server))
    }

    /// Another program is given up after `patience`, whatever it is doing.
    pub(super) fn ask(&mut self, request: &Request, patience: Duration) -> Result<Reply, Stop> {
        match self {
            Self::Here(host) => host.answer(request),
            Self::Served(server) => server.ask(request, patience)?,
        }
    }
}

/// A candidate in one race.
pub(super) struct Contender {
    pub profile: Profile,
    /// Or else why it takes no further part. Its memory is then free, and its program ended.
    pub seat: Result<Seat, Outcome>,
    /// The seconds of each time that it was set up, or gave up.
    pub set_ups: Vec<f64>,
    pub peak_bytes: u64,
    pub samples: Samples,
}

impl Contender {
    pub(super) fn new(profile: Profile, seat: Seat) -> Self {
        Self {
            profile,
            seat: Ok(seat),
            set_ups: Vec::new(),
            peak_bytes: 0,
            samples: Samples::default(),
        }
    }

    pub(super) fn here(entry: &Entry, graph: &WordGraph) -> Self {
        let host = Host::new(vec![entry.clone()], graph);
        Self::new(entry.profile().clone(), Seat::Here(Box::new(host)))
    }

    /// `None` if it is out of the race, from now or from before. `limit` is the request's own, and
    /// another program gets `grace` on top of that.
    pub(super) fn ask(
        &mut self,
        request: &Request,
        limit: Duration,
        grace: Duration,
    ) -> Result<Option<Reply>> {
        let Ok(seat) = &mut self.seat else {
            return Ok(None);
        };
        self.seat = Err(match seat.ask(request, limit + grace) {
            Ok(reply) => {
                self.peak_bytes = reply.peak_bytes;
                return Ok(Some(reply));
            }
            Err(Stop::TimedOut) => Outcome::OverBudget {
                budget_seconds: limit.as_secs_f64(),
            },
            Err(Stop::Refused(reason)) => Outcome::Refused { reason },
            Err(failure) => return Err(failure.into()),
        });
        Ok(None)
    }
}
