//! Marking a class's hand-ins.

use serde::Deserialize;
use slidelab_core::internal::assignment::{
    Assignment,
    marking::{self, Marking},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, receive, send},
};

/// Texts that hold hand-ins, each after its name.
#[derive(Deserialize, Tsify)]
pub struct Sources(Vec<(String, String)>);

#[wasm_bindgen(js_name = assignmentFor)]
pub fn assignment_for(text: &str, known: Vec<String>) -> Option<String> {
    marking::assignment_for(text, &known)
}

#[wasm_bindgen(js_name = markHandIns)]
pub fn mark_hand_ins(given: Ts<Assignment>, sources: Ts<Sources>, host: Host) -> Answer<Marking> {
    send(&host.run(|work| marking::mark_all(&receive(&given)?, &receive(&sources)?.0, &(), work))?)
}
