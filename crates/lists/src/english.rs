//! The words of the bundled English list.

use crate::collect::{Collector, Count};
use crate::layout::plain;
use crate::lines::Block;

/// Made by `cargo xtask data`: one word a line, in sections from the commonest to the rarest, each
/// under a comment.
const ENGLISH: &str = include_str!("../data/english.txt");

pub(crate) fn collect(collector: &mut Collector<'_>) {
    let sections = ENGLISH
        .split('#')
        .filter_map(|section| section.split_once('\n'));
    for (level, (_comment, words)) in (0..).zip(sections) {
        plain::collect(
            Block::whole(words),
            Count::Number(f64::from(-level)),
            collector,
        );
    }
}
