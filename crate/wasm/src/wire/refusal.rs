//! How a refusal, and a panic, reach JavaScript.

use js_sys::{JSON, Object};
use serde::Serialize;
use slidelab_core::internal::{
    Error,
    fact::{self, Values},
    text::Choice,
};
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::{plain, words};

/// A refusal as plain data.
#[derive(Serialize, Tsify)]
pub struct Refused {
    /// `internal` is a fault of the program itself.
    #[tsify(type = r#""input" | "limit" | "internal""#)]
    code: &'static str,
    message: String,
    /// The message's name in the catalogue.
    id: &'static str,
    /// The message's arguments.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Record<string, Value>")]
    values: JsValue,
    /// The ways in which the text can be meant, the likeliest first. Only a doubt has them.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[tsify(optional, type = "DoubtChoice[]")]
    choices: Vec<DoubtChoice>,
}

#[derive(Serialize, Tsify)]
pub struct DoubtChoice {
    label: String,
    /// The same call answers with these.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "ReadOptions")]
    options: JsValue,
}

impl From<&Choice> for DoubtChoice {
    fn from(Choice { label, options }: &Choice) -> Self {
        // JSON has no undefined keys, which would wipe out a caller's own options when spread over them.
        let json = JSON::stringify(&plain(options)).ok().and_then(|json| json.as_string());
        Self { label: label.to_string(), options: json.and_then(|json| JSON::parse(&json).ok()).into() }
    }
}

impl From<&Error> for Refused {
    fn from(error: &Error) -> Self {
        let choices = error.choices().iter().map(DoubtChoice::from).collect();
        let (id, values) = (error.fact().id().as_str(), plain(&Values(error.fact())));
        Self { code: error.code(), message: error.to_string(), id, values, choices }
    }
}

/// Thrown as an `Error` with the fields of [`Refused`].
pub struct Refusal(Error);

impl From<Error> for Refusal {
    fn from(error: Error) -> Self {
        Self(error)
    }
}

impl From<Refusal> for JsValue {
    fn from(Refusal(error): Refusal) -> Self {
        let refused = Refused::from(&error);
        let thrown: Object = js_sys::Error::new(&refused.message).into();
        Object::assign(&thrown, plain(&refused).unchecked_ref()).into()
    }
}

/// A panic is thrown as an `Error` with no `code`. That leaves the bare trap to mean that memory ran out.
#[wasm_bindgen(start)]
fn start() {
    fact::speak_with(words::say);
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.to_string().replace('\n', " ");
        // Libraries panic when they are asked for more than there can be.
        if !cause.contains("capacity overflow") && !cause.contains("out of memory") {
            wasm_bindgen::throw_str(&cause);
        }
    }));
}
