//! slidy's shortest-way solver for the 15-puzzle, behind two plain exports.

use std::cell::RefCell;

use slidy::{
    puzzle::puzzle::Puzzle,
    solver::{Solver4x4Stm, solver::Solver},
};

thread_local! {
    static SOLVER: RefCell<Solver4x4Stm> = RefCell::default();
}

/// Builds the solver's tables.
#[unsafe(no_mangle)]
pub extern "C" fn prepare() {
    SOLVER.with(|_| {});
}

/// The fewest moves to the goal with the empty cell last, or -1 if there is no way. `tiles` holds four bits a
/// cell, the first cell lowest, and 0 for the empty one.
#[unsafe(no_mangle)]
pub extern "C" fn shortest_length(tiles: u64) -> i32 {
    let row = |row: u64| (0..4).map(|col| tiles >> (16 * row + 4 * col) & 15).collect();
    let Ok(puzzle) = Puzzle::new_from_grid((0..4).map(row).collect()) else { return -1 };
    SOLVER.with_borrow_mut(|solver| solver.solve(&puzzle)).map_or(-1, |moves| moves.len_stm() as i32)
}
