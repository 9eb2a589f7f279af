//! Blocks on random shapes, and on boards whose answers are known.

mod edits;
mod files;
mod searches;
mod twin;

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    Kind,
    contract::{Brush, Edit},
    grid::{Direction, Move, Size},
    random::Random,
    text::ReadOptions,
};

const KLOTSKI: &str =
    "blocks: B A A C/B A A C/D E E F/D G H F/I . . J -> ? ? ? ?/? ? ? ?/? ? ? ?/? A A ?/? A A ?";

fn board(text: &str) -> Board {
    crate::text::read(text, &ReadOptions::default()).unwrap().setup.try_into().unwrap()
}

fn spelt(board: &Board) -> String {
    format!("{} -> {}", text::write(board), text::write_goal(board)).trim_end_matches(" -> ").to_owned()
}

/// Pieces grown at random, now and then in the corner of a board too large for one word.
fn random_board(random: &mut Random) -> Board {
    let size = Size::new(random.random_range(2..=4), random.random_range(2..=4)).unwrap();
    let mut board = Board::new(size, *Rules::ALL.choose(random).unwrap(), &[], Vec::new());
    let anywhere = |random: &mut Random| random.random_range(0..size.cells());
    for _ in 0..random.random_range(2..=7) {
        let mut cells = vec![anywhere(random)];
        for _ in 0..random.random_range(0..4) {
            cells.extend(size.step(*cells.choose(random).unwrap(), *Direction::ALL.choose(random).unwrap()));
        }
        let brush = [Brush::Wall, Brush::Empty, Brush::Empty].get(random.random_range(0..9));
        let edit = brush.map_or(Edit::Draw(cells.clone()), |&brush| Edit::Paint(brush, vec![cells[0]]));
        board = board.apply(&edit).unwrap();
    }
    for _ in 0..random.random_range(2..9) {
        let (a, b) = (anywhere(random), anywhere(random));
        let edit =
            if random.random_ratio(1, 8) { Edit::KeepEmpty(vec![a], true) } else { Edit::Home(a, Some(b)) };
        board = board.clone().apply(&edit).unwrap_or(board);
    }
    if random.random_ratio(3, 4) {
        return board;
    }
    let large = Size::new(5, 21).unwrap();
    let outside = (0..large.cells()).filter(|&cell| large.is_outside(cell, size)).collect();
    board.apply(&Edit::Resize(5, 21)).unwrap().apply(&Edit::Paint(Brush::Wall, outside)).unwrap()
}

fn after(board: &Board, steps: &[Move]) -> Board {
    let mut board = board.clone();
    assert!(steps.iter().all(|&step| board.slide(step)));
    board
}
