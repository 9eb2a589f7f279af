//! What every reader needs of its text: its lines, its limits, and the refusals that they share.

use std::ops::Range;

use crate::{Error, Id, Result, fact, limits};

/// The lines that hold something, trimmed, each with its number. Any system's line ends will do.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let is_end = move |&at: &usize| !text.as_bytes()[at..].starts_with(b"\r\n");
    let ends = memchr::memchr2_iter(b'\n', b'\r', text.as_bytes()).filter(is_end).chain([text.len()]);
    let lines = ends.scan(0, |start, end| Some(&text[std::mem::replace(start, end + 1)..end]));
    (1..).zip(lines.map(trim)).filter(|(_, line)| !line.is_empty())
}

/// Whether a text has an ASCII character. On a large board, `str::contains` takes ten times as long.
pub fn has(text: &str, character: u8) -> bool {
    memchr::memchr(character, text.as_bytes()).is_some()
}

/// White space, the byte-order mark, and the end-of-file marks of old editors.
pub fn is_space(character: char) -> bool {
    character.is_whitespace() || matches!(character, '\u{feff}' | '\u{200b}' | '\u{1a}')
}

pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

/// The bytes of a slice of a text.
pub fn place_of(text: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr() as usize - text.as_ptr() as usize;
    start..start + part.len()
}

pub fn is_digits(word: &str) -> bool {
    !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Refuses a text of so many bytes if that is over the limit.
pub fn check_bytes(bytes: u64) -> Result<()> {
    if bytes <= limits::TEXT_BYTES as u64 {
        return Ok(());
    }
    Err(Error::Limit(fact!(TextTooLong { bytes, limit: limits::TEXT_BYTES / limits::MEBIBYTE })))
}

pub fn check_cells(cells: usize) -> Result<()> {
    if cells <= limits::CELLS {
        return Ok(());
    }
    Err(Error::Limit(fact!(TooManyCellsInText { cells, limit: limits::CELLS })))
}

pub fn check_block_boards(count: usize) -> Result<()> {
    if count <= limits::BLOCK_BOARDS {
        return Ok(());
    }
    Err(Error::Limit(fact!(TooManyBlockBoards { limit: limits::BLOCK_BOARDS })))
}

pub fn no_board() -> Error {
    Error::Input(fact!(NoBoard))
}

pub fn is_no_board(error: &Error) -> bool {
    error.fact().id() == Id::NO_BOARD
}

/// Rows and lines are counted from 1. The line is named unless it is the first.
pub fn uneven_row(row: usize, line: usize, cells: usize, wanted: usize) -> Error {
    Error::Input(fact!(RaggedRow { row, line, cells, wanted }))
}

/// What follows a text's last line end.
pub fn last_line(text: &str) -> &str {
    text.rsplit(['\n', '\r']).next().unwrap_or_default()
}

/// The start of a text's first line. A line may hold thousands of boards, so no more is looked at for each.
pub fn line_start(text: &str) -> &str {
    const LONGEST: usize = 200;
    let end = text.char_indices().find(|&(at, mark)| at >= LONGEST || mark == '\n' || mark == '\r');
    &text[..end.map_or(text.len(), |(at, _)| at)]
}
