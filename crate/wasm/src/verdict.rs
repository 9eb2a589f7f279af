//! The verdict as the page shows it.

use js_sys::Int32Array;
use serde::Serialize;
use slidelab_core::tiles::reach::explain::{self, Verdict};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Setup, send, setup};

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
pub struct FullVerdict {
    #[serde(flatten)]
    summary: Verdict,
    /// For each cell, the `number` of its tile's room; or -1 for no tile, -2 for a tile that is trapped in a
    /// corridor, and -3 for one that never moves.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    owners: Int32Array,
}

#[wasm_bindgen]
pub fn verdict(given: Ts<Setup>) -> Answer<FullVerdict> {
    let summary = explain::verdict(&setup(&given)?.into_challenge()?);
    send(&FullVerdict { owners: summary.owners.as_slice().into(), summary })
}
