use serde_json::Value;

use super::*;

/// A file as the first release wrote it, with every variant. It is never to be edited.
pub(crate) fn format_1() -> Results {
    Results::parse(include_bytes!("format-1.json")).unwrap()
}

#[test]
fn the_first_format_still_opens() {
    let results = format_1();
    let list = &results.lists[0];
    let (solver, row) = (&list.solvers[0], &list.solvers[0].rows[0]);
    assert_eq!(row.timing().unwrap().p99_seconds, Some(0.01));
    assert_eq!(list.set_up_seconds(solver, row), 1.5);

    let text: String = tables::solvers(list).iter().map(Table::to_string).collect();
    for expected in [
        "2.00 ms",
        "over budget",
        "the index would take about 2.00 kB",
        "7 (against two-queue)",
    ] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}

/// The paths of the values in `old` that `new` lacks or has changed.
fn losses(old: &Value, new: &Value, path: &str) -> Vec<String> {
    match old {
        Value::Object(fields) => (fields.iter())
            .flat_map(|(name, old)| losses(old, &new[name], &format!("{path}.{name}")))
            .collect(),
        Value::Array(items) => (items.iter().enumerate())
            .flat_map(|(place, old)| losses(old, &new[place], path))
            .collect(),
        _ if old == new => Vec::new(),
        _ => vec![path.to_owned()],
    }
}

#[test]
fn every_measurement_in_a_file_of_format_1_is_read_and_can_be_shown() {
    let files = [
        include_str!("format-1.json"),
        include_str!("format-1-d9d1ba7.json"),
    ];
    for file in files {
        let results = Results::parse(file.as_bytes()).unwrap();
        let again = serde_json::to_value(&results).unwrap();
        let mut lost = losses(&serde_json::from_str(file).unwrap(), &again, "");
        lost.sort();
        lost.dedup();
        // These two were the release's goals for itself, and measure nothing.
        assert_eq!(lost, [".comparisons.met", ".comparisons.target"]);
        let text: String = tables::all(&results).iter().map(Table::to_string).collect();
        assert!((results.comparisons.iter()).all(|row| text.contains(&row.work)));
    }
}

#[test]
fn a_file_of_format_2_is_read_whole() {
    let file = include_str!("format-2.json");
    let results = Results::parse(file.as_bytes()).unwrap();
    let again = serde_json::to_value(&results).unwrap();
    assert_eq!(
        losses(&serde_json::from_str(file).unwrap(), &again, ""),
        [""; 0]
    );
    let text: String = tables::all(&results).iter().map(Table::to_string).collect();
    assert!(
        text.contains("symscan") && text.contains("over the 12 that"),
        "{text}"
    );
}

#[test]
fn a_query_that_was_cut_off_makes_a_lower_bound_and_wins_nothing() {
    let cut = Outcome::Measured(Box::new(Timing {
        mean_seconds: 1.0,
        cut_blocks: vec![0],
        ..Timing::default()
    }));
    let list = list_of("list", [("cut", 0.0, cut), ("whole", 0.0, measured(2.0))]);
    assert!(tables::solvers(&list)[0].to_string().contains("≥ 1.00 s"));
    assert!(advice::recommendation(&list).starts_with("Use whole for any"));
}

#[test]
fn an_index_pays_back_against_the_fastest_solver_without_it() {
    let mut list = list_of(
        "list",
        [
            ("slow", 0.0, measured(9.0)),
            ("search", 10.0, measured(3.0)),
            ("index", 110.0, measured(1.0)),
            ("useless", 500.0, measured(2.0)),
        ],
    );
    list.add_paybacks(Workload::Connected);
    let paybacks = list.solvers.iter().map(|solver| {
        let payback = solver.rows[0].timing()?.payback.as_ref()?;
        Some((payback.queries, payback.against.as_str()))
    });
    assert_eq!(
        Vec::from_iter(paybacks),
        [None, Some((2, "slow")), Some((50, "search")), None]
    );
}

#[test]
fn set_up_counts_only_the_part_of_the_graph_that_the_pairs_need() {
    let mut list = format_1().lists.remove(0);
    list.workloads[0].graph_seconds = Some(0.125);
    let (solver, row) = (&list.solvers[0], &list.solvers[0].rows[0]);
    assert_eq!(list.set_up_seconds(solver, row), 0.125 + row.index_seconds);
}

#[test]
fn a_later_format_is_refused_by_name() {
    let error = Results::parse(br#"{"format": 1000}"#).unwrap_err();
    assert!(error.to_string().contains("format 1000"), "{error}");
}

#[test]
fn a_peer_is_never_said_to_refuse() {
    let reason = "too large".to_owned();
    let mut list = list_of("list", [("theirs", 0.0, Outcome::Refused { reason })]);
    list.solvers[0].peer = true;
    list.workloads[0].set_up_limit = Some(4.0);
    let text = tables::solvers(&list)[0].to_string();
    assert!(
        text.contains("over our cap") && !text.contains("refused"),
        "{text}"
    );
    assert!(text.contains("Each set-up may take 4.00 s"), "{text}");
}

/// A row whose time per query is `seconds`, where the fastest takes one.
pub(crate) fn measured(seconds: f64) -> Outcome {
    Outcome::Measured(Box::new(Timing {
        mean_seconds: seconds,
        relative: seconds,
        ..Timing::default()
    }))
}

/// A list with one workload, from each solver's name, set-up and outcome.
pub(crate) fn list_of<'a>(
    name: &str,
    solvers: impl IntoIterator<Item = (&'a str, f64, Outcome)>,
) -> ListResult {
    let result = |(name, index_seconds, outcome): (&str, f64, Outcome)| SolverResult {
        solver: name.to_owned(),
        uses_graph: false,
        peer: false,
        length_only: false,
        rows: vec![Row {
            workload: Workload::Connected,
            index_seconds,
            outcome,
        }],
    };
    ListResult {
        name: name.to_owned(),
        workloads: format_1().lists[0].workloads[..1].to_vec(),
        solvers: solvers.into_iter().map(result).collect(),
        ..ListResult::default()
    }
}

#[test]
fn a_loss_is_called_slower() {
    let mut results = format_1();
    let comparison = &mut results.comparisons[0];
    (comparison.unit, comparison.value) = (Unit::TimesFaster, Spread::of([0.25, 0.5, 0.8]));
    let rows = tables::comparisons(&results).rows;
    let has = |row: &Vec<String>| row.join(" | ").contains("2.00× slower | 1.25 to 4.00");
    assert!(rows.iter().any(has), "{rows:?}");
}
