//! The charts of a run, as SVG. Each is `None` if the run has no figures for it.

use anyhow::Result;
use plotters::style::RGBColor;
use word_ladder_lists::printable;

use super::advice::{self, Stage};
use super::plot::{self, Axis, Dot, Line};
use crate::results::table;
use crate::results::{
    Cost, GrowthRow, ListResult, Outcome, Results, ScalingRow, SolverResult, Timing,
};

type Chart = Result<Option<String>>;

const LINE_PANEL_HEIGHT: u32 = 310;

pub(super) fn query_time(results: &Results) -> Chart {
    let mean = |_: &SolverResult, timing: &Timing| {
        let two_errors = 2.0 * timing.mean_error.unwrap_or(0.0);
        Some((timing.mean_seconds, two_errors, caveat(timing.samples)))
    };
    by_solver(results, mean, table::seconds, time_tick)
}

pub(super) fn words_expanded(results: &Results) -> Chart {
    let words = |solver: &SolverResult, timing: &Timing| {
        Some((solver.expanded(timing)?, 0.0, String::new()))
    };
    let label = |words: f64| table::count(words.round() as u64);
    by_solver(results, words, label, count_tick)
}

pub(super) fn memory(results: &Results) -> Chart {
    let peak =
        |_: &SolverResult, timing: &Timing| Some((timing.peak_bytes as f64, 0.0, String::new()));
    by_solver(results, peak, table::bytes, |bytes| {
        si_prefixed(bytes, " ", "B")
    })
}

/// A panel for each list and a dot for each solver, all on one scale. `figure` gives a dot's
/// value, its relative error and a remark.
fn by_solver(
    results: &Results,
    figure: impl Fn(&SolverResult, &Timing) -> Option<(f64, f64, String)>,
    label: fn(f64) -> String,
    tick: fn(f64) -> String,
) -> Chart {
    let dot = |list: &ListResult, solver: &SolverResult| {
        let (value, error, label) = match &solver.row(advice::main_workload(list))?.outcome {
            Outcome::Measured(timing) => {
                let (value, error, remark) = figure(solver, timing)?;
                (Some(value), error, label(value) + &remark)
            }
            Outcome::OverBudget { .. } => (None, 0.0, "over the time budget".to_owned()),
            Outcome::IndexTooLarge { .. } => (None, 0.0, "index too large".to_owned()),
        };
        let name = solver.solver.clone();
        Some(Dot {
            colour: colour(results, &name),
            name,
            value,
            error,
            label,
        })
    };
    let dots = |list: &ListResult| list.solvers.iter().filter_map(|s| dot(list, s)).collect();
    let mut panels: Vec<(String, Vec<Dot>)> = results
        .lists
        .iter()
        .map(|list| (title(list), dots(list)))
        .collect();
    panels.retain(|(_, dots)| !dots.is_empty());
    let values = panels
        .iter()
        .flat_map(|(_, dots)| dots)
        .filter_map(|dot| dot.value);
    let axis = Axis::new("", 10.0, values, tick);
    let rows = panels.iter().map(|(_, dots)| dots.len()).max().unwrap_or(0);
    plot::grid(&panels, 76 + 19 * rows as u32, |area, dots| {
        plot::dots(area, &axis, dots)
    })
}

/// A mean over a handful of pairs says as much about those pairs as about the solver.
fn caveat(samples: usize) -> String {
    match samples {
        1 => " (1 pair)".to_owned(),
        2..10 => format!(" ({samples} pairs)"),
        _ => String::new(),
    }
}

/// Set-up and search together, against the number of queries.
pub(super) fn total_time(results: &Results) -> Chart {
    let line = |cost: &Cost, stages: &[Stage]| {
        let won = || {
            stages
                .iter()
                .filter(|stage| stage.winner.solver == cost.solver)
        };
        let takeovers = won()
            .map(|stage| stage.from_queries)
            .filter(|&queries| queries > 1.0);
        let point = |queries| (queries, cost.total(queries));
        Line {
            name: cost.solver.to_owned(),
            colour: colour(results, cost.solver),
            points: advice::query_counts().step_by(5).map(point).collect(),
            stressed: won().next().is_some(),
            marks: takeovers
                .map(|queries| (point(queries), table::roughly(queries)))
                .collect(),
        }
    };
    let panel = |list| {
        let costs = advice::costs(list);
        let stages = advice::stages(&costs);
        (
            title(list),
            costs.iter().map(|cost| line(cost, &stages)).collect(),
        )
    };
    line_panels(results.lists.iter().map(panel).collect(), |lines| {
        let queries = Axis::new("queries", 10.0, across(lines), count_tick);
        (queries, Axis::new("", 10.0, up(lines), time_tick))
    })
}

/// Build and query times as equally dense lists get longer.
pub(super) fn growth(results: &Results) -> Chart {
    let series = |name: &str, colour, seconds: &dyn Fn(&GrowthRow) -> Option<f64>| {
        let point = |row: &GrowthRow| Some((row.words as f64, seconds(row)?));
        measured_line(
            name,
            colour,
            results.growth.iter().filter_map(point).collect(),
        )
    };
    let build = series("graph build", plot::colour(7), &|row| {
        Some(row.build_seconds.median)
    });
    let timed = results.growth.iter().flat_map(|row| &row.query_seconds);
    let queries = distinct(timed.map(|(solver, _)| solver.as_str()))
        .into_iter()
        .map(|solver| {
            series(solver, colour(results, solver), &|row| {
                row.query_seconds
                    .iter()
                    .find(|(name, _)| name == solver)
                    .map(|&(_, seconds)| seconds)
            })
        });
    let panels = vec![
        ("Time to build the graph".to_owned(), vec![build]),
        ("Time per query".to_owned(), queries.collect()),
    ];
    line_panels(panels, |lines| {
        let words = Axis::new("words", 10.0, across(lines), count_tick);
        (words, Axis::new("", 10.0, up(lines), time_tick))
    })
}

/// Speed on each number of threads, as a multiple of the speed on one.
pub(super) fn scaling(results: &Results) -> Chart {
    let rows = &results.scaling;
    let works = distinct(rows.iter().map(|row| row.work.as_str()));
    let line = |list: &str, (index, work): (usize, &&str)| {
        let runs = || {
            rows.iter()
                .filter(|row| row.list == list && row.work == *work)
        };
        runs().next()?;
        let point = |row: &ScalingRow| Some((row.threads as f64, results.speed_up(row)?.1.value));
        Some(measured_line(
            work,
            plot::colour(3 * index),
            runs().filter_map(point).collect(),
        ))
    };
    let panel = |list: &str| {
        let mut lines: Vec<_> = works
            .iter()
            .enumerate()
            .filter_map(|w| line(list, w))
            .collect();
        let threads = across(&lines);
        let fewest = threads.iter().copied().fold(f64::INFINITY, f64::min);
        lines.push(Line {
            name: "ideal".to_owned(),
            colour: plot::colour(2),
            points: threads
                .iter()
                .map(|&count| (count, count / fewest))
                .collect(),
            stressed: false,
            marks: Vec::new(),
        });
        (shortened(list), lines)
    };
    let lists = distinct(rows.iter().map(|row| row.list.as_str()));
    line_panels(lists.into_iter().map(panel).collect(), |lines| {
        let threads = Axis::new("threads", 2.0, across(lines), count_tick);
        let times = |times| format!("{times:.1}×");
        (
            threads,
            Axis::new("speed-up", std::f64::consts::SQRT_2, up(lines), times),
        )
    })
}

fn line_panels(mut panels: Vec<(String, Vec<Line>)>, axes: fn(&[Line]) -> (Axis, Axis)) -> Chart {
    panels.retain(|(_, lines)| !across(lines).is_empty());
    plot::grid(&panels, LINE_PANEL_HEIGHT, |area, lines| {
        let (x, y) = axes(lines);
        plot::lines(area, &x, &y, lines)
    })
}

fn measured_line(name: &str, colour: RGBColor, points: Vec<(f64, f64)>) -> Line {
    let marks = points.iter().map(|&point| (point, String::new())).collect();
    Line {
        name: name.to_owned(),
        colour,
        points,
        stressed: true,
        marks,
    }
}

fn across(lines: &[Line]) -> Vec<f64> {
    lines
        .iter()
        .flat_map(|line| &line.points)
        .map(|point| point.0)
        .collect()
}

fn up(lines: &[Line]) -> Vec<f64> {
    lines
        .iter()
        .flat_map(|line| &line.points)
        .map(|point| point.1)
        .collect()
}

/// A solver keeps its colour from chart to chart.
fn colour(results: &Results, solver: &str) -> RGBColor {
    let on_lists = results
        .lists
        .iter()
        .flat_map(|list| &list.solvers)
        .map(|row| &row.solver);
    let in_growth = results
        .growth
        .iter()
        .flat_map(|row| &row.query_seconds)
        .map(|row| &row.0);
    let names = distinct(on_lists.chain(in_growth).map(String::as_str));
    plot::colour(names.iter().position(|&name| name == solver).unwrap_or(0))
}

/// In order of first appearance.
fn distinct<'a>(names: impl Iterator<Item = &'a str>) -> Vec<&'a str> {
    let mut seen = std::collections::HashSet::new();
    names.filter(|&name| seen.insert(name)).collect()
}

fn title(list: &ListResult) -> String {
    format!(
        "{} ({} words)",
        shortened(&list.name),
        table::count(list.words)
    )
}

/// A long path would run into the next panel; its end says most.
fn shortened(name: &str) -> String {
    let name = printable(name);
    match name.char_indices().nth_back(30) {
        Some((cut, _)) if cut > 0 => format!("…{}", &name[cut..]),
        _ => name.into_owned(),
    }
}

fn time_tick(seconds: f64) -> String {
    if seconds < 1.0 {
        si_prefixed(seconds, " ", "s")
    } else {
        count_tick(seconds) + " s"
    }
}

fn count_tick(count: f64) -> String {
    if count < 1.0 {
        format!("{count:.2}")
    } else {
        si_prefixed(count, "", "")
    }
}

/// For round values, which need no decimals.
fn si_prefixed(value: f64, gap: &str, unit: &str) -> String {
    let thousands = ((value.log10() + 1e-9) / 3.0).floor().clamp(-3.0, 4.0);
    let prefix = ["n", "µ", "m", "", "k", "M", "G", "T"][(thousands + 3.0) as usize];
    format!("{:.0}{gap}{prefix}{unit}", value / 1000f64.powf(thousands))
}
