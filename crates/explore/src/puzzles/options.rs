//! Everything that decides a sequence of puzzles, besides the list.

use super::steps::Steps;
use crate::options::Limit;

/// Which puzzles to make. See [`Puzzles`](crate::Puzzles).
#[derive(Clone, Debug, Default)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(about = None))]
#[cfg_attr(
    feature = "serde",
    derive(serde::Deserialize),
    serde(default, deny_unknown_fields)
)]
pub struct PuzzleOptions {
    /// The letters in each of the two words; --start or --end can stand in for it
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = crate::options::letters_parser()))]
    #[cfg_attr(feature = "clap", arg(required_unless_present_any = ["start", "end"]))]
    pub letters: Option<usize>,

    /// The steps in the shortest answer; the puzzles follow 3-8 or 3,4,4,5 in turn, then start again
    #[cfg_attr(feature = "clap", arg(long, value_name = "K", required = true))]
    pub steps: Option<Steps>,

    /// How many puzzles to make, or `all` [default: 1]
    #[cfg_attr(feature = "clap", arg(long, value_name = "C"))]
    pub count: Option<Limit>,

    /// Picks the sequence of puzzles; a larger --count extends it [default: 0]
    #[cfg_attr(feature = "clap", arg(long, value_name = "S"))]
    pub seed: Option<u64>,

    /// Only puzzles with exactly one shortest ladder
    #[cfg_attr(feature = "clap", arg(long))]
    pub unique: bool,

    /// Only puzzles that take at least N steps more than their ends have differing letters
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub min_detour: Option<usize>,

    /// Every puzzle starts with this word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub start: Option<String>,

    /// Every puzzle ends with this word
    #[cfg_attr(feature = "clap", arg(long, value_name = "WORD"))]
    pub end: Option<String>,

    /// No word but a fixed one is an end twice
    #[cfg_attr(feature = "clap", arg(long))]
    pub fresh: bool,

    /// Show no word that is another listed word plus one of these endings
    #[cfg_attr(feature = "clap", arg(long, value_name = "ENDING,..."))]
    #[cfg_attr(feature = "serde", serde(deserialize_with = "crate::options::texts"))]
    pub no_suffix: Vec<String>,

    /// Make every pair at that distance equally likely, however rare its words: for test sets
    #[cfg_attr(feature = "clap", arg(long))]
    pub uniform: bool,

    /// The ends of earlier puzzles, which do not come again in either direction. They count as
    /// used for `fresh`.
    #[cfg_attr(feature = "clap", arg(skip))]
    pub published: Vec<[String; 2]>,
}

impl PuzzleOptions {
    /// Two words of `letters` letters, `steps` steps apart, and no other condition.
    pub fn new(letters: usize, steps: usize) -> Self {
        Self {
            letters: Some(letters),
            steps: Some(Steps::in_turn([steps])),
            ..Self::default()
        }
    }
}
