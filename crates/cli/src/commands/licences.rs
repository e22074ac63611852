//! `licences`: the terms of the command and of its built-in word list.

use std::io::Write;

use anyhow::Result;
use word_ladder_lists::BUILT_IN_NOTICE;

use super::Outcome;
use crate::output::Stdout;

const MIT: &str = include_str!("../../LICENSE-MIT");

pub(super) fn run(out: &mut Stdout) -> Result<Outcome> {
    write!(
        out,
        "You may use word-ladder under the Apache License 2.0\n\
         (https://www.apache.org/licenses/LICENSE-2.0), or under this licence:\n\n{MIT}\n\
         The built-in word list comes from SCOWL (Spell Checker Oriented Word Lists), and its\n\
         commonness from SymSpell. These notices must go with every copy of it.\n\n{BUILT_IN_NOTICE}"
    )?;
    Ok(Outcome::Answer)
}
