//! Games publish puzzles by seed, so these sequences must never change.

use word_ladder_core::DictionaryBuilder;
use word_ladder_explore::{Moves, Puzzles, WordGraph};

use crate::puzzles::request;

/// About a quarter of all words of these lengths over six letters, in 50 grades of commonness.
fn graph(lengths: &[u32], moves: Moves) -> WordGraph {
    let mut builder = DictionaryBuilder::new();
    for &letters in lengths {
        for number in 0..6u32.pow(letters) {
            let hash = ((number + letters) * (number + 7)).wrapping_mul(2_654_435_761) >> 12;
            let letter = |at| char::from(b'a' + (number / 6u32.pow(at) % 6) as u8);
            let word: String = (0..letters).map(letter).collect();
            if hash % 4 == 0 {
                let commonness = f64::from(hash / 4 % 50 + 1);
                builder.push_with_commonness(&word, commonness).unwrap();
            }
        }
    }
    let dictionary = builder.build().unwrap();
    WordGraph::builder(dictionary).moves(moves).build()
}

/// The answers to the 1st, 2nd, 3rd, 100th and 1,000th puzzles.
fn sample(puzzles: Puzzles) -> [String; 5] {
    let drawn: Vec<_> = puzzles.generate().unwrap().take(1000).collect();
    [0, 1, 2, 99, 999].map(|place| drawn[place].as_ref().unwrap().commonest().to_string())
}

#[test]
fn words_of_one_length() {
    let graph = graph(&[4], Moves::CHANGE);
    let expected = [
        "abed -> abbd -> abbb -> aebb -> febb",
        "efbf -> efff -> effa -> eefa -> defa",
        "defa -> eefa -> effa -> efff -> efef",
        "abbb -> aebb -> febb -> fabb -> fabe",
        "baad -> babd -> fabd -> faba -> fada",
    ];
    assert_eq!(sample(Puzzles::new(&graph, 4, 4)), expected);

    let whole = self::graph(&[3, 4, 5], Moves::CHANGE);
    assert_eq!(sample(Puzzles::new(&whole, 4, 4)), expected);
}

#[test]
fn unique_puzzles() {
    let graph = graph(&[5], Moves::CHANGE);
    let expected = [
        "ffebe -> ffeee -> ffeef -> dfeef -> dbeef -> dbebf -> dcebf -> acebf",
        "fedcc -> fedcd -> feddd -> fbddd -> fbfdd -> fbfde -> cbfde -> cbfdb",
        "cfbfb -> ccbfb -> ccbcb -> dcbcb -> dcecb -> dcecf -> dcebf -> acebf",
        "addcb -> dddcb -> dddce -> dbdce -> dbdae -> fbdae -> ffdae -> ffeae",
        "ebbae -> ebeae -> ebeab -> fbeab -> fbeaa -> fbeba -> fbebf -> fbabf",
    ];
    let puzzles = request(&graph, (5, 7), |asked| asked.unique = true).seed(2030);
    assert_eq!(sample(puzzles), expected);
}

#[test]
fn edit_moves() {
    let graph = graph(&[3, 4, 5], Moves::EDIT);
    let expected = [
        "abed -> abbd -> abbde -> abbfe -> bbfe -> bbae",
        "cbeb -> cbceb -> ceceb -> cecef -> fecef -> fcef",
        "deed -> deedb -> deefb -> feefb -> faefb -> faeb",
        "cafd -> fcafd -> fcafc -> fcac -> dcac -> ddac",
        "eced -> aced -> abed -> abbd -> abbb -> bbbb",
    ];
    assert_eq!(sample(Puzzles::new(&graph, 4, 5).seed(u64::MAX)), expected);
}
