//! How many positions there are, and how long a thorough test is.

use js_sys::BigInt;
use slidelab_core::{
    explore,
    tiles::{
        Challenge, Goal,
        reach::explain::{self, Totals},
    },
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, big, send, setup},
};

/// The totals of a tile board, as formulas and sizes. A goal that does not fit is ignored.
#[wasm_bindgen]
pub fn total(given: Ts<Setup>) -> Answer<Totals> {
    let (board, goal) = setup(&given)?.into_tiles()?;
    let goal = if goal.check(&board).is_ok() { goal } else { Goal::default() };
    send(&explain::totals(&Challenge::new(board, goal)?))
}

#[wasm_bindgen(js_name = exactTotal)]
pub fn exact_total(given: Ts<Setup>, host: Host) -> Result<BigInt, Refusal> {
    Ok(big(&host.run(|work| explore::count_positions(&setup(&given)?, work))?))
}

#[wasm_bindgen(js_name = exactTestLength)]
pub fn exact_test_length(given: Ts<Setup>, host: Host) -> Result<BigInt, Refusal> {
    Ok(big(&host.run(|work| explore::test_length(&setup(&given)?, work))?))
}

/// Every decimal digit of the number of reachable positions.
#[wasm_bindgen(js_name = totalDigits)]
pub fn total_digits(given: Ts<Setup>, host: Host) -> Result<String, Refusal> {
    Ok(host.run(|work| explore::count_positions(&setup(&given)?, work))?.to_string())
}

/// Every decimal digit of a shortest thorough test's length.
#[wasm_bindgen(js_name = testLengthDigits)]
pub fn test_length_digits(given: Ts<Setup>, host: Host) -> Result<String, Refusal> {
    Ok(host.run(|work| explore::test_length(&setup(&given)?, work))?.to_string())
}
