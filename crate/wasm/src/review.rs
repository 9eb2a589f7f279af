//! Boards with their moves, and how good those are.

use js_sys::JsString;
use serde::Serialize;
use slidelab_core::internal::{
    Fact,
    review::{self, Review},
    search::Metric,
    text::{Letters, ReadOptions},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    text::Reading,
    wire::{Answer, Refusal, Refused, Setup, long_text, metric_for, receive, send, setup, unflatten},
};

/// A board and its moves, or why it cannot be read.
#[derive(Serialize, Tsify)]
pub struct Submitted {
    line: usize,
    name: Fact,
    #[tsify(optional)]
    reading: Option<Reading>,
    #[tsify(optional)]
    error: Option<Refused>,
    moves: String,
    #[tsify(optional)]
    letters: Option<Letters>,
}

#[wasm_bindgen]
pub fn submissions(source: &JsString, options: Ts<ReadOptions>) -> Result<Vec<Ts<Submitted>>, Refusal> {
    let submitted = |review::Submission { line, name, reading, moves, letters }| {
        let error = reading.as_ref().err().map(Refused::from);
        send(&Submitted { line, name, reading: reading.ok().map(Reading::from), error, moves, letters })
    };
    review::submissions(&long_text(source), &receive(&options)?)?.into_iter().map(submitted).collect()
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
