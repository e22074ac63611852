//! Two kinds of panel, dots and lines, and a grid to put them in. Knows nothing of benchmarks.

use anyhow::Result;
use plotters::coord::Shift;
use plotters::coord::ranged1d::ValueFormatter;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use word_ladder_lists::printable;

const WIDTH: u32 = 1000;
const COLUMNS: usize = 2;
const FONT: &str = "sans-serif";
const INK: RGBColor = RGBColor(0x22, 0x27, 0x2e);
const FAINT: RGBColor = RGBColor(0x66, 0x6e, 0x78);
const GRID: RGBColor = RGBColor(0xe4, 0xe7, 0xeb);

/// Okabe and Ito's colours, which colour-blind readers can tell apart; darker ones replace yellow.
const PALETTE: [RGBColor; 12] = [
    RGBColor(0xe6, 0x9f, 0x00),
    RGBColor(0xd5, 0x5e, 0x00),
    RGBColor(0x88, 0x88, 0x88),
    RGBColor(0x00, 0x72, 0xb2),
    RGBColor(0x56, 0xb4, 0xe9),
    RGBColor(0xcc, 0x79, 0xa7),
    RGBColor(0x00, 0x9e, 0x73),
    RGBColor(0x00, 0x00, 0x00),
    RGBColor(0x88, 0x22, 0x55),
    RGBColor(0x33, 0x22, 0x88),
    RGBColor(0x99, 0x99, 0x33),
    RGBColor(0x11, 0x55, 0x33),
];

pub(super) type Area<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub(super) fn colour(index: usize) -> RGBColor {
    PALETTE[index % PALETTE.len()]
}

/// A logarithmic axis.
pub(super) struct Axis {
    title: &'static str,
    ticks: Vec<f64>,
    label: fn(f64) -> String,
}

impl Axis {
    /// Spans `values`, with ticks at powers of `base`.
    pub(super) fn new(
        title: &'static str,
        base: f64,
        values: impl IntoIterator<Item = f64>,
        label: fn(f64) -> String,
    ) -> Self {
        let powers = Vec::from_iter(values.into_iter().map(|value| value.log(base)));
        let powers = || powers.iter().copied().filter(|power| power.is_finite());
        // The allowance keeps an exact power from being rounded to the next.
        let low = powers()
            .reduce(f64::min)
            .map_or(0, |power| (power + 1e-9).floor() as i32);
        let high = powers()
            .reduce(f64::max)
            .map_or(0, |power| (power - 1e-9).ceil() as i32);
        let ticks = (low..=high.max(low + 1))
            .map(|power| base.powi(power))
            .collect();
        Self {
            title,
            ticks,
            label,
        }
    }

    fn low(&self) -> f64 {
        self.ticks[0]
    }

    fn high(&self) -> f64 {
        self.ticks[self.ticks.len() - 1]
    }

    fn coordinates(&self) -> impl Ranged<ValueType = f64> + ValueFormatter<f64> + use<> {
        let labelled = self
            .ticks
            .iter()
            .copied()
            .step_by(self.ticks.len().div_ceil(8));
        (self.low()..self.high())
            .log_scale()
            .with_key_points(labelled.collect())
    }
}

/// One SVG with a titled panel for each item, or `None` if there are no items.
pub(super) fn grid<T>(
    panels: &[(String, T)],
    panel_height: u32,
    draw: impl Fn(&Area, &T) -> Result<()>,
) -> Result<Option<String>> {
    if panels.is_empty() {
        return Ok(None);
    }
    let rows = panels.len().div_ceil(COLUMNS);
    let mut svg = String::new();
    {
        let size = (WIDTH, panel_height * rows as u32);
        let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
        page.fill(&WHITE)?;
        for (area, (title, item)) in page.split_evenly((rows, COLUMNS)).iter().zip(panels) {
            let bold = (FONT, 18, FontStyle::Bold).into_font().color(&INK);
            area.draw_text(&printable(title), &bold, (12, 12))?;
            draw(&area.margin(38, 6, 6, 10), item)?;
        }
        page.present()?;
    }
    Ok(Some(svg))
}

fn text(colour: &RGBColor, side: HPos) -> TextStyle<'static> {
    (FONT, 15)
        .into_font()
        .color(colour)
        .pos(Pos::new(side, VPos::Center))
}

/// One row of a dot panel.
pub(super) struct Dot {
    pub name: String,
    pub colour: RGBColor,
    /// `None` leaves only the label.
    pub value: Option<f64>,
    /// Half the whisker, as a fraction of the value.
    pub error: f64,
    pub label: String,
}

/// Dots rather than bars, since a bar's length means nothing on a logarithmic axis.
pub(super) fn dots(area: &Area, axis: &Axis, dots: &[Dot]) -> Result<()> {
    let mut chart = ChartBuilder::on(area)
        .margin_left(100)
        .margin_right(100)
        .x_label_area_size(24)
        .build_cartesian_2d(axis.coordinates(), dots.len() as f64 - 0.4..-0.6)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .bold_line_style(GRID)
        .axis_style(GRID)
        .label_style((FONT, 14, &FAINT))
        .x_label_formatter(&|&value| (axis.label)(value))
        .draw()?;
    let canvas = chart.plotting_area();
    for (row, dot) in dots.iter().enumerate() {
        let at = |value: f64| (value.clamp(axis.low(), axis.high()), row as f64);
        let write = |words: &str, value, offset, style| {
            let words = Text::new(printable(words).into_owned(), (offset, 0), style);
            canvas.draw(&(EmptyElement::at(at(value)) + words))
        };
        write(&dot.name, 0.0, -10, text(&INK, HPos::Right))?;
        let Some(value) = dot.value else {
            write(&dot.label, 0.0, 6, text(&FAINT, HPos::Left))?;
            continue;
        };
        let (least, most) = (value / (1.0 + dot.error), value * (1.0 + dot.error));
        canvas.draw(&PathElement::new([at(0.0), at(value)], dot.colour.mix(0.3)))?;
        canvas.draw(&PathElement::new(
            [at(least), at(most)],
            dot.colour.stroke_width(3),
        ))?;
        canvas.draw(&Circle::new(at(value), 4, dot.colour.filled()))?;
        write(&dot.label, most, 9, text(&INK, HPos::Left))?;
    }
    Ok(())
}

/// One series of a line panel.
pub(super) struct Line {
    pub name: String,
    pub colour: RGBColor,
    pub points: Vec<(f64, f64)>,
    /// Drawn thicker.
    pub stressed: bool,
    /// Points to ring, each with a label that may be empty.
    pub marks: Vec<((f64, f64), String)>,
}

/// Lines on two logarithmic axes, named at the right in the order in which they end.
pub(super) fn lines(area: &Area, x: &Axis, y: &Axis, lines: &[Line]) -> Result<()> {
    let (area, legend) = area.split_horizontally(area.dim_in_pixel().0 - 120);
    let mut chart = ChartBuilder::on(&area)
        .margin_top(6)
        .margin_right(14)
        .x_label_area_size(42)
        .y_label_area_size(if y.title.is_empty() { 56 } else { 68 })
        .build_cartesian_2d(x.coordinates(), y.coordinates())?;
    chart
        .configure_mesh()
        .bold_line_style(GRID)
        .axis_style(GRID)
        .label_style((FONT, 14, &FAINT))
        .x_desc(x.title)
        .y_desc(y.title)
        .x_label_formatter(&|&value| (x.label)(value))
        .y_label_formatter(&|&value| (y.label)(value))
        .draw()?;

    let last = |line: &Line| line.points.last().map_or(0.0, |point| point.1);
    let mut top_down = Vec::from_iter(lines);
    top_down.sort_by(|a, b| last(b).total_cmp(&last(a)));
    for (line, height) in top_down.iter().zip((12..).step_by(19)) {
        let stroke = line.colour.stroke_width(if line.stressed { 3 } else { 1 });
        let points = line
            .points
            .iter()
            .map(|&(across, up)| (across, up.max(y.low())));
        chart
            .plotting_area()
            .draw(&PathElement::new(Vec::from_iter(points), stroke))?;
        legend.draw(&PathElement::new([(0, height), (16, height)], stroke))?;
        legend.draw_text(
            &printable(&line.name),
            &text(&INK, HPos::Left),
            (21, height),
        )?;
    }
    for line in lines {
        for (point, label) in &line.marks {
            let mark = EmptyElement::at(*point)
                + Circle::new((0, 0), 4, WHITE.filled())
                + Circle::new((0, 0), 4, line.colour.stroke_width(2))
                + Text::new(label.clone(), (4, 14), text(&INK, HPos::Left));
            chart.plotting_area().draw(&mark)?;
        }
    }
    Ok(())
}
