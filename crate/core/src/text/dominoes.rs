//! A domino board, one character a cell: `<>^/.Ov`.

use super::{
    escape::excerpt,
    source::{filled_lines, is_space, no_board, trim, uneven_row},
};
use crate::{
    Error, Result,
    dominoes::{Board, Cell},
    grid::{Direction, Size},
};

/// The first mark for a cell is the one that is written.
const MARKS: [(char, Cell); 11] = [
    ('.', Cell::Free),
    ('X', Cell::Wall),
    ('O', Cell::Hole),
    ('<', Cell::Half(Direction::Right)),
    ('>', Cell::Half(Direction::Left)),
    ('^', Cell::Half(Direction::Down)),
    ('v', Cell::Half(Direction::Up)),
    ('#', Cell::Wall),
    ('x', Cell::Wall),
    ('o', Cell::Hole),
    ('V', Cell::Half(Direction::Up)),
];

pub(super) fn cell_of(mark: char) -> Option<Cell> {
    MARKS.iter().find(|known| known.0 == mark).map(|known| known.1)
}

fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let rows = filled_lines(text).flat_map(|(line, text)| text.split('/').map(move |row| (line, trim(row))));
    rows.filter(|(_, row)| !row.is_empty())
}

/// Whether the text has no spaces and only domino characters.
pub(super) fn has_only_marks(text: &str) -> bool {
    rows(text).all(|(_, row)| row.chars().all(|mark| cell_of(mark).is_some()))
}

/// Whether the text shows something that only a domino board has.
pub(super) fn has_hole_or_domino(text: &str) -> bool {
    text.contains('O') || text.contains("<>") || (text.contains('^') && text.contains('v'))
}

/// Reads rows that are separated by new lines or `/`.
///
/// ```
/// use slidelab_core::text::dominoes::{read, write};
/// assert_eq!(write(&read("<>^\n#Ov").unwrap()), "<>^/XOv");
/// ```
pub fn read(text: &str) -> Result<Board> {
    fn marks(row: &str) -> impl Iterator<Item = char> {
        row.chars().filter(|&mark| !is_space(mark))
    }
    let (_, first) = rows(text).next().ok_or_else(no_board)?;
    let size = Size::new(rows(text).count(), marks(first).count())?;
    let mut cells = Vec::with_capacity(size.cells());
    for (index, (line, row)) in rows(text).enumerate() {
        for (col, mark) in marks(row).enumerate().take(size.cols() + 1) {
            cells.push(cell_of(mark).ok_or_else(|| unknown_mark(mark, index, col))?);
        }
        if cells.len() != (index + 1) * size.cols() {
            return Err(uneven_row(index + 1, line, marks(row).count(), size.cols()));
        }
    }
    Board::new(size, cells)
}

fn unknown_mark(mark: char, row: usize, col: usize) -> Error {
    Error::input(format!(
        "{} at row {}, column {} is not part of a domino board. Use . for a free cell, X for a wall, O for a \
         hole, and <> or ^ over v for a domino.",
        excerpt(mark.encode_utf8(&mut [0; 4])),
        row + 1,
        col + 1
    ))
}

/// The canonical form: one line, with `/` between rows.
pub fn write(board: &Board) -> String {
    let mark = |cell: &Cell| MARKS.iter().find(|known| known.1 == *cell).map(|known| known.0);
    let mut text = String::new();
    for row in board.cells().chunks(board.size().cols()) {
        text.extend(row.iter().filter_map(mark));
        text.push('/');
    }
    text.pop();
    text
}
