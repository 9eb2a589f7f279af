//! The graph of open cells, at one byte a cell.

use super::{Direction, Size};

/// Set on every open cell, beside one bit for each direction that leads to another.
const OPEN: u8 = 1 << 4;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    size: Size,
    exits: Vec<u8>,
}

impl Grid {
    pub fn new(size: Size, is_open: impl Fn(usize) -> bool) -> Self {
        // With walls above and below, a cell's neighbours are at fixed offsets, and eight cells go in one word.
        let (cols, cells) = (size.cols(), size.cells());
        let mut open = vec![0u8; cells + 2 * cols + 8];
        let is_open = (0..cells).map(|cell| u8::from(is_open(cell)));
        open[cols..].iter_mut().zip(is_open).for_each(|(open, is_open)| *open = is_open);
        let mut exits = vec![0; cells.next_multiple_of(8)];
        for (first, exits) in (0..).step_by(8).zip(exits.as_chunks_mut::<8>().0) {
            let word = |offset: usize| {
                u64::from_le_bytes(*open[first + offset..].first_chunk().expect("it is padded"))
            };
            let ways = word(0) | word(cols + 1) << 1 | word(2 * cols) << 2 | word(cols - 1) << 3;
            *exits = ((word(cols) * u64::from(OPEN)) | (word(cols) * 0xf) & ways).to_le_bytes();
        }
        exits.truncate(cells);
        for row in exits.chunks_mut(cols) {
            row[0] &= !(1 << Direction::Left as u8);
            row[cols - 1] &= !(1 << Direction::Right as u8);
        }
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
        self.exits.iter().enumerate().filter(|(_, exits)| **exits != 0).map(|(cell, _)| cell)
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
