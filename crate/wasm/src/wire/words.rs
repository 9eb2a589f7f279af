//! Facts are put into words by JavaScript, which holds the catalogue of the user's language.

use slidelab_core::internal::{Fact, fact::Values};
use wasm_bindgen::prelude::*;

use super::plain;

#[wasm_bindgen(raw_module = "../words.js")]
extern "C" {
    #[wasm_bindgen(js_name = sayAny)]
    fn say_message(id: &str, values: JsValue) -> String;
}

pub fn say(fact: &Fact) -> String {
    say_message(fact.id().as_str(), plain(&Values(fact)))
}
