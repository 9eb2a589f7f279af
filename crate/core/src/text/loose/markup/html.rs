//! HTML, and the forums' BBCode, which has the same tags in square brackets.

use super::push_row;

pub(super) fn as_lists(text: &str, [opening, closing]: [char; 2]) -> String {
    let (mut out, mut cells) = (String::new(), Vec::new());
    let mut parts = text.split(opening);
    out.push_str(parts.next().unwrap_or_default());
    let mut is_in_cell = false;
    for part in parts {
        let is_tag = part.starts_with(|first: char| first.is_ascii_alphabetic() || "/!?".contains(first));
        let (tag, after) = part.split_once(closing).filter(|_| is_tag).unwrap_or(("", part));
        let name = tag.split([' ', '\t', '\r', '\n', '=']).next().unwrap_or(tag).trim_end_matches('/');
        match name.to_ascii_lowercase().as_str() {
            "td" | "th" => {
                cells.push(String::new());
                is_in_cell = true;
            }
            "/td" | "/th" => is_in_cell = false,
            name @ ("tr" | "/tr" | "table" | "/table") => {
                push_row(&mut out, &mut cells);
                is_in_cell = false;
                out.push_str(if name == "table" {
                    "["
                } else if name == "/table" {
                    "]"
                } else {
                    ""
                });
            }
            "br" | "/p" | "/div" if !is_in_cell && !after.starts_with(['\r', '\n']) => out.push('\n'),
            _ => {}
        }
        let words = unescaped(&if tag.is_empty() { format!("{opening}{after}") } else { after.to_owned() });
        match cells.last_mut().filter(|_| is_in_cell) {
            Some(cell) => cell.push_str(&words),
            None => out.push_str(&words),
        }
    }
    push_row(&mut out, &mut cells);
    out
}

fn unescaped(text: &str) -> String {
    let mut parts = text.split('&');
    let mut out = String::from(parts.next().unwrap_or_default());
    for part in parts {
        match part.split_once(';').and_then(|(name, after)| Some((entity(name)?, after))) {
            Some((character, after)) => {
                out.push(character);
                out.push_str(after);
            }
            None => out.extend(["&", part]),
        }
    }
    out
}

fn entity(name: &str) -> Option<char> {
    if let Some(code) = name.strip_prefix('#') {
        let (digits, radix) = code.strip_prefix(['x', 'X']).map_or((code, 10), |digits| (digits, 16));
        return char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    }
    Some(match name {
        "nbsp" | "ensp" | "emsp" => ' ',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "quot" => '"',
        "apos" => '\'',
        "rarr" => '→',
        "ndash" | "mdash" => '-',
        _ => return None,
    })
}
