//! The HTML report. `maud` escapes all text; only the style sheet and the charts go in raw.

use anyhow::Result;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use word_ladder_lists::printable;

use super::{advice, charts, searches};
use crate::results::table::{Table, count};
use crate::results::{ListResult, Results, tables};

/// A heading and what stands under it, unless the run has nothing to show there.
type Section = (&'static str, Option<Markup>);

pub(super) fn render(results: &Results) -> Result<String> {
    let sections = sections(results)?;
    let sections = || {
        sections
            .iter()
            .filter_map(|(title, body)| Some((title, body.as_ref()?)))
    };
    let anchor = |title: &str| title.to_lowercase().replace(' ', "-");
    let run = &results.run;
    let page = html! {
        (DOCTYPE)
        html lang="en" {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { "Word-ladder solvers compared" }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                h1 { "Word-ladder solvers compared" }
                p.faint { (run.started) " · " (run.cpu) " · threads: " (run.threads) " · seed: " (run.seed) }
                nav { @for (title, _) in sections() { a href={ "#" (anchor(title)) } { (title) } } }
                @if !results.finished {
                    p.warning { "This run did not finish. The rows shown are complete; others are missing." }
                }
                @if run.quick {
                    p.warning { "This is a quick run. It has few samples and short time budgets, so read it as rough." }
                }
                @for (title, body) in sections() { h2 id=(anchor(title)) { (title) } (body) }
            }
        }
    };
    Ok(page.into_string())
}

fn sections(results: &Results) -> Result<Vec<Section>> {
    let if_lists = |body| (!results.lists.is_empty()).then_some(body);
    let rankings = tables::all_rankings(results);
    let if_rows = |figures: Table| (!figures.rows.is_empty()).then(|| table(&figures));
    let with_table = |figure: Markup, figures| html! { (figure) (table(&figures)) };
    Ok(vec![
        ("Which solver", if_lists(recommendations(results))),
        (
            "Time per query",
            figure(charts::query_time(results)?, QUERY_TIME),
        ),
        (
            "Total time",
            figure(charts::total_time(results)?, TOTAL_TIME),
        ),
        (
            "Rankings",
            (!rankings.is_empty()).then(|| {
                html! {
                    p { (RANKINGS) }
                    @for ranking in &rankings { (table(ranking)) }
                }
            }),
        ),
        ("One pair", figure(searches::picture(results), SEARCHES)),
        (
            "Words expanded",
            figure(charts::words_expanded(results)?, WORDS_EXPANDED),
        ),
        ("Memory", figure(charts::memory(results)?, MEMORY)),
        (
            "Growth",
            figure(charts::growth(results)?, GROWTH)
                .map(|f| with_table(f, tables::growth(results))),
        ),
        (
            "Threads",
            figure(charts::scaling(results)?, SCALING)
                .map(|f| with_table(f, tables::scaling(results))),
        ),
        ("Comparisons", if_rows(tables::comparisons(results))),
        ("Another commit", if_rows(tables::against(results))),
        ("All figures", if_lists(all_figures(results))),
        (
            "Method",
            Some(html! { (bullets(METHOD)) (table(&tables::machine(results))) }),
        ),
        ("Biases", Some(bullets(BIASES))),
    ])
}

fn recommendations(results: &Results) -> Markup {
    let card = |list: &ListResult| {
        html! {
            article {
                h3 { (printable(&list.name)) }
                p.faint {
                    (count(list.words)) " words · " (list.moves) " moves · "
                    (advice::main_workload(list).title())
                }
                p.advice { (advice::recommendation(list)) }
                ul.faint { @for reason in advice::reasons(list) { li { (reason) } } }
            }
        }
    };
    html! { p { (ADVICE) } div.cards { @for list in &results.lists { (card(list)) } } }
}

fn all_figures(results: &Results) -> Markup {
    html! {
        (table(&tables::lists(results)))
        @for list in &results.lists {
            details {
                summary { "Every solver on " (printable(&list.name)) }
                @for workload in tables::solvers(list) { (table(&workload)) }
            }
        }
    }
}

fn figure(svg: Option<String>, explanation: &str) -> Option<Markup> {
    svg.map(|svg| html! { p { (explanation) } figure { (PreEscaped(svg)) } })
}

fn table(table: &Table) -> Markup {
    let class = |column| table.is_numeric(column).then_some("figure");
    let is_prose = |cell: &str| cell.chars().count() > 24;
    html! {
        div.table {
            table {
                caption { (printable(&table.title)) }
                thead { tr { @for (column, name) in table.header.iter().enumerate() {
                    th class=[class(column)] { (name) }
                } } }
                tbody { @for row in &table.rows { tr { @for (column, cell) in row.iter().enumerate() {
                    td class=[if is_prose(cell) { Some("prose") } else { class(column) }] {
                        (printable(cell))
                    }
                } } } }
            }
            @for note in &table.notes { p.faint { (printable(note)) } }
        }
    }
}

fn bullets(points: &[&str]) -> Markup {
    html! { ul { @for point in points { li { (point) } } } }
}

const ADVICE: &str = "The solver with the least total time, set-up included, for up to ten million \
    queries. The advice changes only for a lead of 15% or more. Two rows do not compete here: auto, \
    which picks among the others, and plain-solve, the command's own search for common words.";

const QUERY_TIME: &str = "Mean time for one whole ladder, set-up excluded, on the pairs named \
    above. Further left is faster, and the scale is logarithmic. A whisker spans two standard \
    errors each way, from the choice of pairs. The ratios under All figures are over the same \
    pairs, and so are sharper.";

const TOTAL_TIME: &str = "Set-up plus search. A line starts at the solver's set-up time and rises \
    with its time per query, so the lowest line wins. Thick lines are the advised solvers, and a \
    ring marks the number of queries at which one takes over.";

const RANKINGS: &str = "Search and set-up are ranked apart, since one is bought with the other. A \
    wide gap between a solver's best and worst list means that its place depends on the list.";

const SEARCHES: &str = "Each dot is a word whose neighbours a solver listed on the built-in list: \
    blue if it was reached from the start, orange if from the end. Each level is several times the \
    last, so the deepest level is most of the work. A search from both ends goes only half as deep, \
    and two small balls hold far fewer words than one large one.";

const WORDS_EXPANDED: &str = "Words whose neighbours were enumerated, on average over the same \
    pairs; a solver that answered under ten is left out. This is the algorithm's work apart from \
    the machine's speed. A solver that reads its answer from an index expands none.";

const MEMORY: &str = "The most heap in use at once: the dictionary, the graph if the solver uses \
    it, and the solver's own index and scratch space.";

const GROWTH: &str = "Random lists of equal density and rising size. Both scales are logarithmic, \
    so a line that rises tenfold for ten times the words is linear growth.";

const SCALING: &str = "The same work on more threads, as a multiple of its speed on one.";

const METHOD: &[&str] = &[
    "Pairs are drawn from the seed, or read from a file, and cut into blocks. In each round the \
     solvers take turns on one block, in a shuffled order and then in reverse, and a pair counts \
     with the lesser of its two times.",
    "Before each turn the processor's caches are emptied and the solver warms up on other pairs, \
     so that none gains from another's work.",
    "Every timed ladder is checked, outside the timer, to be valid and of the shortest length. A \
     wrong answer stops the run.",
    "Set-up is the graph of the word lengths that the pairs need, for the solvers that use it, plus \
     the solver's own index for these pairs. Reading the list is not counted.",
    "A turn is short, so a slow solver answers only the first pairs of a block. Every ratio is \
     over pairs that both sides answered, and its interval comes from the scatter of the rounds.",
    "Total time is calculated from the set-up and the time per query, not run for every count.",
];

const BIASES: &[&str] = &[
    "Random pairs in the largest component are far apart and always need a search. Puzzles that \
     people set are shorter, and most random pairs of a real list have no ladder at all: see the \
     other workload under All figures.",
    "A slow solver's mean is over fewer pairs than a fast one's. A mean over fewer than ten is \
     marked, and may be far from the mean over all.",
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
