//! `export --as words` and `stats --distances`.

use serde_json::json;

use crate::harness::Folder;

const LIST: &str = "bat cat cot hat ox";

#[test]
fn every_word_has_a_row() {
    let folder = Folder::with_list(LIST);
    let rows = folder
        .run("export --as words --distances --ranked --json")
        .exits(0)
        .rows();
    let ox = json!({
        "word": "ox", "letters": 2, "rank": 4, "neighbours": 0, "clustering": 0.0,
        "component_size": 1, "eccentricity": 0, "mean_steps": null, "component": "ox",
    });
    assert_eq!((rows.len(), &rows[0]), (5, &ox));
    assert_eq!(rows[2]["mean_steps"], 1.0);

    let one_length = folder
        .run("export --as words --letters 2 --ranked --json")
        .json();
    assert_eq!(
        (&one_length["rank"], one_length.get("mean_steps")),
        (&json!(4), None)
    );
    let table = folder.run("export --as words").exits(0).stdout;
    let header = "word\tletters\trank\tneighbours\tclustering\tcomponent_size\tcomponent";
    assert!(table.starts_with(&format!("{header}\nox\t")));
    folder
        .run("export --as edges --distances")
        .fails("--as words");
}

#[test]
fn a_word_in_a_table_is_never_a_formula() {
    let folder = Folder::with_list("=ab =ac");
    for form in ["words", "edges"] {
        let table = folder
            .run(&format!("export --as {form} --any-symbols"))
            .exits(0)
            .stdout;
        assert!(table.contains("=ab") && !table.split(['\t', '\n']).any(|c| c.starts_with('=')));
    }
}

#[test]
fn stats_count_the_pairs_at_each_distance() {
    let folder = Folder::with_list(LIST);
    let stats = folder.run("stats --distances --json").exits(0).json();
    assert_eq!(stats["pairs_by_steps"], json!([4, 2]));
    let text = folder.run("stats --distances").stdout;
    assert!(
        text.ends_with("\nsteps  pairs\n    1      4\n    2      2\n"),
        "{text}"
    );
}
