//! Weighing a survey. Every cost is counted in words expanded by bidirectional search.
//!
//! The constants are rough, since a wrong choice near a tie costs little. They leave out the number
//! of threads, so that it cannot change a ladder.

use super::method::Method;
use super::survey::Survey;

/// What A* pays to expand a word, since it reads every neighbour's spelling.
const ASTAR_EXPANSION: f64 = 6.0;

/// The same where both searches mostly wait for memory.
const ASTAR_EXPANSION_OUT_OF_CACHE: f64 = 3.0;

/// From about here on, a component's links outgrow the cache.
const WORDS_IN_CACHE: usize = 250_000;

/// What a ladder from hub labels costs for each of its steps. One through a core costs twice that.
const LABEL_STEP: f64 = 12.0;

/// Labelling `n` words costs this times `n * sqrt(n)`.
const LABELLING: f64 = 14.0;

/// Past this many words, searching slows along with labelling, so the root stops growing.
const LABELLING_LEVELS_OFF: usize = 40_000;

/// Contracting a component and labelling its core costs this share of labelling the whole.
const CORE_LABELLING_SHARE: f64 = 0.4;

/// What contracting costs for each word. It about halves a search.
const CONTRACTING: f64 = 80.0;

/// The method with the least set-up and query time together.
pub(super) fn cheapest(survey: &Survey, queries: u64) -> Method {
    let (words, search) = (survey.words as f64, survey.bidirectional_expands);
    let expansion = match survey.words > WORDS_IN_CACHE {
        true => ASTAR_EXPANSION_OUT_OF_CACHE,
        false => ASTAR_EXPANSION,
    };
    // Where A* wins, short ladders run everywhere, so no word is a hub to many of them.
    if (survey.astar_expands).is_some_and(|expands| expands * expansion < search) {
        return Method::AStar;
    }
    let labelling = LABELLING * words * words.min(LABELLING_LEVELS_OFF as f64).sqrt();
    let walk = LABEL_STEP * survey.steps;
    let unless_saved = |is_saved, cost| if is_saved { words } else { cost };
    let lines = [
        (Method::Bidirectional, 0.0, search),
        (
            Method::SearchedCore,
            CONTRACTING * words,
            search / 2.0 + 2.0 * walk,
        ),
        (
            Method::LabelledCore,
            unless_saved(survey.has_saved_core, CORE_LABELLING_SHARE * labelling),
            2.0 * walk,
        ),
        (
            Method::HubLabels,
            unless_saved(survey.has_saved_labels, labelling),
            walk,
        ),
    ];
    let totals = lines.map(|(method, set_up, query)| (method, set_up + query * queries as f64));
    let least = totals.into_iter().min_by(|a, b| a.1.total_cmp(&b.1));
    least.map_or(Method::Bidirectional, |(method, _)| method)
}
