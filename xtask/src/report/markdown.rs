//! Tables as GitHub-flavoured Markdown.

use word_ladder_lists::printable;

use crate::results::table::Table;

/// The table and its notes, without its title.
pub(super) fn table(table: &Table) -> String {
    if table.rows.is_empty() {
        return "Not measured in this run.\n".to_owned();
    }
    let line = |cells: &Vec<String>| {
        format!(
            "| {} |\n",
            Vec::from_iter(cells.iter().map(|cell| escape(cell))).join(" | ")
        )
    };
    let rule = |column| {
        if table.is_numeric(column) {
            "|--:"
        } else {
            "|---"
        }
    };
    let rules: String = (0..table.header.len()).map(rule).collect();
    let rows: String = table.rows.iter().map(line).collect();
    let notes: String = table
        .notes
        .iter()
        .map(|note| format!("\n{}\n", escape(note)))
        .collect();
    format!("{}{rules}|\n{rows}{notes}", line(&table.header))
}

/// Each table under its title.
pub(super) fn titled(tables: impl IntoIterator<Item = Table>) -> String {
    let section = |one: Table| format!("### {}\n\n{}\n", escape(&one.title), table(&one));
    tables.into_iter().map(section).collect()
}

/// A file name must not end a cell, or become a link or a tag.
pub(super) fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for symbol in printable(text).chars() {
        if r"\`*_[]<>|&~$".contains(symbol) {
            escaped.push('\\');
        }
        escaped.push(symbol);
    }
    escaped
}
