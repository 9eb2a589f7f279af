//! The verdict as the page shows it.

use js_sys::Int32Array;
use serde::Serialize;
use slidelab_core::internal::{
    Kind,
    contract::{GoalNote, ReasonKind},
    tiles::{
        TilePuzzle,
        reach::explain::{self, TileVerdict},
    },
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Setup, send, setup};

#[derive(Serialize, Tsify)]
#[tsify(hashmap_as_object)]
#[serde(rename_all = "camelCase")]
pub struct FullVerdict {
    #[serde(flatten)]
    summary: TileVerdict,
    /// Names the goal unless it is drawn, and any other that is within reach when it is not.
    #[tsify(optional)]
    goal_note: Option<slidelab_core::internal::Fact>,
    /// The goals that the note suggests.
    #[tsify(type = "GoalName[]")]
    other_goals: Vec<&'static str>,
    /// For each cell, the `number` of its tile's room; or -1 for no tile, -2 for a tile that is trapped in a
    /// corridor, and -3 for one that never moves.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    owners: Int32Array,
}

#[wasm_bindgen]
pub fn verdict(given: Ts<Setup>) -> Answer<FullVerdict> {
    let puzzle = TilePuzzle::try_from(setup(&given)?)?;
    let summary = explain::verdict(&puzzle.problem()?);
    let GoalNote { text: goal_note, others: other_goals, .. } =
        puzzle.goal_note(summary.reason.kind == ReasonKind::Solvable);
    send(&FullVerdict { owners: summary.owners.as_slice().into(), summary, goal_note, other_goals })
}
