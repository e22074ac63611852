use super::{Moves, SpellingBatch};

fn candidates(moves: Moves, word: &str) -> Vec<String> {
    let mut batch = SpellingBatch::default();
    let sites = moves.sites(word, &['a', 'ż']).into_iter();
    sites.for_each(|site| site.write(word, &mut batch));
    let mut found = Vec::from_iter((0..batch.len()).map(|place| batch.get(place).to_owned()));
    found.sort();
    found
}

#[test]
fn candidates_come_once_each() {
    assert_eq!(candidates(Moves::CHANGE, "aa"), ["aż", "ża"]);
    assert_eq!(
        candidates(Moves::EDIT, "aa"),
        ["a", "aaa", "aaż", "aż", "aża", "ża", "żaa"]
    );
    assert_eq!(
        candidates(Moves::SWAP, "żaab"),
        ["aażb", "ażab", "baaż", "żaba", "żbaa"]
    );
}

#[test]
fn a_step_is_exactly_one_move() {
    let cases: [(_, _, &[Moves]); 9] = [
        ("hot", "hot", &[]),
        ("hot", "hół", &[]),
        ("hot", "hót", &[Moves::CHANGE]),
        ("hot", "shot", &[Moves::ADD_REMOVE]),
        ("hots", "hot", &[Moves::ADD_REMOVE]),
        ("hot", "oth", &[Moves::ANAGRAM]),
        ("salt", "last", &[Moves::SWAP, Moves::ANAGRAM]),
        ("ad", "bc", &[]),
        ("hot", "hotel", &[]),
    ];
    for (from, to, joined_by) in cases {
        for moves in Moves::sets() {
            let expected = joined_by.iter().any(|&one| moves.contains(one));
            assert_eq!(moves.is_step(from, to), expected, "{from} {to} {moves}");
        }
    }
}

#[test]
fn every_set_is_the_union_of_the_moves_in_its_name() {
    for moves in Moves::sets() {
        let name = moves.to_string().replace("edit", "change,add-remove");
        assert_eq!(name.parse(), Ok(moves));
        for one in [
            Moves::CHANGE,
            Moves::ADD_REMOVE,
            Moves::SWAP,
            Moves::ANAGRAM,
        ] {
            assert_eq!(moves.contains(one), name.contains(&one.to_string()));
        }
    }
    let all = Moves::SWAP | Moves::ADD_REMOVE | Moves::ANAGRAM | Moves::CHANGE;
    assert_eq!(all.to_string(), "edit,swap,anagram");
    assert!("change,".parse::<Moves>().is_err());
}
