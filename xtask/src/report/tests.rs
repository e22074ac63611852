use super::*;
use crate::results::tests::format_1;
use crate::results::{Outcome, advice};

#[test]
fn a_full_run_gets_advice_and_every_chart() {
    let mut results = format_1();
    // The only workload of this file that was measured.
    results.lists[0].workloads.truncate(1);
    results.lists[0].workloads[0].block_lengths = vec![3.0, 7.0];
    if let Outcome::Measured(timing) = &mut results.lists[0].solvers[0].rows[0].outcome {
        (timing.block_seconds, timing.cut_blocks) = (vec![0.001, 0.003], vec![1]);
    }
    let page = html(&results);
    for title in ["the ladder's length", "set-up", "memory"] {
        assert!(
            page.contains(&format!("Query time against {title}")),
            "{title}"
        );
    }
    assert!(page.contains("≥ 2.00 ms") && !page.contains("NaN"));
    let advice = page
        .find(&advice::recommendation(&results.lists[0]))
        .unwrap();
    assert!(advice < page.find("<svg").unwrap());
    assert!(page.contains("Solvers take turns") && page.contains("<li>Generated lists"));
    assert_eq!(
        page.matches("href=").count(),
        page.matches("href=\"#section").count()
    );
    for outside in ["<script", "<link", "src=", "url("] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_run_that_stopped_at_once_says_so() {
    let page = html(&Results::default());
    assert!(page.contains("did not finish") && !page.contains("<svg"));
}

#[test]
fn a_file_name_stays_text() {
    let name = "<b>a|b&</svg>\u{1b}";
    let mut results = format_1();
    results.lists[0].name = name.to_owned();
    results.scaling[0].list = name.to_owned();

    let page = html(&results);
    assert!(
        page.contains("&lt;b&gt;a|b&amp;") && !page.contains("<b>") && !page.contains('\u{1b}')
    );
    assert_eq!(page.matches("</svg>").count(), page.matches("<svg").count());
    assert!(markdown::table(&tables::lists(&results)).contains(r"| \<b\>a\|b\&\</svg\>"));
}

#[test]
fn the_docs_change_together_or_not_at_all() {
    let root = tempfile::tempdir().unwrap();
    let file = |name: &str| root.path().join(name);
    let block = |name| format!("<!-- generated:{name} -->\nstale\n<!-- /generated -->\n");
    let mut results = format_1();
    (results.finished, results.lists[0].name) = (true, "large".to_owned());
    fs::create_dir(file("docs")).unwrap();
    fs::write(file("README.md"), block("named")).unwrap();

    fs::write(file("docs/solvers.md"), block("winners")).unwrap();
    fs::write(file("docs/performance.md"), block("typo")).unwrap();
    let error = docs::update(&results, root.path()).unwrap_err();
    assert!(format!("{error:#}").contains("\"typo\""), "{error:#}");
    assert_eq!(
        fs::read_to_string(file("README.md")).unwrap(),
        block("named")
    );

    let real = include_str!("../../../docs/performance.md");
    fs::write(file("docs/performance.md"), real).unwrap();
    docs::update(&results, root.path()).unwrap();
    assert_eq!(Results::read(&file("docs/results.json")).unwrap(), results);
    for page in ["README.md", "docs/performance.md", "docs/solvers.md"] {
        let text = fs::read_to_string(file(page)).unwrap();
        assert!(
            text.contains(&results.lists[0].name) && !text.contains("stale"),
            "{text}"
        );
    }
}
