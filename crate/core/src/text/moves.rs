//! The words in which moves are written, for every kind.

use super::words::is_among;
use crate::{Fact, grid::Direction};

/// Why a written move cannot be made. It gives the sentence once it is told the move's number and its text.
pub type Objection = Box<dyn FnOnce(usize, Fact) -> Fact>;

/// An [`Objection`], written as for `fact!`, but without the arguments `number` and `written`.
macro_rules! objection {
    ($message:ident $({ $($field:ident $(: $value:expr)?),+ })?) => {{
        $($(
            $(let $field = $value;)?
            let $field = $crate::Value::from($field);
        )+)?
        Box::new(move |number, written| $crate::fact!($message { number, written, $($($field),+)? }))
            as $crate::text::moves::Objection
    }};
}
pub(crate) use objection;

/// All in the order of [`Direction::ALL`].
pub const LETTERS: [&str; 4] = ["U", "R", "D", "L"];
pub const WORDS: [&str; 4] = ["up", "right", "down", "left"];
const SIGNS: [&str; 4] = ["Uu↑⬆", "Rr→➡", "Dd↓⬇", "Ll←⬅"];

const CAPTIONS: &str = "moves move solution path steps step actions action";
const FILLERS: &str = "slide moved moving tile piece block car vehicle then and by to the cell cells";
const EMPTY_CELL: &str = "blank empty space gap hole";

/// Whether a word may stand above moves.
pub fn is_caption(word: &str) -> bool {
    is_among(CAPTIONS, word)
}

/// Whether a word says that the directions after it are the empty cell's.
pub fn is_empty_cell(word: &str) -> bool {
    is_among(EMPTY_CELL, word)
}

/// Whether a word may stand among moves, and is none itself.
pub fn is_filler(word: &str) -> bool {
    is_caption(word) || is_empty_cell(word) || is_among(FILLERS, word)
}

/// The direction that starts a text as a word, a letter or an arrow, and what follows it.
pub fn direction(text: &str) -> Option<(Direction, &str)> {
    let first = text.chars().next()?;
    let index = SIGNS.iter().position(|signs| signs.contains(first))?;
    let word = WORDS[index];
    let is_word = text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    Some((Direction::ALL[index], &text[if is_word { word.len() } else { first.len_utf8() }..]))
}

/// Whether a word is a direction with one letter wrong, missing or added: `Lefr`, `rigt`, `upp`.
pub fn is_slip(word: &str) -> bool {
    let is_near = |known: &&str| {
        let same = |(a, b): &(u8, u8)| a.eq_ignore_ascii_case(b);
        let start = word.bytes().zip(known.bytes()).take_while(same).count();
        let end = word.bytes().rev().zip(known.bytes().rev()).take_while(same).count();
        start > 0 && start + end + 1 >= word.len().max(known.len()) && !word.eq_ignore_ascii_case(known)
    };
    (3..7).contains(&word.len()) && WORDS.iter().any(is_near)
}
