//! The one table of named cases. Each holds a mistake that word-ladder solvers commonly make.

use word_ladder_core::{Error, Ladder, MAX_LETTERS, Moves, Query, Solver};

use crate::failure::guarded;
use crate::fixtures::graph_under;
use crate::oracle::Steps;
use crate::questions::Question;
use crate::{Failure, NewSolver};

use Expect::{Exactly, Fails, Length};
use Rules::{Edit, EditToListedEnd, ListedEnd, Plain, Under};

#[derive(Clone, Copy)]
enum Rules {
    Plain,
    ListedEnd,
    Edit,
    EditToListedEnd,
    Under(&'static str),
}

enum Expect {
    /// Any valid ladder of this length; 0 for none.
    Length(usize),
    /// The only shortest ladder.
    Exactly(&'static str),
    Fails(Error),
}

/// Name, rules, list, start, end, answer.
type Case<'a> = (&'a str, Rules, &'a str, &'a str, &'a str, Expect);

const LEETCODE: &str = "hot dot dog lot log";

#[rustfmt::skip]
const CASES: &[Case] = &[
    ("length counts words, not steps", Plain, "cold cord card ward warm", "cold", "warm", Length(5)),
    ("neither end is listed", Plain, LEETCODE, "hit", "cog", Length(5)),
    ("a required end is unlisted", ListedEnd, LEETCODE, "hit", "cog", Length(0)),
    ("the start is never required", ListedEnd, LEETCODE, "hit", "dog", Exactly("hit hot dot dog")),
    ("a listed word to itself", ListedEnd, "sun son", "sun", "sun", Exactly("sun")),
    ("an unlisted word to itself", Plain, "son", "sun", "sun", Exactly("sun")),
    ("an unlisted word to itself, required", ListedEnd, "son", "sun", "sun", Length(0)),
    ("adjacent ends skip a shared neighbour", Plain, "bat cat hat", "bat", "hat", Exactly("bat hat")),
    ("adjacent unlisted ends", Plain, "cat", "bat", "hat", Exactly("bat hat")),
    ("adjacent ends, the required one unlisted", ListedEnd, "bat cat", "bat", "hat", Length(0)),
    ("unlisted ends share one neighbour", Plain, "pat", "pit", "pan", Exactly("pit pat pan")),
    ("one-letter words", Plain, "a i o", "a", "o", Exactly("a o")),
    ("the last letter of the alphabet", Plain, "az zz", "aa", "zy", Exactly("aa az zz zy")),
    ("the first letter of the alphabet", Plain, "za aa", "zz", "ab", Exactly("zz za aa ab")),
    ("letters that the list lacks", Plain, "ab bb", "ax", "yb", Exactly("ax ab yb")),
    ("a ladder that uses every word", Plain, "aa ab bb bc cc cd dd", "aa", "dd", Length(7)),
    ("a ladder that first leads away", Plain, "aaa caa cca ccb bcb bbb", "aaa", "bbb", Length(6)),
    ("an empty dictionary", Plain, "", "cat", "dog", Length(0)),
    ("an empty dictionary, adjacent ends", Plain, "", "cat", "cot", Exactly("cat cot")),
    ("no word of that length", Plain, "at cart", "cat", "dog", Length(0)),
    ("separate components", Plain, "cat cot dig dug", "cat", "dug", Length(0)),
    ("a cycle with no way out", Plain, "aa ab bb ba zz", "aa", "zz", Length(0)),
    ("swapping two letters is no step", Plain, "form from", "form", "from", Length(0)),
    ("duplicates in the list", Plain, "cot cot dot dot cot", "cat", "dog", Exactly("cat cot dot dog")),
    ("an unlisted start touches two components", Plain, "baa aab acb ccb", "aaa", "ccb", Exactly("aaa aab acb ccb")),
    ("an unlisted end touches two components", Plain, "baa aab acb ccb", "ccb", "aaa", Exactly("ccb acb aab aaa")),
    // Taking one word from each side in turn, `aab` finds `abb` and `bbb` finds it next, though
    // `caa`, still waiting in the first level, gives the shorter ladder.
    ("searches meet before a level is done", Plain, "aaa aab caa abb bbb cba cbb dbb", "aaa", "cbb", Length(4)),
    ("a longer meeting is found first", Plain, "aaaa aaab aabb abbb zbbb zbbz zbaz zaaa zaaz", "aaaa", "zbbz", Exactly("aaaa zaaa zaaz zbaz zbbz")),
    ("a letter is not a byte", Plain, "łam łan", "tam", "łon", Exactly("tam łam łan łon")),
    ("ends are lower-cased", Plain, "cot dot", "CAT", "Dog", Exactly("cat cot dot dog")),
    ("ends are composed", ListedEnd, "pâte pâté", "pate", "pa\u{302}te\u{301}", Exactly("pate pâte pâté")),
    ("ends of different lengths", Plain, "cat cart", "cat", "cart", Fails(Error::DifferentLengths { start: 3, end: 4 })),
    ("an empty start", Plain, "a", "", "a", Fails(Error::EmptyWord)),
    ("an empty end", Edit, "a", "a", "", Fails(Error::EmptyWord)),
    ("other lengths are no bridge", Plain, "at", "cat", "ate", Length(0)),
    ("a shorter word is a bridge", Edit, "at", "cat", "ate", Exactly("cat at ate")),
    ("a longer word is a bridge", Edit, "scar", "car", "sca", Exactly("car scar sca")),
    ("letters added at every place", Edit, "at cat cart", "a", "carts", Exactly("a at cat cart carts")),
    ("a doubled letter removed", Edit, "book bok", "books", "ok", Exactly("books book bok ok")),
    ("an edit to a required end", EditToListedEnd, "cat", "cat", "cart", Length(0)),
    ("swapping two letters is no edit", Edit, "form from", "form", "from", Length(0)),
    ("a swap of distant letters", Under("change,swap"), "salt last", "malt", "list", Exactly("malt salt last list")),
    ("a rotation is no swap", Under("swap"), "abc bca", "abc", "bca", Length(0)),
    ("a rotation is two swaps", Under("swap"), "bac", "abc", "bca", Exactly("abc bac bca")),
    ("a rotation is an anagram", Under("anagram"), "", "abc", "bca", Exactly("abc bca")),
    ("an anagram of the end is not the end", Under("change,anagram"), "tar rat art", "car", "art", Length(3)),
    ("anagrams of unlisted ends", Under("change,anagram"), "tops taps", "spot", "past", Exactly("spot tops taps past")),
    ("letters count as often as they occur", Under("anagram"), "aab abb", "aab", "abb", Length(0)),
    ("a change takes two steps without `change`", Under("add-remove"), "at", "cat", "bat", Exactly("cat at bat")),
    ("anagrams keep the length", Under("change,anagram"), "", "cat", "cart", Fails(Error::DifferentLengths { start: 3, end: 4 })),
];

pub(crate) fn check(new_solver: NewSolver) -> Result<(), Failure> {
    let letters = MAX_LETTERS + 1;
    let (word, too_long) = ("a".repeat(letters), Fails(Error::WordTooLong { letters }));
    let past_the_limit: Case = ("ends past the limit", Plain, "a", &word, &word, too_long);
    (CASES.iter().chain([&past_the_limit])).try_for_each(|case| check_one(case, new_solver))
}

fn check_one(case: &Case, new_solver: NewSolver) -> Result<(), Failure> {
    let (name, rules, list, start, end, expect) = case;
    let moves = match rules {
        Plain | ListedEnd => Moves::CHANGE,
        Edit | EditToListedEnd => Moves::EDIT,
        Under(names) => names.parse().expect("the table names real moves"),
    };
    let query = Query::new(*start, *end).require_end(matches!(rules, ListedEnd | EditToListedEnd));
    let words: Vec<&str> = list.split_whitespace().collect();
    let twice = || {
        let mut solver = new_solver(&graph_under(&words, moves));
        judge(&mut *solver, &query, expect, &words, moves)?;
        let again = judge(&mut *solver, &query, expect, &words, moves);
        again.map_err(|problem| format!("asked a second time, {problem}"))
    };
    let verdict = guarded(twice).and_then(|verdict| verdict);
    verdict.map_err(|problem| {
        let (list, problem) = (format!("{words:?}"), format!("{name}: {problem}"));
        Failure::new(&list, moves, None, problem).on(&query)
    })
}

fn judge(
    solver: &mut dyn Solver,
    query: &Query,
    expect: &Expect,
    words: &[&str],
    moves: Moves,
) -> Result<(), String> {
    let length = match (expect, solver.solve(query)) {
        (Fails(expected), Err(error)) if *expected == error => Err(error),
        (Fails(expected), other) => return Err(format!("expected {expected:?}, got {other:?}")),
        (_, Err(error)) => return Err(format!("unexpected error: {error}")),
        (&Length(length), Ok(ladder)) => {
            let (query, steps) = (query.clone(), Steps::named(moves));
            let is_step = |from: &str, to: &str| steps.allow(from, to);
            let is_listed = |word: &str| words.contains(&word);
            Question { query, length }.judge(ladder.as_ref(), is_step, is_listed)?;
            Ok(length)
        }
        (Exactly(expected), Ok(ladder)) => {
            let found: Vec<&str> = ladder.iter().flat_map(Ladder::words).collect();
            if found.join(" ") != *expected {
                return Err(format!("expected {expected:?}, got {:?}", found.join(" ")));
            }
            Ok(found.len())
        }
    };
    match solver.length(query) {
        answer if answer == length => Ok(()),
        answer => Err(format!("`length` gave {answer:?}, not {length:?}")),
    }
}
