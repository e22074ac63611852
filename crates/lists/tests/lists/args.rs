use clap::Parser;
use word_ladder_lists::{ListArgs, ListReader, ListSource};

use crate::words;

#[derive(Parser)]
struct Command {
    #[command(flatten)]
    list: ListArgs,
}

fn parse(line: &str) -> Result<ListArgs, clap::Error> {
    let arguments = ["test"].into_iter().chain(line.split_whitespace());
    Command::try_parse_from(arguments).map(|command| command.list)
}

fn json(text: &str) -> ListArgs {
    serde_json::from_str(text).unwrap()
}

#[test]
fn a_command_line_and_json_give_the_same_options() {
    assert_eq!(parse("").unwrap(), json(r#"{"same": null, "top": null}"#));
    let line = "--format table --encoding latin2 --any-symbols --case turkish --same á=a,ß=ss \
                --digraphs ll --digraphs ch --split graphemes --exclude a.txt --common built-in \
                --top 5 --moves swap,edit --hide b.txt --stems --word-column 2 --rank-column level";
    let text = r#"{"format": "table", "encoding": "latin2", "anySymbols": true, "case": "turkish",
        "same": "á=a,ß=ss", "digraphs": ["ll", "ch"], "split": "graphemes", "exclude": "a.txt",
        "common": "built-in", "top": 5, "moves": "change,add-remove,swap", "hide": "b.txt",
        "stems": true, "wordColumn": 2, "rank_column": "level"}"#;
    assert_eq!(parse(line).unwrap(), json(text));
}

#[test]
fn malformed_values_are_refused() {
    for line in [
        "--same a",
        "--same =a",
        "--digraphs l",
        "--case upper",
        "--moves hop",
        "--count-column n --ranked",
    ] {
        assert!(parse(line).is_err(), "{line}");
    }
    assert!(serde_json::from_str::<ListArgs>(r#"{"rankd": true}"#).is_err());
}

#[test]
fn words_can_stand_in_for_files() {
    let reader = ListReader::from(json(r#"{"exclude": ["Card"], "common": ["cord"]}"#));
    let list = ListSource::Words(["cold", "cord", "card"].map(String::from).into());
    assert_eq!(words(&reader.read_source(&list).unwrap()), "cord cold");
}

#[test]
fn settings_tell_what_was_given_and_what_differs() {
    let saved = parse("--digraphs ll,ch --moves edit").unwrap().settings();
    let contradictions = |line| {
        let settings = parse(line).unwrap().settings().into_iter().zip(&saved);
        let differing = settings.filter(|(now, then)| now.is_given && now.value != then.value);
        Vec::from_iter(differing.map(|(now, _)| now.name))
    };
    assert!(contradictions("--case lower --digraphs ch,ll").is_empty());
    assert_eq!(
        contradictions("--ranked --moves change"),
        ["--ranked", "--moves"]
    );
}
