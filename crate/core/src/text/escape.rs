//! Keeps users' text from acting on whatever shows it.

use std::fmt::Write;

use crate::{Fact, fact};

/// Characters that cannot be seen, or that steer a terminal or the direction of writing.
pub fn is_hidden(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

fn push_visibly(out: &mut String, character: char) {
    if is_hidden(character) {
        let _ = write!(out, "\\u{:04x}", character as u32);
    } else {
        out.push(character);
    }
}

/// Text that is safe to print in a terminal: all hidden characters but the line feed are spelt out.
///
/// ```
/// assert_eq!(slidelab_core::internal::text::printable("a\u{1b}[2J\n"), "a\\u001b[2J\n");
/// ```
pub fn printable(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    for character in text.chars() {
        if character == '\n' { out.push('\n') } else { push_visibly(&mut out, character) }
    }
    out
}

/// A JSON string, which Python reads too.
pub fn quote(text: &str) -> String {
    let mut out = String::from('"');
    for character in text.chars() {
        match character {
            '"' | '\\' => out.extend(['\\', character]),
            '\n' => out.push_str("\\n"),
            '\r' => out.push_str("\\r"),
            '\t' => out.push_str("\\t"),
            _ => push_visibly(&mut out, character),
        }
    }
    out + "\""
}

/// Reads the JSON string that starts `text`, and gives what follows it.
pub fn unquote(text: &str) -> Option<(String, &str)> {
    let (mut rest, mut units) = (text.strip_prefix('"')?.chars(), Vec::new());
    loop {
        let character = match rest.next()? {
            '"' => return Some((String::from_utf16(&units).ok()?, rest.as_str())),
            '\n' => return None,
            '\\' => match rest.next()? {
                'u' => {
                    let (digits, after) = rest.as_str().split_at_checked(4)?;
                    units.push(u16::from_str_radix(digits, 16).ok()?);
                    rest = after.chars();
                    continue;
                }
                'n' => '\n',
                'r' => '\r',
                't' => '\t',
                'b' => '\u{8}',
                'f' => '\u{c}',
                same @ ('"' | '\\' | '/') => same,
                _ => return None,
            },
            plain => plain,
        };
        units.extend_from_slice(character.encode_utf16(&mut [0; 2]));
    }
}

/// A piece of the user's text as a message shows it: short, visible and in quotes.
pub fn excerpt(text: &str) -> Fact {
    const LONGEST: usize = 30;
    let mut out = String::new();
    text.chars().take(LONGEST).for_each(|character| push_visibly(&mut out, character));
    fact!(QuotedExcerpt { text: out, is_cut: text.chars().nth(LONGEST).is_some() })
}
