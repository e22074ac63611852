//! The diagram laid out by position, for drawing it and for listing its ladders in order.

use super::diagram::ShortestLadders;
use super::rung::Rung;

impl ShortestLadders {
    /// The diagram: for each position in a ladder, the words that can stand there, in code-point
    /// order. The first level is the start alone and the last the end alone.
    pub fn levels(&self) -> &[Vec<Rung>] {
        self.levels.get_or_init(|| self.lay_out())
    }

    fn lay_out(&self) -> Vec<Vec<Rung>> {
        let mut positions = vec![0; self.words()];
        for &[from, to] in &self.links {
            positions[to as usize] = positions[from as usize] + 1;
        }
        let mut in_order = Vec::from_iter(0..self.words() as u32);
        in_order.sort_unstable_by_key(|&word| (positions[word as usize], self.word(word)));

        let mut levels = vec![Vec::new(); self.length()];
        let mut places = vec![0; self.words()];
        for word in in_order {
            let level: &mut Vec<Rung> = &mut levels[positions[word as usize]];
            places[word as usize] = level.len();
            level.push(Rung {
                word: self.word(word).to_owned(),
                next: Vec::new(),
            });
        }
        for [from, to] in self.links.iter().map(|link| link.map(|word| word as usize)) {
            levels[positions[from]][places[from]].next.push(places[to]);
        }
        (levels.iter_mut().flatten()).for_each(|rung| rung.next.sort_unstable());
        levels
    }
}
