//! The command among other programs: help, colour, control characters, pipes and full disks.

use std::io::{Read, Write};
use std::thread;

use crate::harness::{Folder, Run, WORDS, every_word};

const COMMANDS: [&str; 11] = [
    "solve",
    "batch",
    "stats",
    "all",
    "hint",
    "from",
    "check",
    "puzzle",
    "longest",
    "export",
    "completions",
];

#[test]
fn every_command_has_help_with_examples_and_completions() {
    let folder = Folder::empty();
    let overview = folder.run("--help").exits(0).stdout;
    let completions = folder.run("completions bash").exits(0).stdout;
    for command in COMMANDS {
        assert!(
            overview.contains(command) && completions.contains(command),
            "{command}"
        );
        let help = folder.run(&format!("{command} --help")).exits(0).stdout;
        let (_, examples) = help.split_once("Examples:").unwrap();
        assert!(
            examples.contains(&format!("word-ladder {command}")),
            "{command}"
        );
    }
    let version = format!("word-ladder {}\n", env!("CARGO_PKG_VERSION"));
    folder.run("--version").exits(0).prints(&version);
}

#[test]
fn the_letter_of_each_step_is_marked_unless_colour_is_refused() {
    let folder = Folder::with_list("tea sea seat eat");
    let mut command = folder.command("batch pairs.txt --moves edit");
    folder.write("pairs.txt", "tea seal\nseal eat\n");
    let coloured = Run::from(command.env("CLICOLOR_FORCE", "1").output().unwrap()).stdout;
    let marked = coloured
        .replace("\x1b[1m\x1b[4m\x1b[32m", "+")
        .replace("\x1b[1m\x1b[9m\x1b[31m", "~")
        .replace("\x1b[0m", "");
    let expected =
        "tea -> +sea -> sea+l (3 words, 2 steps)\nseal -> ~sea+t -> eat (3 words, 2 steps)\n";
    assert_eq!(marked, expected);
    let plain = Run::from(command.env("NO_COLOR", "1").output().unwrap());
    assert!(!(plain.stdout + &plain.stderr).contains('\x1b'));
}

#[test]
fn whole_letters_are_marked_under_any_move() {
    let marked = |list: &str, pair: &str, options: &str| {
        let folder = Folder::empty();
        folder.write("list.txt", list);
        folder.write("pairs.txt", pair);
        let mut command = folder.command(&format!("batch pairs.txt --dict list.txt {options}"));
        let coloured = Run::from(command.env("CLICOLOR_FORCE", "1").output().unwrap()).stdout;
        let marked = coloured
            .replace("\x1b[1m\x1b[4m\x1b[32m", "[")
            .replace("\x1b[0m", "]");
        marked.replace(" (2 words, 1 step)\n", "")
    };
    assert_eq!(
        marked("last", "salt last", "--moves swap"),
        "salt -> [l]a[s]t"
    );
    assert_eq!(marked("llan", "tan llan", "--digraphs ll"), "tan -> [ll]an");
    assert_eq!(
        marked("k ae t", "k ao t,k ae t", "--split spaces"),
        "k ao t -> k [ae] t"
    );
    assert_eq!(marked("μας", "μαν μας", "--moves change"), "μαν -> μα[ς]");
}

#[test]
fn the_licences_include_the_built_in_lists() {
    let text = Folder::empty().run("licences").exits(0).stdout;
    assert!(text.contains("Permission is hereby granted") && text.contains("Kevin Atkinson"));
}

#[cfg(target_os = "linux")]
#[test]
fn threads_follow_the_option_and_then_the_environment() {
    let threads = |arguments: &str| {
        let folder = Folder::with_list(WORDS);
        let mut command = folder.command(arguments);
        let mut child = command.env("RAYON_NUM_THREADS", "6").spawn().unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(b"cold warm\n")
            .unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        let tasks = std::fs::read_dir(format!("/proc/{}/task", child.id()));
        let threads = tasks.unwrap().count();
        child.wait().unwrap();
        threads
    };
    // A batch has a worker beside each thread of the pool.
    assert!(threads("batch") >= 12);
    assert!(threads("batch --threads 1") < 10);
    let cores = std::thread::available_parallelism().unwrap().get();
    assert!(threads("batch --threads 1024") < 16 * cores + 10);
}

#[test]
fn control_characters_are_never_written_raw() {
    for control in ['\x1b', '\x07', '\x7f', '\u{9b}', '\u{202e}'] {
        let folder = Folder::with_list(&format!("{WORDS} w{control}rd"));
        folder.write("pairs.txt", format!("c{control}ld warm\n{control}\n"));
        for arguments in [
            "solve c?ld warm",
            "solve c?ld quiz",
            "solve c?ld warm --json",
            "all c?ld warm",
            "all c?ld warm --json",
            "all c?ld warm --dot",
            "hint cord c?ld",
            "check cold c?ld",
            "check --each pairs.txt",
            "check --each pairs.txt --json",
            "from cord --any-symbols",
            "from c?ld",
            "solve cold warm --via c?ld",
            "solve cold warm --avoid c?ld",
            "solve c?ld warm --solver two-queue --trace",
            "export --as words --any-symbols",
            "export --as words --any-symbols --json",
            "check cold c?ld --json",
            "batch pairs.txt",
            "batch pairs.txt --json",
            "batch absent?.txt",
            "export --as dot --any-symbols",
            "stats --format ?",
            "stats --unknown?",
        ] {
            let mut command = folder.command(&arguments.replace('?', &control.to_string()));
            // Forced colour stops the output library from stripping escape sequences by itself.
            if control != '\x1b' {
                command.env("CLICOLOR_FORCE", "1");
            }
            let run = Run::from(command.output().unwrap());
            assert!(
                !format!("{}{}", run.stdout, run.stderr).contains(control),
                "{arguments}: {run:?}"
            );
        }
        let json = folder
            .run(&format!("solve c{control}ld cold --moves edit --json"))
            .json();
        // A direction mark is no letter.
        let start = format!("c{control}ld").replace('\u{202e}', "");
        assert_eq!(json["start"], start);
    }
}

#[test]
fn a_closed_pipe_ends_endless_output_quietly() {
    let folder = Folder::with_list(&every_word("ab", 14));
    let all = format!("all {} {} --limit all", "a".repeat(14), "b".repeat(14));
    for arguments in [
        &all,
        &format!("{all} --json"),
        "export --as edges",
        "export --as words",
        "batch",
    ] {
        let mut child = folder.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        thread::spawn(move || while stdin.write_all(b"aaaaaaaaaaaaaa aaaaaaaaaaaabb\n").is_ok() {});
        child
            .stdout
            .take()
            .unwrap()
            .read_exact(&mut [0; 100])
            .unwrap();
        let run = Run::from(child.wait_with_output().unwrap()).exits(0);
        assert_eq!(run.stderr, "", "{arguments}");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_an_error() {
    let full = || {
        std::fs::File::options()
            .write(true)
            .open("/dev/full")
            .unwrap()
    };
    let folder = Folder::with_list(WORDS);
    folder.write("pairs.txt", "cold warm\n");
    for arguments in [
        "solve cold warm",
        "solve cold quiz --json",
        "batch pairs.txt",
        "stats",
        "all cold warm --dot",
        "puzzle --letters 4 --steps 2",
        "export --as edges",
        "export --as words",
        "check --each pairs.txt",
        "from cold",
        "solve --help",
    ] {
        let run = Run::from(folder.command(arguments).stdout(full()).output().unwrap());
        run.fails("cannot write the output");
    }
    let without_stderr = folder
        .command("solve bold warm")
        .stderr(full())
        .output()
        .unwrap();
    Run::from(without_stderr).exits(0);
}
