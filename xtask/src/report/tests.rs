use super::*;
use crate::results::tables;
use crate::results::tests::format_1;

#[test]
fn a_full_run_gets_advice_and_every_chart() {
    let mut results = format_1();
    // The only workload of this file that was measured.
    results.lists[0].workloads.truncate(1);
    let page = page::render(&results).unwrap();
    assert_eq!(page.matches("<svg").count(), 6);
    let advice = page
        .find(&advice::recommendation(&results.lists[0]))
        .unwrap();
    assert!(advice < page.find("<svg").unwrap());
    for outside in ["<script", "<link", "src=", "href=\"http", "url("] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_run_that_stopped_at_once_says_so() {
    let page = page::render(&Results::default()).unwrap();
    assert!(page.contains("did not finish") && !page.contains("<svg"));
}

#[test]
fn a_file_name_stays_text() {
    let name = "<b>a|b&</svg>\u{1b}";
    let mut results = format_1();
    results.lists[0].name = name.to_owned();
    results.scaling[0].list = name.to_owned();

    let page = page::render(&results).unwrap();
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
    let results = Results {
        finished: true,
        ..format_1()
    };
    fs::create_dir(file("docs")).unwrap();
    fs::write(file("README.md"), block("headline")).unwrap();

    fs::write(file("docs/performance.md"), block("typo")).unwrap();
    let error = docs::update(&results, root.path()).unwrap_err();
    assert!(format!("{error:#}").contains("\"typo\""), "{error:#}");
    assert_eq!(
        fs::read_to_string(file("README.md")).unwrap(),
        block("headline")
    );

    let names = [
        "machine",
        "recommendations",
        "lists",
        "rankings",
        "peers",
        "growth",
        "scaling",
    ];
    fs::write(file("docs/performance.md"), names.map(block).concat()).unwrap();
    docs::update(&results, root.path()).unwrap();
    assert_eq!(Results::read(&file("docs/results.json")).unwrap(), results);
    for page in ["README.md", "docs/performance.md"] {
        let text = fs::read_to_string(file(page)).unwrap();
        assert!(
            text.contains(&results.lists[0].name) && !text.contains("stale"),
            "{text}"
        );
    }
}
