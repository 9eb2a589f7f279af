//! What is worth saying of a board that was read: what looks like a slip, and how else it could be meant.

use super::tally::Tally;
use crate::{
    kinds::tiles::{Board, Cell},
    text::{Choice, ReadOptions, escape::excerpt},
};

pub fn slips(board: &Board) -> impl Iterator<Item = String> {
    let (tally, size) = (Tally::of_board(board), board.size());
    // Beside walls or a second empty cell, a gap in the numbers is usual.
    let slip = tally.slip(tally.tiles() + 1 == size.cells());
    let is_full = !board.cells().contains(&Cell::Empty);
    let side = size.cells().isqrt();
    let row = (size.rows() == 1 && side > 2 && side * side == size.cells())
        .then(|| format!("This was read as one row. For {side} × {side}, put a / between the rows."));
    slip.into_iter()
        .chain(is_full.then(|| "The board has no empty cell, so nothing can move.".into()))
        .chain(row)
}

pub fn shape(rows: usize, cols: usize, options: &ReadOptions) -> Choice {
    Choice::new(
        format!("{rows} × {cols}"),
        ReadOptions { rows: Some(rows), cols: Some(cols), ..options.clone() },
    )
}

/// The four squarest rectangles of so many cells, but for the one with `rows_now` rows.
pub fn other_shapes(cells: usize, rows_now: usize, options: &ReadOptions) -> Vec<Choice> {
    let sides = (2..=cells.isqrt()).rev().filter(|&side| cells.is_multiple_of(side));
    let rows =
        sides.flat_map(|side| [Some(side), Some(cells / side).filter(|&other| other != side)]).flatten();
    rows.filter(|&rows| rows != rows_now).take(4).map(|rows| shape(rows, cells / rows, options)).collect()
}

/// Whatever else on a board could have been meant as its empty cell. Where the text has a 0, the tiles may count
/// from that, and the highest number be the empty cell.
pub fn other_marks(board: &Board, has_zero: bool, options: &ReadOptions) -> Vec<Choice> {
    let numbers = || board.cells().iter().filter_map(|cell| cell.label()?.number());
    let ends =
        [numbers().min().filter(|&least| least == 0), numbers().max().filter(|&most| most > 0 && has_zero)];
    let names = board.names().iter().filter(|_| board.names().len() <= 2).cloned();
    let wall = (board.cells().iter().filter(|&&cell| cell == Cell::Wall).count() == 1).then(|| "#".into());
    let marks = ends.into_iter().flatten().map(|number| number.to_string()).chain(names).chain(wall);
    marks
        .map(|mark| {
            Choice::new(
                format!("{} is empty", shown(&mark)),
                ReadOptions { empty: Some(mark), ..options.clone() },
            )
        })
        .collect()
}

/// A mark as a sentence shows it.
pub fn shown(mark: &str) -> String {
    if mark.parse::<i32>().is_ok() { mark.into() } else { excerpt(mark) }
}
