//! One cell as it was written, and what it could mean.

use super::quotes;
use crate::text::source::{is_digits, trim};

/// Marks for an empty cell, in lower case. Of those on a board, the first is taken.
const MARKS: [&str; 26] = [
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "n/a",
    "undefined",
    "nothing",
    "missing",
    "nullptr",
    "blank",
    "empty",
    "space",
    "gap",
    "hole",
    "_",
    "-",
    "*",
    "-1",
    "□",
    "☐",
    "⬜",
    "◻",
    "▢",
    "∅",
    "␣",
];
/// These mark an empty cell only among numbers, since they could be labels.
const WEAK_MARKS: &str = "xbeos";

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    /// A slice of the source, without the brackets or emphasis around it.
    pub text: &'a str,
    pub number: Option<u32>,
}

impl<'a> Word<'a> {
    pub const BLANK: Self = Self { text: "", number: None };

    pub fn new(written: &'a str) -> Self {
        let mut word = Self { text: written, number: None };
        if !is_digits(written) {
            word.text = unwrapped(unwrapped(written));
        }
        word.number = number(word.bare());
        word
    }

    pub fn is_quoted(self) -> bool {
        quotes::length(self.text, 0) == Some(self.text.len())
    }

    /// Without its quotes.
    pub fn bare(self) -> &'a str {
        if self.is_quoted() { trim(&self.text[1..self.text.len() - 1]) } else { self.text }
    }

    /// Without its quotes and escapes.
    pub fn content(self) -> String {
        if self.is_quoted() { trim(&quotes::content(self.text)).into() } else { self.text.into() }
    }

    pub fn is_blank(self) -> bool {
        self.number.is_none() && self.bare().is_empty()
    }

    /// Whether it is an empty cell whatever else the board holds.
    pub fn is_always_empty(self) -> bool {
        self.number.is_none() && matches!(self.bare(), "" | ".")
    }

    pub fn is_same(self, other: Word) -> bool {
        self.number == other.number
            && (self.number.is_some() || self.bare().eq_ignore_ascii_case(other.bare()))
    }

    /// How surely it marks an empty cell, if it is one of the usual marks: the lower, the surer.
    pub fn rank_as_mark(self) -> Option<usize> {
        let bare = Some(self.bare()).filter(|_| self.number.is_none())?;
        let is_repeated = |mark: &str| mark.len() == 1 && bare.bytes().all(|byte| byte == mark.as_bytes()[0]);
        let rank = MARKS.iter().position(|mark| bare.eq_ignore_ascii_case(mark) || is_repeated(mark));
        if self.is_always_empty() { Some(0) } else { rank.map(|rank| rank + 1) }
    }

    /// Whether it would mark the empty cell of a board that otherwise has only numbers.
    pub fn is_weak_mark(self) -> bool {
        let (bare, first) = (self.bare(), self.bare().chars().next().unwrap_or(' '));
        let is_mark = !first.is_alphanumeric() || WEAK_MARKS.contains(first.to_ascii_lowercase());
        is_mark && bare.chars().all(|mark| mark == first) && bare.chars().count() <= 2
    }

    /// Whether it reads like part of a sentence or a program, rather than a cell of a numbered board.
    pub fn is_prose(self) -> bool {
        let bare = self.bare();
        if self.number.is_some() || !bare.contains(char::is_alphabetic) {
            return false;
        }
        let digits = hex_digits(bare).unwrap_or(bare).trim_matches(['_', '.', '*', '-']);
        let others = digits.chars().filter(|mark| !mark.is_ascii_hexdigit()).count();
        let is_packed = match digits.bytes().filter(u8::is_ascii_digit).count() {
            0 => others == 0 && digits.len() >= 4,
            1 => others == 0 || digits.len() == 2 && digits.contains(['x', 'X']),
            _ => others <= 1,
        };
        let is_letter = bare.len() == 1;
        is_size(bare) || !(is_letter || is_packed || self.rank_as_mark().is_some() || self.is_weak_mark())
    }

    /// A cell for each of its characters. Hexadecimal gets back the leading zero that a program dropped.
    pub fn unpacked(self) -> impl Iterator<Item = Word<'a>> {
        let (hex, bare) = (hex_digits(self.bare()), self.bare());
        let zero = hex.filter(|digits| digits.len() == 15 && !digits.contains('0')).map(|_| &bare[..1]);
        // A gap at either end of a string is a cell too.
        let text = hex.unwrap_or(if self.is_quoted() { &self.text[1..self.text.len() - 1] } else { bare });
        let characters = text.split_inclusive(|_| true).map(trim);
        zero.into_iter().chain(characters).map(|text| Word { text, number: number(text) })
    }
}

/// `3x3`, which cannot be a row of three, as `2x5` could.
fn is_size(text: &str) -> bool {
    let sides = text.split_once('x').filter(|(rows, cols)| is_digits(rows) && is_digits(cols));
    sides.is_some_and(|(rows, cols)| rows == cols)
}

fn hex_digits(text: &str) -> Option<&str> {
    let digits = text.strip_prefix("0x").or_else(|| text.strip_prefix("0X"))?;
    Some(digits.trim_end_matches(['u', 'U', 'l', 'L', 'n'])).filter(|digits| digits.len() > 3)
}

/// Takes off one layer of `[7]`, `Some(7)`, `**7**` or Lisp's `'b`.
fn unwrapped(text: &str) -> &str {
    if quotes::length(text, 0) == Some(text.len()) {
        return text;
    }
    let after_name = text.trim_start_matches(|mark: char| mark.is_ascii_alphanumeric() || mark == '.');
    let inside = |text, opening, closing| str::strip_prefix(text, opening)?.strip_suffix(closing);
    let bracketed = inside(after_name, '(', ')').or(inside(text, '[', ']')).or(inside(text, '{', '}'));
    let undecorated = text.trim_matches(['*', '_', '$', '"', '\'', '?', '!', '<', '>']);
    let is_decorated =
        is_digits(undecorated) && (undecorated.len() + 2 <= text.len() || !text.contains(['*', '_']));
    match bracketed {
        Some(inside) => trim(inside),
        None if is_decorated && (undecorated.len() <= 2 || !text.contains(['*', '_'])) => undecorated,
        None => text.strip_prefix('\'').unwrap_or(text),
    }
}

/// A whole number as any program prints it: `07`, `7.0`, `7L`, `7u8`, `0x0C`, `1.200e+01`.
fn number(text: &str) -> Option<u32> {
    if let Some(digits) = text.strip_prefix("0x").filter(|digits| digits.len() <= 2) {
        return u32::from_str_radix(digits, 16).ok();
    }
    let (whole, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let mut value = whole.parse::<u32>().ok().filter(|&value| value < 100_000_000 && is_digits(whole))?;
    let Some(decimals) = rest.strip_prefix('.') else {
        return ["", "L", "u8", "i8", "u32", "i32"].contains(&rest).then_some(value);
    };
    let (decimals, exponent) = decimals.split_once(['e', 'E']).unwrap_or((decimals, "0"));
    let mut decimals = decimals.chars();
    for _ in 0..exponent.parse::<u8>().ok().filter(|&shift| shift < 8 && (shift == 0 || value < 10))? {
        value = value * 10 + decimals.next().unwrap_or('0').to_digit(10)?;
    }
    decimals.all(|digit| digit == '0').then_some(value)
}
