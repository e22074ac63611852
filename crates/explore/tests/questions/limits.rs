//! Cancelling, and the forms that bindings keep.

use word_ladder_explore::{
    CancelToken, Deadline, Error, ExactLadders, ExactListing, Finder, Judging, Ladders, Longest,
    Measures, Moves, PuzzleSequence, Puzzles, Query, WordError,
};

use crate::extremes::cube;
use crate::graph_under;
use crate::puzzles::request;

#[test]
fn every_question_stops_when_cancelled() {
    let graph = graph_under(&cube(4), Moves::CHANGE);
    let mut finder = Finder::new(&graph);
    let query = Query::new("aaaa", "bbbb");
    let exact = finder.exactly(&query, 6).unwrap();

    let token = CancelToken::new();
    token.cancel();
    let deadline = Deadline::NONE.or_cancelled_by(&token);
    let query = query.with_deadline(deadline.clone());
    let first_puzzle = |request: Puzzles| {
        let mut puzzles = request.deadline(deadline.clone()).generate().unwrap();
        puzzles.next().unwrap().err()
    };
    let measures = Measures::new(&graph).deadline(deadline.clone());
    let errors = [
        finder.par(&query).err(),
        finder.shortest(&query).err(),
        finder.commonest(&query, 2).err(),
        finder.exactly(&query, 6).err(),
        finder.cheapest(&query, |_, _| 1).err(),
        finder.reachable("aaaa", None, deadline.clone()).err(),
        finder
            .judge(&["aaaa", "bbbb"], &Judging::new(), deadline.clone())
            .err(),
        exact.common(deadline.clone(), |_| ()).err(),
        exact.count(deadline.clone(), |_| ()).err(),
        exact.list().draw(deadline.clone(), |_| ()).err(),
        first_puzzle(Puzzles::new(&graph, 4, 2)),
        first_puzzle(request(&graph, (4, 2), |asked| asked.fresh = true)),
        first_puzzle(request(&graph, (4, 2), |asked| asked.uniform = true)),
        first_puzzle(request(&graph, (4, 2), |asked| {
            asked.end = Some("aaaa".into())
        })),
        Longest::new(&graph).deadline(deadline.clone()).find().err(),
        measures.words().err(),
        measures.pairs_by_steps().err(),
    ];
    for (place, error) in errors.into_iter().enumerate() {
        assert_eq!(error, Some(Error::Cancelled), "question {place}");
    }
    assert_eq!(
        finder.via(&query, "abab"),
        Err(WordError::Search(Error::Cancelled))
    );
    assert_eq!(finder.par(&Query::new("aaaa", "abbb")), Ok(Some(3)));
}

#[test]
fn an_endless_count_reports_progress_and_can_be_cancelled_midway() {
    let mut finder = Finder::new(&graph_under(&cube(8), Moves::CHANGE));
    let exact = finder
        .exactly(&Query::new("aaaaaaaa", "bbbbbbbb"), 40)
        .unwrap();
    let token = CancelToken::new();
    let count = exact.count(Deadline::NONE.or_cancelled_by(&token), |progress| {
        if progress.found > 1000 {
            token.cancel();
        }
    });
    assert_eq!(count, Err(Error::Cancelled));
}

const _: fn() = || {
    fn can_be_kept_and_shared<T: Send + Sync + 'static>() {}
    can_be_kept_and_shared::<(
        Finder,
        Ladders<'static>,
        ExactLadders,
        ExactListing,
        PuzzleSequence,
    )>();
};
