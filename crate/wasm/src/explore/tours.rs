//! Thorough tests.

use js_sys::Uint32Array;
use serde::{Deserialize, Serialize};
use slidelab_core::internal::{
    explore::tours::{self, Plan, TestMethod},
    math::modular::{Field, kernels},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, flatten, random, receive, send, setup, unflatten},
};

/// A huge number, known in up to three ways.
#[derive(Serialize, Deserialize, Tsify)]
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

impl From<Amount> for tours::Amount {
    fn from(Amount { residue, log10, digits }: Amount) -> Self {
        Self { residue, log10, exact: digits.and_then(|digits| digits.parse().ok()) }
    }
}

/// The prime that every residue is taken by.
#[wasm_bindgen]
pub fn modulus() -> u32 {
    Field::CONTEST.prime()
}

/// For the package's tests: the name of a vector kernel that differs from its portable twin.
#[wasm_bindgen(js_name = kernelDisagreement)]
pub fn kernel_disagreement(seed: u32) -> Option<String> {
    kernels::disagreement(seed.into()).map(String::from)
}

/// The number of shortest thorough tests, and its three factors.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TestCount {
    moves: f64,
    method: TestMethod,
    tests: Amount,
    trees: Amount,
    first_moves: Amount,
    exit_orders: Amount,
}

impl From<tours::CountedTests> for TestCount {
    fn from(count: tours::CountedTests) -> Self {
        Self {
            moves: count.moves as f64,
            method: count.method,
            tests: count.tests.into(),
            trees: count.trees.into(),
            first_moves: count.first_moves.into(),
            exit_orders: count.exit_orders.into(),
        }
    }
}

#[wasm_bindgen(js_name = countTests)]
pub fn count_tests(given: Ts<Setup>, is_exact: bool, host: Host) -> Answer<TestCount> {
    send(&host.run(|work| Plan::new(&setup(&given)?, work)?.count(is_exact, work))?.into())
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TestStudy {
    /// Estimated for the modular count.
    seconds: f64,
    /// Estimated for the exact count, unless that would be refused.
    exact_seconds: Option<f64>,
    /// Among how many workers the modular count is worth sharing, at most.
    shares: usize,
    count: Option<TestCount>,
}

/// What counting would cost, and the count too if it should take no more than `patience` seconds.
#[wasm_bindgen(js_name = studyTests)]
pub fn study_tests(given: Ts<Setup>, patience: f64, host: Host) -> Answer<TestStudy> {
    let setup = setup(&given)?;
    host.run(|work| {
        let plan = Plan::new(&setup, work)?;
        let count = (plan.seconds() <= patience).then(|| plan.quick_count(work)).transpose()?;
        let exact_seconds = plan.exact_seconds(work).ok();
        send(&TestStudy {
            seconds: plan.seconds(),
            exact_seconds,
            shares: plan.most_shares(),
            count: count.map(TestCount::from),
        })
    })
}

/// One of `count` independent factors of the modular count, for [`join_test_shares`].
#[wasm_bindgen(js_name = countTestShare)]
pub fn count_test_share(given: Ts<Setup>, index: usize, count: usize, host: Host) -> Answer<Amount> {
    send(&host.run(|work| Plan::new(&setup(&given)?, work)?.share(index, count.max(1), work))?.into())
}

#[derive(Deserialize, Tsify)]
pub struct TestShares(Vec<Amount>);

#[wasm_bindgen(js_name = joinTestShares)]
pub fn join_test_shares(given: Ts<Setup>, shares: Ts<TestShares>, host: Host) -> Answer<TestCount> {
    let plan = host.run(|work| Plan::new(&setup(&given)?, work))?;
    send(&plan.join(receive(&shares)?.0.into_iter().map(Into::into)).into())
}

/// The count from another position of the same puzzle. It is quick: only the first moves differ.
#[wasm_bindgen(js_name = recountTests)]
pub fn recount_tests(known: Ts<TestCount>, given: Ts<Setup>) -> Answer<TestCount> {
    let TestCount { moves, method, trees, exit_orders, .. } = receive(&known)?;
    let first_moves = tours::first_moves(&setup(&given)?);
    send(
        &tours::CountedTests::new(moves as u64, method, trees.into(), first_moves, exit_orders.into()).into(),
    )
}

/// A uniformly random shortest test: from, to, from, to…
#[wasm_bindgen(js_name = randomTest)]
pub fn random_test(given: Ts<Setup>, seed: f64, host: Host) -> Result<Uint32Array, Refusal> {
    Ok(flatten(&host.run(|work| tours::random_test(&setup(&given)?, &mut random(seed), work))?))
}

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
    /// Every move was made. With no repeat, the walk is a shortest test.
    is_complete: bool,
    /// Moves are left, but none from here.
    is_stuck: bool,
}

/// How much of a thorough test some moves make up.
#[wasm_bindgen(js_name = checkWalk)]
pub fn check_walk(start: Ts<Setup>, moves: &[u32], host: Host) -> Answer<WalkReport> {
    let report = host.run(|work| tours::check_walk(&setup(&start)?, &unflatten(moves), work))?;
    send(&WalkReport {
        used: report.used,
        total: report.total,
        first_repeat: report.first_repeat,
        unused_exits: flatten(&report.unused_exits),
        is_complete: report.is_complete(),
        is_stuck: report.is_stuck(),
    })
}
