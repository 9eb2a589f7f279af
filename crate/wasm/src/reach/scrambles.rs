//! Random positions. A seed is any whole number, and gives the same result on every machine.

use slidelab_core::{
    kinds::Mode,
    tiles::{Board, reach},
};
use tsify::Ts;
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
