//! The verdict as the page shows it.

use js_sys::{Int32Array, Uint8Array, Uint32Array};
use serde::Serialize;
use slidelab_core::internal::{
    Kind,
    contract::{GoalNote, ReasonKind},
    tiles::{
        TilePuzzle,
        reach::explain::{self, TileVerdict},
    },
};
use tsify::Tsify;

use crate::wire::{Answer, flatten, send};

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
    /// Unless the floor is a plain grid.
    #[tsify(optional)]
    colours: Option<Colours>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Colours {
    /// For each cell, 1 if it is dark. Neighbours differ, except across `clashes`.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    dark: Uint8Array,
    /// The bridges or lines between two cells of one colour, as pairs end to end.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    clashes: Uint32Array,
    /// Its cells in order round it. Empty if there are no clashes.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    odd_cycle: Uint32Array,
    /// Moves that take a lone empty cell to the cycle, once round it, and back.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    walk: Uint32Array,
    /// Says that two colours do, or why not.
    text: slidelab_core::internal::Fact,
}

impl From<explain::Colours> for Colours {
    fn from(explain::Colours { is_dark, clashes, odd_cycle, walk, text }: explain::Colours) -> Self {
        Self {
            dark: Vec::from_iter(is_dark.into_iter().map(u8::from))[..].into(),
            clashes: clashes.as_flattened().into(),
            odd_cycle: odd_cycle[..].into(),
            walk: flatten(&walk),
            text,
        }
    }
}

pub fn full_verdict(puzzle: &TilePuzzle, mut summary: TileVerdict) -> Answer<FullVerdict> {
    let colours = summary.colours.take().map(Colours::from);
    let GoalNote { text: goal_note, reachable } =
        puzzle.goal_note(summary.reason.kind == ReasonKind::Solvable);
    let other_goals = reachable.unwrap_or_default();
    send(&FullVerdict { owners: summary.owners.as_slice().into(), summary, goal_note, other_goals, colours })
}
