//! Domino tilings.

use dashu_int::UBig;
use js_sys::{BigInt, Uint32Array};
use serde::Serialize;
use slidelab_core::internal::{
    Error, Fact,
    dominoes::{
        self, Board,
        tilings::{self, Counts, ObstacleKind, Summary, TilingKind, TilingMethod},
    },
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Refusal, Setup, big, flatten, random, receive, send, setup},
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
    method: TilingMethod,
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

/// Why a board cannot be finished: each of `cells` needs its own partner among the fewer `partners`.
#[derive(Serialize, Tsify)]
pub struct Obstacle {
    kind: ObstacleKind,
    text: Fact,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    partners: Uint32Array,
}

impl From<tilings::Obstacle> for Obstacle {
    fn from(tilings::Obstacle { kind, text, cells, partners }: tilings::Obstacle) -> Self {
        Self { kind, text, cells: cells[..].into(), partners: partners[..].into() }
    }
}

/// Nothing if the board can be finished.
#[wasm_bindgen(js_name = tilingObstacle)]
pub fn tiling_obstacle(given: Ts<Setup>) -> Result<Option<Ts<Obstacle>>, Refusal> {
    tilings::obstacle(&board(&given)?).map(|obstacle| send(&obstacle.into())).transpose()
}

/// The fullest answer that is cheap. `residues` are modulo 1,000,000,007.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum TilingSummary {
    Impossible {
        obstacle: Obstacle,
    },
    Exact {
        counts: TilingCounts,
        residues: TilingCounts,
    },
    #[serde(rename_all = "camelCase")]
    Rough {
        residues: TilingCounts,
        /// The common logarithm of the number of all tilings.
        log10: Option<f64>,
        /// Infinite if the exact count would be refused.
        exact_seconds: f64,
    },
}

#[wasm_bindgen(js_name = summariseTilings)]
pub fn summarise_tilings(given: Ts<Setup>, host: Host) -> Answer<TilingSummary> {
    let board = board(&given)?;
    send(&match host.run(|work| tilings::summarise(&board, work))? {
        Summary::Impossible(obstacle) => TilingSummary::Impossible { obstacle: obstacle.into() },
        Summary::Exact(counts) => {
            TilingSummary::Exact { residues: counts.residues().into(), counts: counts.into() }
        }
        Summary::Rough { residues, log10, exact_seconds } => {
            TilingSummary::Rough { residues: residues.into(), log10, exact_seconds }
        }
    })
}

type Finished = Result<Option<Ts<Layout>>, Refusal>;

fn send_finished(board: Option<Board>) -> Finished {
    board.map(|board| send(&Layout::from(&slidelab_core::internal::Setup::from(board)))).transpose()
}

/// The board finished uniformly at random; nothing if it has no tiling of that kind.
#[wasm_bindgen(js_name = randomTiling)]
pub fn random_tiling(given: Ts<Setup>, kind: Ts<TilingKind>, seed: f64, host: Host) -> Finished {
    let (board, kind) = (board(&given)?, receive(&kind)?);
    send_finished(host.run(|work| tilings::sample(&board, kind, &mut random(seed), work))?)
}

/// The board finished by its tiling of that index, from 0; nothing past the last.
#[wasm_bindgen(js_name = nthTiling)]
pub fn nth_tiling(given: Ts<Setup>, kind: Ts<TilingKind>, index: f64, host: Host) -> Finished {
    let (board, kind) = (board(&given)?, receive(&kind)?);
    send_finished(host.run(|work| tilings::nth(&board, kind, index as u64, work))?)
}

/// The cells that a hole can reach.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct HoleReach {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    cells: Uint32Array,
    /// From, to, from, to…: the move that first brings a hole to each `from`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    arrivals: Uint32Array,
    /// If not, there may be more cells.
    is_complete: bool,
}

#[wasm_bindgen(js_name = holeReach)]
pub fn hole_reach(given: Ts<Setup>) -> Answer<HoleReach> {
    let reach = dominoes::hole_reach(&board(&given)?)?;
    send(&HoleReach {
        cells: reach.cells[..].into(),
        arrivals: flatten(&reach.arrivals),
        is_complete: reach.is_complete,
    })
}

#[wasm_bindgen(js_name = isBareRegion)]
pub fn is_bare_region(text: &str) -> bool {
    dominoes::text::is_bare_region(text)
}

/// Whether it has dominoes and no free cell.
#[wasm_bindgen(js_name = isLaid)]
pub fn is_laid(given: Ts<Setup>) -> Result<bool, Refusal> {
    let board = board(&given)?;
    Ok(board.is_laid() && (0..board.size().cells()).any(|cell| board.partner(cell).is_some()))
}
