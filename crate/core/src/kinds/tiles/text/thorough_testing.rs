//! ThoroughTesting (TopCoder): `R`, `C`, `N`, then rows such as `{"0.2", "X1X"}`.
//!
//! TopCoder shows one input in several dresses, so punctuation, an example's number, the parameters' names
//! and the `Returns:` that follows are all passed over.

use crate::text::contest::{At, check_marks, side};
use crate::{
    Error, Result, fact,
    grid::Size,
    text::source::{is_digits, is_space, trim},
    tiles::{Board, Cell, Goal, Label, TilePuzzle},
};

const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];

fn values(text: &str) -> impl Iterator<Item = &str> + Clone {
    let text = trim(text);
    let text =
        text.trim_start_matches(|digit: char| digit.is_ascii_digit()).strip_prefix(')').unwrap_or(text);
    let is_name =
        |word: &str| ["R", "C", "N", "board", "input"].iter().any(|name| name.eq_ignore_ascii_case(word));
    text.split(|mark| is_space(mark) || QUOTES.contains(&mark) || ",;:={}[]()".contains(mark))
        .filter(move |word| !word.is_empty() && !is_name(word))
        .take_while(|word| !word.eq_ignore_ascii_case("returns"))
}

/// Three numbers and then a list of quoted rows, or bare rows that no other form could explain.
pub fn resembles(text: &str) -> bool {
    let Some(fourth) = values(text).nth(3).filter(|_| values(text).take(3).all(is_digits)) else {
        return false;
    };
    let before = &text[..fourth.as_ptr() as usize - text.as_ptr() as usize];
    match before.strip_suffix(QUOTES) {
        Some(before) => {
            !before.contains(QUOTES) && !before.contains(']') && before.trim_end().ends_with(['{', '[', '('])
        }
        None => {
            let is_row = |word: &str| word.len() > 1 && word.contains(['.', 'X', 'x']);
            values(text).take(100).any(is_row) && read(text).is_ok()
        }
    }
}

pub fn read(text: &str) -> Result<TilePuzzle> {
    let mut values = values(text);
    let size = Size::new(side(values.next(), "R")?, side(values.next(), "C")?)?;
    let tiles = values.next().and_then(|word| word.parse::<u8>().ok()).filter(|&tiles| tiles <= 10);
    let tiles = tiles.ok_or_else(|| Error::Input(fact!(ThoroughBadCount)))?;
    let mut rows = values.clone().count();
    // On standard input, TopCoder gives a list's length before its items.
    if rows == size.rows() + 1 && !text.contains(QUOTES) && values.next() == Some(&size.rows().to_string()) {
        rows -= 1;
    }
    if rows != size.rows() {
        return Err(Error::Input(fact!(ThoroughRowCount { wanted: size.rows(), rows })));
    }
    let (mut cells, mut is_taken) = (Vec::new(), [false; 10]);
    for (index, row) in values.enumerate() {
        check_marks(row, size.cols(), ".X0123456789", At::Row(index + 1))?;
        for mark in row.bytes() {
            let (digit, tile, place) =
                (mark.wrapping_sub(b'0'), char::from(mark), || size.place(cells.len()));
            let cell = match mark {
                b'.' => Cell::Empty,
                b'X' | b'x' => Cell::Wall,
                _ if digit >= tiles => {
                    return Err(Error::Input(fact!(ThoroughTileTooHigh { tile, place: place(), tiles })));
                }
                _ if std::mem::replace(&mut is_taken[usize::from(digit)], true) => {
                    return Err(Error::Input(fact!(ThoroughTileTwice { tile, place: place() })));
                }
                _ => Cell::Tile(Label::new(digit.into())),
            };
            cells.push(cell);
        }
    }
    match (0..tiles).find(|&digit| !is_taken[usize::from(digit)]) {
        Some(digit) => Err(Error::Input(fact!(ThoroughTileMissing { tiles, tile: digit.to_string() }))),
        None => Ok(TilePuzzle { board: Board::new(size, cells, Vec::new()), goal: Goal::default() }),
    }
}
