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
        "index too large",
        "7 (against two-queue)",
    ] {
        assert!(text.contains(expected), "{expected} is not in {text}");
    }
}

#[test]
fn a_later_format_is_refused_by_name() {
    let error = Results::parse(br#"{"format": 1000}"#).unwrap_err();
    assert!(error.to_string().contains("format 1000"), "{error}");
}

#[test]
fn runs_that_start_together_keep_their_own_files() {
    let folder = tempfile::tempdir().unwrap();
    let [first, second] = [(); 2].map(|()| RunFile::create(folder.path(), "run").unwrap());
    first.save(&format_1()).unwrap();
    second.save(&Results::default()).unwrap();
    assert_eq!(Results::read(first.path()).unwrap(), format_1());
}

#[test]
fn rankings_count_only_the_lists_that_all_solvers_finished() {
    let measured = |relative| {
        Outcome::Measured(Timing {
            relative,
            ..Timing::default()
        })
    };
    let solver = |name: &str, outcome| SolverResult {
        solver: name.to_owned(),
        uses_graph: false,
        rows: vec![Row {
            workload: Workload::Any,
            index_seconds: 0.0,
            outcome,
        }],
    };
    let list = |name: &str, slow| ListResult {
        name: name.to_owned(),
        solvers: vec![solver("slow", slow), solver("fast", measured(1.0))],
        ..ListResult::default()
    };
    let over_budget = Outcome::OverBudget {
        budget_seconds: 1.0,
    };
    let lists = vec![
        list("a", measured(2.0)),
        list("b", over_budget),
        list("c", measured(8.0)),
    ];
    let ranking = Results {
        lists,
        ..Results::default()
    }
    .search_ranking(Workload::Any);
    assert_eq!(ranking.lists, ["a", "c"]);
    assert_eq!(ranking.ranks[0].solver, "fast");
    assert!((ranking.ranks[1].geometric_mean - 4.0).abs() < 1e-9);
}
