//! Thorough tests.

use js_sys::Uint32Array;
use serde::Serialize;
use slidelab_core::{
    explore::tours::{self, Plan, TestMethod},
    random::seeded,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, flatten, send, setup, unflatten},
};

/// A huge number, known in up to three ways.
#[derive(Serialize, Tsify)]
pub struct Amount {
    /// Modulo 1,000,000,007.
    residue: u32,
    log10: Option<f64>,
    digits: Option<String>,
}

impl From<tours::Amount> for Amount {
    fn from(tours::Amount { residue, log10, exact }: tours::Amount) -> Self {
        Self { residue, log10, digits: exact.map(|exact| exact.to_string()) }
    }
}

/// The number of shortest thorough tests, and its three factors.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TestCount {
    positions: f64,
    moves: f64,
    method: TestMethod,
    tests: Amount,
    trees: Amount,
    first_moves: Amount,
    exit_orders: Amount,
}

#[wasm_bindgen(js_name = countTests)]
pub fn count_tests(given: Ts<Setup>, is_exact: bool, host: Host) -> Answer<TestCount> {
    let setup = setup(&given)?;
    let count = host.run(|work| Plan::new(&setup, work)?.count(is_exact, work))?;
    send(&TestCount {
        positions: count.census.positions as f64,
        moves: count.census.moves as f64,
        method: count.method,
        tests: count.tests.into(),
        trees: count.trees.into(),
        first_moves: count.first_moves.into(),
        exit_orders: count.exit_orders.into(),
    })
}

/// A uniformly random shortest test: from, to, from, to…
#[wasm_bindgen(js_name = randomTest)]
pub fn random_test(given: Ts<Setup>, seed: f64, host: Host) -> Result<Uint32Array, Refusal> {
    let (setup, mut random) = (setup(&given)?, seeded(seed as i64 as u64));
    Ok(flatten(&host.run(|work| tours::random_test(&setup, &mut random, work))?))
}

/// How far some moves have come as a thorough test.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WalkReport {
    /// How many different moves were made, of `total`.
    used: usize,
    total: usize,
    /// The index of the first move that had been made before.
    first_repeat: Option<usize>,
    /// The moves from the walk's end that are still to be made: from, to, from, to…
    #[serde(with = "serde_wasm_bindgen::preserve")]
    unused_exits: Uint32Array,
}

#[wasm_bindgen(js_name = checkWalk)]
pub fn check_walk(given: Ts<Setup>, moves: &[u32], host: Host) -> Answer<WalkReport> {
    let setup = setup(&given)?;
    let tours::WalkReport { used, total, first_repeat, unused_exits } =
        host.run(|work| tours::check_walk(&setup, &unflatten(moves), work))?;
    send(&WalkReport { used, total, first_repeat, unused_exits: flatten(&unused_exits) })
}
