//! The charts of a run.

use word_ladder_lists::printable;

use super::plot::{self, Axis, Dot, Name, Overlay, Panel, Point, Series};
use crate::results::table::{count, percent, roughly};
use crate::results::tables::Measure;
use crate::results::{
    Cost, ListResult, Results, ScalingRow, SeriesRow, SolverResult, Workload, advice, distinct,
};

/// The pictures of one workload on one list.
pub(super) fn workload(list: &ListResult, workload: Workload) -> Vec<Panel> {
    let by_solver = |measure: Measure| {
        let dots = dots(list, workload, measure);
        plot::dots(measure.title().to_owned(), &axis(measure, &dots), &dots)
    };
    let set_up = ("Query time against set-up", "set-up", time_tick as _);
    let memory = ("Query time against memory", "memory", bytes_tick as _);
    let panels = [
        Some(by_solver(Measure::Query)),
        by_length(list, workload),
        trade_off(list, workload, set_up, |cost| cost.set_up),
        trade_off(list, workload, memory, |cost| cost.bytes),
        total_time(list, workload),
        Some(by_solver(Measure::Expanded)),
    ];
    panels.into_iter().flatten().collect()
}

/// A panel for each list, all on one scale.
pub(super) fn query_times(results: &Results) -> Vec<Panel> {
    let all = (results.lists.iter()).map(|list| dots(list, list.main_workload(), Measure::Query));
    let all = Vec::from_iter(all);
    let axis = axis(Measure::Query, all.iter().flatten());
    let panel = |(list, dots): (&ListResult, &Vec<Dot>)| {
        let title = format!("{} ({} words)", shortened(&list.name), count(list.words));
        plot::dots(title, &axis, dots)
    };
    results.lists.iter().zip(&all).map(panel).collect()
}

fn dots(list: &ListResult, workload: Workload, measure: Measure) -> Vec<Dot> {
    let dot = |own: &SolverResult| {
        let row = own.row(workload)?;
        let (value, label) = measure.of(list, own, row);
        Some(Dot {
            name: name(list, &own.solver),
            value,
            is_lower_bound: row.timing().is_some_and(|timing| timing.at_least()),
            label,
        })
    };
    list.solvers.iter().filter_map(dot).collect()
}

fn axis<'a>(measure: Measure, dots: impl IntoIterator<Item = &'a Dot>) -> Axis {
    let tick = match measure {
        Measure::Query | Measure::SetUp => time_tick,
        Measure::Expanded => count_tick,
        Measure::Memory => bytes_tick,
    };
    Axis::logarithmic("", dots.into_iter().filter_map(|dot| dot.value), tick)
}

/// A point for each block of pairs, or for each run of blocks whose ladders are equally long.
fn by_length(list: &ListResult, workload: Workload) -> Option<Panel> {
    let lengths = &list.facts(workload)?.block_lengths;
    let line = |own: &SolverResult| {
        let timing = own.row(workload)?.timing()?;
        let blocks = lengths.iter().zip(&timing.block_seconds).enumerate();
        let blocks = blocks.filter(|(_, (length, _))| **length > 0.0);
        let blocks = Vec::from_iter(blocks.map(|(block, (length, &y))| Point {
            x: length - 1.0,
            y,
            is_lower_bound: timing.cut_blocks.contains(&block),
        }));
        let mean = |run: &[Point]| Point {
            x: run.iter().map(|point| point.x).sum::<f64>() / run.len() as f64,
            y: run.iter().map(|point| point.y).sum::<f64>() / run.len() as f64,
            is_lower_bound: run.iter().any(|point| point.is_lower_bound),
        };
        let runs = blocks.chunk_by(|a, b| a.x.round() == b.x.round());
        Some(Series {
            name: name(list, &own.solver),
            points: runs.map(mean).collect(),
        })
    };
    let lines = Vec::from_iter(list.solvers.iter().filter_map(line));
    let steps = Axis::linear("steps in the ladder", across(&lines));
    let title = "Query time against the ladder's length";
    times_against(title, steps, &lines, Overlay::default())
}

/// Each solver's query against a price that it pays for it.
fn trade_off(
    list: &ListResult,
    workload: Workload,
    (title, price_name, tick): (&str, &'static str, fn(f64) -> String),
    price: fn(&Cost) -> f64,
) -> Option<Panel> {
    let costs = list.costs(workload);
    let point = |cost: &Cost| Point {
        x: price(cost),
        y: cost.per_query,
        is_lower_bound: cost.at_least,
    };
    let dots = Vec::from_iter(costs.iter().map(|cost| Series {
        name: name(list, cost.solver),
        points: vec![point(cost)],
    }));
    let overlay = Overlay {
        frontier: advice::frontier(&costs, price).iter().map(point).collect(),
        rings: Vec::new(),
    };
    let prices = Axis::logarithmic(price_name, across(&dots), tick);
    times_against(title, prices, &dots, overlay)
}

/// Set-up and search together, against the number of queries.
fn total_time(list: &ListResult, workload: Workload) -> Option<Panel> {
    let mut costs = list.costs(workload);
    costs.retain(|cost| cost.is_strategy() || (cost.peer && !cost.at_least));
    let point = |cost: &Cost, queries| Point::from((queries, cost.total(queries)));
    let lines = Vec::from_iter(costs.iter().map(|cost| Series {
        name: name(list, cost.solver),
        points: Vec::from_iter(advice::query_counts().step_by(2).map(|n| point(cost, n))),
    }));
    costs.retain(Cost::is_strategy);
    let takeovers = advice::stages(&costs).into_iter().skip(1);
    let rings = takeovers.map(|at| (point(&at.winner, at.from_queries), roughly(at.from_queries)));
    let overlay = Overlay {
        frontier: Vec::new(),
        rings: rings.collect(),
    };
    let queries = Axis::logarithmic("queries", across(&lines), count_tick);
    times_against("Total time, with set-up", queries, &lines, overlay)
}

/// A line for each solver of a series.
fn solver_lines(
    results: &Results,
    rows: &[SeriesRow],
    point: impl Fn(&SeriesRow, [Option<f64>; 2]) -> Option<(f64, f64)>,
) -> Vec<Series> {
    let line = |(place, solver): (usize, &str)| {
        let points = rows
            .iter()
            .filter_map(|row| point(row, row.seconds(solver)));
        Series {
            name: (results.lists.first()).map_or(plain(solver, place), |list| name(list, solver)),
            points: points.map(Point::from).collect(),
        }
    };
    let solvers = SeriesRow::solvers(rows).into_iter();
    solvers.enumerate().map(line).collect()
}

/// Queries and set-up as lists of one word length get denser.
pub(super) fn density(results: &Results) -> Vec<Panel> {
    let rows = &results.density;
    let panel = |title, figure: usize, overlay| {
        let lines = solver_lines(results, rows, |row, own| {
            Some((row.density(), own[figure]?))
        });
        let shares = Axis::logarithmic("share of the possible words", across(&lines), percent);
        times_against(title, shares, &lines, overlay)
    };
    let crossings = advice::crossings(rows).into_iter();
    let rings = crossings.map(|at| ((at.density, at.seconds).into(), percent(at.density)));
    let overlay = Overlay {
        frontier: Vec::new(),
        rings: rings.collect(),
    };
    let panels = [
        panel("Query time against density", 1, overlay),
        panel("Set-up against density", 0, Overlay::default()),
    ];
    panels.into_iter().flatten().collect()
}

/// Build and query times as equally dense lists get longer.
pub(super) fn growth(results: &Results) -> Vec<Panel> {
    let rows = &results.growth;
    let builds = (rows.iter()).map(|row| (row.words as f64, row.build_seconds.median).into());
    let build = Series {
        name: plain("words to graph", 3),
        points: builds.collect(),
    };
    let queries = solver_lines(results, rows, |row, [_, own]| {
        Some((row.words as f64, own?))
    });
    let panel = |(title, lines): (&str, Vec<Series>)| {
        let words = Axis::logarithmic("words", across(&lines), count_tick);
        times_against(title, words, &lines, Overlay::default())
    };
    let panels = [
        ("Time to build the graph", vec![build]),
        ("Time per query", queries),
    ];
    panels.into_iter().filter_map(panel).collect()
}

/// Speed on each number of threads, as a multiple of the speed on one.
pub(super) fn scaling(results: &Results) -> Vec<Panel> {
    let panel = |list: &str| {
        let rows = || results.scaling.iter().filter(|row| row.list == list);
        let point = |row: &ScalingRow| Some((row.threads as f64, results.speed_up(row)?.1.value));
        let works = distinct(rows().map(|row| row.work.as_str())).into_iter();
        let mut lines = Vec::from_iter(works.zip(3..).map(|(work, colour)| {
            let points = rows().filter(|row| row.work == work).filter_map(point);
            Series {
                name: plain(work, colour),
                points: points.map(Point::from).collect(),
            }
        }));
        let most = across(&lines).fold(1.0, f64::max);
        lines.push(Series {
            name: plain("ideal", 2),
            points: vec![(1.0, 1.0).into(), (most, most).into()],
        });
        let axes = [
            Axis::linear("threads", across(&lines)),
            Axis::linear("", up(&lines)),
        ];
        let title = format!("Speed-up on {}", shortened(list));
        plot::series(title, axes, &lines, &Overlay::default())
    };
    let lists = distinct(results.scaling.iter().map(|row| row.list.as_str()));
    lists.into_iter().map(panel).collect()
}

/// `None` if there is no point to draw.
fn times_against(title: &str, x: Axis, lines: &[Series], overlay: Overlay) -> Option<Panel> {
    across(lines).next()?;
    let y = Axis::logarithmic("", up(lines), time_tick);
    Some(plot::series(title.to_owned(), [x, y], lines, &overlay))
}

fn across(lines: &[Series]) -> impl Iterator<Item = f64> {
    lines.iter().flat_map(|line| &line.points).map(|at| at.x)
}

fn up(lines: &[Series]) -> impl Iterator<Item = f64> {
    lines.iter().flat_map(|line| &line.points).map(|at| at.y)
}

/// A solver keeps its colour from chart to chart.
fn name(list: &ListResult, solver: &str) -> Name {
    let place = list.solvers.iter().position(|own| own.solver == solver);
    Name {
        outsider: list.solver(solver).is_some_and(|own| own.peer),
        ..plain(solver, place.unwrap_or(0))
    }
}

fn plain(text: &str, colour: usize) -> Name {
    Name {
        text: text.to_owned(),
        colour,
        outsider: false,
    }
}

/// A long path would not fit a panel; its end says most.
fn shortened(name: &str) -> String {
    let name = printable(name);
    match name.char_indices().nth_back(26) {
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

fn bytes_tick(bytes: f64) -> String {
    si_prefixed(bytes, " ", "B")
}

fn count_tick(count: f64) -> String {
    if count < 1.0 {
        count.to_string()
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
