//! Bytes as few characters: a count of deflate rounds, then base64.
//!
//! Deflate shrinks by about 1,000 to 1 at best, so the zeros of a large sorted board take a second round.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use miniz_oxide::{
    deflate::compress_to_vec,
    inflate::{TINFLStatus, decompress_to_vec_with_limit},
};

use super::damaged;
use crate::{Error, Result, fact, limits, text::source::check_bytes};

const MOST_ROUNDS: u32 = 2;

pub fn squeeze(mut bytes: Vec<u8>) -> Result<String> {
    check_bytes(bytes.len() as u64)?;
    let mut rounds = 0;
    while rounds < MOST_ROUNDS {
        let deflated = compress_to_vec(&bytes, 3);
        let is_worth_another = deflated.len() * 8 < bytes.len();
        if deflated.len() < bytes.len() {
            (bytes, rounds) = (deflated, rounds + 1);
        }
        if !is_worth_another {
            break;
        }
    }
    Ok(format!("{rounds}{}", URL_SAFE_NO_PAD.encode(bytes)))
}

pub fn expand(text: &str) -> Result<Vec<u8>> {
    let rounds = text.chars().next().and_then(|digit| digit.to_digit(MOST_ROUNDS + 1)).ok_or_else(damaged)?;
    let mut bytes = URL_SAFE_NO_PAD.decode(&text[1..]).map_err(|_| damaged())?;
    for _ in 0..rounds {
        bytes = decompress_to_vec_with_limit(&bytes, limits::TEXT_BYTES).map_err(|failure| {
            if failure.status != TINFLStatus::HasMoreOutput {
                return damaged();
            }
            let limit = limits::TEXT_BYTES / limits::MEBIBYTE;
            Error::Limit(fact!(LinkUnpacksTooLarge { limit }))
        })?;
    }
    Ok(bytes)
}
