//! Linear conflicts (Hansson, Mayer and Yung, 1992). Tiles cannot pass each other inside a line, so of those
//! whose homes are in their own line, all but a longest ordered few must step out and back: two moves each.
//!
//! ```text
//! 3 1 2      1 and 2 may stay; 3 steps out of the row and back
//! ```
//!
//! A line ends at a wall. Its tiles' shortest ways are then straight, so the detours come on top of their
//! distances. Twins have no fixed homes and take no part.

use crate::{
    grid::{Direction, Move},
    tiles::solve::patch::{Patch, Piece, is_tile},
};

/// A line's homes are the bits of one word; longer lines are left out.
const LONGEST_LINE: usize = u64::BITS as usize;

#[derive(Clone, Copy, Default)]
struct Place {
    /// The line's first cell.
    first: u32,
    /// How far along the line this cell is.
    offset: u8,
    /// The line's cells, or 0 where there is no line.
    length: u8,
}

/// The lines of one direction.
struct Axis {
    stride: usize,
    places: Vec<Place>,
}

pub struct Lines {
    rows: Axis,
    cols: Axis,
}

impl Lines {
    pub fn new(patch: &Patch) -> Self {
        Self {
            rows: Axis::new(patch, Direction::Right, 1),
            cols: Axis::new(patch, Direction::Down, patch.size().cols()),
        }
    }

    /// The moves that all conflicts add.
    pub fn detours(&self, patch: &Patch, pieces: &[Piece]) -> u32 {
        let along = |axis: &Axis| -> u32 {
            let lines = axis.places.iter().filter(|place| place.offset == 0);
            lines.map(|&line| axis.detours(patch, line, |cell| pieces[cell])).sum()
        };
        along(&self.rows) + along(&self.cols)
    }

    /// What a move of a tile without twins adds to the detours. Only entering or leaving its home's line counts.
    #[inline]
    pub fn change(&self, patch: &Patch, pieces: &[Piece], slide: Move) -> i32 {
        let (from, to) = (slide.from as usize, slide.to as usize);
        let axis = if from.abs_diff(to) == self.cols.stride { &self.rows } else { &self.cols };
        let line = axis.places[pieces[from] as usize];
        let (changed, piece) = if axis.places[from].first == line.first {
            (from, pieces[to])
        } else if axis.places[to].first == line.first {
            (to, pieces[from])
        } else {
            return 0;
        };
        let after = axis.detours(patch, line, |cell| if cell == changed { piece } else { pieces[cell] });
        after as i32 - axis.detours(patch, line, |cell| pieces[cell]) as i32
    }
}

impl Axis {
    fn new(patch: &Patch, forward: Direction, stride: usize) -> Self {
        let grid = patch.floor.grid();
        let mut places = vec![Place::default(); patch.goal.len()];
        for first in grid.open_cells().filter(|&cell| grid.neighbour(cell, forward.opposite()).is_none()) {
            let line = std::iter::successors(Some(first), |&cell| grid.neighbour(cell, forward));
            let length = Some(line.clone().count()).filter(|&length| length <= LONGEST_LINE).unwrap_or(0);
            for (offset, cell) in line.enumerate() {
                places[cell] = Place { first: first as u32, offset: offset as u8, length: length as u8 };
            }
        }
        Self { stride, places }
    }

    /// Patience sorting: a tile that lands on an earlier pile does not lengthen the longest ordered run.
    #[inline]
    fn detours(&self, patch: &Patch, line: Place, piece_on: impl Fn(usize) -> Piece) -> u32 {
        let (mut piles, mut detours) = (0u64, 0);
        for offset in 0..line.length as usize {
            let piece = piece_on(line.first as usize + offset * self.stride);
            if is_tile(piece)
                && self.places[piece as usize].first == line.first
                && !patch.is_twin[piece as usize]
            {
                let home = 1 << self.places[piece as usize].offset;
                let higher = piles & !(home - 1);
                piles ^= home | (higher & higher.wrapping_neg());
                detours += 2 * u32::from(higher != 0);
            }
        }
        detours
    }
}
