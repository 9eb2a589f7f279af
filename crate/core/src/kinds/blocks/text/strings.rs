//! Fogleman's strings of 36 characters, alone, in an address or as a row of his database.
//!
//! ```text
//! 58 BBoKMxDDDKMoIAALooIoJLEEooJFFNoGGoxN 9192
//! ```

use super::{
    goals::{cars_across, drive_out},
    grid::{characters, marks},
    jam,
};
use crate::{
    Error, Result,
    blocks::board::{Board, Piece, Rules},
    fact,
    grid::Size,
    text::{Evidence, Input, ReadOptions, Sighting, source::is_digits},
};

const SIDE: usize = 6;

/// A longer line is something else.
const LONGEST: usize = 400;

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|mark: char| !mark.is_ascii_alphanumeric() && mark != '.').filter(|word| !word.is_empty())
}

/// Whether a word is such a string, or one that has lost or gained a few cells.
fn is_string(word: &&str) -> bool {
    let is_cell = |mark: &u8| mark.is_ascii_uppercase() || b"ox.".contains(mark);
    let pairs =
        || word.as_bytes().windows(2).filter(|pair| pair[0] == pair[1] && pair[0].is_ascii_uppercase());
    (25..48).contains(&word.len())
        && word.bytes().filter(|mark| !is_cell(mark)).count() < 2
        && word.matches(['o', '.']).count() > 1
        && pairs().count() > 0
}

/// Nothing unless one of them is a jam, or the text is only one that fails to be.
pub fn find(input: &Input, options: &ReadOptions) -> Option<Vec<Sighting<Board>>> {
    let each = |(line, text): (usize, &str)| {
        let string = words(text.get(..LONGEST).unwrap_or(text)).find(is_string)?;
        let is_own = |word: &str| word == string || is_digits(word);
        let place = input.place(if words(text).all(is_own) { text } else { string });
        let mut found = jam((place, line..line + 1), None, |about| {
            let mut board = read(string, line)?;
            let is_red = cars_across(&board).any(|car| car == ("A", 2));
            if is_red && options.goal.is_none() && options.car.is_none() {
                drive_out(&mut board, "A", &mut about.notes)?;
            }
            Ok(board)
        });
        // Some courses write a car's fuel after the board, as in `B0`.
        let is_extra = |word: &str| !is_own(word) && word.contains(char::is_numeric);
        if words(text).skip_while(|word| *word != string).any(is_extra) {
            found.evidence = Evidence::Plain;
        }
        Some(found)
    };
    let found: Vec<_> = input.lines().filter_map(each).collect();
    let is_alone = found.len() == 1 && input.lines().count() == 1 && input.text.contains("AA");
    (is_alone || found.iter().any(|it| it.puzzle.is_ok())).then_some(found)
}

fn read(string: &str, line: usize) -> Result<Board> {
    if string.len() != SIDE * SIDE {
        return Err(Error::Input(fact!(JamStringLength { line, length: string.len() })));
    }
    let board =
        Board::from_marks(Size::new(SIDE, SIDE)?, Rules::Cars, &marks(&characters(string), Some("o")))?;
    match board.pieces.iter().find(|piece| board.lane(piece).is_none()) {
        Some(Piece { name, .. }) => Err(Error::Input(fact!(JamStringBentCar { line, name }))),
        None => Ok(board),
    }
}
