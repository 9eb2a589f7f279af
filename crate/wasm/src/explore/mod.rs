//! Searches over a board's positions, for tiles and laid dominoes alike.

mod map;
mod tours;

use serde::Serialize;
use slidelab_core::{
    self as core,
    explore::{self, Extent},
    tiles::{Goal, reach},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Setup, random, send, setup},
};

/// Linear for tiles; a search for dominoes.
#[wasm_bindgen]
pub fn extent(given: Ts<Setup>, host: Host) -> Answer<Extent> {
    send(&host.run(|work| explore::extent(&setup(&given)?, work))?)
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Distances {
    /// How many positions lie 0, 1, 2… moves away.
    counts: Vec<u32>,
    /// Some of the farthest.
    hardest: Vec<Layout>,
    is_from_goal: bool,
}

/// From the board; or, with `prefers_goal`, from its goal if it can reach that.
#[wasm_bindgen]
pub fn distances(given: Ts<Setup>, prefers_goal: bool, host: Host) -> Answer<Distances> {
    let setup = setup(&given)?;
    let challenge =
        prefers_goal.then(|| setup.clone().into_challenge().ok()).flatten().filter(reach::is_solvable);
    let goal = challenge.map(|challenge| core::Setup::Tiles(challenge.goal().clone(), Goal::default()));
    let explore::Distances { counts, hardest } =
        host.run(|work| explore::distances(goal.as_ref().unwrap_or(&setup), work))?;
    send(&Distances {
        counts,
        hardest: hardest.iter().map(Layout::from).collect(),
        is_from_goal: goal.is_some(),
    })
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Away {
    board: Layout,
    /// The moves asked for, or fewer if no position is that far.
    moves: usize,
    /// Whether the shortest way has just that many moves. Otherwise it may have fewer.
    is_exact: bool,
}

#[wasm_bindgen(js_name = movesAway)]
pub fn moves_away(given: Ts<Setup>, moves: f64, seed: f64) -> Answer<Away> {
    let away = explore::moves_away(&setup(&given)?, moves as usize, &mut random(seed))?;
    send(&Away { board: Layout::from(&away.position), moves: away.moves, is_exact: away.is_exact })
}
