//! The tiling with a given number, for paging through a small board's.
//!
//! Tilings are in dictionary order: at the first free cell, those with a flat domino come before those
//! with an upright one. Counting the first sort says which it is, so it takes one count for each domino.
//! Tested against exhaustive search.

use dashu_int::UBig;

use super::{
    count::{cost, count_exact},
    movable::TilingKind,
};
use crate::{
    Result, Work,
    dominoes::{Board, Cell},
    fact,
    grid::Direction,
};

/// Seconds for each cell of a board that even the cheapest count takes.
const SECONDS_PER_CELL: f64 = 1e-7;

/// The board finished by the tiling with this index, from 0, among those of a kind; none past the last.
///
/// ```
/// use slidelab_core::internal::{Work, dominoes::tilings::{TilingKind, nth}, text::dominoes::{read, write}};
/// let second = nth(&read("../..").unwrap(), TilingKind::Any, 1, &Work::default()).unwrap();
/// assert_eq!(write(&second.unwrap()), "^^/vv");
/// ```
pub fn nth(board: &Board, kind: TilingKind, index: u64, work: &Work) -> Result<Option<Board>> {
    afford(board, work)?;
    let (size, silent) = (board.size(), Work { listener: &|_| {}, ..*work });
    let count = |board: &Board| count_exact(board, &silent).map(|counts| counts.of(kind));
    let (mut board, mut index) = (board.clone(), UBig::from(index));
    if index >= count(&board)? {
        return Ok(None);
    }
    for cell in 0..size.cells() {
        let lay = |board: &mut Board, side| size.step(cell, side).is_some_and(|other| board.lay(cell, other));
        if lay(&mut board, Direction::Right) {
            work.report(fact!(FindingTiling), cell as f64 / size.cells() as f64);
            let flat = count(&board)?;
            if index >= flat {
                index -= flat;
                board.lift(cell);
            }
        }
        if board[cell] == Cell::Free {
            assert!(lay(&mut board, Direction::Down), "the counts leave a way to finish");
        }
    }
    Ok(Some(board))
}

fn afford(board: &Board, work: &Work) -> Result<()> {
    let free = board.cells().iter().filter(|&&cell| cell == Cell::Free).count();
    let each = cost(board, work)?.exact + SECONDS_PER_CELL * board.size().cells() as f64;
    // There is a count for each domino, of a board that is half finished on average.
    work.afford_seconds(each * free as f64 / 4.0, || fact!(TilingsWorkPage { cells: free }))
}
