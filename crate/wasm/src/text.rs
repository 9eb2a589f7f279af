//! Reading and writing boards.

use js_sys::JsString;
use serde::Serialize;
use slidelab_core::{
    self as core,
    text::{self, Alternative, Format, ReadOptions, Style},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, long_text, receive, send, setup},
};

#[derive(Serialize, Tsify)]
pub struct Reading {
    setup: Setup,
    format: Format,
    /// What the text left open and how it was settled: "read 16 as the empty cell".
    assumptions: Vec<String>,
    /// Sentences about what is allowed but looks like a slip.
    warnings: Vec<String>,
}

impl From<text::Reading> for Reading {
    fn from(text::Reading { setup, format, notes }: text::Reading) -> Self {
        Self { setup: Setup::from(&setup), format, assumptions: notes.assumptions, warnings: notes.warnings }
    }
}

#[wasm_bindgen]
pub fn read(source: &JsString, options: Ts<ReadOptions>) -> Answer<Reading> {
    send(&text::read(&long_text(source), &receive(&options)?)?.into())
}

/// One board of a text: its reading and verdict, or why it has none.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Found {
    line: usize,
    /// Its caption or number, if it has one.
    name: String,
    #[tsify(optional)]
    reading: Option<Reading>,
    #[tsify(optional)]
    solvable: Option<bool>,
    /// Named goals that are within reach when its own is not.
    other_goals: Vec<core::tiles::GoalName>,
    #[tsify(optional)]
    refusal: Option<String>,
}

#[derive(Serialize, Tsify)]
pub struct Span {
    start: usize,
    end: usize,
    #[tsify(type = r#""cell" | "goal" | "size" | "caption" | "numbering" | "passed-over" | "unclear""#)]
    role: String,
}

#[derive(Serialize, Tsify)]
pub struct Choice {
    label: String,
    options: ReadOptions,
    #[tsify(optional)]
    setup: Option<Setup>,
}

/// The boards of a text, or why it has none, and the other ways to read it.
#[derive(Serialize, Tsify)]
pub struct Preview {
    boards: Vec<Found>,
    #[tsify(optional)]
    refusal: Option<String>,
    spans: Vec<Span>,
    choices: Vec<Choice>,
    #[tsify(optional)]
    reading: Option<Reading>,
    alternatives: Vec<Alternative>,
}

#[wasm_bindgen]
pub fn preview(source: &str, options: Ts<ReadOptions>) -> Answer<Preview> {
    let text::Preview { outcome, mut notes } = text::preview(source, &receive(&options)?);
    let (alternatives, refusal) =
        (std::mem::take(&mut notes.alternatives), outcome.as_ref().err().map(ToString::to_string));
    let read = outcome.ok().map(|(setup, format)| text::Reading { setup, format, notes });
    let found = |read: text::Reading| Found {
        line: 1,
        name: String::new(),
        solvable: core::analyze(read.setup.clone())
            .ok()
            .map(|it| it.reason.kind == core::tiles::reach::ReasonKind::Solvable),
        reading: Some(read.into()),
        other_goals: Vec::new(),
        refusal: None,
    };
    let choice = |Alternative { label, options }| {
        let setup = text::read(source, &options).ok().map(|it| Setup::from(&it.setup));
        Choice { label, options, setup }
    };
    let (boards, choices) =
        (read.clone().map(found).into_iter().collect(), alternatives.iter().cloned().map(choice).collect());
    send(&Preview {
        boards,
        refusal,
        spans: Vec::new(),
        choices,
        reading: read.map(Into::into),
        alternatives,
    })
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

#[wasm_bindgen]
pub fn judge(input: &JsString, host: &Host) -> Result<String, Refusal> {
    Ok(host.run(|work| core::judge(&long_text(input), work))?)
}

/// Refuses a text or a file that is too long before it is read or copied.
#[wasm_bindgen(js_name = checkLength)]
pub fn check_length(bytes: f64) -> Result<(), Refusal> {
    Ok(text::check_bytes(bytes as u64)?)
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> Result<String, Refusal> {
    Ok(text::decode(bytes)?)
}

#[wasm_bindgen]
pub fn write(given: Ts<Setup>, style: Ts<Style>) -> Result<String, Refusal> {
    Ok(text::write(&setup(&given)?, receive(&style)?)?)
}

#[derive(Serialize, Tsify)]
pub struct Styles(Vec<Style>);

/// The styles in which a setup can be written.
#[wasm_bindgen]
pub fn styles(given: Ts<Setup>) -> Answer<Styles> {
    let setup = setup(&given)?;
    send(&Styles(Style::ALL.into_iter().filter(|style| style.fits(&setup)).collect()))
}

#[wasm_bindgen]
pub fn printable(source: &str) -> String {
    text::printable(source)
}
