use std::fs;

use word_ladder::{Moves, WordGraph};
use word_ladder_index::{Index, IndexError, IndexWriter};

use crate::sample;

#[test]
fn only_an_index_is_overwritten() {
    let folder = tempfile::tempdir().unwrap();
    let list = folder.path().join("words.txt");
    fs::write(&list, "cold\ncord\n").unwrap();
    let graph = sample(Moves::CHANGE);
    for target in [&list, folder.path()] {
        let saved = IndexWriter::new(&graph).save(target);
        assert!(matches!(saved, Err(IndexError::WouldOverwrite)));
    }
    assert_eq!(fs::read_to_string(&list).unwrap(), "cold\ncord\n");
    assert!(matches!(Index::open(&list), Err(IndexError::NotAnIndex)));
}

#[test]
fn a_failed_save_leaves_the_old_index_and_nothing_else() {
    let folder = tempfile::tempdir().unwrap();
    let (path, graph) = (folder.path().join("words.index"), sample(Moves::CHANGE));
    let saved = IndexWriter::new(&graph).save(&path).unwrap();
    let old = fs::read(&path).unwrap();
    assert_eq!(saved.bytes, old.len() as u64);

    let unlinkable = WordGraph::builder(graph.dictionary().clone()).max_links(1);
    assert!(IndexWriter::new(&unlinkable.build()).save(&path).is_err());
    assert!(fs::read(&path).unwrap() == old);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_stays_and_its_target_is_written() {
    use std::os::unix::fs::symlink;

    let folder = tempfile::tempdir().unwrap();
    let [link, target, circle] = ["link", "target", "circle"].map(|name| folder.path().join(name));
    symlink("target", &link).unwrap();
    // The first time, the link dangles.
    for moves in [Moves::CHANGE, Moves::SWAP] {
        IndexWriter::new(&sample(moves)).save(&link).unwrap();
        assert!(link.is_symlink());
        assert_eq!(
            Index::open(&target).unwrap().graph().unwrap().moves(),
            moves
        );
    }
    symlink("circle", &circle).unwrap();
    assert!(
        IndexWriter::new(&sample(Moves::SWAP))
            .save(&circle)
            .is_err()
    );
    assert!(circle.is_symlink());
}

/// Windows refuses to replace a file that is mapped.
#[cfg(unix)]
#[test]
fn a_reader_is_unharmed_when_its_file_is_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let (path, graph) = (folder.path().join("words.index"), sample(Moves::CHANGE));
    IndexWriter::new(&graph).save(&path).unwrap();
    let reader = Index::open(&path).unwrap().graph().unwrap();
    IndexWriter::new(&sample(Moves::SWAP)).save(&path).unwrap();
    assert_eq!(crate::answers(&reader), crate::answers(&graph));
    assert_eq!(
        Index::open(&path).unwrap().graph().unwrap().moves(),
        Moves::SWAP
    );
}
