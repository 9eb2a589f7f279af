//! Boards for a worksheet: one goal, and starts of which about half can reach it.

use super::{any_arrangement, is_solvable, scramble, scramble::shuffle};
use crate::{
    Error, Result, fact, limits,
    random::{Random, below},
    tiles::{Board, Cell, Problem},
};

/// Draws for one exercise. A tiny board may have no new position left, and some have no impossible one.
const ATTEMPTS: usize = 24;

/// `count` problems with the template's goal, in random order. They differ from each other and from the
/// goal, and half are impossible, as far as the board allows.
pub fn exercises(template: &Problem, count: usize, random: &mut Random) -> Result<Vec<Problem>> {
    let goal = template.goal();
    if count > limits::EXERCISES || goal.size().cells() > limits::EXERCISE_CELLS {
        let (most, cells) = (limits::EXERCISES, limits::EXERCISE_CELLS);
        return Err(Error::Limit(fact!(WorksheetOverLimit { count, size: goal.size(), most, cells })));
    }
    let mut chosen: Vec<Problem> = Vec::new();
    // The halves are only nearly equal, so that counting does not give the last answer away.
    let leeway = usize::from(count >= 6);
    let impossible = count / 2 - leeway + below(2 * leeway + 1, random);
    for index in 0..count {
        let is_possible = index >= impossible;
        let mut best: Option<(u8, Problem)> = None;
        for attempt in 0..ATTEMPTS {
            let start = if is_possible { scramble(goal, random) } else { spoiled(goal, attempt, random) };
            let draw = Problem::between(start, template.shown_goal().clone())?;
            let is_stale = draw.is_solved() || chosen.contains(&draw);
            let flaws = 2 * u8::from(is_solvable(&draw) != is_possible) + u8::from(is_stale);
            best = best.filter(|(fewest, _)| *fewest <= flaws).or(Some((flaws, draw)));
            if flaws == 0 {
                break;
            }
        }
        chosen.extend(best.map(|(_, draw)| draw));
    }
    shuffle(count, random, |a, b| chosen.swap(a, b));
    Ok(chosen)
}

/// A scramble with one swap of tiles is the hardest to tell from a solvable board, so that is tried first.
fn spoiled(goal: &Board, attempt: usize, random: &mut Random) -> Board {
    let mut board = scramble(goal, random);
    let tiles: Vec<usize> =
        (0..goal.size().cells()).filter(|&cell| matches!(board.cell(cell), Cell::Tile(_))).collect();
    if attempt >= ATTEMPTS / 2 || tiles.is_empty() {
        return any_arrangement(goal, random);
    }
    board.swap(tiles[below(tiles.len(), random)], tiles[below(tiles.len(), random)]);
    board
}
