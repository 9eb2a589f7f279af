//! Drawing on a domino board. A domino that is drawn over or cut is lifted whole.

use super::{Board, Cell};
use crate::{edit::Brush, grid::Size};

impl Board {
    pub(crate) fn paint(&mut self, brush: Brush, cells: &[usize]) {
        let content = match brush {
            Brush::Wall => Cell::Wall,
            Brush::Empty => Cell::Hole,
            Brush::Fill => Cell::Free,
            Brush::Glue | Brush::Unglue => return,
        };
        for &cell in cells {
            self.lift(cell);
            self.cells[cell] = content;
        }
    }

    pub(crate) fn clear(&mut self) {
        (0..self.cells.len()).for_each(|cell| self.lift(cell));
    }

    pub(crate) fn resize(&mut self, size: Size) {
        let old = self.size;
        (0..old.cells()).filter(|&cell| old.is_outside(cell, size)).for_each(|cell| self.lift(cell));
        *self = Self { size, cells: old.recut(&self.cells, size, Cell::Free) };
    }

    /// All free, but for a corner hole where the number of cells is odd.
    pub(crate) fn reset(&mut self, size: Size) {
        *self = Self { size, cells: vec![Cell::Free; size.cells()] };
        if size.cells() % 2 == 1 {
            self.cells[0] = Cell::Hole;
        }
    }
}
