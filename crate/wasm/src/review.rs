//! Boards with their moves, and how good those are.

use js_sys::JsString;
use slidelab_core::{
    review::{self, Review, Submission},
    search::Metric,
    text::ReadOptions,
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, long_text, metric_for, receive, send, setup, unflatten},
};

#[wasm_bindgen]
pub fn submissions(source: &JsString, options: Ts<ReadOptions>) -> Result<Vec<Ts<Submission>>, Refusal> {
    review::submissions(&long_text(source), &receive(&options)?)?.iter().map(send).collect()
}

/// What is not settled within `milliseconds` is left open.
#[wasm_bindgen]
pub fn review(
    given: Ts<Setup>,
    steps: &[u32],
    metric: Option<Ts<Metric>>,
    milliseconds: f64,
    host: Host,
) -> Answer<Review> {
    let (setup, steps) = (setup(&given)?, unflatten(steps));
    let metric = metric_for(&setup, metric)?;
    send(&host.run(|work| review::review(&setup, &steps, metric, &work.within(milliseconds)))?)
}
