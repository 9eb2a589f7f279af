//! One tile board in each style.
//!
//! A cell holds what the exact form would: `#` for a wall, `#7` for a glued tile. A label that a reader or a
//! spreadsheet would take for something else keeps its double quotes, inside the style's own.

use super::{exact::Speller, loose};
use crate::{
    kinds::tiles::{Board, Cell, LabelText},
    text::{
        escape::{is_hidden, quote},
        runs::Field,
        source::trim,
        tokens::{LATEX_ESCAPES, holds_cells, number},
    },
};

/// Columns are padded no wider than this, so that one long label does not swell a whole board.
const WIDEST_COLUMN: usize = 12;

/// Puts three texts before each row, between its cells, and after it.
pub fn table(board: &Board, [before, between, after]: [&str; 3], spell: &dyn Fn(Cell) -> String) -> String {
    let mut text = String::new();
    for row in board.rows() {
        for (col, cell) in row.enumerate() {
            text.push_str(if col == 0 { before } else { between });
            text.push_str(&spell(cell));
        }
        text.push_str(after);
    }
    text
}

pub fn aligned(board: &Board) -> String {
    let speller = Speller::new(board);
    let spell = |cell| speller.spell(cell);
    let width = board.cells().map(|cell| spell(cell).chars().count()).max().unwrap_or(0);
    let width = width.min(WIDEST_COLUMN);
    table(board, ["", " ", "\n"], &|cell| format!("{:>width$}", spell(cell)))
}

/// Programs expect 0 for an empty cell, which is clear as long as every label is another number.
fn empty_mark<'a>(board: &Board, otherwise: &'a str) -> &'a str {
    let has_zero = board.cells().any(|cell| cell.label().is_some_and(|label| label.bits() == 0));
    if has_zero || !board.names().is_empty() { otherwise } else { "0" }
}

/// A cell that is not empty: a plain number, or else a text that `enclose` makes safe.
fn field(board: &Board, cell: Cell, is_risky: &dyn Fn(&str) -> bool, enclose: fn(&str) -> String) -> String {
    let glue = if cell.is_open() { "" } else { "#" };
    match cell.label().map(|label| board.text(label)) {
        None => enclose(glue),
        Some(LabelText::Number(number)) if cell.is_open() => number.to_string(),
        Some(LabelText::Name(name)) if name.starts_with(['#', '"']) || is_misread(name) || is_risky(name) => {
            enclose(&format!("{glue}{}", sealed(name)))
        }
        Some(label) => enclose(&format!("{glue}{label}")),
    }
}

/// Whether a label, written in a list as it is, would be read as something else.
fn is_misread(name: &str) -> bool {
    let is_mark = loose::rank_as_mark(Field { written: name, number: None }).is_some();
    is_mark || number(name).is_some() || trim(name) != name || holds_cells(name)
}

/// A JSON string in which nothing could end a cell, whichever separator its reader expects.
fn sealed(name: &str) -> String {
    let mut out = String::from('"');
    for character in name.chars() {
        if is_hidden(character) || "\"\\,;/.|&".contains(character) || character.is_whitespace() {
            out.push_str(&format!("\\u{:04x}", character as u32));
        } else {
            out.push(character);
        }
    }
    out + "\""
}

pub fn python(board: &Board, seals_all: bool) -> String {
    let empty = empty_mark(board, "None");
    let rows = table(board, ["    [", ", ", "],\n"], &|cell| match cell {
        Cell::Empty => empty.into(),
        _ => field(board, cell, &|_| seals_all, quote),
    });
    format!("[\n{rows}]\n")
}

pub fn csv(board: &Board, seals_all: bool) -> String {
    let empty = empty_mark(board, ".");
    let could_be_formula = |name: &str| {
        seals_all
            || !name.starts_with(char::is_alphanumeric)
            || name.contains(|mark| ";/\\\"".contains(mark) || is_hidden(mark))
    };
    table(board, ["", ",", "\n"], &|cell| match cell {
        Cell::Empty => empty.into(),
        _ => field(board, cell, &could_be_formula, |text| format!("\"{}\"", text.replace('"', "\"\""))),
    })
}

fn latex_text(text: &str) -> String {
    let mut out = String::from("\\textrm{");
    for character in text.chars() {
        match LATEX_ESCAPES.iter().find(|(special, _)| *special == character) {
            Some((_, escape)) => out.push_str(escape),
            None => out.push(character),
        }
    }
    out + "}"
}

/// Needs no package.
pub fn latex(board: &Board, seals_all: bool) -> String {
    let rows = table(board, ["  ", " & ", " \\\\ \\hline\n"], &|cell| match cell {
        Cell::Empty => "\\phantom{0}".into(),
        Cell::Wall => "\\rule{1.5ex}{1.5ex}".into(),
        _ => field(board, cell, &|name| seals_all || name.contains(is_hidden), latex_text),
    });
    format!("\\begin{{array}}{{|{}}} \\hline\n{rows}\\end{{array}}\n", "c|".repeat(board.size().cols()))
}
