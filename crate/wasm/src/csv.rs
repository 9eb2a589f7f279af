//! Tables for a spreadsheet.

use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Refusal, receive};

#[derive(Deserialize, Tsify)]
pub struct Rows(Vec<Vec<String>>);

#[wasm_bindgen]
pub fn csv(rows: Ts<Rows>) -> Result<String, Refusal> {
    Ok(slidelab_core::internal::csv(&receive(&rows)?.0))
}
