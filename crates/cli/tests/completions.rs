//! Runs the completion script in a real Bash.
#![cfg(unix)]

use std::process::Command;

/// What Bash offers when Tab is pressed at the end of `line`.
fn offers(line: &str) -> String {
    let script = r#"
        eval "$("$0" completions bash)"
        COMP_WORDS=("$@")
        COMP_CWORD=$(($# - 1))
        function=$(complete -p word-ladder | sed 's/.*-F \([^ ]*\).*/\1/')
        "$function" "$1" "${COMP_WORDS[COMP_CWORD]}" "${COMP_WORDS[COMP_CWORD - 1]}"
        printf %s "${COMPREPLY[*]}"
    "#;
    let output = Command::new("bash")
        .args(["-c", script, env!("CARGO_BIN_EXE_word-ladder")])
        .args(line.split(' '))
        .output()
        .unwrap();
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn bash_completes_commands_flags_and_values() {
    assert_eq!(offers("word-ladder sol"), "solve");
    assert_eq!(
        offers("word-ladder solve cold warm --fold"),
        "--fold-accents"
    );
    assert_eq!(offers("word-ladder stats --format hun"), "hunspell");
}
