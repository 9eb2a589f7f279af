//! Drawing on a domino board. A domino that is drawn over or cut is lifted whole.

use super::{Board, Cell};
use crate::{contract::Brush, grid::Size};

impl Board {
    pub(super) fn paint(&mut self, brush: Brush, cells: &[usize]) {
        let content = match brush {
            Brush::Wall => Cell::Wall,
            Brush::Empty => Cell::Hole,
            Brush::Fill => Cell::Free,
            _ => return,
        };
        for &cell in cells {
            self.lift(cell);
            self.cells[cell] = content;
        }
    }

    pub(super) fn clear(&mut self) {
        (0..self.cells.len()).for_each(|cell| self.lift(cell));
    }

    pub(super) fn resize(&mut self, size: Size) {
        let old = self.size;
        (0..old.cells()).filter(|&cell| old.is_outside(cell, size)).for_each(|cell| self.lift(cell));
        *self = Self { size, cells: old.recut(&self.cells, size, Cell::Free) };
    }

    /// All free, but for a corner hole where the number of cells is odd.
    pub(super) fn reset(&mut self, size: Size) {
        *self = Self { size, cells: vec![Cell::Free; size.cells()] };
        if size.cells() % 2 == 1 {
            self.cells[0] = Cell::Hole;
        }
    }
}
