//! Permutations and groups of tile boards.

use js_sys::{BigInt, Uint32Array};
use serde::Serialize;
use slidelab_core::internal::tiles::algebra::{self, Cycles, Permutation};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Setup, big, send, setup, unflatten},
};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WrittenPermutation {
    /// In cycle notation.
    text: String,
    /// The length of each cycle, and their cells end to end: what was on each is now on the next.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    lengths: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    swaps: usize,
    sign: i32,
    /// In decimal digits.
    order: String,
    moves_an_empty_cell: bool,
    has_shared_names: bool,
}

impl From<Permutation> for WrittenPermutation {
    fn from(permutation: Permutation) -> Self {
        let lengths: Vec<u32> = permutation.cycles().iter().map(|cycle| cycle.len() as u32).collect();
        Self {
            text: permutation.to_string(),
            lengths: lengths.as_slice().into(),
            cells: permutation.cycles().concat().as_slice().into(),
            swaps: permutation.swaps(),
            sign: permutation.sign(),
            order: permutation.order().to_string(),
            moves_an_empty_cell: permutation.moves_an_empty_cell(),
            has_shared_names: permutation.has_shared_names(),
        }
    }
}

/// From the goal to the board.
#[wasm_bindgen]
pub fn permutation(given: Ts<Setup>) -> Answer<WrittenPermutation> {
    send(&Permutation::of_position(&setup(&given)?.into_problem()?)?.into())
}

/// What the moves after the first `skipped` do.
#[wasm_bindgen(js_name = permutationOfMoves)]
pub fn permutation_of_moves(given: Ts<Setup>, moves: &[u32], skipped: usize) -> Answer<WrittenPermutation> {
    let (mut setup, moves) = (setup(&given)?, unflatten(moves));
    let (before, stretch) = moves.split_at(skipped.min(moves.len()));
    setup.play(before)?;
    send(&Permutation::of_moves(&setup.into_tiles()?.0, stretch)?.into())
}

/// The board that cycles make of the goal, with the left one done first.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Arranged {
    left_first: Layout,
    /// With the right one done first, if that differs.
    #[tsify(optional)]
    right_first: Option<Layout>,
}

#[wasm_bindgen]
pub fn arrange(given: Ts<Setup>, cycles: &str) -> Answer<Arranged> {
    let found = Cycles::read(cycles)?.arrange(setup(&given)?.into_problem()?.goal())?;
    send(&Arranged {
        left_first: Layout::from(&found.left_first),
        right_first: found.right_first.as_ref().map(Layout::from),
    })
}

#[derive(Serialize, Tsify)]
pub struct Group {
    /// A name such as `A8`, `C7` or `S4` for each room that can change, the largest first.
    factors: Vec<String>,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    order: BigInt,
}

#[wasm_bindgen]
pub fn group(given: Ts<Setup>, host: Host) -> Answer<Group> {
    let found = algebra::group(&setup(&given)?.into_tiles()?.0);
    let order = big(&host.run(|work| found.order.value(work))?);
    send(&Group { factors: found.factors.iter().map(ToString::to_string).collect(), order })
}
