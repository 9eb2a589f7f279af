//! How many positions there are, and how long a thorough test is.

use js_sys::BigInt;
use slidelab_core::internal::explore;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Refusal, Setup, big, setup},
};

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
