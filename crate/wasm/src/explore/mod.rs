//! Searches over a board's positions, for tiles and laid dominoes alike.

mod tours;

use serde::Serialize;
use slidelab_core::explore;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Setup, send, setup},
};

#[derive(Serialize, Tsify)]
pub struct Distances {
    /// How many positions lie 0, 1, 2… moves away.
    counts: Vec<u32>,
    /// Some of the farthest.
    hardest: Vec<Layout>,
}

#[wasm_bindgen]
pub fn distances(given: Ts<Setup>, host: Host) -> Answer<Distances> {
    let setup = setup(&given)?;
    let explore::Distances { counts, hardest } = host.run(|work| explore::distances(&setup, work))?;
    send(&Distances { counts, hardest: hardest.iter().map(Layout::from).collect() })
}
