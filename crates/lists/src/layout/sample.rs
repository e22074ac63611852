//! Lines from all over a file, which vote on its layout.

use std::cmp::Reverse;

use super::header::Header;
use super::shape::{Shape, Shaper};
use super::table::Rows;
use crate::ListArgs;
use crate::cells::{RowCutter, Separator};
use crate::lines::{Block, Line};
use crate::number::is_number;

/// The lines in order, with their shapes.
pub(super) struct Sample<'t, 'a> {
    file: Block<'t>,
    args: &'a ListArgs,
    /// Those that the file may have.
    separators: Vec<Separator>,
    shaped: Vec<(Line<'t>, Shape)>,
}

impl<'t, 'a> Sample<'t, 'a> {
    pub(super) fn of(file: Block<'t>, named: Option<Separator>, args: &'a ListArgs) -> Self {
        let separators = match named {
            Some(named) => vec![named],
            None => Separator::among(args.separators()).collect(),
        };
        let mut shaper = Shaper::new(args, &separators);
        let shaped = file.sample(|line| Some((line, shaper.shape(line)?)));
        Self {
            file,
            args,
            separators,
            shaped,
        }
    }

    /// Whether most lines are like `cord[kord]`, which has the shape of a single entry.
    pub(super) fn has_pronunciations(&self) -> bool {
        let has_one = |line: &Line<'_>| line.text.ends_with(']') && !line.text.starts_with('[');
        self.all().filter(has_one).count() * 2 > self.shaped.len()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.shaped.is_empty()
    }

    /// Comments above that line do not count.
    pub(super) fn is_one_line(&self) -> bool {
        let shapes = self.shaped.iter().map(|&(_, shape)| shape);
        shapes.skip_while(|&shape| shape == Shape::Hashed).count() == 1
    }

    pub(super) fn commonest(&self, is_candidate: impl Fn(Shape) -> bool) -> Option<Shape> {
        let rows = self.separators.iter().copied().map(Shape::Row);
        let shapes = [Shape::Single].into_iter().chain(rows);
        // Of shapes that are equally common, the first wins.
        (shapes.chain([Shape::Tabbed, Shape::Defined, Shape::Words]))
            .filter(|&shape| is_candidate(shape))
            .map(|shape| (shape, self.lines(shape).count()))
            .filter(|&(_, votes)| votes > 0)
            .min_by_key(|&(_, votes)| Reverse(votes))
            .map(|(shape, _)| shape)
    }

    fn all(&self) -> impl Iterator<Item = Line<'t>> + Clone {
        self.shaped.iter().map(|&(line, _)| line)
    }

    pub(super) fn lines(&self, shape: Shape) -> impl Iterator<Item = Line<'t>> {
        let matching = self.shaped.iter().filter(move |&&(_, own)| own == shape);
        matching.map(|&(line, _)| line)
    }

    /// The rows below a header with a known name, if most of them fit it. Spaces are tried only
    /// where numbers show that they separate cells.
    pub(super) fn below_named_header(&self, commonest: Shape) -> Option<Rows<'t>> {
        let separators = self.separators.iter().copied();
        let likely =
            separators.filter(|&one| one != Separator::SPACES || commonest == Shape::Row(one));
        likely.map(RowCutter::new).find_map(|mut cutter| {
            let header = Header::named(self.file, &mut cutter, self.args)?;
            let word_column = header.word_column(self.args);
            let lines = Vec::from_iter(self.all().filter(|line| line.offset > header.line.offset));
            let fits = |line: &&Line<'_>| {
                let mut cells = cutter.cut(line.row);
                let is_word = |cell: &str| {
                    !cell.is_empty() && (self.args.word_column.is_some() || !is_number(cell))
                };
                (2..=header.names.len()).contains(&cells.clone().count())
                    && word_column.is_none_or(|column| cells.nth(column).is_some_and(is_word))
            };
            (lines.iter().filter(fits).count() * 2 > lines.len()).then(|| Rows {
                separator: cutter.separator(),
                header: Some(header),
                lines,
            })
        })
    }

    /// The typical rows of a file that is a table, though it may have no numbers.
    pub(super) fn rows(&self, is_named_a_table: bool) -> Rows<'t> {
        let rows = |separator, lines| Rows {
            separator,
            header: None,
            lines,
        };
        if let Some(shape @ Shape::Row(separator)) = self.commonest(|s| matches!(s, Shape::Row(_)))
            && (!is_named_a_table || self.lines(shape).count() * 2 >= self.shaped.len())
        {
            return rows(separator, self.lines(shape).collect());
        }
        let best = self.splits().min_by_key(|&(_, lines)| Reverse(lines));
        rows(
            best.map_or(Separator::TAB, |(one, _)| one),
            self.all().collect(),
        )
    }

    /// The separator that follows the first word on most lines, if that is no space.
    pub(super) fn after_headwords(&self) -> Option<Separator> {
        let mut delimiters = self.splits().filter(|&(one, _)| one != Separator::SPACES);
        let found = delimiters.find(|&(_, lines)| lines * 2 > self.shaped.len());
        found.map(|(separator, _)| separator)
    }

    /// Each separator, and the number of lines that it cuts into a single word and other cells.
    fn splits(&self) -> impl Iterator<Item = (Separator, usize)> {
        let position = (self.args.word_column.as_ref()).and_then(|name| name.position());
        let word = position.unwrap_or(1).saturating_sub(1);
        self.separators.iter().map(move |&separator| {
            let mut cutter = RowCutter::new(separator);
            let is_single = |cell: &str| !self.args.separators().are_in(cell);
            let fits = |line: &Line<'_>| {
                let mut cells = cutter.cut(line.text);
                cells.clone().nth(1).is_some() && cells.nth(word).is_some_and(is_single)
            };
            (separator, self.all().filter(fits).count())
        })
    }
}
