//! Moves as text.
//!
//! ```text
//! R2ULD           two pieces slide right, then one up, one left, one down
//! (1,3)RU (4,1)L  the first two fill the empty cell at row 1, column 3 and follow it; the last, another
//! ```
//!
//! A letter means nothing without its board, so reading and writing both replay the moves, in linear time.
//! Tests hold that whatever is written is read back, on random boards.

mod scan;
#[cfg(test)]
mod tests;

use std::{fmt::Write, ops::Range};

use scan::{Token, tokens};

use super::{escape::excerpt, source::check_bytes};
use crate::{
    Error, Result, Setup,
    grid::{Direction, Move},
    grouped, limits,
};

/// Whose direction a letter gives. A piece that slides right sends the empty cell left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Letters {
    #[default]
    Tile,
    Empty,
}

impl Letters {
    /// Turns a piece's direction into a letter's, or back.
    fn turn(self, direction: Direction) -> Direction {
        if self == Self::Tile { direction } else { direction.opposite() }
    }
}

/// Written moves, made on a board as far as they are legal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replay {
    pub moves: Vec<Move>,
    /// The position after `moves`.
    pub end: Setup,
    /// Why the next move could not be made, unless the text ended.
    pub fault: Option<Fault>,
}

/// The first move that is illegal or cannot be read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Counted from 1, with `R2` as two.
    pub number: usize,
    /// Its bytes in the text.
    pub span: Range<usize>,
    pub message: String,
}

/// Writes legal moves, and refuses the first illegal one.
///
/// ```
/// use slidelab_core::{grid::Move, text::{self, notation::{self, Letters}}};
/// let start = text::read("1 2 3/. 4 5", &Default::default())?.setup;
/// let moves = [Move::new(4, 3), Move::new(5, 4)];
/// assert_eq!(notation::write(&start, &moves, Letters::Tile)?, "L2");
/// assert_eq!(notation::write(&start, &moves, Letters::Empty)?, "R2");
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn write(start: &Setup, moves: &[Move], letters: Letters) -> Result<String> {
    check_length(moves.len() as u64)?;
    start.clone().play(moves)?;
    let direction = |slide: &Move| start.size().direction(slide.from as usize, slide.to as usize);
    let (mut text, mut followed) = (String::new(), only_empty_cell(start));
    for run in moves.chunk_by(|a, b| a.from == b.to && direction(a) == direction(b)) {
        let (first, last) = (run[0], run[run.len() - 1]);
        if followed != Some(first.to as usize) {
            let (row, col) = start.size().row_col(first.to as usize);
            let _ = write!(text, "{}({},{})", if text.is_empty() { "" } else { " " }, row + 1, col + 1);
        }
        text.extend(direction(&first).map(|way| ['U', 'R', 'D', 'L'][letters.turn(way) as usize]));
        if run.len() > 1 {
            let _ = write!(text, "{}", run.len());
        }
        followed = Some(last.from as usize);
    }
    Ok(text)
}

/// Makes the moves of a text. Case, spaces, commas and quotes do not matter, and arrows or whole words
/// will do for letters. Only a text past a limit is refused; any other has a [`Fault`] at worst.
///
/// ```
/// use slidelab_core::text::{self, notation::{self, Letters}};
/// let start = text::read("1 2 3/. 4 5", &Default::default())?.setup;
/// assert!(notation::read(&start, "left, ←", Letters::Tile)?.end.is_at_goal());
/// assert_eq!(notation::read(&start, "L3", Letters::Tile)?.fault.unwrap().number, 3);
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn read(start: &Setup, text: &str, letters: Letters) -> Result<Replay> {
    check_bytes(text.len() as u64)?;
    let count = |(_, token)| if let Token::Run(_, count) = token { count as u64 } else { 0 };
    check_length(tokens(text).map(count).fold(0, u64::saturating_add))?;

    let mut result = replay(start, text, letters);
    let (other, whose) = match letters {
        Letters::Tile => (Letters::Empty, "empty cell"),
        Letters::Empty => (Letters::Tile, piece(start)),
    };
    if let Some(fault) = &mut result.fault
        && replay(start, text, other).fault.is_none()
    {
        let _ = write!(fault.message, " Every move is legal if the letters give the {whose}'s direction.");
    }
    Ok(result)
}

fn check_length(moves: u64) -> Result<()> {
    if moves <= limits::MOVES as u64 {
        return Ok(());
    }
    let (moves, limit) = (grouped(moves), grouped(limits::MOVES));
    Err(Error::limit(format!("A list of {moves} moves is over the limit of {limit} moves.")))
}

fn only_empty_cell(setup: &Setup) -> Option<usize> {
    let mut empty = (0..setup.size().cells()).filter(|&cell| setup.is_empty_cell(cell));
    empty.next().filter(|_| empty.next().is_none())
}

fn piece(setup: &Setup) -> &'static str {
    if matches!(setup, Setup::Tiles(..)) { "tile" } else { "domino" }
}

fn replay(start: &Setup, text: &str, letters: Letters) -> Replay {
    let mut hand = Hand { setup: start.clone(), moves: Vec::new(), followed: only_empty_cell(start) };
    let fault = tokens(text).find_map(|(span, token)| {
        let cause = match token {
            Token::Run(way, count) => (0..count).try_for_each(|_| hand.slide(letters.turn(way))),
            Token::Cell(row, col) => hand.follow(row, col),
            Token::Unknown => Err("cannot be read. Moves look like R2ULD, and a cell like (2,3).".to_owned()),
        };
        let (cause, number) = (cause.err()?, hand.moves.len() + 1);
        let message = format!("Move {}, {}, {cause}", grouped(number), excerpt(&text[span.clone()]));
        Some(Fault { number, span, message })
    });
    Replay { moves: hand.moves, end: hand.setup, fault }
}

/// Makes moves one by one. Each failure is the end of a sentence about the move.
struct Hand {
    setup: Setup,
    moves: Vec<Move>,
    /// The empty cell that the next move fills.
    followed: Option<usize>,
}

impl Hand {
    fn follow(&mut self, row: usize, col: usize) -> std::result::Result<(), String> {
        let size = self.setup.size();
        if !(1..=size.rows()).contains(&row) || !(1..=size.cols()).contains(&col) {
            return Err(format!("names a cell outside this board of {size}. Rows and columns count from 1."));
        }
        let cell = size.cell(row - 1, col - 1);
        if !self.setup.is_empty_cell(cell) {
            return Err(format!("is not legal: {} is not empty at that point.", size.place(cell)));
        }
        self.followed = Some(cell);
        Ok(())
    }

    fn slide(&mut self, direction: Direction) -> std::result::Result<(), String> {
        let size = self.setup.size();
        let empty = self.followed.ok_or_else(|| self.unnamed())?;
        let found = self.setup.move_into(empty, direction.opposite());
        let Some(slide) = found.filter(|&slide| self.setup.slide(slide)) else {
            let (piece, way) = (piece(&self.setup), scan::WORDS[direction as usize]);
            return Err(format!("is not legal: no {piece} can slide {way} into {}.", size.place(empty)));
        };
        self.followed = Some(slide.from as usize);
        self.moves.push(slide);
        Ok(())
    }

    fn unnamed(&self) -> String {
        let size = self.setup.size();
        let Some(cell) = (0..size.cells()).find(|&cell| self.setup.is_empty_cell(cell)) else {
            return "is not legal: this board has no empty cell.".to_owned();
        };
        let (row, col) = size.row_col(cell);
        format!(
            "must say which empty cell it fills. Put its row and column first: ({},{}).",
            row + 1,
            col + 1
        )
    }
}
