//! Random positions. A seed is any whole number, and gives the same result on every machine.

use serde::Serialize;
use slidelab_core::tiles::reach::{
    self,
    explain::{self, Reason},
};
use slidelab_core::{kinds::Mode, tiles::Board};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Layout, Setup, random, send, setup};

impl From<&Board> for Layout {
    fn from(board: &Board) -> Self {
        Self::new(Mode::Tiles, board.layout())
    }
}

/// Uniform over all arrangements of the movable tiles and the empty cells.
#[wasm_bindgen(js_name = anyArrangement)]
pub fn any_arrangement(given: Ts<Setup>, seed: f64) -> Answer<Layout> {
    let (board, _) = setup(&given)?.into_tiles()?;
    send(&Layout::from(&reach::any_arrangement(&board, &mut random(seed))))
}

#[derive(Serialize, Tsify)]
pub struct Exercise {
    board: Layout,
    reason: Reason,
}

#[derive(Serialize, Tsify)]
pub struct Exercises(Vec<Exercise>);

/// Boards for a worksheet, of which about half can reach the setup's goal.
#[wasm_bindgen]
pub fn exercises(given: Ts<Setup>, count: usize, seed: f64) -> Answer<Exercises> {
    let challenges = reach::exercises(&setup(&given)?.into_challenge()?, count, &mut random(seed))?;
    let keyed =
        challenges.iter().map(|one| Exercise { board: one.start().into(), reason: explain::reason(one) });
    send(&Exercises(keyed.collect()))
}
