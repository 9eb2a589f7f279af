//! Facts are put into words by JavaScript, which holds the catalogue of the user's language.

use std::{cell::RefCell, collections::VecDeque};

use slidelab_core::internal::{Fact, fact::Values};
use wasm_bindgen::prelude::*;

use super::plain;

#[wasm_bindgen(raw_module = "../words.js")]
extern "C" {
    #[wasm_bindgen(js_name = sayAny)]
    fn say_message(id: &str, values: JsValue) -> String;
}

/// A list of boards says the same few things thousands of times, and asking JavaScript takes longer than a verdict.
const MOST_KEPT: usize = 64;

thread_local! {
    static SAID: RefCell<VecDeque<(Fact, String)>> = RefCell::default();
}

pub fn say(fact: &Fact) -> String {
    let known =
        SAID.with_borrow(|said| said.iter().find(|(other, _)| other == fact).map(|(_, text)| text.clone()));
    known.unwrap_or_else(|| {
        let text = say_message(fact.id().as_str(), plain(&Values(fact)));
        SAID.with_borrow_mut(|said| {
            said.truncate(MOST_KEPT - 1);
            said.push_front((fact.clone(), text.clone()));
        });
        text
    })
}

/// For when the language has changed.
#[wasm_bindgen(js_name = forgetWords)]
pub fn forget_words() {
    SAID.take();
}
