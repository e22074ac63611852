//! All that the search remembers about a word, in one byte.

use std::hint::select_unpredictable;

use word_ladder_core::{Side, WordId};

/// A side and a depth modulo 3. Neighbours differ in depth by at most one, so that is enough to
/// tell which of them lie nearer the centre, and no parent needs storing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mark(u8);

impl Mark {
    pub(crate) const NONE: Self = Self(0);
    /// On neither side, and never new, so avoiding a word costs the search nothing.
    pub(crate) const AVOIDED: Self = Self(!Self::SIDES);
    /// One bit for each side; the depth sits above them.
    const SIDES: u8 = 0b11;

    #[inline]
    pub(crate) fn new(side: Side, depth: usize) -> Self {
        Self(((depth % 3) as u8) << 2 | 1 << side as u8)
    }

    /// Whether this marks a word as reached from that side.
    #[inline]
    pub(crate) fn is_from(self, side: Side) -> bool {
        self.0 & 1 << side as u8 != 0
    }
}

/// A mark for each word. As plain zeroed bytes, they take memory only where a search goes.
#[derive(Clone, Debug, Default)]
pub(crate) struct Marks(Vec<u8>);

impl Marks {
    /// Makes room for this many words. No word may bear a mark.
    pub(crate) fn fit(&mut self, words: usize) {
        if self.0.len() < words {
            self.0 = vec![0; words];
        }
    }

    #[inline]
    pub(crate) fn get(&self, word: WordId) -> Mark {
        Mark(self.0[word.index()])
    }

    #[inline]
    pub(crate) fn set_all(&mut self, words: &[WordId], mark: Mark) {
        words.iter().for_each(|word| self.0[word.index()] = mark.0);
    }

    /// Keeps only the words whose marks pass the test.
    #[inline]
    pub(crate) fn retain(&self, words: &mut Vec<WordId>, test: impl Fn(Mark) -> bool) {
        // Unlike `Vec::retain`, this takes no branch on the outcome. Without it and the other
        // economies of retracing, a diagram on the built-in list takes a sixth longer.
        let mut kept = 0;
        for seen in 0..words.len() {
            words[kept] = words[seen];
            kept += usize::from(test(self.get(words[seen])));
        }
        words.truncate(kept);
    }

    /// Marks the unmarked words of `batch` and adds them to `ball`, up to the first word from the
    /// opposite side. That word and the rest stay in `batch`.
    // Left to the compiler, it stays a call, and a search of the built-in list takes a tenth longer.
    #[inline(always)]
    pub(crate) fn claim(
        &mut self,
        batch: &mut Vec<WordId>,
        side: Side,
        depth: usize,
        ball: &mut Vec<WordId>,
    ) {
        let (marks, words) = (self.0.as_mut_slice(), batch.as_mut_slice());
        let (mark, mut seen, mut kept) = (Mark::new(side, depth), 0, 0);
        while let Some(&word) = words.get(seen) {
            let old = Mark(marks[word.index()]);
            if old.is_from(side.opposite()) {
                break;
            }
            // Whether a word is new is a coin toss, so write in any case and take no branch on it.
            marks[word.index()] = select_unpredictable(old == Mark::NONE, mark, old).0;
            words[kept] = word;
            kept += usize::from(old == Mark::NONE);
            seen += 1;
        }
        ball.extend_from_slice(&words[..kept]);
        batch.drain(..seen);
    }
}
