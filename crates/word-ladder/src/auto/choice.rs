//! Weighing a survey. Every cost is counted in words expanded by bidirectional search.

use std::fmt;

use super::survey::Survey;
use crate::WordId;

/// What A* pays to expand a word: it reads every neighbour's spelling.
const ASTAR_EXPANSION: f64 = 4.0;

/// What a ladder from labels costs.
const LABEL_QUERY: f64 = 150.0;

/// What labelling costs for each word of the component.
const LABELLING_PER_WORD: f64 = 4000.0;

/// What [`Auto`](super::Auto) chose for one layer. Displayed, it says why, in a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    survey: Option<Survey>,
    expected_queries: Option<u64>,
}

impl Choice {
    pub(super) fn weigh(survey: Option<Survey>, expected_queries: Option<u64>) -> Self {
        Self {
            survey,
            expected_queries,
        }
    }

    /// The solver's name in the registry.
    ///
    /// Labels serve the layer's largest component only, and only if they fit the budget. Other
    /// queries are searched.
    pub fn solver(&self) -> &'static str {
        match self.labelled_component() {
            Some(_) => "hub-labels",
            None if self.prefers_astar() => "astar",
            None => "bidirectional",
        }
    }

    pub(super) fn prefers_astar(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| {
            let astar = survey.astar_expands.map(|words| words * ASTAR_EXPANSION);
            astar.is_some_and(|cost| cost < survey.bidirectional_expands)
        })
    }

    pub(super) fn labelled_component(&self) -> Option<WordId> {
        let pays = self.expected_queries? >= self.break_even()?;
        self.survey
            .as_ref()
            .filter(|_| pays)
            .map(|survey| survey.component)
    }

    /// The number of queries after which labels have paid for themselves, if ever.
    fn break_even(&self) -> Option<u64> {
        // Where A* wins, short ladders run everywhere, so no word is a hub to many of them.
        let survey = self.survey.as_ref().filter(|_| !self.prefers_astar())?;
        let saving = survey.bidirectional_expands - LABEL_QUERY;
        let labelling = survey.words as f64 * LABELLING_PER_WORD;
        (saving > 0.0).then(|| (labelling / saving).ceil() as u64)
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.solver())?;
        let Some(survey) = &self.survey else {
            return write!(f, "every component is small, so any search is quick");
        };
        let Survey {
            words,
            detour,
            bidirectional_expands,
            ..
        } = survey;
        write!(f, "in the largest component ({words} words) ")?;
        write!(
            f,
            "bidirectional search expands about {bidirectional_expands:.0} words a query"
        )?;
        match survey.astar_expands {
            Some(words) => write!(
                f,
                " and A* {words:.0}, at {ASTAR_EXPANSION} times the cost each"
            )?,
            None => write!(f, ", and detours of {detour:.0} steps rule out A*")?,
        }
        let Some(break_even) = self.break_even() else {
            return write!(f, "; labels would not pay");
        };
        write!(
            f,
            "; labels, if they fit the budget, pay after about {break_even} queries, and "
        )?;
        match self.expected_queries {
            Some(expected) => write!(f, "{expected} are expected"),
            None => write!(f, "no number is expected"),
        }
    }
}
