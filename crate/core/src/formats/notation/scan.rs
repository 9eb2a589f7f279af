//! Splits written moves into runs, cells and labels.

use std::ops::Range;

use crate::{
    grid::Direction,
    text::source::{is_digits, is_space, trim},
};

/// Both in the order of [`Direction::ALL`].
pub(super) const WORDS: [&str; 4] = ["up", "right", "down", "left"];
const SIGNS: [&str; 4] = ["Uu↑⬆", "Rr→➡", "Dd↓⬇", "Ll←⬅"];
/// Words that only lead up to a move.
const LEADS: [&str; 9] = ["moves", "move", "steps", "step", "slide", "tile", "solution", "path", "then"];

/// What a text's moves name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Naming {
    Directions,
    Labels,
}

pub(super) enum Token<'a> {
    /// So many moves in one direction.
    Run(Direction, usize),
    /// A row and a column, as written.
    Cell(usize, usize),
    /// The piece that moves.
    Label(&'a str),
    Unknown,
}

/// What lists and programs put between moves, and the mark that makes an arrow an emoji.
fn is_gap(mark: char) -> bool {
    is_space(mark) || ",;.:=->|[]{}()\"'`‘’“”–—⇒\u{fe0f}".contains(mark)
}

/// Each token with its bytes, up to the first unknown one.
pub(super) fn tokens(text: &str, naming: Naming) -> impl Iterator<Item = (Range<usize>, Token<'_>)> {
    // Between words or labels an arrow only joins them, unless other arrows are moves too.
    let mut parts = text.split('→').map(trim);
    let arrows_join = !text.contains(['←', '↑', '↓'])
        && parts.all(|part| {
            part.contains(char::is_alphanumeric) && (naming == Naming::Labels || !is_digits(part))
        });
    let (mut rest, mut step) = (text, 1);
    std::iter::from_fn(move || {
        loop {
            let (start, first) = (text.len() - rest.len(), rest.chars().next()?);
            let is_line_start = || {
                text[..start]
                    .trim_end_matches([' ', '\t'])
                    .chars()
                    .next_back()
                    .is_none_or(|mark| mark == '\n')
            };
            let (token, after) = if let Some(found) = cell(rest) {
                found
            } else if is_gap(first) || first == '→' && arrows_join {
                rest = &rest[first.len_utf8()..];
                continue;
            } else if let Some(after) = numbering(
                rest,
                step,
                naming == Naming::Directions && first.is_ascii_digit() && is_line_start(),
            ) {
                (rest, step) = (after, step + 1);
                continue;
            } else if let Some(after) = lead(rest) {
                rest = after;
                continue;
            } else if naming == Naming::Labels {
                let (label, after) = rest.split_at(
                    rest.find(|mark| is_gap(mark) || mark == '→').unwrap_or(rest.len()).max(first.len_utf8()),
                );
                (Token::Label(label), after)
            } else if let Some(found) = run(rest, first, step) {
                found
            } else {
                rest = "";
                return Some((start..start + first.len_utf8(), Token::Unknown));
            };
            rest = after;
            return Some((start..text.len() - after.len(), token));
        }
    })
}

fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}

/// What follows the `2.`, `2)` or `2:` of this step. Where it `may_be_bare`, the number needs no sign.
fn numbering(text: &str, step: usize, may_be_bare: bool) -> Option<&str> {
    let (digits, after) = split_digits(text);
    let after =
        after.strip_prefix(['.', ')', ':']).or(after.strip_prefix([' ', '\t']).filter(|_| may_be_bare))?;
    let has_move = after.trim_start_matches([' ', '\t']).starts_with(|mark: char| !is_space(mark));
    (number(digits) == Some(step) && has_move).then_some(after)
}

/// What follows a word such as `Step`, or the name of a program's type: the `Direction.` of `Direction.UP`.
fn lead(text: &str) -> Option<&str> {
    let (word, after) = text.split_at(text.bytes().take(12).take_while(u8::is_ascii_alphabetic).count());
    let is_type = !word.bytes().all(|letter| b"UDLRudlr".contains(&letter))
        && !WORDS.iter().any(|way| word.to_ascii_lowercase().contains(way))
        && (after.starts_with("::")
            || after.strip_prefix('.').is_some_and(|name| name.starts_with(char::is_uppercase)));
    (is_type || LEADS.iter().any(|lead| lead.eq_ignore_ascii_case(word))).then_some(after)
}

fn run(text: &str, first: char, step: usize) -> Option<(Token<'_>, &str)> {
    let index = SIGNS.iter().position(|signs| signs.chars().any(|sign| sign == first))?;
    let word = WORDS[index];
    let is_word = text.get(..word.len()).is_some_and(|start| start.eq_ignore_ascii_case(word));
    let after = &text[if is_word { word.len() } else { first.len_utf8() }..];

    let counted = after.trim_start_matches([' ', '\t', '\u{fe0f}']);
    let (digits, beyond) = split_digits(counted);
    let (count, after) = match number(digits) {
        Some(count @ 1..)
            if step == 1 || counted.len() == after.len() || numbering(counted, step, false).is_none() =>
        {
            (count, beyond)
        }
        _ => (1, after),
    };
    Some((Token::Run(Direction::ALL[index], count), after))
}

fn cell(text: &str) -> Option<(Token<'_>, &str)> {
    let (row, after) = split_digits(text.strip_prefix('(')?.trim_start());
    let (col, after) = split_digits(after.trim_start().strip_prefix(',')?.trim_start());
    Some((Token::Cell(number(row)?, number(col)?), after.trim_start().strip_prefix(')')?))
}

/// One too large to hold is past every limit anyway.
fn number(digits: &str) -> Option<usize> {
    is_digits(digits).then(|| digits.parse().unwrap_or(usize::MAX))
}
