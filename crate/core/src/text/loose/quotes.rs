//! Strings in quotes, by the rules of JSON, Python or CSV. Nothing inside one is punctuation.

use crate::text::escape::unquote;

/// The bytes of the string that opens at `at`, if one does, and closes on the same line.
pub(super) fn length(text: &str, at: usize) -> Option<usize> {
    let bytes = text.as_bytes();
    let quote = *bytes.get(at).filter(|byte| matches!(byte, b'"' | b'\''))?;
    let is_edge = |byte: &u8| byte.is_ascii_whitespace() || b",;:=|/&()[]{}".contains(byte);
    if at > 0 && !is_edge(&bytes[at - 1]) && bytes[at - 1] != b'#' {
        return None;
    }
    let mut end = at + 1;
    loop {
        match (*bytes.get(end)?, bytes.get(end + 1)) {
            (b'\n' | b'\r', _) => return None,
            (b'\\', Some(b'\\' | b'"' | b'\'')) => end += 2,
            (byte, Some(&next)) if byte == quote && next == quote => end += 2,
            // In Lisp, `'(` opens a list, and never closes a string.
            (byte, next) if byte == quote => {
                return next.is_none_or(|next| is_edge(next) && *next != b'(').then_some(end + 1 - at);
            }
            _ => end += 1,
        }
    }
}

/// The text in stretches: each is one outside quotes, and the string that follows it.
pub(super) fn stretches(text: &str) -> impl Iterator<Item = (&str, &str)> {
    let mut start = 0;
    std::iter::from_fn(move || {
        let found = (start..text.len()).find_map(|at| Some((at, at + length(text, at)?)));
        let (opening, end) = found.unwrap_or((text.len(), text.len()));
        let before = std::mem::replace(&mut start, end);
        (before < end).then(|| (&text[before..opening], &text[opening..end]))
    })
}

/// What a whole string, quotes and all, stands for.
pub(super) fn content(string: &str) -> String {
    match unquote(string) {
        Some((content, "")) => content,
        _ => string[1..string.len() - 1].replace("\"\"", "\""),
    }
}
