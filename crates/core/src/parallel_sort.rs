//! Sorts on all threads with the standard library's sort, which is faster on each than rayon's.

/// Fewer items are not worth a task.
const MIN_SHARE: usize = if cfg!(test) { 16 } else { 8192 };

/// An unstable sort.
pub(crate) fn sort_by_key<T: Send, K: Ord>(items: &mut [T], key: impl Fn(&T) -> K + Copy + Sync) {
    sort_in_shares(items, key, rayon::current_num_threads());
}

/// Splits at medians until each thread has a share.
fn sort_in_shares<T: Send, K: Ord>(
    items: &mut [T],
    key: impl Fn(&T) -> K + Copy + Sync,
    threads: usize,
) {
    if threads <= 1 || items.len() <= MIN_SHARE {
        return items.sort_unstable_by_key(key);
    }
    let (lower, _, higher) = items.select_nth_unstable_by_key(items.len() / 2, key);
    let threads = threads.div_ceil(2);
    rayon::join(
        || sort_in_shares(lower, key, threads),
        || sort_in_shares(higher, key, threads),
    );
}

#[test]
fn any_number_of_shares_gives_one_order() {
    for threads in 1..=9 {
        let mut numbers = Vec::from_iter((0..1000).map(|place| place * 377 % 1000));
        sort_in_shares(&mut numbers, |&number| number, threads);
        assert!(numbers.into_iter().eq(0..1000), "{threads} threads");
    }
}
