//! Tables as GitHub-flavoured Markdown.

use word_ladder_lists::printable;

use crate::results::table::Table;

/// The table and its notes, without its title.
pub(super) fn table(table: &Table) -> String {
    if table.rows.is_empty() {
        return "Not measured in this run.\n".to_owned();
    }
    let line = |cells: &Vec<String>| {
        String::from_iter(cells.iter().map(|cell| format!("| {} ", escape(cell)))) + "|\n"
    };
    let rule = |column| ["|---", "|--:"][usize::from(table.is_numeric(column))];
    let rules: String = (0..table.header.len()).map(rule).collect();
    let rows: String = table.rows.iter().map(line).collect();
    let note = |note: &String| format!("\n{}\n", escape(note));
    let notes: String = table.notes.iter().map(note).collect();
    format!("{}{rules}|\n{rows}{notes}", line(&table.header))
}

/// A file name must not end a cell, or become a link or a tag.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in printable(text).chars() {
        if r"\`*_[]<>|&~$".contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}
