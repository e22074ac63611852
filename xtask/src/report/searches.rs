//! The picture of one pair's searches: a panel for each solver, a column for each level, and a dot
//! for each word expanded.

use maud::{Markup, html};

use crate::results::{Results, TracedPair, TracedSearch};

const WIDTH: usize = 1000;
const PANELS_A_ROW: usize = 3;
const PANEL_WIDTH: usize = WIDTH / PANELS_A_ROW;
const DOT_PITCH: usize = 5;
const DOTS_A_ROW: usize = 10;
/// The room above and below a panel's dots.
const HEAD: usize = 58;
const FOOT: usize = 34;
const START_COLOUR: &str = "#0072b2";
const END_COLOUR: &str = "#d55e00";

/// An SVG, or `None` if the run traced nothing.
pub(super) fn picture(results: &Results) -> Option<String> {
    let pair = results.traced.as_ref()?;
    // `auto` would only repeat the panel of its choice.
    let searches = Vec::from_iter(
        pair.searches
            .iter()
            .filter(|search| search.solver != "auto"),
    );
    let (mut panels, mut height) = (Vec::new(), 0);
    for row in searches.chunks(PANELS_A_ROW) {
        let levels = row.iter().flat_map(|search| columns(pair, search));
        let most = levels.map(|[start, end]| start + end).max().unwrap_or(0);
        let floor = HEAD + most.div_ceil(DOTS_A_ROW) * DOT_PITCH;
        panels.extend(row.iter().enumerate().map(|(place, search)| {
            html! {
                g transform={ "translate(" (place * PANEL_WIDTH) " " (height) ")" } {
                    (panel(pair, search, floor))
                }
            }
        }));
        height += floor + FOOT;
    }
    let svg = html! {
        svg xmlns="http://www.w3.org/2000/svg" width=(WIDTH) height=(height)
            viewBox={ "0 0 " (WIDTH) " " (height) } font-family="sans-serif" font-size="13" fill="#22272e" {
            rect width="100%" height="100%" fill="white" {}
            @for panel in &panels { (panel) }
        }
    };
    (!panels.is_empty()).then(|| svg.into_string() + "\n")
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

fn panel(pair: &TracedPair, search: &TracedSearch, floor: usize) -> Markup {
    const MARGIN: usize = 14;
    let spacing = (PANEL_WIDTH - 2 * MARGIN) / (pair.steps + 1);
    let total: usize = search.from_start.iter().chain(&search.from_end).sum();
    let label = |place: usize| match place {
        0 => pair.start.clone(),
        last if last == pair.steps => pair.end.clone(),
        between => format!("step {between}"),
    };
    html! {
        text x=(MARGIN) y="24" font-size="15" {
            tspan font-weight="bold" { (search.solver) } ": " (total) " words"
        }
        path d={ "M" (MARGIN) " " (floor + 2) "H" (PANEL_WIDTH - MARGIN) } stroke="#dfe3e8" {}
        @for (place, [start, end]) in columns(pair, search).enumerate() {
            @let (middle, words) = (MARGIN + spacing * place + spacing / 2, start + end);
            @for (range, colour) in [(0..start, START_COLOUR), (start..words, END_COLOUR)] {
                path d=(dots(range, words, middle, floor)) stroke=(colour) stroke-width="4" stroke-linecap="round" {}
            }
            @if words > 0 {
                text x=(middle) y=(floor - words.div_ceil(DOTS_A_ROW) * DOT_PITCH - 5) text-anchor="middle" { (words) }
            }
            text x=(middle) y=(floor + 18) text-anchor="middle" fill="#666e78" { (label(place)) }
        }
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
