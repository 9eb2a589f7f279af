//! What messages call rooms and tiles.

use crate::{Fact, fact, tiles::Board};

/// Labels in one sentence.
pub const LISTED_LABELS: usize = 8;

/// Characters of one label in a sentence.
const LABEL_LENGTH: usize = 24;

/// A, B … Z, AA, AB …
pub fn letters(number: u32) -> String {
    let mut name = if number < 26 { String::new() } else { letters(number / 26 - 1) };
    name.push(char::from(b'A' + (number % 26) as u8));
    name
}

/// What is written on a cell's tile, shortened if it is long. It is empty where there is no tile.
pub fn label(board: &Board, cell: usize) -> String {
    let text = board.tile(cell).map(|label| board.text(label).to_string()).unwrap_or_default();
    match text.char_indices().nth(LABEL_LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// The labels on the first few of these cells, and a mark if there are more.
pub fn labels(board: &Board, cells: &[u32]) -> Fact {
    let labels: Vec<_> = cells.iter().take(LISTED_LABELS).map(|&cell| label(board, cell as usize)).collect();
    fact!(LabelSeries { labels, cut: cells.len() > LISTED_LABELS })
}
