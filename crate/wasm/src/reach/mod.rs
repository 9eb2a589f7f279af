//! Reasons, totals and scrambles of tile boards.

mod evidence;
mod scrambles;
mod totals;

use js_sys::JsString;
use serde::Serialize;
use slidelab_core::{
    self as core,
    text::{self, Format, ReadOptions},
    tiles::reach::{
        ReasonKind,
        explain::{self, Reason},
    },
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Setup, long_text, receive, send, setup};

#[derive(Serialize, Tsify)]
pub struct Analysis {
    /// The format in which the text was read.
    format: Format,
    /// The board, in canonical form.
    board: String,
    /// The goal, in canonical form. Empty for dominoes, which have none.
    goal: String,
    /// Whether slides can reach the goal. For dominoes, whether they can cover the board.
    solvable: bool,
    reason: Reason,
    /// What the text left open, and how it was read.
    assumptions: Vec<String>,
    /// What is allowed but looks like a slip, such as a doubled number.
    warnings: Vec<String>,
}

/// From text to verdict in one call, so that a large board never crosses as cells.
#[wasm_bindgen]
pub fn analyze(source: &JsString, options: Ts<ReadOptions>) -> Answer<Analysis> {
    let text::Reading { setup, format, notes: text::Notes { assumptions, warnings, .. } } =
        text::read(&long_text(source), &receive(&options)?)?;
    let core::Analysis { board, goal, reason } = core::analyze(setup)?;
    let solvable = reason.kind == ReasonKind::Solvable;
    send(&Analysis { format, board, goal, solvable, reason, assumptions, warnings })
}

/// The verdict's reason alone.
#[wasm_bindgen]
pub fn reason(given: Ts<Setup>) -> Answer<Reason> {
    send(&explain::reason(&setup(&given)?.into_challenge()?))
}
