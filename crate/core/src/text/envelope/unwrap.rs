//! Undoes what mail and chat programs do to an address.
//!
//! ```text
//! …?url=https%3A%2F%2Fexample.org%2F%23set%3D1a&data=05    Safe Links, Google and most other filters
//! …/v2/url?u=https-3A__example.org_-23set-3D1a&d=Dw        Proofpoint 2
//! …/v3/__https://example.org/*set=1a__;Iw!!Ab$             Proofpoint 3: what the stars hide follows, in base64
//! ```
//!
//! A filter is known by its shape and not by its host. Nothing is mended, so a link that was cut stays cut.

use std::{borrow::Cow, mem::replace, ops::Range};

use base64::{Engine, alphabet::URL_SAFE, engine::general_purpose::URL_SAFE_NO_PAD};

/// A forwarded mail passes one filter after another.
const MOST_LAYERS: usize = 5;

/// The text with each wrapped link as `<#fragment>`, without the escapes of chats and the quote marks of mail,
/// and with a link that stands twice on a line only once. Every line keeps its number.
pub fn unwrapped(text: &str) -> Cow<'_, str> {
    if may_hold_link(text) { once_each(&peeled(text, MOST_LAYERS)).into() } else { text.into() }
}

/// Spares a large board all the rest.
fn may_hold_link(text: &str) -> bool {
    let bytes = text.as_bytes();
    memchr::memchr3_iter(b'%', b':', b'=', bytes).any(|at| match bytes[at] {
        b'%' => bytes[at..].starts_with(b"%2"),
        b':' => bytes[at..].starts_with(b"://"),
        _ => ends_in_key(&text[..at]),
    })
}

fn is_key_letter(letter: char) -> bool {
    letter.is_ascii_lowercase()
}

fn ends_in_key(text: &str) -> bool {
    text.trim_end_matches(is_key_letter).ends_with(['#', '&'])
}

/// What follows the `key=` that starts a text.
fn after_key(text: &str) -> Option<&str> {
    text.trim_start_matches(is_key_letter).strip_prefix('=')
}

/// Where the first `#key=` is.
fn first_fragment(text: &str) -> Option<usize> {
    memchr::memchr_iter(b'#', text.as_bytes()).find(|at| after_key(&text[at + 1..]).is_some())
}

/// Drops quote marks, `\` before punctuation and the `amp;` of `&amp;`, and joins a key that a line break parts.
fn unescaped(text: &str) -> String {
    let (mut plain, mut is_in_key) = (String::with_capacity(text.len()), false);
    for (number, line) in text.split('\n').enumerate() {
        let mut line = line.trim_start_matches(['>', ' ', '\t']).trim_end_matches([' ', '\r']);
        if let Some(value) = after_key(line).filter(|_| is_in_key) {
            plain += &line[..line.len() - value.len()];
            line = value;
        }
        plain += if number > 0 { "\n" } else { "" };
        is_in_key = ends_in_key(line) && line.contains("://");
        while let Some(at) = memchr::memchr2(b'\\', b'&', line.as_bytes()) {
            let (head, rest) = line.split_at(at + 1);
            let is_escape = head.ends_with('\\') && rest.starts_with(['_', '*', '&', '#', '=', '-', '.']);
            plain += if is_escape { &head[..at] } else { head };
            line = if head.ends_with('&') { rest.trim_start_matches("amp;") } else { rest };
        }
        plain += line;
    }
    plain
}

/// The part of an address that starts a text, up to any of `ends`. It goes on over a line break, unless another
/// address starts there.
fn address<'a>(text: &'a str, ends: &[&str]) -> &'a str {
    let is_part = |byte: &u8| byte.is_ascii_graphic() && !b"<>[]()\"`|".contains(byte);
    let goes_on = |rest: &str| {
        let word = &rest[..rest.bytes().take_while(is_part).count()];
        !word.is_empty() && !word.contains('#') && !word.contains("://")
    };
    let is_end = |&(at, byte): &(usize, u8)| match byte {
        b'\n' => !goes_on(&text[at + 1..]),
        _ => !is_part(&byte) || ends.iter().any(|end| text[at..].starts_with(end)),
    };
    &text[..text.bytes().enumerate().find(is_end).map_or(text.len(), |(at, _)| at)]
}

fn peeled(text: &str, layers: usize) -> String {
    let text = unescaped(text);
    let (mut plain, mut rest) = (String::new(), &*text);
    while let Some(at) = rest.bytes().position(|byte| b"#/=%".contains(&byte)).filter(|_| layers > 0) {
        let (length, held) = layer(&rest[at..]);
        let (wrapper, inner) = (&rest[at..at + length], held.map(|held| peeled(&held, layers - 1)));
        plain += &rest[..at];
        match inner.as_deref().and_then(|inner| Some(&inner[first_fragment(inner)?..])) {
            Some(fragment) => {
                let [before, after] = [wrapper, fragment].map(|part| part.matches('\n').count());
                plain.extend(["<", fragment, ">", &"\n".repeat(before.saturating_sub(after))]);
            }
            None => plain += wrapper,
        }
        rest = &rest[at + length..];
    }
    plain + rest
}

/// How many bytes at the start of a text belong together, and what they hold if they are a filter's.
fn layer(text: &str) -> (usize, Option<String>) {
    let parameter = |start: usize, escape: u8| {
        let value = address(&text[start..], &["&", "#"]);
        let end = start + value.len();
        (end, Some(decoded(value, escape, text[end..].starts_with('&'))))
    };
    if text.starts_with('#') && after_key(&text[1..]).is_some() {
        // Whatever looks wrapped in a link's own fields is their value.
        (address(text, &["://"]).len(), None)
    } else if text.strip_prefix("%23").and_then(after_key).is_some() {
        // Some programs escape only the `#`.
        let fields = address(&text[3..], &["://"]);
        (3 + fields.len(), Some(format!("#{fields}")))
    } else if text.starts_with("%23") || text.starts_with("%25") {
        parameter(0, b'%')
    } else if text.starts_with("=http") {
        parameter(1, b'%')
    } else if text.starts_with("/v2/url?u=") {
        parameter("/v2/url?u=".len(), b'-')
    } else if let Some(rest) = text.strip_prefix("/v3/__") {
        let whole = address(rest, &["!!"]);
        (text.len() - rest.len() + whole.len(), Some(unstarred(&whole.replace('\n', ""))))
    } else {
        (1, None)
    }
}

/// `escape` and two hexadecimal digits stand for a byte. Unless the value is closed, its last lines may be
/// none of it, and stay apart.
pub(super) fn decoded(value: &str, escape: u8, is_closed: bool) -> String {
    let (mut bytes, mut rest) = (Vec::new(), value.bytes());
    while let Some(byte) = rest.next() {
        let mut ahead = rest.clone();
        let mut digit = || char::from(ahead.find(|&byte| byte != b'\n')?).to_digit(16);
        match (byte == escape).then(|| Some(16 * digit()? + digit()?)).flatten() {
            Some(code) => {
                bytes.push(code as u8);
                rest = ahead;
            }
            None if byte == b'_' && escape == b'-' => bytes.push(b'/'),
            None if byte == b'\n' && is_closed => {}
            None => bytes.push(byte),
        }
    }
    String::from_utf8_lossy(&bytes).into_owned()
}

/// A star hides one character, and `**A`, `**B`… hide 2, 3 and so on. Where their list is cut off, the first
/// is taken for `#`, so that the link is at least found.
fn unstarred(wrapped: &str) -> String {
    let (address, list) = wrapped.split_once("__;").unwrap_or((wrapped, ""));
    let hidden = URL_SAFE_NO_PAD.decode(list.trim_end_matches(['=', '!'])).unwrap_or_default();
    let hidden = if hidden.is_empty() { "#".into() } else { String::from_utf8_lossy(&hidden) };
    let mut hidden = hidden.chars();
    let (mut plain, mut rest) = (String::new(), address);
    while let Some((before, after)) = rest.split_once('*') {
        let run = after.strip_prefix('*').and_then(|run| URL_SAFE.as_str().find(run.chars().next()?));
        plain += before;
        plain.extend(hidden.by_ref().take(run.map_or(1, |run| 2 + run)));
        rest = &after[if run.is_some() { 2 } else { 0 }..];
    }
    plain + rest
}

/// Programs show a link as its own label, whole or shortened. Of two on a line where one is the start of the
/// other, only the longer is kept.
fn once_each(text: &str) -> String {
    let (mut kept, mut dropped, mut before) = (None::<(Range<usize>, String)>, Vec::new(), 0..0);
    while let Some(start) = first_fragment(&text[before.end..]).map(|at| before.end + at) {
        let this = start..start + 1 + address(&text[start + 1..], &["#", "://"]).len();
        let mut spelt = text[this.clone()].replace('\n', "");
        spelt.truncate(spelt.trim_end_matches(|mark: char| !mark.is_alphanumeric()).len());
        // A word on the next line may be the rest of a label, or else the name before another link.
        let is_label = ["<", "]("].iter().any(|mark| text[before.end..].starts_with(mark));
        let is_beside = !text[if is_label { before.end } else { before.start }..start].contains('\n');
        before = this.clone();
        match kept.as_mut().filter(|_| is_beside) {
            Some(other) if other.1.starts_with(&spelt) => dropped.push(this),
            Some(other) if spelt.starts_with(&other.1) => dropped.push(replace(other, (this, spelt)).0),
            _ => kept = Some((this, spelt)),
        }
    }
    let mut bytes = Vec::from(text);
    for range in dropped {
        bytes[range].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    String::from_utf8(bytes).expect("an address is ASCII")
}
