//! The one reader of tables: lists of boards, submissions, vehicle files and hand-ins.
//!
//! Fields are parted by commas, semicolons, tabs or bars, or are those of JSON records. A damaged row never spoils
//! another: it is one row, with whatever fields it has.

mod json;
mod split;

pub use json::records;
pub use split::{SEPARATORS, is_formula_at, rows};

use super::{Input, words::words};
use crate::{Error, Result, fact};

/// What the column that names a row is headed.
pub const NAME_HEADINGS: &str = "name student title label";

#[derive(Clone, Debug)]
pub struct Row<'a> {
    pub line: usize,
    /// A slice of the text.
    pub written: &'a str,
    /// Trimmed, and without their quotes.
    pub fields: Vec<String>,
    /// A blank line stands above it.
    pub is_apart: bool,
}

impl Row<'_> {
    /// Nothing if there is no such column, or its field is empty.
    pub fn get(&self, column: Option<usize>) -> Option<&str> {
        self.fields.get(column?).map(String::as_str).filter(|field| !field.is_empty())
    }

    /// Its fields up to the last that holds something.
    pub fn width(&self) -> usize {
        self.fields.iter().rposition(|field| !field.is_empty()).map_or(0, |last| last + 1)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Table<'a> {
    /// The line of words above its headings.
    pub title: Option<String>,
    pub head: Option<Row<'a>>,
    pub rows: Vec<Row<'a>>,
}

impl Table<'_> {
    pub fn headings(&self) -> &[String] {
        self.head.as_ref().map_or(&[], |head| &head.fields)
    }

    /// Refuses a row whose fields may have slipped into other columns.
    pub fn check(&self, row: &Row, width: usize) -> Result<()> {
        if row.width() <= width {
            return Ok(());
        }
        Err(Error::Input(fact!(TableExtraFields { line: row.line, is_headed: self.head.is_some() })))
    }
}

/// The column whose heading is one of some names, of which the first is best. Letter case makes no difference.
pub fn column(headings: &[String], names: &str) -> Option<usize> {
    names.split(' ').find_map(|name| headings.iter().position(|heading| heading.eq_ignore_ascii_case(name)))
}

/// The same, or else one whose heading has such a word, as `Student name` has.
pub fn column_with(headings: &[String], names: &str) -> Option<usize> {
    let has = |name: &str| headings.iter().position(|heading| words(heading).any(|word| word == name));
    column(headings, names).or_else(|| names.split(' ').find_map(has))
}

/// The tables of a text, whose rows have `width` fields. Each row that `is_head` starts another. Titles and
/// remarks are left out: the lines of another width that stand above all rows, or apart from them and have few
/// digits.
pub fn tables<'a>(
    input: &Input<'a>,
    separator: u8,
    width: usize,
    is_head: &dyn Fn(&Row) -> bool,
) -> Vec<Table<'a>> {
    const FEW_DIGITS: usize = 6;
    let (mut tables, mut rows) = (vec![Table::default()], rows(input, separator).peekable());
    let (mut title, mut is_inside) = (None, false);
    while let Some(row) = rows.next() {
        let table = tables.last_mut().expect("there is a table");
        let has_few_digits = row.written.matches(char::is_numeric).count() < FEW_DIGITS;
        let is_title = row.width() == 1 && has_few_digits && rows.peek().is_some_and(is_head);
        let is_comment = row.written.starts_with(['#', '/', '%']) && row.fields.len() == 1 && has_few_digits;
        let width = table.head.as_ref().map_or(width, |head| head.fields.len());
        // A wide row of numbers with one field too few or too many is a damaged one.
        let slip = usize::from(width > 3 && row.written.contains(char::is_numeric));
        let is_odd = row.fields.len().abs_diff(width) > slip;
        if is_head(&row) {
            tables.push(Table { title: title.take(), head: Some(row), rows: Vec::new() });
            is_inside = true;
        } else if is_title || is_comment || is_odd && has_few_digits && (row.is_apart || !is_inside) {
            (title, is_inside) = (row.fields.into_iter().next(), is_inside && !row.is_apart);
        } else {
            table.rows.push(row);
            (title, is_inside) = (None, true);
        }
    }
    tables.retain(|table| table.head.is_some() || !table.rows.is_empty());
    tables
}
