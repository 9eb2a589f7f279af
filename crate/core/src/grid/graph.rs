//! The graph of open cells, at one byte a cell.

use super::{Direction, Size};

/// Set on every open cell, beside one bit for each direction that leads to another.
const OPEN: u8 = 1 << 4;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    exits: Vec<u8>,
}

impl Grid {
    pub fn new(size: Size, is_open: impl Fn(usize) -> bool) -> Self {
        let exits = (0..size.cells()).map(|cell| if is_open(cell) { OPEN } else { 0 }).collect();
        let mut grid = Self { size, exits };
        for row in 0..size.rows() {
            for col in 0..size.cols() {
                let cell = size.cell(row, col);
                if col > 0 {
                    grid.join(cell, cell - 1, Direction::Left);
                }
                if row > 0 {
                    grid.join(cell, cell - size.cols(), Direction::Up);
                }
            }
        }
        grid
    }

    fn join(&mut self, cell: usize, other: usize, direction: Direction) {
        if self.is_open(cell) && self.is_open(other) {
            self.exits[cell] |= 1 << direction as u8;
            self.exits[other] |= 1 << direction.opposite() as u8;
        }
    }

    /// Removes the edge that leaves `cell` in a direction, if there is one.
    pub fn cut(&mut self, cell: usize, direction: Direction) {
        if let Some(other) = self.neighbour(cell, direction) {
            self.exits[cell] &= !(1 << direction as u8);
            self.exits[other] &= !(1 << direction.opposite() as u8);
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        self.exits[cell] != 0
    }

    pub fn open_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.exits.len()).filter(|&cell| self.is_open(cell))
    }

    #[inline]
    pub fn neighbour(&self, cell: usize, direction: Direction) -> Option<usize> {
        let cols = self.size.cols() as isize;
        let offset = [-cols, 1, cols, -1][direction as usize];
        (self.exits[cell] & 1 << direction as u8 != 0).then(|| cell.wrapping_add_signed(offset))
    }

    /// Open neighbours, clockwise from the top.
    #[inline]
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        Direction::ALL.into_iter().filter_map(move |direction| self.neighbour(cell, direction))
    }

    #[inline]
    pub fn degree(&self, cell: usize) -> usize {
        (self.exits[cell] & !OPEN).count_ones() as usize
    }
}
