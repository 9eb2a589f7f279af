//! Reasons, totals and scrambles of tile boards.

mod evidence;
mod scrambles;
mod totals;

use slidelab_core::tiles::reach::explain::{self, Reason};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Setup, send, setup};

/// The verdict's reason alone.
#[wasm_bindgen]
pub fn reason(given: Ts<Setup>) -> Answer<Reason> {
    send(&explain::reason(&setup(&given)?.into_challenge()?))
}
