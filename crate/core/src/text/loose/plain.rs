//! Takes away what word processors, terminals and keyboards of other scripts add: one character for each job.

use super::quotes;
use crate::text::{escape::is_hidden, source::is_space};

/// Any arrow. It is white space that no other step makes, so it separates cells without shifting a column.
pub(super) const ARROW: char = '\u{b}';

pub(super) fn plain(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    let is_plain = |mark: char| mark == ' ' || mark.is_ascii_digit();
    for (outside, string) in quotes::stretches(text) {
        let mut rest = outside;
        while let Some(character) = rest.chars().next() {
            let shaft = rest.bytes().take(4).take_while(|byte| b"-=".contains(byte)).count();
            let mut length = character.len_utf8();
            if shaft > 0 && rest[shaft..].starts_with('>') {
                out.push(ARROW);
                out.push_str(&"    "[..shaft]);
                length = shaft + 1;
            } else if let Some(colour) = rest.strip_prefix("\u{1b}[") {
                length = 2 + colour.bytes().take_while(|byte| byte.is_ascii_digit() || *byte == b';').count();
                length += usize::from(rest[length..].starts_with('m'));
            } else if character == '\\'
                && out.ends_with(is_plain)
                && after_slashes(rest).starts_with(is_plain)
            {
                out.push('/');
                length = rest.len() - after_slashes(rest).len();
            } else if !rest.starts_with("\r\n") {
                out.extend(simple(character));
            }
            rest = &rest[length..];
        }
        out.push_str(string);
    }
    out
}

/// What follows the one or two backslashes that may end a row.
fn after_slashes(text: &str) -> &str {
    text.strip_prefix("\\\\").unwrap_or(&text[1..])
}

fn simple(character: char) -> Option<char> {
    let shifted = |first: char, to: char| char::from_u32(character as u32 - first as u32 + to as u32);
    Some(match character {
        '`' => ' ',
        '\t' | ' '..='~' => character,
        '\n' | '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '！'..='～' => return shifted('！', '!'),
        '٠'..='٩' => return shifted('٠', '0'),
        '۰'..='۹' => return shifted('۰', '0'),
        '०'..='९' => return shifted('०', '0'),
        '、' | '،' => ',',
        '“' | '”' | '„' | '«' | '»' => '"',
        '‘' | '’' => '\'',
        '⟨' | '〈' | '【' => '[',
        '⟩' | '〉' | '】' => ']',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' | '⎛'..='⎭' => '|',
        '‐'..='―' | '−' | '‾' | '¯' | '─'..='╿' => '-',
        '→' | '⇒' | '⟶' | '⟹' | '↦' | '➔' | '➜' | '➡' | '↓' | '⬇' => ARROW,
        // What turns a digit into a picture of a key.
        '\u{fe0f}' | '\u{20e3}' => return None,
        _ if is_hidden(character) => return None,
        _ if is_space(character) => ' ',
        _ => character,
    })
}
