//! Two kinds of panel, dots and series, as SVG. Knows nothing of benchmarks.
//!
//! A panel is as wide as a phone, and takes its colours from `plot.css`, which has a dark scheme.

use maud::{Markup, PreEscaped, html};
use word_ladder_lists::printable;

pub(super) const STYLE: &str = include_str!("plot.css");
pub(super) const WIDTH: f64 = 400.0;
/// The classes `c0`, `c1`… of the style sheet.
const COLOURS: usize = 14;
const TOP: f64 = 34.0;
const ROW: f64 = 15.0;

/// A titled picture.
pub(super) struct Panel {
    pub title: String,
    pub height: f64,
    pub body: Markup,
}

impl Panel {
    fn titled(&self) -> Markup {
        html! { text.heading x="4" y="17" { (printable(&self.title)) } (self.body) }
    }

    /// For a page that holds [`STYLE`].
    pub(super) fn inline(&self) -> Markup {
        html! {
            svg.plot viewBox={ "0 0 " (WIDTH) " " (self.height) } role="img"
                aria-label=(printable(&self.title)) { (self.titled()) }
        }
    }
}

/// The text of an SVG file with the panels in rows, or `None` if there are none.
pub(super) fn sheet(panels: &[Panel], columns: usize) -> Option<String> {
    let (mut placed, mut height) = (Vec::new(), 0.0);
    for row in panels.chunks(columns) {
        let places = (0..).map(|column| f64::from(column) * WIDTH);
        placed.extend(row.iter().zip(places).map(|(panel, x)| (panel, x, height)));
        height += row.iter().map(|panel| panel.height).fold(0.0, f64::max);
    }
    let width = WIDTH * columns.min(panels.len()) as f64;
    let svg = html! {
        svg.plot xmlns="http://www.w3.org/2000/svg" width=(width) height=(height)
            viewBox={ "0 0 " (width) " " (height) } {
            style { (PreEscaped(STYLE)) }
            rect.paper width="100%" height="100%" {}
            @for (panel, x, y) in placed {
                g transform={ "translate(" (x) " " (y) ")" } { (panel.titled()) }
            }
        }
    };
    (!panels.is_empty()).then(|| svg.into_string() + "\n")
}

/// Spans some values, from one round number to another.
pub(super) struct Axis {
    title: &'static str,
    ticks: Vec<f64>,
    label: fn(f64) -> String,
    scale: fn(f64) -> f64,
}

fn span(values: impl IntoIterator<Item = f64>) -> (f64, f64) {
    let values = Vec::from_iter(values.into_iter().filter(|value| value.is_finite()));
    let [low, high] = [f64::min, f64::max].map(|end| values.iter().copied().reduce(end));
    (low.unwrap_or(0.0), high.unwrap_or(0.0))
}

/// The whole numbers that enclose a span. The allowance keeps an exact end from being rounded on.
fn enclosing((low, high): (f64, f64)) -> impl Iterator<Item = i32> {
    let low = (low + 1e-9).floor() as i32;
    low..=((high - 1e-9).ceil() as i32).max(low + 1)
}

impl Axis {
    pub(super) fn logarithmic(
        title: &'static str,
        values: impl IntoIterator<Item = f64>,
        label: fn(f64) -> String,
    ) -> Self {
        let powers = enclosing(span(values.into_iter().map(f64::log10)));
        Self {
            title,
            ticks: powers.map(|power| 10f64.powi(power)).collect(),
            label,
            scale: f64::log10,
        }
    }

    /// With ticks at whole numbers.
    pub(super) fn linear(title: &'static str, values: impl IntoIterator<Item = f64>) -> Self {
        let (low, high) = span(values);
        let step = ((high - low) / 5.0).ceil().max(1.0);
        let steps = enclosing((low / step, high / step));
        Self {
            title,
            ticks: steps.map(|steps| f64::from(steps) * step).collect(),
            label: |value| value.to_string(),
            scale: |value| value,
        }
    }

    /// Where `value` lies, on an axis drawn between two coordinates.
    fn place(&self, value: f64, [from, to]: [f64; 2]) -> f64 {
        let [low, high] = [0, self.ticks.len() - 1].map(|end| (self.scale)(self.ticks[end]));
        let share = (((self.scale)(value) - low) / (high - low)).clamp(0.0, 1.0);
        (from + share * (to - from)).round()
    }

    /// Grid lines and labels for an axis that runs across, above `floor`.
    fn across(&self, ends: [f64; 2], floor: f64) -> Markup {
        let labelled = self.ticks.len().div_ceil(6);
        html! {
            @for (index, &tick) in self.ticks.iter().enumerate() {
                @let x = self.place(tick, ends);
                path.grid d={ "M" (x) " " (TOP) "V" (floor) } {}
                @if index % labelled == 0 {
                    text.faint.middle x=(x) y=(floor + 14.0) { ((self.label)(tick)) }
                }
            }
            text.faint.middle x=(ends[0].midpoint(ends[1])) y=(floor + 29.0) { (self.title) }
        }
    }
}

/// Who a dot or a series stands for.
#[derive(Clone)]
pub(super) struct Name {
    pub text: String,
    pub colour: usize,
    /// Drawn dashed and in italics.
    pub outsider: bool,
}

impl Name {
    fn group(&self, body: Markup) -> Markup {
        html! { g class={ "series c" (self.colour % COLOURS) @if self.outsider { " outsider" } } { (body) } }
    }
}

/// One row of a dot panel.
pub(super) struct Dot {
    pub name: Name,
    /// `None` leaves only the label.
    pub value: Option<f64>,
    pub is_lower_bound: bool,
    pub label: String,
}

/// Dots rather than bars, since a bar's length means nothing on a logarithmic axis.
pub(super) fn dots(title: String, axis: &Axis, dots: &[Dot]) -> Panel {
    let ends = [124.0, WIDTH - 70.0];
    let floor = TOP + ROW * dots.len() as f64;
    let row = |(dot, row): (&Dot, u32)| {
        let y = TOP + ROW * (f64::from(row) + 0.5);
        let x = dot.value.map(|value| axis.place(value, ends));
        dot.name.group(html! {
            text.name.end x=(ends[0] - 8.0) y=(y + 4.0) { (printable(&dot.name.text)) }
            @if let Some(x) = x {
                path.leader d={ "M" (ends[0]) " " (y) "H" (x) } {}
                circle.hollow[dot.is_lower_bound] cx=(x) cy=(y) r="3.5" {}
            }
            text.faint[x.is_none()] x=(x.unwrap_or(ends[0]) + 8.0) y=(y + 4.0) { (dot.label) }
        })
    };
    Panel {
        title,
        height: floor + 26.0,
        body: html! { (axis.across(ends, floor)) @for dot in dots.iter().zip(0..) { (row(dot)) } },
    }
}

#[derive(Clone, Copy)]
pub(super) struct Point {
    pub x: f64,
    pub y: f64,
    pub is_lower_bound: bool,
}

impl From<(f64, f64)> for Point {
    fn from((x, y): (f64, f64)) -> Self {
        Self {
            x,
            y,
            is_lower_bound: false,
        }
    }
}

/// A line, or with one point a dot.
pub(super) struct Series {
    pub name: Name,
    pub points: Vec<Point>,
}

/// What is drawn over the series.
#[derive(Default)]
pub(super) struct Overlay {
    /// Joined by a staircase.
    pub frontier: Vec<Point>,
    /// Each with its label.
    pub rings: Vec<(Point, String)>,
}

/// Each series is named at the right, beside its last point, so that no colour has to be matched.
pub(super) fn series(title: String, [x, y]: [Axis; 2], all: &[Series], over: &Overlay) -> Panel {
    let floor = TOP + (ROW * all.len() as f64).max(200.0);
    let (across, up) = ([52.0, WIDTH - 132.0], [floor, TOP]);
    let at = |point: &Point| (x.place(point.x, across), y.place(point.y, up));
    let mut ends = Vec::from_iter(
        all.iter()
            .filter_map(|own| Some((own, at(own.points.last()?)))),
    );
    ends.sort_by(|a, b| a.1.1.total_cmp(&b.1.1));
    let heights = spread_out(ends.iter().map(|(_, end)| end.1).collect(), floor);
    let path = |points: &[Point], step: fn((f64, f64)) -> String| {
        let mut places = points.iter().map(at);
        let start = places.next().map(|(x, y)| format!("M{x} {y}"));
        String::from_iter(start.into_iter().chain(places.map(step)))
    };
    let body = html! {
        (x.across(across, floor))
        @for &tick in y.ticks.iter().step_by(y.ticks.len().div_ceil(12)) {
            @let height = y.place(tick, up);
            path.grid d={ "M" (across[0]) " " (height) "H" (across[1]) } {}
            text.faint.end x=(across[0] - 6.0) y=(height + 4.0) { ((y.label)(tick)) }
        }
        @if !over.frontier.is_empty() {
            path.frontier d=(path(&over.frontier, |(x, y)| format!("H{x}V{y}"))) {}
        }
        @for (&(own, end), height) in ends.iter().zip(heights) {
            (own.name.group(html! {
                path.leader d={ "M" (end.0) " " (end.1) "H" (across[1]) "L" (across[1] + 13.0) " " (height) } {}
                path.line d=(path(&own.points, |(x, y)| format!("L{x} {y}"))) {}
                @for point in own.points.iter().filter(|p| p.is_lower_bound || own.points.len() == 1) {
                    circle.hollow[point.is_lower_bound] cx=(at(point).0) cy=(at(point).1) r="3.5" {}
                }
                text.name x=(across[1] + 16.0) y=(height + 4.0) { (printable(&own.name.text)) }
            }))
        }
        @for (point, label) in &over.rings {
            circle.ring cx=(at(point).0) cy=(at(point).1) r="5" {}
            text.halo x=(at(point).0 + 3.0) y=(at(point).1 + 17.0) { (label) }
        }
    };
    Panel {
        title,
        height: floor + 42.0,
        body,
    }
}

/// Moves labels, given from the top down, until none overlaps another or lies below `floor`.
fn spread_out(mut heights: Vec<f64>, floor: f64) -> Vec<f64> {
    const GAP: f64 = 13.0;
    let mut free = TOP;
    for height in &mut heights {
        *height = height.max(free);
        free = *height + GAP;
    }
    free = floor;
    for height in heights.iter_mut().rev() {
        *height = height.min(free);
        free = *height - GAP;
    }
    heights
}
