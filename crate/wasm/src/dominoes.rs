//! Domino tilings.

use dashu_int::UBig;
use js_sys::{BigInt, Uint32Array};
use serde::Serialize;
use slidelab_core::{
    Error,
    dominoes::{
        Board,
        tilings::{self, Cost, Counts, Kind, Method, ObstacleKind},
    },
    math::modular::kernels,
    random::seeded,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Refusal, Setup, big, flatten, receive, send, setup},
};

fn board(given: &Ts<Setup>) -> Result<Board, Error> {
    setup(given)?.into_dominoes()
}

/// The ways to finish a domino board.
#[derive(Serialize, Tsify)]
pub struct TilingCounts {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    tilings: BigInt,
    /// Those in which some domino can slide.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    movable: BigInt,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "bigint")]
    frozen: BigInt,
    method: Method,
}

impl<T: Into<UBig>> From<Counts<T>> for TilingCounts {
    fn from(Counts { all, movable, frozen, method }: Counts<T>) -> Self {
        let [tilings, movable, frozen] = [all, movable, frozen].map(|count| big(&count.into()));
        Self { tilings, movable, frozen, method }
    }
}

/// In full, or else modulo 1,000,000,007.
#[wasm_bindgen(js_name = countTilings)]
pub fn count_tilings(given: Ts<Setup>, exact: bool, host: Host) -> Answer<TilingCounts> {
    let board = board(&given)?;
    send(&if exact {
        host.run(|work| tilings::count_exact(&board, work))?.into()
    } else {
        host.run(|work| tilings::count_modular(&board, work))?.into()
    })
}

#[wasm_bindgen(js_name = tilingsCost)]
pub fn tilings_cost(given: Ts<Setup>, host: Host) -> Answer<Cost> {
    let board = board(&given)?;
    send(&host.run(|work| tilings::cost(&board, work))?)
}

/// The common logarithm of the number of tilings; `-Infinity` if there are none.
#[wasm_bindgen(js_name = tilingsMagnitude)]
pub fn tilings_magnitude(given: Ts<Setup>, host: Host) -> Result<f64, Refusal> {
    let board = board(&given)?;
    Ok(host.run(|work| tilings::magnitude(&board, work))?)
}

/// Why a board cannot be finished: each of `cells` needs its own partner among the fewer `partners`.
#[derive(Serialize, Tsify)]
pub struct Obstacle {
    kind: ObstacleKind,
    text: String,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    partners: Uint32Array,
}

/// Nothing if the board can be finished.
#[wasm_bindgen(js_name = tilingObstacle)]
pub fn tiling_obstacle(given: Ts<Setup>) -> Result<Option<Ts<Obstacle>>, Refusal> {
    let send_obstacle = |tilings::Obstacle { kind, text, cells, partners }| {
        send(&Obstacle { kind, text, cells: cells[..].into(), partners: partners[..].into() })
    };
    tilings::obstacle(&board(&given)?).map(send_obstacle).transpose()
}

type Finished = Result<Option<Ts<Layout>>, Refusal>;

fn send_finished(board: Option<Board>) -> Finished {
    board.map(|board| send(&Layout::from(&board))).transpose()
}

/// The board finished uniformly at random; nothing if it has no tiling of that kind.
#[wasm_bindgen(js_name = randomTiling)]
pub fn random_tiling(given: Ts<Setup>, kind: Ts<Kind>, seed: f64, host: Host) -> Finished {
    let (board, kind) = (board(&given)?, receive(&kind)?);
    send_finished(host.run(|work| tilings::sample(&board, kind, &mut seeded(seed as u64), work))?)
}

/// The board finished by its tiling of that index, from 0; nothing past the last.
#[wasm_bindgen(js_name = nthTiling)]
pub fn nth_tiling(given: Ts<Setup>, kind: Ts<Kind>, index: f64, host: Host) -> Finished {
    let (board, kind) = (board(&given)?, receive(&kind)?);
    send_finished(host.run(|work| tilings::nth(&board, kind, index as u64, work))?)
}

/// From, to, from, to…: each `from` is a cell that the hole can reach, and `to` is the cell that it
/// comes from. Nothing unless the board has exactly one hole.
#[wasm_bindgen(js_name = holeTree)]
pub fn hole_tree(given: Ts<Setup>) -> Result<Option<Uint32Array>, Refusal> {
    Ok(tilings::hole_tree(&board(&given)?).map(|moves| flatten(&moves)))
}

/// For the package's tests: the name of a vector kernel that differs from its portable twin.
#[wasm_bindgen(js_name = kernelDisagreement)]
pub fn kernel_disagreement(seed: u32) -> Option<String> {
    kernels::disagreement(seed.into()).map(String::from)
}
