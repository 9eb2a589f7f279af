//! Splits written moves into runs and cells.

use std::ops::Range;

use crate::{
    grid::Direction,
    text::source::{is_digits, is_space, trim},
};

/// Both in the order of [`Direction::ALL`].
pub(super) const WORDS: [&str; 4] = ["up", "right", "down", "left"];
const SIGNS: [&str; 4] = ["Uu↑⬆", "Rr→➡", "Dd↓⬇", "Ll←⬅"];

pub(super) enum Token {
    /// So many moves in one direction.
    Run(Direction, usize),
    /// A row and a column, as written.
    Cell(usize, usize),
    Unknown,
}

/// What lists and programs put between moves, and the mark that makes an arrow an emoji.
fn is_gap(character: char) -> bool {
    is_space(character) || matches!(character, ',' | ';' | '.' | '[' | ']' | '"' | '\'' | '`' | '\u{fe0f}')
}

/// Each token with its bytes, up to the first unknown one.
pub(super) fn tokens(text: &str) -> impl Iterator<Item = (Range<usize>, Token)> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let here = rest.trim_start_matches(is_gap);
        let (start, first) = (text.len() - here.len(), here.chars().next()?);
        let Some((token, after)) = run(here, first).or_else(|| cell(here)) else {
            rest = "";
            return Some((start..start + first.len_utf8(), Token::Unknown));
        };
        rest = after;
        Some((start..text.len() - after.len(), token))
    })
}

fn run(text: &str, first: char) -> Option<(Token, &str)> {
    let index = SIGNS.iter().position(|signs| signs.chars().any(|sign| sign == first))?;
    let word = WORDS[index];
    let is_word = text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let after = &text[if is_word { word.len() } else { first.len_utf8() }..];

    let counted = after.trim_start_matches(|gap| is_space(gap) || gap == '\u{fe0f}');
    let beyond = counted.trim_start_matches(|digit: char| digit.is_ascii_digit());
    let (count, after) = match number(&counted[..counted.len() - beyond.len()]) {
        None | Some(0) => (1, after),
        Some(count) => (count, beyond),
    };
    Some((Token::Run(Direction::ALL[index], count), after))
}

fn cell(text: &str) -> Option<(Token, &str)> {
    let (inside, after) = text.strip_prefix('(')?.split_once(')')?;
    let (row, col) = inside.split_once(',')?;
    Some((Token::Cell(number(trim(row))?, number(trim(col))?), after))
}

/// One too large to hold is past every limit anyway.
fn number(digits: &str) -> Option<usize> {
    is_digits(digits).then(|| digits.parse().unwrap_or(usize::MAX))
}
