//! The `key=value&key=value` of an address, and its percent signs.

use std::fmt::Write;

use crate::{Error, Result, fact, text::escape::excerpt};

pub type Field = (String, String);

/// More than any page writes, and few enough that a list of them stays small.
const MOST_FIELDS: usize = 1_000;

pub fn join(fields: &[Field]) -> String {
    let mut text = String::new();
    for (key, value) in fields {
        push_encoded(&mut text, key);
        text.push('=');
        push_encoded(&mut text, value);
        text.push('&');
    }
    text.pop();
    text
}

fn push_encoded(text: &mut String, plain: &str) {
    for byte in plain.bytes() {
        if byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_' | b'.' | b',' | b'/') {
            text.push(char::from(byte));
        } else {
            let _ = write!(text, "%{byte:02X}");
        }
    }
}

/// A key that stands alone has an empty value.
pub(super) fn split(text: &str) -> Result<Vec<Field>> {
    let fields = text.split('&').filter(|field| !field.is_empty());
    let count = fields.clone().count();
    if count > MOST_FIELDS {
        return Err(Error::Limit(fact!(LinkTooManyParts { count, limit: MOST_FIELDS })));
    }
    let decoded = fields.map(|field| {
        let (key, value) = field.split_once('=').unwrap_or((field, ""));
        Ok((decode(key)?, decode(value)?))
    });
    decoded.collect()
}

fn decode(text: &str) -> Result<String> {
    let broken = || Error::Input(fact!(LinkBrokenCode { text: excerpt(text) }));
    let mut pieces = text.split('%');
    let mut bytes = Vec::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let digit = |index| char::from(*piece.as_bytes().get(index)?).to_digit(16);
        let (high, low) = digit(0).zip(digit(1)).ok_or_else(broken)?;
        bytes.push((high * 16 + low) as u8);
        bytes.extend_from_slice(&piece.as_bytes()[2..]);
    }
    String::from_utf8(bytes).map_err(|_| broken())
}
