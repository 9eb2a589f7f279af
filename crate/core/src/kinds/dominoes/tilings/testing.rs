//! Boards to test on, and the exhaustive search that the other methods are held to.

use rand::RngExt;

use super::{
    TilingKind,
    push_relabel::{self, SINGLE},
    region::Region,
};
use crate::{
    Work,
    dominoes::{Board, Cell},
    grid::{Direction, Size},
    random::Random,
};

pub const KINDS: [TilingKind; 3] = [TilingKind::Any, TilingKind::Movable, TilingKind::Frozen];

pub fn shaped(rows: usize, cols: usize, mut cell: impl FnMut(usize, usize) -> Cell) -> Board {
    let cells = (0..rows * cols).map(|index| cell(index / cols, index % cols)).collect();
    Board::new(Size::new(rows, cols).unwrap(), cells).unwrap()
}

pub fn aztec(order: usize) -> Board {
    let out = |line: usize| (2 * line + 1).abs_diff(2 * order);
    shaped(
        2 * order,
        2 * order,
        |row, col| if out(row) + out(col) <= 2 * order { Cell::Free } else { Cell::Wall },
    )
}

pub(super) fn region(board: &Board) -> Option<Region> {
    Region::new(board.free_grid(), &Work::default()).unwrap()
}

/// Walls, holes and laid dominoes at random. Most such boards have no tiling.
pub fn any_board(random: &mut Random, rows: usize, cols: usize) -> Board {
    let density = random.random_range(0..8);
    let mut board = shaped(rows, cols, |_, _| match random.random_ratio(density, 32) {
        true => [Cell::Wall, Cell::Hole][random.random_range(0..2)],
        false => Cell::Free,
    });
    (0..random.random_range(0..3)).for_each(|_| lay_anywhere(&mut board, random));
    board
}

/// Lays a domino at a random place, if it fits there.
pub fn lay_anywhere(board: &mut Board, random: &mut Random) {
    let cell = random.random_range(0..board.size().cells());
    if let Some(other) = board.size().step(cell, Direction::ALL[random.random_range(0..4)]) {
        let _ = board.lay(cell, other);
    }
}

/// The same, with holes in place of the cells that cannot be covered.
pub fn tileable_board(random: &mut Random, rows: usize, cols: usize) -> Board {
    let board = any_board(random, rows, cols);
    let grid = board.free_grid();
    let mates =
        push_relabel::maximum_matching(&grid, &push_relabel::colours(&grid), &Work::default()).unwrap();
    let is_left_over = |cell| grid.is_open(cell) && mates[cell] == SINGLE;
    shaped(
        rows,
        cols,
        |row, col| if is_left_over(row * cols + col) { Cell::Hole } else { board[row * cols + col] },
    )
}

pub fn small_board(random: &mut Random) -> Board {
    let (rows, cols) = (random.random_range(1..=6), random.random_range(1..=6));
    if random.random_ratio(1, 3) { any_board(random, rows, cols) } else { tileable_board(random, rows, cols) }
}

/// Every way to finish a board, in dictionary order.
pub fn every_tiling(board: &Board, kind: TilingKind) -> Vec<Board> {
    let Some(cell) = board.cells().iter().position(|&cell| cell == Cell::Free) else {
        let is_wanted = kind == TilingKind::Any || (kind == TilingKind::Frozen) == board.moves().is_empty();
        return Vec::from_iter(is_wanted.then(|| board.clone()));
    };
    let others =
        [Direction::Right, Direction::Down].into_iter().filter_map(|side| board.size().step(cell, side));
    let laid = others.filter_map(|other| {
        let mut next = board.clone();
        next.lay(cell, other).then_some(next)
    });
    laid.flat_map(|next| every_tiling(&next, kind)).collect()
}
