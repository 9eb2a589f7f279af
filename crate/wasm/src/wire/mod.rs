//! How values cross between Rust and JavaScript. Anything as long as a board is a typed array.

mod layout;
mod refusal;
mod words;

use dashu_int::UBig;
use js_sys::{BigInt, JsString, Uint32Array};
pub use layout::{Layout, Setup};
pub use refusal::Refusal;
#[allow(unused_imports, reason = "the starter engine reads no lists")]
pub use refusal::Refused;
use serde::{Serialize, de::DeserializeOwned};
use slidelab_core::internal::{self as core, Error, grid::Move, search::Metric};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub type Answer<T> = Result<Ts<T>, Refusal>;

pub fn send<T: Tsify + Serialize>(value: &T) -> Answer<T> {
    Ok(Ts::new_unchecked(plain(value)))
}

pub fn plain(value: &impl Serialize) -> JsValue {
    // A struct with a flattened field is serialised as a map.
    let serializer = serde_wasm_bindgen::Serializer::new().serialize_maps_as_objects(true);
    value.serialize(&serializer).expect("every result can be serialised")
}

pub fn receive<T: Tsify + DeserializeOwned>(value: &Ts<T>) -> Result<T, Error>
where
    T::JsType: Clone,
{
    value.to_rust().map_err(|cause| {
        // What comes before the cause names a Rust type, which means nothing to the caller.
        let cause = cause.to_string();
        Error::bad_argument(cause.rsplit("Error: ").next().unwrap_or(&cause))
    })
}

pub fn setup(given: &Ts<Setup>) -> Result<core::Setup, Error> {
    receive(given)?.try_into()
}

/// The kind's own metric unless one is given.
pub fn metric_for(setup: &core::Setup, given: Option<Ts<Metric>>) -> Result<Metric, Error> {
    given.map_or(Ok(setup.metric()), |metric| receive(&metric))
}

/// A seed is any whole number.
pub fn random(seed: f64) -> core::random::Random {
    core::random::seeded(seed as i64 as u64)
}

// web-sys has `TextEncoder` too, but only for a `&str`, and that copy is what `long_text` avoids.
#[wasm_bindgen]
extern "C" {
    type TextEncoder;

    #[wasm_bindgen(constructor)]
    fn new() -> TextEncoder;

    #[wasm_bindgen(method)]
    fn encode(this: &TextEncoder, text: &JsString) -> Vec<u8>;

    #[wasm_bindgen(method, js_name = encodeInto)]
    fn encode_into(this: &TextEncoder, text: &JsString, bytes: &mut [u8]) -> Encoded;

    type Encoded;

    #[wasm_bindgen(method, getter)]
    fn read(this: &Encoded) -> u32;
}

/// A `&str` argument is copied a character at a time, which takes longer than reading the board in it.
pub fn long_text(given: &JsString) -> String {
    let (encoder, mut bytes) = (TextEncoder::new(), vec![0; given.length() as usize]);
    // Only ASCII fits in a byte for each character.
    if encoder.encode_into(given, &mut bytes).read() < given.length() {
        bytes = encoder.encode(given);
    }
    String::from_utf8(bytes).expect("the encoder writes UTF-8")
}

/// Through hexadecimal, which both sides convert in linear time.
pub fn big(number: &UBig) -> BigInt {
    BigInt::new(&format!("{number:#x}").into()).expect("hexadecimal is a BigInt")
}

/// From, to, from, to…
pub fn flatten(moves: &[Move]) -> Uint32Array {
    moves.iter().flat_map(|slide| [slide.from, slide.to]).collect::<Vec<_>>().as_slice().into()
}

pub fn unflatten(cells: &[u32]) -> Vec<Move> {
    cells.chunks_exact(2).map(|pair| Move { from: pair[0], to: pair[1] }).collect()
}
