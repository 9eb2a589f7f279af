//! Help for designers of block puzzles.

use serde::Serialize;
use slidelab_core::internal::{
    self as core,
    blocks::{self, Spare},
    limits,
    search::Metric,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Refusal, Setup, metric_for, random, send, setup},
};

/// Nothing if the goal cannot be reached.
#[wasm_bindgen(js_name = sparePieces)]
pub fn spare_pieces(
    given: Ts<Setup>,
    metric: Option<Ts<Metric>>,
    host: Host,
) -> Result<Option<Ts<Spare>>, Refusal> {
    let setup = setup(&given)?;
    let (metric, board) = (metric_for(&setup, metric)?, setup.try_into()?);
    host.run(|work| blocks::spare_pieces(&board, metric, work))?.as_ref().map(send).transpose()
}

#[derive(Serialize, Tsify)]
pub struct Harder {
    setup: Setup,
    /// The length of its shortest solution.
    length: usize,
}

impl From<&blocks::Harder> for Harder {
    fn from(found: &blocks::Harder) -> Self {
        Self { setup: Setup::from(&core::Setup::from(found.board.clone())), length: found.length }
    }
}

/// The hardest puzzle found in the time; nothing if no solvable one was. `Host.onInterim` hears each improvement.
#[wasm_bindgen]
pub fn harder(
    given: Ts<Setup>,
    metric: Option<Ts<Metric>>,
    seed: f64,
    milliseconds: Option<f64>,
    host: Host,
) -> Result<Option<Ts<Harder>>, Refusal> {
    let (setup, time) = (setup(&given)?, milliseconds.unwrap_or(1000.0 * limits::HARDER_SECONDS));
    let (metric, board) = (metric_for(&setup, metric)?, setup.try_into()?);
    let listener = |found: &blocks::Harder| host.interim(|| Harder::from(found));
    let best =
        host.run(|work| blocks::harder(&board, metric, &mut random(seed), &listener, &work.within(time)))?;
    best.map(|best| send(&Harder::from(&best))).transpose()
}
