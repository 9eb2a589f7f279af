//! Writing and opening links.

use serde::{Deserialize, Serialize};
use slidelab_core::internal::text::link;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::wire::{Answer, Refusal, Setup, receive, send, setup};

/// A link's other fields, as keys and values.
#[derive(Serialize, Deserialize, Tsify)]
pub struct Extras(Vec<(String, String)>);

/// A link whose fields, but for the board, are still text.
#[derive(Serialize, Tsify)]
pub struct RawLink {
    #[tsify(optional)]
    setup: Option<Setup>,
    extras: Extras,
}

#[wasm_bindgen(js_name = toLink)]
pub fn to_link(given: Option<Ts<Setup>>, extras: Ts<Extras>) -> Result<String, Refusal> {
    let setup = given.as_ref().map(setup).transpose()?;
    Ok(link::write(&link::Link { setup, extras: receive(&extras)?.0 })?)
}

#[wasm_bindgen(js_name = fromLink)]
pub fn from_link(address: &str) -> Answer<RawLink> {
    let link::Link { setup, extras } = link::read(address)?;
    send(&RawLink { setup: setup.as_ref().map(Setup::from), extras: Extras(extras) })
}
