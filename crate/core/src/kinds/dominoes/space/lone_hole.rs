//! Laid dominoes with one hole, whose cell is the whole position.
//!
//! The hole jumps two cells a move, so each domino has at most one half that the hole can visit, and
//! from there the domino points at the only cell that the hole can come from. The positions form a tree,
//! and the starting board shows all of it:
//!
//! ```text
//! O<><>      O ← • ← •
//! ^^<>^      ↑
//! vv<>v      •
//! ```

use crate::{
    dominoes::{Board, Cell},
    grid::{Direction, Move},
    search::{Space, Successors},
};

pub struct LoneHole {
    start: Board,
    home: usize,
}

impl LoneHole {
    /// Nothing unless the board has just one hole.
    pub fn new(start: &Board) -> Option<Self> {
        let mut holes = start.holes();
        holes.next().filter(|_| holes.next().is_none()).map(|home| Self { start: start.clone(), home })
    }

    fn jump(&self, cell: usize, side: Direction) -> Option<usize> {
        let size = self.start.size();
        size.step(size.step(cell, side)?, side)
    }

    /// The cell from which the hole first comes to this one.
    fn parent(&self, cell: usize) -> Option<usize> {
        let Cell::Half(side) = self.start[cell] else { return None };
        self.jump(cell, side)
    }

    pub fn board(&self, position: &[u64]) -> Board {
        let way_home: Vec<usize> =
            std::iter::successors(Some(position[0] as usize), |&cell| self.parent(cell)).collect();
        let mut board = self.start.clone();
        for jump in way_home.windows(2).rev() {
            assert!(board.slide(Move::new(jump[0], jump[1])));
        }
        board
    }
}

impl Space for LoneHole {
    fn words(&self) -> usize {
        1
    }

    fn start(&self) -> Vec<u64> {
        vec![self.home as u64]
    }

    fn add_moves(&self, position: &[u64], next: &mut Successors) {
        let hole = position[0] as usize;
        for far in Direction::ALL.into_iter().filter_map(|side| self.jump(hole, side)) {
            if self.parent(far) == Some(hole) || self.parent(hole) == Some(far) {
                next.push(Move::new(far, hole), &[far as u64]);
            }
        }
    }
}
