//! The HTML report. `maud` escapes all text; only the style sheets go in raw.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use word_ladder_lists::printable;

use super::plot::{self, Panel};
use super::{charts, searches};
use crate::results::table::{Table, count};
use crate::results::tables::Measure;
use crate::results::{ListResult, Results, advice, tables};

pub(super) fn render(results: &Results) -> String {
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
fn sections(results: &Results) -> Vec<(&str, Markup)> {
    let section = |title, about: &str, panels: Vec<Panel>, mut figures: Vec<Table>| {
        figures.retain(|figures| !figures.rows.is_empty());
        (panels.len() + figures.len() > 0).then(|| {
            let tables = html! { @for figures in &figures { (table(figures)) } };
            (title, html! { p { (about) } (grid(&panels)) (tables) })
        })
    };
    let text = |title, about, figures| section(title, about, Vec::new(), figures);
    let drawn = |title, about, panels, figures: fn(&Results) -> Table| {
        section(title, about, panels, vec![figures(results)])
    };
    let measures = [
        Measure::Query,
        Measure::SetUp,
        Measure::Expanded,
        Measure::Memory,
    ];
    let mut overview = Vec::from(measures.map(|measure| tables::across_lists(results, measure)));
    overview.push(tables::ranking(results));

    let mut sections = vec![
        text("Which solver", ADVICE, vec![tables::winners(results)]),
        text("Peers", PEERS, vec![tables::peers(results)]),
        text("auto", AUTO, vec![tables::auto(results)]),
    ];
    let lists = results.lists.iter().enumerate();
    sections.extend(lists.map(|(place, own)| Some((&*own.name, list(own, place == 0)))));
    sections.extend([
        text("All lists", OVERVIEW, overview).filter(|_| results.lists.len() > 1),
        drawn(
            "Density",
            DENSITY,
            charts::density(results),
            tables::density,
        ),
        section("One pair", SEARCHES, searches::panels(results), Vec::new()),
        drawn("Growth", GROWTH, charts::growth(results), tables::growth),
        drawn(
            "Threads",
            SCALING,
            charts::scaling(results),
            tables::scaling,
        ),
        text("Other work", OTHER_WORK, vec![tables::comparisons(results)]),
        text("Another commit", AGAINST, vec![tables::against(results)]),
        text(
            "Method",
            METHOD,
            vec![tables::lists(results), tables::machine(results)],
        ),
        Some((
            "Biases",
            html! { ul { @for bias in BIASES { li { (bias) } } } },
        )),
    ]);
    sections.into_iter().flatten().collect()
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

const PEERS: &str = "Peers are outside libraries. They search our graph and are charged for it as \
    our solvers are. Above 1×, ours is faster.";

const AUTO: &str = "What it costs to leave the choice to auto. At 1× it costs nothing.";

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

const OTHER_WORK: &str = "Building the graph, sweeping it and whole runs of the command, each \
    beside another tool or a control.";

const AGAINST: &str = "The working tree took turns with another commit at the same work.";

const METHOD: &str = "The pairs are sorted by the length of their ladders and cut into blocks. The \
    solvers take turns on each block, on emptied caches. All get its first pair, and then as many \
    more as their time allows; each block weighs the same in a mean. Every timed answer is checked \
    to be valid and shortest. Set-up is the linking of the word lengths that the pairs need, for a \
    solver that uses links, and its own index; reading the list is not counted. A total is \
    calculated from the set-up and the mean query, and not run for every count.";

const BIASES: &[&str] = &[
    "Random pairs in the largest component are far apart and always need a search. People ask \
     about common words, and most random pairs of a real list have no ladder at all: see each \
     list's other workloads.",
    "A slow solver's mean may rest on one pair for each block, and a fast one's on all.",
    "Set-up is charged only for the word lengths and components that these pairs touch. Pairs from \
     all over the list would cost more.",
    "Queries run one at a time, so a parallel solver has every core to itself. With many queries \
     waiting, one query for each core usually does better.",
    "The warm-up is too short to fill the caches with a large index, and each time includes \
     reading the clock, which matters below a microsecond.",
    "Generated lists are uniformly random. That suits a search guided by spelling far better than \
     a natural language does.",
    "These figures come from one machine and one run. Another processor, or other load on this \
     one, can change the ratios by more than their intervals.",
];
