//! What shows why: the meter, inversions, cycles, the steps of a proof, and a repair.

use js_sys::Uint32Array;
use serde::Serialize;
use slidelab_core::internal::tiles::reach::{
    self,
    explain::{self, Meters, Step, Working},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Layout, Refusal, Setup, send, setup};

#[wasm_bindgen]
pub fn meters(given: Ts<Setup>) -> Answer<Meters> {
    send(&explain::meters(&setup(&given)?.into_problem()?))
}

#[derive(Serialize, Tsify)]
pub struct Inversions {
    /// For each cell, how many later tiles the goal puts before its tile.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    counts: Uint32Array,
    working: Working,
}

#[wasm_bindgen]
pub fn inversions(given: Ts<Setup>) -> Answer<Inversions> {
    let explain::Inversions { counts, working } = explain::inversions(&setup(&given)?.into_problem()?);
    send(&Inversions { counts: counts.as_slice().into(), working })
}

/// The cells whose tiles are inverted with the tile on `cell`. Those after it make up its count.
#[wasm_bindgen(js_name = inversionPairs)]
pub fn inversion_pairs(given: Ts<Setup>, cell: usize) -> Result<Vec<u32>, Refusal> {
    Ok(explain::inversion_pairs(&setup(&given)?.into_problem()?, cell))
}

#[derive(Serialize, Tsify)]
pub struct Cycles {
    /// All the cycles, end to end. What stands on a cell belongs on the next of its cycle.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    /// Where each cycle ends in `cells`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    ends: Uint32Array,
    /// The swaps that sort them all, empty cells counted as tiles.
    swaps: usize,
}

#[wasm_bindgen]
pub fn cycles(given: Ts<Setup>) -> Answer<Cycles> {
    let found = explain::cycles(&setup(&given)?.into_problem()?);
    send(&Cycles {
        cells: found.cells.as_slice().into(),
        ends: found.ends.as_slice().into(),
        swaps: found.swaps(),
    })
}

#[derive(Serialize, Tsify)]
pub struct Steps(Vec<Step>);

#[wasm_bindgen]
pub fn why(given: Ts<Setup>, offers_repair: bool) -> Answer<Steps> {
    send(&Steps(explain::why(&setup(&given)?.into_problem()?, offers_repair)))
}

#[derive(Serialize, Tsify)]
pub struct Repair {
    /// The board after the swaps.
    board: Layout,
    /// Pairs of cells, end to end, to be swapped one pair after another.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    swaps: Uint32Array,
    text: slidelab_core::internal::Fact,
}

#[wasm_bindgen]
pub fn repair(given: Ts<Setup>) -> Answer<Repair> {
    let problem = setup(&given)?.into_problem()?;
    let found = reach::repair(&problem);
    let text = explain::describe_repair(&problem, &found);
    send(&Repair { board: Layout::from(&found.board), swaps: found.swaps.as_flattened().into(), text })
}
