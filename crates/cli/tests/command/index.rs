//! Saving an index, and using it as `--dict`.

use crate::harness::{Folder, WORDS};

fn folder_with_index(list: &str, options: &str) -> Folder {
    let folder = Folder::empty();
    folder.write("list.txt", list);
    let arguments = format!("index saved --dict list.txt --labels {options}");
    folder.run(&arguments).exits(0);
    folder
}

#[test]
fn a_ladder_is_split_by_the_saved_rules() {
    let folder = folder_with_index("K AE T\nB AE T\nB IH T\n", "--split spaces");
    let ladder = "K AE T, B AE T, B IH T";
    folder.feed("check - --dict saved", ladder).exits(0);
}

#[test]
fn an_option_may_repeat_the_index_but_not_contradict_it() {
    let folder = folder_with_index("cat\ncart\n", "--moves edit");
    let solve = |options| folder.run(&format!("solve cat cart --dict saved {options}"));
    solve("--moves add-remove,change").exits(0);
    solve("--moves change").fails("--moves change contradicts the index");
    solve("--case keep").fails("--case keep contradicts the index");
    folder.write("hidden.txt", "cart");
    let hidden = solve("--hide hidden.txt").fails("the list given to --hide contradicts");
    hidden.says("saved without --hide; leave the option out, or save a new index");
}

#[test]
fn verifying_tells_a_whole_file_from_others() {
    let folder = folder_with_index("cat\ncot\n", "--json");
    folder.run("index --verify saved").exits(0);
    folder.write("cut", &folder.read("saved")[..100]);
    folder.run("index --verify cut").fails("cut short");
    folder.run("solve cat cot --dict cut").fails("rebuild it");
    (folder.run("index --verify list.txt")).fails("not a saved index");
}

#[test]
fn one_question_checks_only_the_lengths_that_it_reads() {
    let folder = folder_with_index("cat\ncart\ncard\ncategory\n", "--moves edit");
    let mut bytes = folder.read("saved");
    // Nine letters take four bits each: a, c, d, e, g, o, r, t and y.
    let category = 0x1073_4568_u64.to_le_bytes();
    let at = bytes.windows(8).position(|key| key == category).unwrap();
    bytes[at] ^= 1;
    folder.write("saved", bytes);
    folder.run("solve cat card --dict saved").exits(0);
    (folder.run("solve cat category --dict saved")).fails("damaged in its words");
    (folder.run("stats --dict saved")).fails("damaged in its words");
}

#[test]
fn the_list_is_not_overwritten() {
    let folder = Folder::with_list(WORDS);
    folder.run("index list.txt").fails("left alone");
    folder.run("solve cold warm").exits(0);
}
