//! What is worth saying of a board that was read: what looks like a slip, and how else it could be meant.

use std::collections::BTreeMap;

use super::tally::LabelCounts;
use crate::{
    Fact, Value, fact,
    grid::Direction,
    kinds::tiles::{Board, Cell},
    limits,
    math::Flood,
    text::{Choice, escape::excerpt},
};

pub fn slips(board: &Board) -> impl Iterator<Item = Fact> {
    let (tally, size) = (LabelCounts::of_board(board), board.size());
    // Beside walls or a second empty cell, a gap in the numbers is usual.
    let slip = tally.slip(tally.tiles() + 1 == size.cells());
    let is_full = !board.has_empty_cell();
    let side = size.cells().isqrt();
    let row =
        (size.rows() == 1 && side > 2 && side * side == size.cells()).then(|| fact!(SlipOneRow { side }));
    slip.into_iter().chain(is_full.then(|| fact!(SlipNoEmptyCell))).chain(row)
}

/// Whether cells of one letter could each be one piece: there are five such or more, and a large one or five long
/// ones among them.
pub fn could_be_blocks(board: &Board) -> bool {
    const PIECES: usize = 5;
    let size = board.size();
    if board.names().len() < PIECES || size.cells() > limits::BLOCK_CELLS {
        return false;
    }
    let mut pieces = BTreeMap::<_, Vec<usize>>::new();
    for (cell, content) in board.cells().enumerate() {
        content.label().into_iter().for_each(|label| pieces.entry(label.bits()).or_default().push(cell));
    }
    let mut flood = Flood::new(size.cells());
    let is_connected = |cells: &Vec<usize>| {
        let alike = |cell: usize| {
            let beside = Direction::ALL.into_iter().filter_map(move |side| size.step(cell, side));
            beside.filter(move |&other| board.cell(other) == board.cell(cell))
        };
        flood.fill([cells[0]], alike);
        flood.reached().count() == cells.len()
    };
    let at_least = |length| pieces.values().filter(|cells| cells.len() >= length).count();
    (at_least(3) > 0 || at_least(2) >= PIECES) && pieces.values().all(is_connected)
}

/// Klotski's frame, with its two empty cells and its square, and few labels. Programs number its blocks by shape.
pub fn is_klotski_by_types(board: &Board) -> bool {
    let (size, cells) = (board.size(), Vec::from_iter(board.cells()));
    let is_square = |cell: usize| {
        let alike = Vec::from_iter((0..cells.len()).filter(|&other| cells[other] == cells[cell]));
        alike == [0, 1, size.cols(), size.cols() + 1].map(|step| cell + step)
    };
    let is_frame = matches!((size.rows(), size.cols()), (5, 4) | (4, 5)) && board.empty_cells().count() == 2;
    is_frame && !could_be_blocks(board) && (0..cells.len()).any(is_square)
}

pub fn shape(rows: usize, cols: usize) -> Choice {
    Choice::of(fact!(Size { rows, columns: cols }), |it| (it.rows, it.cols) = (Some(rows), Some(cols)))
}

/// The four squarest rectangles of so many cells, but for the one with `rows_now` rows.
pub fn other_shapes(cells: usize, rows_now: usize) -> Vec<Choice> {
    let sides = (2..=cells.isqrt()).rev().filter(|&side| cells.is_multiple_of(side));
    let rows =
        sides.flat_map(|side| [Some(side), Some(cells / side).filter(|&other| other != side)]).flatten();
    rows.filter(|&rows| rows != rows_now).take(4).map(|rows| shape(rows, cells / rows)).collect()
}

/// Whatever else on a board could have been meant as its empty cell. Where the text has a 0, the tiles may count
/// from that, and the highest number be the empty cell.
pub fn other_marks(board: &Board, has_zero: bool) -> Vec<Choice> {
    let numbers = || board.cells().filter_map(|cell| cell.label()?.number());
    let ends =
        [numbers().min().filter(|&least| least == 0), numbers().max().filter(|&most| most > 0 && has_zero)];
    let names = board.names().iter().filter(|_| board.names().len() <= 2).cloned();
    let wall = (board.cells().filter(|&cell| cell == Cell::Wall).count() == 1).then(|| "#".into());
    let marks = ends.into_iter().flatten().map(|number| number.to_string()).chain(names).chain(wall);
    marks
        .map(|mark| Choice::of(fact!(ChoiceEmptyMark { mark: shown(&mark) }), |it| it.empty = Some(mark)))
        .collect()
}

/// A mark as a message shows it: in quotes, unless it is a number.
pub fn shown(mark: &str) -> Value {
    if mark.parse::<i32>().is_ok() { mark.into() } else { excerpt(mark).into() }
}
