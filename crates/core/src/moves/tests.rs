use super::Moves::{self, AddRemove, Anagram, Change, Edit, Swap};

fn candidates(moves: Moves, word: &str) -> Vec<String> {
    let mut found = Vec::new();
    moves.for_each_candidate(word, &['a', 'ż'], &mut String::new(), |c| {
        found.push(c.into())
    });
    found.sort();
    found
}

#[test]
fn candidates_come_once_each() {
    assert_eq!(candidates(Change, "aa"), ["aż", "ża"]);
    assert_eq!(
        candidates(Edit, "aa"),
        ["a", "aaa", "aaż", "aż", "aża", "ża", "żaa"]
    );
    assert_eq!(
        candidates(Swap, "żaab"),
        ["aażb", "ażab", "baaż", "żaba", "żbaa"]
    );
}

#[test]
fn a_step_is_exactly_one_move() {
    let cases: [(_, _, &[Moves]); 9] = [
        ("hot", "hot", &[]),
        ("hot", "hół", &[]),
        ("hot", "hót", &[Change]),
        ("hot", "shot", &[AddRemove]),
        ("hots", "hot", &[AddRemove]),
        ("hot", "oth", &[Anagram]),
        ("salt", "last", &[Swap, Anagram]),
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
        for one in [Change, AddRemove, Swap, Anagram] {
            assert_eq!(moves.contains(one), name.contains(&one.to_string()));
        }
    }
    assert!("change,".parse::<Moves>().is_err());
}
