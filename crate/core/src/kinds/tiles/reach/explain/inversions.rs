//! The textbook test, worked for this width and this goal.
//!
//! Read the tiles row by row. An **inversion** is a pair that the goal has the other way round. A slide along
//! a row changes none; one along a column carries a tile past `width − 1` others.
//!
//! Cost: `n log n`, with Fenwick's tree. Tested against counting every pair, and against search.

use super::words::parity;
use crate::{
    error::counted,
    grouped,
    tiles::{
        Board, Cell, Challenge,
        reach::labels::{Tally, destinations, key},
    },
};

#[derive(Clone, Debug)]
pub struct Inversions {
    /// For each cell, how many later tiles the goal puts before its tile.
    pub counts: Vec<u32>,
    pub working: Working,
}

#[derive(Clone, Debug)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Working {
    /// All the inversions.
    pub sum: u64,
    /// The empty cell's row, from 1 at the top, if there is just one empty cell.
    pub empty_row: Option<usize>,
    /// The same in the goal.
    pub goal_row: Option<usize>,
    /// The rule for this width.
    pub rule: String,
    /// The rule with this board's numbers.
    pub text: String,
    /// Whether the rule calls the board solvable.
    pub passes: bool,
    /// Why the rule does not decide this board. Missing where it does.
    pub caveat: Option<&'static str>,
}

pub fn inversions(challenge: &Challenge) -> Inversions {
    let (start, places) = (challenge.start(), destinations(challenge));
    let (mut counts, mut later) = (vec![0; places.len()], vec![0u32; places.len() + 1]);
    for cell in (0..places.len()).rev().filter(|&cell| start[cell].label().is_some()) {
        let mut index = places[cell] as usize;
        while index > 0 {
            counts[cell] += later[index];
            index &= index - 1;
        }
        index = places[cell] as usize + 1;
        while index < later.len() {
            later[index] += 1;
            index += 1 << index.trailing_zeros();
        }
    }
    let working = working(challenge, counts.iter().map(|&count| u64::from(count)).sum());
    Inversions { counts, working }
}

/// The cells whose tiles are inverted with the tile on `cell`, in reading order. Those after it are the ones
/// that its count is made of.
pub fn inversion_pairs(challenge: &Challenge, cell: usize) -> Vec<u32> {
    let (cells, places) = (challenge.start().cells(), destinations(challenge));
    let is_tile = |cell: usize| cells.get(cell).is_some_and(|content| content.label().is_some());
    let is_inverted = |other: usize| is_tile(other) && (other < cell) != (places[other] < places[cell]);
    (0..cells.len()).filter(|&other| is_tile(cell) && is_inverted(other)).map(|other| other as u32).collect()
}

fn working(challenge: &Challenge, sum: u64) -> Working {
    let size = challenge.start().size();
    let row = |board: &Board| {
        let mut empties = board.empty_cells();
        empties.next().filter(|_| empties.next().is_none()).map(|cell| size.row_col(cell).0 + 1)
    };
    let (empty_row, goal_row, width) = (row(challenge.start()), row(challenge.goal()), grouped(size.cols()));
    let (rule, sum_text, total) = match empty_row.zip(goal_row) {
        Some((row, home)) if size.cols().is_multiple_of(2) => {
            let rows = row.abs_diff(home);
            let rule = format!(
                "The width, {width}, is even, so the inversions plus the rows between the empty cell and its home must be even."
            );
            let total = sum + rows as u64;
            let text = format!(
                "The empty cell is in row {row} and its home in row {home}, {} apart: {} + {} = {}",
                counted(rows, "row"),
                grouped(sum),
                grouped(rows),
                grouped(total)
            );
            (rule, text, total)
        }
        rows => {
            let rule = match rows {
                Some(_) => format!(
                    "The width, {width}, is odd, so the inversions must be even, wherever the empty cell is."
                ),
                None => "The rule is made for a board with exactly one empty cell.".into(),
            };
            (rule, format!("The inversions add up to {}", grouped(sum)), sum)
        }
    };
    let passes = total.is_multiple_of(2);
    let text = format!("{sum_text}, which is {}.", parity(!passes));
    let free = "The goal has free cells. This count is for one way of filling them, so it does not decide.";
    let caveat = challenge.pattern().map(|_| free).or_else(|| caveat(challenge.start()));
    Working { sum, empty_row, goal_row, rule, text, passes, caveat }
}

fn caveat(board: &Board) -> Option<&'static str> {
    let tiles: Vec<u32> =
        board.cells().iter().filter(|cell| cell.label().is_some()).map(|&cell| key(cell)).collect();
    Some(match board.empty_cells().count() {
        0 => "With no empty cell nothing can move, so this count does not decide.",
        2.. => "With more than one empty cell, slides can turn odd into even, so this count does not decide.",
        1 if !Tally::new(board).twins(&tiles).is_empty() => {
            "Twins can be matched with their goal cells in more than one way, odd or even, so this count does not decide."
        }
        1 if board.cells().contains(&Cell::Wall) => {
            "Walls change how many tiles a slide jumps over, and can shut tiles in, so this count does not decide."
        }
        1 if board.cells().iter().any(|cell| !cell.is_open()) => {
            "Glued tiles can shut others in, so odd still means impossible, but even does not mean solvable."
        }
        1 if board.size().rows().min(board.size().cols()) == 1 => {
            "In a single line no tile can pass another, so even is not enough: there must be no inversions at all."
        }
        1 => return None,
    })
}
