//! A file's bytes as text, in whichever encoding an editor, a shell or a spreadsheet saved it.

use super::source::check_bytes;
use crate::{Error, Result};

/// How files start that are not text, and what to call them.
const SIGNATURES: [(&[u8], &str); 7] = [
    (b"PK\x03\x04", "a zip archive, a spreadsheet or a document"),
    (b"\xd0\xcf\x11\xe0", "a spreadsheet or a document"),
    (b"{\\rtf", "a rich-text document"),
    (b"%PDF", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "a gzip archive"),
];

/// What Windows puts at 0x80 to 0x9f, where Latin-1 has only control codes.
const WINDOWS_EXTRAS: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// Decodes UTF-8, UTF-16 with or without a byte-order mark, or else Latin-1.
///
/// ```
/// use slidelab_core::text::decode;
/// assert_eq!(decode(b"1\0 \0.\0").unwrap(), "1 .");
/// assert_eq!(decode(b"n\xe9 .").unwrap(), "né .");
/// ```
pub fn decode(bytes: &[u8]) -> Result<String> {
    check_bytes(bytes.len() as u64)?;
    if let Some((_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
        return Err(not_text(kind));
    }
    let zeros = |skipped| bytes.iter().skip(skipped).step_by(2).take(512).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, rest @ ..] => utf16(rest, u16::from_le_bytes)?,
        [0xfe, 0xff, rest @ ..] => utf16(rest, u16::from_be_bytes)?,
        // Every space, digit and line end of UTF-16 has a zero byte, always on the same side.
        _ if zeros(1) > 2 * zeros(0) => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros(0) > 2 * zeros(1) => utf16(bytes, u16::from_be_bytes)?,
        _ => {
            let bytes = bytes.strip_prefix(b"\xef\xbb\xbf").unwrap_or(bytes);
            std::str::from_utf8(bytes).map_or_else(|_| bytes.iter().map(latin).collect(), str::to_owned)
        }
    };
    if text.contains('\0') { Err(not_text("binary data")) } else { Ok(text) }
}

fn not_text(kind: &str) -> Error {
    Error::input(format!(
        "This file is {kind}, not plain text. Save the board as text or CSV, or copy its cells."
    ))
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String> {
    let (pairs, rest) = bytes.as_chunks();
    let text = char::decode_utf16(pairs.iter().copied().map(unit)).map(|letter| letter.ok());
    let text: Option<String> = text.collect();
    text.filter(|_| rest.is_empty()).ok_or_else(|| not_text("binary data, or UTF-16 that is cut short"))
}

fn latin(&byte: &u8) -> char {
    let extra = byte.checked_sub(0x80).and_then(|index| WINDOWS_EXTRAS.chars().nth(index.into()));
    extra.unwrap_or(byte.into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "né 日本\r\n1 .";
        assert_eq!(decode(format!("\u{feff}{text}").as_bytes()).unwrap(), text);
        for marked in [text.to_owned(), format!("\u{feff}{text}")] {
            for order in [u16::to_le_bytes, u16::to_be_bytes] {
                assert_eq!(decode(&marked.encode_utf16().flat_map(order).collect::<Vec<_>>()).unwrap(), text);
            }
        }
        assert_eq!(decode(b"\x93a\x94 \x96 \xe9").unwrap(), "“a” – é");
    }

    #[test]
    fn what_is_not_text_is_refused_by_its_kind() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(refusal(b"PK\x03\x04rest").contains("spreadsheet"));
        assert!(refusal(b"\xff\xfe1\0 \0.").contains("cut short"));
        assert!(refusal(b"ab\0\0cd").contains("binary"));
    }
}
