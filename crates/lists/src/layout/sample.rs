//! Lines from all over a file, which vote on its layout.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use super::number::is_number;
use super::shape::{Shape, Shaper};
use super::table::{Header, Rows};
use crate::cells::{RowCutter, Separator};
use crate::columns::word_column;
use crate::hunspell::is_count_line;
use crate::lines::{Block, Line, Separators, head};

/// About how many lines vote.
const SAMPLE_LINES: usize = 2048;
/// A header stands within this many lines of the top.
const HEADING_LINES: usize = 10;

/// The lines in order, with their shapes.
pub(super) struct Sample<'t> {
    shaped: Vec<(Line<'t>, Shape)>,
    separators: Separators,
}

impl<'t> Sample<'t> {
    pub(super) fn of(file: Block<'t>, separators: Separators) -> Self {
        let blocks = file.split();
        let share = SAMPLE_LINES.div_ceil(blocks.len().max(1)).max(2);
        let mut shaper = Shaper::new(separators);
        let lines = blocks
            .into_iter()
            .flat_map(|block| block.lines().take(share));
        let shaped = lines.map(|line| (line, shaper.shape(line.text))).collect();
        Self { shaped, separators }
    }

    /// Whether most lines are like `cord[kord]`, which has the shape of a single entry.
    pub(super) fn has_pronunciations(&self) -> bool {
        let has_one = |line: &Line<'_>| line.text.ends_with(']') && !line.text.starts_with('[');
        self.all().filter(has_one).count() * 2 > self.shaped.len()
    }

    pub(super) fn is_one_line(&self) -> bool {
        self.shaped.len() == 1
    }

    pub(super) fn commonest(&self, is_candidate: impl Fn(Shape) -> bool) -> Option<Shape> {
        let mut votes = BTreeMap::<Shape, usize>::new();
        for &(_, shape) in self
            .shaped
            .iter()
            .filter(|&&(_, shape)| is_candidate(shape))
        {
            *votes.entry(shape).or_default() += 1;
        }
        let winner = votes
            .into_iter()
            .max_by_key(|&(shape, votes)| (votes, Reverse(shape)));
        winner.map(|(shape, _)| shape)
    }

    fn all(&self) -> impl Iterator<Item = Line<'t>> + Clone {
        self.shaped.iter().map(|&(line, _)| line)
    }

    pub(super) fn lines(&self, shape: Shape) -> Vec<Line<'t>> {
        let matching = self.shaped.iter().filter(|&&(_, other)| other == shape);
        matching.map(|&(line, _)| line).collect()
    }

    /// A Hunspell dictionary opens with its size, and has flags after a slash. With text after it,
    /// the size could be a title or a rank, so more flags are needed to be sure.
    pub(super) fn is_hunspell(&self) -> bool {
        let mut lines = self.all().map(|line| head(line.text));
        let Some(first) = lines.next().filter(|line| is_count_line(line)) else {
            return false;
        };
        if !first.contains(char::is_whitespace) {
            return lines.any(|line| line.contains('/'));
        }
        let has_flags = |line: &&str| {
            line.split_whitespace()
                .take(1)
                .any(|stem| stem.contains('/'))
        };
        lines.filter(has_flags).count() * 3 >= self.shaped.len()
    }

    /// The rows below a header that names the word column, if most of them have a word there.
    /// Spaces are tried only where numbers show that they separate cells.
    pub(super) fn below_named_header(&self, commonest: Shape) -> Option<Rows<'t>> {
        let separators = Separator::among(self.separators).filter(|&separator| {
            separator != Separator::Spaces || commonest == Shape::Row(separator)
        });
        separators.map(RowCutter::new).find_map(|mut cutter| {
            let (header, width) = self.named_header(&mut cutter)?;
            let lines = Vec::from_iter(self.all().filter(|line| line.offset > header.line.offset));
            let fits = |line: &&Line<'_>| {
                let mut cells = cutter.cut(line.row);
                (2..=width).contains(&cells.clone().count())
                    && (cells.nth(header.word_column))
                        .is_some_and(|word| !word.is_empty() && !is_number(word))
            };
            (lines.iter().filter(fits).count() * 2 > lines.len()).then(|| Rows {
                separator: cutter.separator(),
                header: Some(header),
                lines,
            })
        })
    }

    /// The header and its number of cells. Titles above it have fewer.
    fn named_header(&self, cutter: &mut RowCutter) -> Option<(Header<'t>, usize)> {
        let mut widest_above = 1;
        for line in self.all().take(HEADING_LINES) {
            let cells = cutter.cut(line.row);
            let names = cells.clone().filter(|cell| !cell.is_empty()).count();
            if let Some(word_column) = word_column(cells.clone())
                && names > widest_above
                && !cells.clone().any(is_number)
            {
                return Some((Header { line, word_column }, cells.count()));
            }
            widest_above = widest_above.max(names);
        }
        None
    }

    /// The typical rows of a file that is a table. It may have no numbers; then the separator is
    /// the one that leaves a single word first on the most lines.
    pub(super) fn rows(&self, is_named_a_table: bool) -> Rows<'t> {
        let rows = |separator, lines| Rows {
            separator,
            header: None,
            lines,
        };
        if let Some(shape @ Shape::Row(separator)) = self.commonest(|s| matches!(s, Shape::Row(_)))
            && (!is_named_a_table || self.lines(shape).len() * 2 >= self.shaped.len())
        {
            return rows(separator, self.lines(shape));
        }
        let misfits = |&separator: &Separator| {
            let mut cutter = RowCutter::new(separator);
            let fits = |cell: &str| !self.separators.are_in(cell);
            let misfit = |line: &Line<'_>| !cutter.cut(line.text).next().is_some_and(fits);
            self.all().filter(misfit).count()
        };
        let separator = Separator::among(self.separators).min_by_key(misfits);
        rows(separator.unwrap_or(Separator::Tab), self.all().collect())
    }
}
