//! The picture of one pair's searches: a panel for each solver, a column for each level, and a dot
//! for each word expanded.

use maud::html;

use super::plot::{self, Panel};
use crate::results::{Results, TracedPair, TracedSearch};

const WIDTH: usize = plot::WIDTH as usize;
const DOT_PITCH: usize = 5;
const DOTS_A_ROW: usize = 12;
/// The room above and below a panel's dots.
const HEAD: usize = 48;
const FOOT: usize = 34;

pub(super) fn panels(results: &Results) -> Vec<Panel> {
    let Some(pair) = &results.traced else {
        return Vec::new();
    };
    pair.searches.iter().map(|own| panel(pair, own)).collect()
}

/// For each place on the ladder, the words expanded there from the start and from the end.
fn columns(pair: &TracedPair, search: &TracedSearch) -> impl Iterator<Item = [usize; 2]> {
    let at = |counts: &[usize], depth: usize| counts.get(depth).copied().unwrap_or(0);
    (0..=pair.steps).map(move |place| {
        [
            at(&search.from_start, place),
            at(&search.from_end, pair.steps - place),
        ]
    })
}

fn panel(pair: &TracedPair, search: &TracedSearch) -> Panel {
    const MARGIN: usize = 4;
    let spacing = (WIDTH - 2 * MARGIN) / (pair.steps + 1);
    let most = columns(pair, search).map(|[start, end]| start + end).max();
    let floor = HEAD + most.unwrap_or(0).div_ceil(DOTS_A_ROW) * DOT_PITCH;
    let total: usize = search.from_start.iter().chain(&search.from_end).sum();
    let label = |place: usize| match place {
        0 => pair.start.clone(),
        last if last == pair.steps => pair.end.clone(),
        between => format!("step {between}"),
    };
    let body = html! {
        path.grid d={ "M" (MARGIN) " " (floor + 2) "H" (WIDTH - MARGIN) } {}
        @for (place, [start, end]) in columns(pair, search).enumerate() {
            @let (middle, words) = (MARGIN + spacing * place + spacing / 2, start + end);
            path.words.c3 d=(dots(0..start, words, middle, floor)) {}
            path.words.c1 d=(dots(start..words, words, middle, floor)) {}
            @if words > 0 {
                text.middle x=(middle) y=(floor - words.div_ceil(DOTS_A_ROW) * DOT_PITCH - 5) { (words) }
            }
            text.faint.middle x=(middle) y=(floor + 18) { (label(place)) }
        }
    };
    Panel {
        title: format!("{}: {total} words", search.solver),
        height: (floor + FOOT) as f64,
        body,
    }
}

/// Some of a column's dots, as a path of strokes with no length. They stack up from `floor`.
fn dots(range: std::ops::Range<usize>, of: usize, middle: usize, floor: usize) -> String {
    let left = middle.saturating_sub((of.clamp(1, DOTS_A_ROW) - 1) * DOT_PITCH / 2);
    let dot = |index: usize| {
        let (across, up) = (index % DOTS_A_ROW, index / DOTS_A_ROW);
        format!(
            "M{} {}h0",
            left + across * DOT_PITCH,
            floor - up * DOT_PITCH - 3
        )
    };
    range.map(dot).collect()
}
