//! Every question gives the same status, output and notes from a list and from its index.

use fastrand::Rng;

use crate::harness::Folder;

const LIST_OPTIONS: [&str; 6] = [
    "--moves change",
    "--common known.txt",
    "--top 250 --moves change,swap",
    "--exclude known.txt",
    "--common known.txt --same e=d --moves anagram,change",
    "--moves edit",
];

/// `A`, `B` and `C` stand for words of `L` letters, and `K` for a small number.
const QUESTIONS: [&str; 19] = [
    "solve A B",
    "solve A B --slack K",
    "solve A B --via C",
    "solve A B --steps K --avoid C",
    "solve A B --solver hub-labels",
    "all A B",
    "all A B --dot",
    "hint A B",
    "from A --within K",
    "check A C B",
    "check --each pairs.txt --start A",
    "batch pairs.txt --commonest",
    "puzzle --letters L --steps K --count 60",
    "puzzle --letters L --steps 1 --count all",
    "puzzle --start A --steps 2-4 --count 9 --fresh",
    "puzzle --letters L --steps K --count 9 --no-suffix a",
    "longest --letters L",
    "export --as words --letters L",
    "stats",
];

fn word(letters: usize, rng: &mut Rng) -> String {
    (0..letters).map(|_| rng.char('a'..='e')).collect()
}

/// Several lengths, since an index is opened for just one, with ties in commonness and some junk.
fn list(words: usize, rng: &mut Rng) -> String {
    let row = |_| {
        let (letters, count) = (rng.usize(2..=5), rng.u32(1..300));
        let junk = if rng.u8(..60) == 0 { "7" } else { "" };
        format!("{}{junk} {count}\n", word(letters, rng))
    };
    (0..words).map(row).collect()
}

#[test]
fn random_questions_about_random_lists() {
    let (mut answers, mut rare_word_notes) = (0, 0);
    for (options, seed) in LIST_OPTIONS.into_iter().zip(0..) {
        let (folder, rng) = (Folder::empty(), &mut Rng::with_seed(seed));
        folder.write("list.txt", list(700, rng));
        folder.write("known.txt", list(300, rng));
        let pair = |_| format!("{} {}\n", word(4, rng), word(4, rng));
        folder.write("pairs.txt", String::from_iter((0..20).map(pair)));
        folder
            .run(&format!("index saved --dict list.txt {options}"))
            .exits(0);

        for template in QUESTIONS.into_iter().chain([QUESTIONS[0]; 8]) {
            let letters = rng.usize(3..=4);
            let filled = template.split(' ').map(|part| match part {
                "A" | "B" | "C" => word(letters, rng),
                "K" => rng.usize(1..=4).to_string(),
                "L" => letters.to_string(),
                part => part.to_owned(),
            });
            let question = Vec::from_iter(filled).join(" ") + " --json";
            let from_list = folder.run(&format!("{question} --dict list.txt {options}"));
            let from_index = folder.run(&format!("{question} --dict saved"));
            assert_eq!(from_index, from_list, "{question} {options}");
            answers += usize::from(from_list.status == Some(0));
            rare_word_notes += usize::from(from_list.stderr.contains("unfamiliar"));
        }
    }
    assert!(
        answers > 90 && rare_word_notes > 0,
        "{answers} answers, {rare_word_notes} notes"
    );
}
