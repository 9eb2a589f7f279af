//! A repair in one sentence.

use super::words::label;
use crate::{
    Fact, fact,
    tiles::{Cell, Problem, reach::Repair},
};

/// Names the tiles of up to three swaps, and only counts more.
pub fn describe_repair(problem: &Problem, repair: &Repair) -> Fact {
    let count = repair.swaps.len();
    if count == 0 {
        return fact!(RepairNotNeeded);
    } else if count > 3 {
        return fact!(RepairManySwaps { count });
    }
    let mut board = problem.start().clone();
    // Each swap names what stands on its cells after the swaps before it, a tile first.
    let mut swaps = repair.swaps.iter().map(|&[a, b]| {
        let (a, b) = (a as usize, b as usize);
        let (tile, other) = if board.cell(a) == Cell::Empty { (b, a) } else { (a, b) };
        let named = (label(&board, tile), label(&board, other), board.cell(other) == Cell::Empty);
        board.swap(a, b);
        named
    });
    let [(tile1, other1, empty1), (tile2, other2, empty2), (tile3, other3, empty3)] =
        std::array::from_fn(|_| swaps.next().unwrap_or_default());
    match count {
        1 => fact!(RepairOneSwap { tile1, other1, empty1 }),
        2 => fact!(RepairTwoSwaps { tile1, other1, empty1, tile2, other2, empty2 }),
        _ => fact!(RepairThreeSwaps { tile1, other1, empty1, tile2, other2, empty2, tile3, other3, empty3 }),
    }
}
