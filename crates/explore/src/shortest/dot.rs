//! Draws the shortest ladders as one Graphviz diagram.

use std::io::{self, BufWriter, Write};

use super::diagram::ShortestLadders;
use crate::escape::{DotLabel, DotName};

const STYLE: &str = r##"  rankdir=LR; ranksep=0.3; nodesep=0.2;
  node [shape=box, style="rounded,filled", fontname="Helvetica", height=0.35, width=0.6,
        color="#8c959f", fillcolor="#ffffff"];
  edge [color="#8c959f", arrowsize=0.6];"##;
const MARKED_WORD: &str = r##", color="#0969da", fillcolor="#ddf4ff", penwidth=1.6"##;
const MARKED_STEP: &str = r##" [color="#0969da", penwidth=1.6]"##;

impl ShortestLadders {
    /// Writes every ladder as one diagram in Graphviz's DOT language, the commonest in blue.
    ///
    /// # Errors
    ///
    /// Passes on the errors of `out`.
    pub fn write_dot(&self, out: impl Write) -> io::Result<()> {
        let mut out = BufWriter::new(out);
        let marked = self.commonest_places();
        writeln!(out, "digraph ladders {{\n{STYLE}")?;
        for (position, level) in self.levels().iter().enumerate() {
            for (place, rung) in level.iter().enumerate() {
                let is_marked = place == marked[position];
                let (name, label) = (DotName(&rung.word), DotLabel(&rung.word));
                let style = if is_marked { MARKED_WORD } else { "" };
                writeln!(out, "  {name} [label={label}{style}];")?;
                for &next in &rung.next {
                    let next_name = DotName(&self.levels()[position + 1][next].word);
                    let is_marked = is_marked && next == marked[position + 1];
                    let style = if is_marked { MARKED_STEP } else { "" };
                    writeln!(out, "  {name} -> {next_name}{style};")?;
                }
            }
        }
        writeln!(out, "}}")?;
        out.flush()
    }
}
