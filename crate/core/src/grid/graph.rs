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
        let open: Vec<u8> = (0..size.cells()).map(|cell| is_open(cell).into()).collect();
        let mut exits: Vec<u8> = open.iter().map(|open| open * OPEN).collect();
        // Joins a run of cells to the run a step further on, without a branch, so that it can be vectorised.
        let mut join = |first: usize, length: usize, step: usize, direction: Direction| {
            let edges = open[first..][..length].iter().zip(&open[first + step..]).map(|(a, b)| a & b);
            for (start, way) in [(first, direction), (first + step, direction.opposite())] {
                exits[start..]
                    .iter_mut()
                    .zip(edges.clone())
                    .for_each(|(exit, edge)| *exit |= edge << way as u8);
            }
        };
        (0..size.rows()).for_each(|row| join(size.cell(row, 0), size.cols() - 1, 1, Direction::Right));
        join(0, size.cells() - size.cols(), size.cols(), Direction::Down);
        Self { size, exits }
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
