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

use scan::{Naming, Token, tokens};

use crate::{
    Error, Kind, Result, Setup,
    grid::{Direction, Move},
    grouped,
    kinds::dispatch,
    limits,
    text::{Written, check_bytes, escape::excerpt},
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
    /// The other convention for letters, if the moves do better with it, and a sentence that says so.
    pub hint: Option<(Letters, String)>,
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
    if let Some(text) = dispatch!(start, puzzle => puzzle.write_moves(moves)) {
        return Ok(text);
    }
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

/// Makes the moves of a text. Case, punctuation and the numbers of steps do not matter; arrows or whole words
/// will do for letters, and so will the labels of the pieces that move.
/// Only a text past a limit is refused; any other has a [`Fault`] at worst.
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
    let mut end = start.clone();
    if let Some((moves, fault)) = dispatch!(&mut end, puzzle => puzzle.read_moves(text)) {
        let number = end.length(&moves, end.metric()) + 1;
        let message = |span: &Range<usize>, cause| {
            format!("Move {}, {}, {cause}", grouped(number), excerpt(&text[span.clone()]))
        };
        let fault = fault.map(|(span, cause)| Fault { number, message: message(&span, cause), span });
        return Ok(Replay { moves, end, fault, hint: None });
    }
    let count = |(_, token)| if let Token::Run(_, count) = token { count as u64 } else { 0 };
    check_length(tokens(text, Naming::Directions).map(count).fold(0, u64::saturating_add))?;

    let mut result = replay(start, text, letters, Naming::Directions);
    if result.fault.is_none() && result.end.is_at_goal() {
        return Ok(result);
    }
    if result.fault.is_some() {
        let by_labels = replay(start, text, letters, Naming::Labels);
        let is_unread =
            matches!(tokens(text, Naming::Directions).next(), Some((_, Token::Unknown | Token::Cell(..))));
        let is_label = |label: &str| {
            (0..start.size().cells()).any(|cell| label_of(start, cell).as_deref() == Some(label))
        };
        let names_piece = || matches!(tokens(text, Naming::Labels).next(), Some((_, Token::Label(label))) if is_label(label));
        if by_labels.fault.is_none() || is_unread && names_piece() {
            return Ok(by_labels);
        }
    }
    let (other, whose) = match letters {
        Letters::Tile => (Letters::Empty, "empty cell"),
        Letters::Empty => (Letters::Tile, piece(start)),
    };
    let turned = replay(start, text, other, Naming::Directions);
    if turned.fault.is_none() && (turned.end.is_at_goal() || result.fault.is_some()) {
        let outcome =
            if turned.end.is_at_goal() { "The moves reach the goal" } else { "Every move is legal" };
        let hint = format!("{outcome} if the letters give the {whose}'s direction.");
        result.fault.iter_mut().for_each(|fault| fault.message += &format!(" {hint}"));
        result.hint = Some((other, hint));
    }
    Ok(result)
}

/// Whether a line is written directions, allowing for a slip of the pen after the first few.
pub(crate) fn has_directions(line: &str) -> bool {
    // Alone, a line's number would not be the one that is due.
    let is_number = |lead: &str| lead.trim_start_matches(char::is_alphabetic).trim().parse::<u64>().is_ok();
    let numbered =
        line.split_once(['.', ')', ':']).filter(|(lead, _)| !lead.ends_with(' ') && is_number(lead));
    let (line, mut runs) =
        (numbered.map(|(_, rest)| rest).filter(|rest| !rest.trim().is_empty()).unwrap_or(line), 0);
    for (span, token) in tokens(line, Naming::Directions) {
        match token {
            Token::Run(..) => runs += 1,
            Token::Unknown => {
                let letters = || line[span.start..].chars().filter(|sign| sign.is_alphabetic());
                let good = runs + letters().filter(|&letter| "UDLRudlr".contains(letter)).count();
                return runs >= 2 && 4 * good >= 3 * (runs + letters().count());
            }
            _ => {}
        }
    }
    runs > 0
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
    fn of<K: Kind>(_: &K) -> &'static str {
        K::PIECE
    }
    dispatch!(setup, puzzle => of(puzzle))
}

fn label_of(setup: &Setup, cell: usize) -> Option<String> {
    dispatch!(setup, puzzle => Written::label(puzzle, cell))
}

fn replay(start: &Setup, text: &str, letters: Letters, naming: Naming) -> Replay {
    let empties =
        (0..start.size().cells()).filter(|&cell| start.is_empty_cell(cell)).take(MOST_EMPTIES + 1).collect();
    let mut hand =
        Hand { setup: start.clone(), moves: Vec::new(), followed: only_empty_cell(start), empties };
    let fault = tokens(text, naming).find_map(|(span, token)| {
        let cause = match token {
            Token::Run(way, count) => (0..count).try_for_each(|_| hand.slide(letters.turn(way))),
            Token::Cell(row, col) => hand.follow(row, col),
            Token::Label(label) => hand.slide_labelled(label),
            Token::Unknown => Err("cannot be read. Moves look like R2ULD, and a cell like (2,3).".to_owned()),
        };
        let (cause, number) = (cause.err()?, hand.moves.len() + 1);
        let message = format!("Move {}, {}, {cause}", grouped(number), excerpt(&text[span.clone()]));
        Some(Fault { number, span, message })
    });
    Replay { moves: hand.moves, end: hand.setup, fault, hint: None }
}

/// A label is looked for beside every empty cell, so there must be few.
const MOST_EMPTIES: usize = 64;

/// Makes moves one by one. Each failure is the end of a sentence about the move.
struct Hand {
    setup: Setup,
    moves: Vec<Move>,
    /// The empty cell that the next move fills.
    followed: Option<usize>,
    /// The empty cells, for moves that give only a label.
    empties: Vec<usize>,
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

    fn slide_labelled(&mut self, label: &str) -> std::result::Result<(), String> {
        let (setup, piece) = (&self.setup, piece(&self.setup));
        if self.empties.len() > MOST_EMPTIES || self.moves.len() == limits::MOVES {
            return Err(
                "cannot be followed by its label on this board. Write directions, such as (2,3)R.".into()
            );
        }
        let moves =
            self.empties.iter().flat_map(|&empty| Direction::ALL.map(|side| setup.move_into(empty, side)));
        let mut moves =
            moves.flatten().filter(|slide| label_of(setup, slide.from as usize).as_deref() == Some(label));
        let slide = match (moves.next(), moves.next()) {
            (Some(slide), None) => slide,
            (None, _) => {
                return Err(format!("is not legal: no {piece} with that label is beside an empty cell."));
            }
            _ => return Err("could be more than one move. Write directions, such as (2,3)R.".into()),
        };
        self.moves.extend(self.setup.slide(slide).then_some(slide));
        self.empties
            .iter_mut()
            .filter(|empty| **empty == slide.to as usize)
            .for_each(|empty| *empty = slide.from as usize);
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
