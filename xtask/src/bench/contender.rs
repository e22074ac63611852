//! Who takes part in a race, here or in another program, and what each has cost so far.

use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result};
use word_ladder_benches::Host;
use word_ladder_benches::protocol::{Profile, Reply, Request, Stop};

use super::samples::Samples;
use super::subject::Subject;
use crate::candidate::Candidate;
use crate::program::Server;
use crate::results::Outcome;

/// Where a contender's work is done.
pub(super) enum Seat {
    Here(Host),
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

    pub(super) fn enter(candidate: &Candidate, subject: &Subject) -> Result<Self> {
        let seat = match candidate {
            Candidate::Here(entry) => Seat::Here(Host::new(vec![entry.clone()], &subject.graph)),
            Candidate::Served(profile, program) => Seat::served(program, subject)
                .with_context(|| format!("solver {}", profile.name))?,
        };
        Ok(Self::new(candidate.profile().clone(), seat))
    }

    pub(super) fn finished_every_query(&self) -> bool {
        self.seat.is_ok() && self.samples.cut_blocks().is_empty()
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
        let budget_seconds = limit.as_secs_f64();
        self.seat = Err(match seat.ask(request, limit.saturating_add(grace)) {
            // Some set-ups cannot be interrupted, which must not earn them more time than others.
            Ok(reply) if reply.seconds <= budget_seconds => {
                self.peak_bytes = reply.peak_bytes;
                return Ok(Some(reply));
            }
            Ok(_) | Err(Stop::TimedOut) => Outcome::OverBudget { budget_seconds },
            Err(Stop::Refused(reason)) => Outcome::Refused { reason },
            Err(failure) => return Err(failure.into()),
        });
        Ok(None)
    }
}
