//! Refusing solutions that are too long, before any work where distances alone show it.

use crate::{
    Error, Result, grouped, limits,
    tiles::{Board, Cell, Challenge},
};

pub fn too_long() -> Error {
    let limit = grouped(limits::MOVES);
    Error::limit(format!(
        "This board can be solved, but the solution found is over the limit of {limit} moves."
    ))
}

pub fn refuse_if_too_far(challenge: &Challenge) -> Result<()> {
    let size = challenge.start().size();
    let step = moves_per_step(challenge.start());
    let is_small = (size.cells() as u64) * (size.rows() + size.cols()) as u64 * step <= limits::MOVES as u64;
    let least = if is_small { 0 } else { least_moves(challenge) };
    if least * step <= limits::MOVES as u64 {
        return Ok(());
    }
    let need = if least > limits::MOVES as u64 {
        format!("that takes at least {}", grouped(least))
    } else {
        format!("the solution built here would take an estimated {} or more", grouped(least * step))
    };
    let limit = grouped(limits::MOVES);
    Err(Error::limit(format!("This board can be solved, but {need} moves, over the limit of {limit} moves.")))
}

/// On an open rectangle a lone empty cell goes round a tile for each of its steps. Elsewhere whole rows of
/// tiles may advance together.
fn moves_per_step(board: &Board) -> u64 {
    let is_open = board.cells().iter().all(|cell| cell.is_open());
    if is_open && board.empty_cells().count() == 1 { 3 } else { 1 }
}

/// The rows and the columns that tiles must cross. Twins are paired in order along each axis, which is the
/// cheapest pairing on a line.
pub fn least_moves(challenge: &Challenge) -> u64 {
    let along = |axis| {
        let (have, want) = (places(challenge.start(), axis), places(challenge.goal(), axis));
        have.into_iter().zip(want).map(|(from, to)| from.abs_diff(to)).sum::<u64>()
    };
    along(0) + along(1)
}

/// Each tile's label above its row (axis 0) or column (axis 1), sorted.
fn places(board: &Board, axis: usize) -> Vec<u64> {
    let place = |(cell, content): (usize, &Cell)| {
        let coordinates: [usize; 2] = board.size().row_col(cell).into();
        Some(u64::from(content.label()?.bits()) << 32 | coordinates[axis] as u64)
    };
    let mut places: Vec<u64> = board.cells().iter().enumerate().filter_map(place).collect();
    places.sort_unstable();
    places
}
