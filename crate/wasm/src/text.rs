//! Reading and writing boards.

use serde::{Deserialize, Serialize};
use slidelab_core::{self as core, text};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Setup, receive, send, setup};

#[derive(Deserialize, Tsify)]
pub struct ReadOptions {
    /// A board text, or `rows`, `blank-first` or `snail`.
    #[tsify(optional)]
    goal: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Reading {
    setup: Setup,
    format: String,
}

#[wasm_bindgen]
pub fn read(source: &str, options: Ts<ReadOptions>) -> Answer<Reading> {
    let mut found = text::read(source)?;
    if let (core::Setup::Tiles(_, goal), Some(text)) = (&mut found, receive(&options)?.goal) {
        *goal = core::tiles::Goal::Drawn(text::board::read(&text)?);
    }
    send(&Reading { setup: Setup::from(&found), format: "board".into() })
}

#[derive(Serialize, Tsify)]
pub struct Canonical {
    board: String,
    /// Empty for dominoes, which have no goal.
    goal: String,
}

#[wasm_bindgen]
pub fn canonical(given: Ts<Setup>) -> Answer<Canonical> {
    send(&match setup(&given)? {
        core::Setup::Dominoes(board) => {
            Canonical { board: text::dominoes::write(&board), goal: String::new() }
        }
        tiles => {
            let challenge = tiles.into_challenge()?;
            Canonical {
                board: text::board::write(challenge.start()),
                goal: text::board::write(challenge.goal()),
            }
        }
    })
}
