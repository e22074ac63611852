//! Which solver a layer gets, and why.

use std::fmt;

use word_ladder_stepping::{Shape, Stepping};

use super::costs;
use super::method::Method;
use super::survey::Survey;
use crate::{Error, WordGraph};

/// What [`Auto`](super::Auto) chose for one layer. Displayed, it says why, in a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    pub(super) method: Method,
    reason: String,
}

impl Choice {
    pub(super) fn make(graph: &WordGraph, key: usize, queries: Option<u64>) -> Result<Self, Error> {
        let is_worth_a_survey =
            queries >= Some(Stepping::MANY_QUERIES) || Shape::of(graph, key).is_dense;
        let (method, reason) = match Stepping::choose(graph, key, queries) {
            Stepping::Buckets => (Method::Buckets, "so large an alphabet makes too many links"),
            Stepping::Bitmap => (Method::Bitmap, "the list is dense"),
            Stepping::LookUps => (Method::Lazy, "the list is linked only once that pays"),
            Stepping::Links if !is_worth_a_survey => (
                Method::Bidirectional,
                "too few queries are expected for an index",
            ),
            Stepping::Links => match graph.layer(key) {
                Err(error) if error.is_refusal() => (Method::Buckets, "the links do not fit"),
                layer => match Survey::take(graph, layer?, queries)? {
                    Some(survey) => return Ok(Self::weigh(&survey, queries.unwrap_or(1))),
                    None => (Method::Bidirectional, "every component is small"),
                },
            },
        };
        let reason = reason.to_owned();
        Ok(Self { method, reason })
    }

    fn weigh(survey: &Survey, queries: u64) -> Self {
        Self {
            method: costs::cheapest(survey, queries),
            reason: survey.to_string(),
        }
    }

    /// The solver's name in the registry. Another answers where this one meets a limit.
    pub fn solver(&self) -> &'static str {
        self.method.name()
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: {}", self.solver(), self.reason)
    }
}
