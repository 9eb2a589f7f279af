//! Movable and frozen tilings.
//!
//! A tiling is movable when it has a domino on a *slide*: two cells in line with a hole, next to it. So
//! the frozen ones are the tilings of the graph without those edges.
//!
//! ```text
//!   O<>    movable        O^    frozen
//!                         Xv
//! ```

use super::region::Region;
use crate::{
    Result, Work,
    dominoes::Board,
    grid::{Direction, Grid},
};

/// Which tilings are meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum TilingKind {
    Any,
    /// At least one domino can slide.
    Movable,
    Frozen,
}

/// The slides that are edges of a graph, each as the cell next to the hole and the way on from there.
pub fn slides(board: &Board, grid: &Grid) -> Vec<(usize, Direction)> {
    let slide = |hole, side| {
        let near = board.size().step(hole, side)?;
        grid.neighbour(near, side).map(|_| (near, side))
    };
    board
        .holes()
        .flat_map(|hole| Direction::ALL.into_iter().filter_map(move |side| slide(hole, side)))
        .collect()
}

/// The frozen tilings among a board's tilings, `all`.
pub fn frozen(board: &Board, all: &Region, work: &Work) -> Result<Option<Region>> {
    if !board.moves().is_empty() {
        return Ok(None);
    }
    let mut grid = all.grid.clone();
    slides(board, &all.grid).into_iter().for_each(|(near, side)| grid.cut(near, side));
    Region::new(grid, work)
}

/// Whether any of a board's tilings, `all`, is movable.
pub fn can_move(board: &Board, all: &Region) -> bool {
    !board.moves().is_empty() || !slides(board, &all.grid).is_empty()
}
