//! Small pieces of English.

use crate::{
    error::counted,
    tiles::{Board, Challenge, reach::Repair},
};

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

pub fn parity(is_odd: bool) -> &'static str {
    if is_odd { "odd" } else { "even" }
}

/// For phrases of our own, which start with an ASCII letter.
pub fn capital(mut phrase: String) -> String {
    if let Some(first) = phrase.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    phrase
}

/// What is written on a cell's tile.
pub fn label(board: &Board, cell: usize) -> String {
    let text = board[cell].label().map(|label| board.text(label).to_string()).unwrap_or_default();
    match text.char_indices().nth(LABEL_LENGTH) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text,
    }
}

/// "tile 7", or "an empty cell".
pub fn content(board: &Board, cell: usize) -> String {
    if board[cell].label().is_some() {
        format!("tile {}", label(board, cell))
    } else {
        "an empty cell".into()
    }
}

/// "3, 1, 2", with "…" after the first few.
pub fn labels(board: &Board, cells: impl IntoIterator<Item = u32>) -> String {
    let mut cells = cells.into_iter();
    let mut texts: Vec<String> =
        cells.by_ref().take(LISTED_LABELS).map(|cell| label(board, cell as usize)).collect();
    texts.extend(cells.next().map(|_| "…".into()));
    texts.join(", ")
}

/// "a", "a and b", "a, b and c".
pub fn listed(items: &[String]) -> String {
    match items {
        [others @ .., last] if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => items.concat(),
    }
}

/// A repair in one sentence.
pub fn describe_repair(challenge: &Challenge, repair: &Repair) -> String {
    let count = repair.swaps.len();
    if count == 0 {
        return "The board is solvable as it stands.".into();
    }
    if count > 3 {
        return format!("Making {} by hand makes the board solvable.", counted(count, "swap"));
    }
    let mut board = challenge.start().clone();
    let mut describe = |&[a, b]: &[u32; 2]| {
        let phrase = format!("{} with {}", content(&board, a as usize), content(&board, b as usize));
        board.swap(a as usize, b as usize);
        phrase
    };
    let swaps: Vec<String> = repair.swaps.iter().map(&mut describe).collect();
    format!("Swapping {} makes the board solvable.", swaps.join(", then "))
}
