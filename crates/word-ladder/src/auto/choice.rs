//! Weighing a survey. Every cost is counted in words expanded by bidirectional search.
//!
//! The constants were fitted to timings on two cores: of each word length of two English lists, of a
//! Polish list, and of random lists of one and four million words. They need only be right near a
//! tie, where a wrong choice costs little.

use std::fmt;

use super::survey::Survey;
use crate::WordId;

/// What A* pays to expand a word, since it reads every neighbour's spelling: 5 to 10 was measured
/// on the real lists.
const ASTAR_EXPANSION: f64 = 6.0;

/// The same where both searches mostly wait for memory: 3 to 4 on the random lists.
const ASTAR_EXPANSION_OUT_OF_CACHE: f64 = 3.0;

/// From about here on, a component's links outgrow the cache.
const WORDS_IN_CACHE: usize = 250_000;

/// What a ladder from labels costs for each of its steps.
const LABEL_STEP: f64 = 12.0;

/// Labelling `n` words costs this times `n * sqrt(n)`: 7 to 20 was measured on components of a
/// thousand to a hundred thousand words. It leaves out the number of threads, so that they cannot
/// change a ladder.
const LABELLING: f64 = 14.0;

/// Past this many words, searching slows along with labelling, so the root stops growing. Labels
/// on a component of 106,588 words paid after about 40,000 queries; this predicts 55,000.
const LABELLING_LEVELS_OFF: usize = 40_000;

/// What [`Auto`](super::Auto) chose for one layer. Displayed, it says why, in a line.
#[derive(Clone, Debug, PartialEq)]
pub struct Choice {
    survey: Option<Survey>,
    expected_queries: Option<u64>,
    has_links: bool,
}

impl Choice {
    pub(super) const WITHOUT_LINKS: Self = Self {
        survey: None,
        expected_queries: None,
        has_links: false,
    };

    pub(super) fn weigh(survey: Option<Survey>, expected_queries: Option<u64>) -> Self {
        Self {
            survey,
            expected_queries,
            has_links: true,
        }
    }

    /// The solver's name in the registry.
    ///
    /// Labels serve the layer's largest component only, and only if they fit the budget. Other
    /// queries are searched.
    pub fn solver(&self) -> &'static str {
        match self.labelled_component() {
            Some(_) => "hub-labels",
            None if !self.has_links => "buckets",
            None if self.prefers_astar() => "astar",
            None => "bidirectional",
        }
    }

    pub(super) fn prefers_astar(&self) -> bool {
        self.survey.as_ref().is_some_and(|survey| {
            let astar = survey
                .astar_expands
                .map(|words| words * astar_expansion(survey));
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
        let saving = survey.bidirectional_expands - LABEL_STEP * survey.steps;
        let labelling = LABELLING
            * survey.words as f64
            * (survey.words.min(LABELLING_LEVELS_OFF) as f64).sqrt();
        (saving > 0.0).then(|| (labelling / saving).ceil() as u64)
    }
}

fn astar_expansion(survey: &Survey) -> f64 {
    if survey.words > WORDS_IN_CACHE {
        ASTAR_EXPANSION_OUT_OF_CACHE
    } else {
        ASTAR_EXPANSION
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}: ", self.solver())?;
        if !self.has_links {
            return write!(f, "the links do not fit, and this search needs none");
        }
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
                " and A* {words:.0}, at {} times the cost each",
                astar_expansion(survey)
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
