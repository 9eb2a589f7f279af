//! What moves do, on any kind of board, so that the page needs no rule.

use js_sys::Uint32Array;
use slidelab_core::internal::search::Metric;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::wire::{Refusal, Setup, flatten, metric_for, setup, unflatten};

#[wasm_bindgen(js_name = hasGoal)]
pub fn has_goal(given: Ts<Setup>) -> Result<bool, Refusal> {
    Ok(setup(&given)?.has_goal())
}

/// False where there is no goal.
#[wasm_bindgen(js_name = isAtGoal)]
pub fn is_at_goal(given: Ts<Setup>) -> Result<bool, Refusal> {
    Ok(setup(&given)?.is_at_goal())
}

/// How many moves some steps make up. Any position of the puzzle will do as the setup.
#[wasm_bindgen(js_name = moveCount)]
pub fn move_count(given: Ts<Setup>, steps: &[u32], metric: Option<Ts<Metric>>) -> Result<usize, Refusal> {
    let setup = setup(&given)?;
    Ok(setup.length(&unflatten(steps), metric_for(&setup, metric)?))
}

/// For each move that some steps make up, how many steps have been made at its end.
#[wasm_bindgen(js_name = moveEnds)]
pub fn move_ends(given: Ts<Setup>, steps: &[u32], metric: Option<Ts<Metric>>) -> Result<Vec<u32>, Refusal> {
    let (setup, steps, mut made) = (setup(&given)?, unflatten(steps), 0);
    let end = |whole: &[_]| {
        made += whole.len() as u32;
        made
    };
    Ok(setup.grouping(metric_for(&setup, metric)?).moves(&steps).map(end).collect())
}

/// The steps by which the part of a piece on `held` follows a finger to `target`, or as near as it can get.
#[wasm_bindgen]
pub fn follow(given: Ts<Setup>, held: usize, target: usize) -> Result<Uint32Array, Refusal> {
    Ok(flatten(&setup(&given)?.follow(held, target)))
}

/// Before, after, before, after…: each cell of a piece that some moves from the setup take elsewhere.
#[wasm_bindgen]
pub fn shifts(given: Ts<Setup>, moves: &[u32]) -> Result<Uint32Array, Refusal> {
    Ok(flatten(&setup(&given)?.shifts(&unflatten(moves))?))
}

/// The cells of the piece on a cell; none if there is no piece.
#[wasm_bindgen]
pub fn piece(given: Ts<Setup>, cell: usize) -> Result<Vec<u32>, Refusal> {
    let setup = setup(&given)?;
    let cells = if cell < setup.size().cells() { setup.piece(cell) } else { Vec::new() };
    Ok(cells.into_iter().map(|cell| cell as u32).collect())
}
