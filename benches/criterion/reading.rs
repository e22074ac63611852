//! Work that starts from a file, which is unpacked and in the page cache.

use std::cell::LazyCell;
use std::collections::HashSet;
use std::fs;

use word_ladder::WordGraph;
use word_ladder_explore::Finder;
use word_ladder_index::{Index, IndexWriter};
use word_ladder_lists::ListReader;

use crate::{Group, ladders, lists};

/// From text to a dictionary.
pub(crate) fn read(group: &mut Group) {
    for list in ["large", "polish"] {
        let text = LazyCell::new(|| lists::text(list));
        let read = || lists::read(&text);
        group.bench(["text", list], read, |dictionary| {
            let lines = text.lines().map(str::to_lowercase);
            let words = lines.filter(|line| line.chars().all(char::is_alphabetic));
            assert!(HashSet::<String>::from_iter(dictionary.words()) == words.collect());
        });
    }
}

/// From a file to the commonest of the shortest ladders, as `word-ladder solve` goes.
pub(crate) fn question(group: &mut Group) {
    let folder = tempfile::tempdir().unwrap();
    let [text, index] = ["txt", "index"].map(|kind| folder.path().join(kind));
    let saved = LazyCell::new(|| {
        let graph = lists::graph("polish");
        fs::write(&text, lists::text("polish")).unwrap();
        IndexWriter::new(&graph).save(&index).unwrap();
        (lists::pairs(&graph, 1).remove(0), graph)
    });
    for source in ["text", "index"] {
        let ask = || {
            let pair = &saved.0;
            let graph = if source == "text" {
                let reader = ListReader::new().only_length_of(pair.start());
                WordGraph::new(reader.read_path(&text).unwrap().into_dictionary())
            } else {
                Index::open(&index).unwrap().graph().unwrap()
            };
            Finder::new(&graph).commonest(pair, 0).unwrap()
        };
        let verify = |ladder| ladders::verify(&saved.1, &saved.0, ladder);
        group.bench([source, "polish"], ask, verify);
    }
}
