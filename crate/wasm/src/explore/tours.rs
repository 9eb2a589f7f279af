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
    wire::{Answer, Refusal, Setup, flatten, send, setup},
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
