//! The HTML report. `maud` escapes all text; only the style sheets and the manual go in raw.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use pulldown_cmark::{Options, Parser};
use word_ladder_lists::printable;

use super::plot::{self, Panel};
use super::{charts, searches};
use crate::results::table::{Table, count};
use crate::results::tables::Measure;
use crate::results::{ListResult, Results, advice, tables};

/// A page that needs no other file, no script and no network.
pub(crate) fn html(results: &Results) -> String {
    let (sections, run) = (sections(results), &results.run);
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Word-ladder solvers compared" }
                style { (PreEscaped(include_str!("style.css"))) (PreEscaped(plot::STYLE)) }
            }
            body {
                h1 { "Word-ladder solvers compared" }
                p.faint { (run.started) " · " (run.cpu) " · threads: " (run.threads) " · seed: " (run.seed) }
                nav {
                    @for (place, (title, _)) in sections.iter().enumerate() {
                        a href={ "#section-" (place) } { (printable(title)) }
                    }
                }
                @if !results.finished {
                    p.warning { "This run did not finish. The rows shown are complete; others are missing." }
                }
                @if run.quick {
                    p.warning { "This is a quick run. It has few samples and short time budgets, so read it as rough." }
                }
                @for (place, (title, body)) in sections.iter().enumerate() {
                    h2 id={ "section-" (place) } { (printable(title)) }
                    (body)
                }
            }
        }
    };
    page.into_string()
}

/// Each heading and what stands under it, where the run has something to show.
fn sections(run: &Results) -> Vec<(&str, Markup)> {
    let section = |title, about: &str, panels: Vec<Panel>, mut figures: Vec<Table>| {
        figures.retain(|figures| !figures.rows.is_empty());
        (panels.len() + figures.len() > 0).then(|| {
            let tables = html! { @for figures in &figures { (table(figures)) } };
            (title, html! { p { (about) } (grid(&panels)) (tables) })
        })
    };
    let text = |title, about, figures| section(title, about, Vec::new(), figures);
    let drawn = |title, about, panels, figures| section(title, about, panels, vec![figures]);
    let overview = Measure::ALL.map(|measure| tables::across_lists(run, measure));
    let (density, growth) = (tables::density(run), tables::growth(run));

    let mut sections = vec![
        text("Which solver", ADVICE, vec![tables::winners(run)]),
        text("auto and the peers", DUELS, vec![tables::duels(run)]),
    ];
    let lists = run.lists.iter().enumerate();
    sections.extend(lists.map(|(place, own)| Some((&*own.name, list(own, place == 0)))));
    sections.extend([
        text("All lists", OVERVIEW, overview.into()).filter(|_| run.lists.len() > 1),
        drawn("Density", DENSITY, charts::density(run), density),
        section("One pair", SEARCHES, searches::panels(run), Vec::new()),
        drawn("Growth", GROWTH, charts::growth(run), growth),
        drawn(
            "Threads",
            SCALING,
            charts::scaling(run),
            tables::scaling(run),
        ),
        text("Side by side", COMPARISONS, vec![tables::comparisons(run)]),
        text(
            "The run",
            "",
            vec![tables::lists(run), tables::machine(run)],
        ),
    ]);
    sections.extend(["Method", "Biases"].map(|title| Some((title, from_manual(title)?))));
    sections.into_iter().flatten().collect()
}

/// What the page on benchmarks says under this heading.
fn from_manual(heading: &str) -> Option<Markup> {
    let mut parts = include_str!("../../../docs/benchmarks.md").split("\n## ");
    let text = parts.find_map(|part| part.strip_prefix(heading))?;
    let mut html = String::new();
    pulldown_cmark::html::push_html(&mut html, Parser::new_ext(text, Options::ENABLE_TABLES));
    Some(PreEscaped(html))
}

fn list(list: &ListResult, is_first: bool) -> Markup {
    let workloads = list.workloads.iter().zip(tables::solvers(list));
    html! {
        p.faint {
            (count(list.words)) " words · " (count(list.links)) " links · " (list.moves) " moves · "
            (list.main_workload().title())
        }
        p.advice { (advice::recommendation(list)) }
        @if is_first { p { (CHARTS) } }
        @for (facts, figures) in workloads {
            @let charts = grid(&charts::workload(list, facts.workload));
            @if facts.workload == list.main_workload() {
                (charts)
                details { summary { "The figures" } (table(&figures)) }
            } @else {
                details { summary { "The same for " (facts.workload.title()) } (charts) (table(&figures)) }
            }
        }
    }
}

fn grid(panels: &[Panel]) -> Markup {
    html! { @if !panels.is_empty() { div.panels { @for panel in panels { (panel.inline()) } } } }
}

fn table(table: &Table) -> Markup {
    let class = |column| table.is_numeric(column).then_some("figure");
    let is_prose = |cell: &str| cell.chars().count() > 24;
    html! {
        h4 { (printable(&table.title)) }
        div.table tabindex="0" {
            table {
                thead { tr { @for (column, name) in table.header.iter().enumerate() {
                    th class=[class(column)] { (printable(name)) }
                } } }
                tbody { @for row in &table.rows { tr { @for (column, cell) in row.iter().enumerate() {
                    td class=[if is_prose(cell) { Some("prose") } else { class(column) }] {
                        (printable(cell))
                    }
                } } } }
            }
        }
        @for note in &table.notes { p.faint { (printable(note)) } }
    }
}

const ADVICE: &str = "Our solver with the least total time, set-up included, for up to ten million \
    queries. The advice changes only for a lead of 15% or more. Two rows do not compete here: auto, \
    which picks among the others, and plain-solve, the command's own search for common words.";

const DUELS: &str = "Set-up and queries together; above 1×, our best solver is faster. auto is told \
    how many queries to expect, starts from the words alone, and is charged for all that it builds. \
    Peers are outside libraries, which search our graph and are charged for it as our solvers are.";

const CHARTS: &str = "Lower and further left is better, and all but the steps are on logarithmic \
    scales. A hollow dot means \"at least\": a query was cut off. Peers are in italics, with dashed \
    lines. The grey staircase joins the solvers that nothing beats on both scales. A ring marks the \
    number of queries at which the advice changes. Point at a name to pick out its line.";

const OVERVIEW: &str = "Words expanded are those whose neighbours were listed: the algorithm's work \
    apart from the machine's speed. Memory is the most heap in use at once, with the dictionary.";

const DENSITY: &str = "In a sparse list ladders make detours, and spelling is a poor guide. In a \
    dense one they run nearly straight. A ring marks where one solver overtakes another.";

const SEARCHES: &str = "Each dot is a word whose neighbours a solver listed on the built-in list: \
    blue if it was reached from the start, orange if from the end. Each level is several times the \
    last, so the deepest level is most of the work. A search from both ends goes only half as deep, \
    and two small balls hold far fewer words than one large one.";

const GROWTH: &str = "Random lists of equal density and rising size. Both scales are logarithmic, \
    so a line that rises tenfold for ten times the words is linear growth.";

const SCALING: &str = "The same work on more threads, as a multiple of its speed on one.";

const COMPARISONS: &str = "This tree took turns at the same work with another commit or tool.";
