//! A solver that can be checked or timed, in this process or in a program of its own.

use std::path::{Path, PathBuf};

use anyhow::Result;
use word_ladder_benches::Entry;
use word_ladder_benches::protocol::Profile;

use crate::program::Server;
use crate::solvers::OWN;

#[derive(Clone)]
pub(crate) enum Candidate {
    Here(Entry),
    Served(Profile, PathBuf),
}

impl Candidate {
    /// The `published` solvers, the experiments kept in xtask, and those of `--with`.
    pub(crate) fn all(published: Vec<Entry>, with: &[PathBuf]) -> Result<Vec<Self>> {
        let here = published
            .into_iter()
            .chain(OWN.iter().map(|&own| own.into()));
        let mut all = Vec::from_iter(here.map(Self::Here));
        for program in with {
            for served in Self::served_by(program)? {
                let name = served.name();
                if all.iter().any(|earlier| earlier.name() == name) {
                    eprintln!("note: {program:?} has a second {name:?}, which is left out");
                } else {
                    all.push(served);
                }
            }
        }
        Ok(all)
    }

    pub(crate) fn served_by(program: &Path) -> Result<Vec<Self>> {
        let served = |profile| Self::Served(profile, program.into());
        Ok(Server::start(program)?.1.into_iter().map(served).collect())
    }

    pub(crate) fn profile(&self) -> &Profile {
        match self {
            Self::Here(entry) => entry.profile(),
            Self::Served(profile, _) => profile,
        }
    }

    pub(crate) fn name(&self) -> &str {
        &self.profile().name
    }
}
