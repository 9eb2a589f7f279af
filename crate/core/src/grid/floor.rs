//! The part of a puzzle that no slide changes: its cells, which of them are open, and which adjoin.

use super::{Grid, Size};

/// What a cell is, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Wall,
    Open,
    /// It holds its tile for ever.
    Glued,
}

/// A method that needs a plain rectangle, or no odd cycle, asks here and assumes neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Floor {
    size: Size,
    ground: Vec<Ground>,
    grid: Grid,
}

impl Floor {
    /// `ground` fills `size` in reading order.
    pub fn new(size: Size, ground: Vec<Ground>) -> Self {
        assert_eq!(ground.len(), size.cells());
        Self { size, grid: Grid::new(size, |cell| ground[cell] == Ground::Open), ground }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn ground(&self) -> &[Ground] {
        &self.ground
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        self.ground[cell] == Ground::Open
    }

    pub fn has_glue(&self) -> bool {
        self.ground.contains(&Ground::Glued)
    }

    /// The open cells and their neighbours, in the form that searches want.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The open cells that adjoin an open cell.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        self.grid().neighbours(cell)
    }

    /// Whether a tile can go from one cell to the other in one step. False for a cell that is not on the floor.
    pub fn adjoin(&self, a: usize, b: usize) -> bool {
        [a, b].iter().all(|&cell| self.ground.get(cell) == Some(&Ground::Open)) && self.distance(a, b) == 1
    }

    /// The steps from one cell to another if every cell were open, so no way between them is shorter.
    #[inline]
    pub fn distance(&self, a: usize, b: usize) -> usize {
        self.size.distance(a, b)
    }

    /// Whether every round trip has an even number of steps. Only cells that share a side adjoin, and those differ
    /// in [colour](Size::is_dark), so it holds for any walls.
    pub fn is_bipartite(&self) -> bool {
        true
    }

    /// The size, if every cell is open and adjoins just those beside it.
    pub fn rectangle(&self) -> Option<Size> {
        self.ground.iter().all(|&ground| ground == Ground::Open).then_some(self.size)
    }
}

#[cfg(test)]
mod tests {
    use crate::testing::{for_seeds, random_board};

    #[test]
    fn every_answer_agrees_with_the_neighbours() {
        for_seeds(100, |random| {
            let board = random_board(random, 16);
            let (floor, size) = (board.floor(), board.size());
            let mut steps = 0;
            for (a, b) in (0..size.cells()).flat_map(|a| (0..size.cells()).map(move |b| (a, b))) {
                assert_eq!(floor.adjoin(a, b), floor.neighbours(a).any(|other| other == b));
                if floor.adjoin(a, b) {
                    steps += 1;
                    assert!(floor.distance(0, a).abs_diff(floor.distance(0, b)) <= 1);
                    assert!(!floor.is_bipartite() || size.is_dark(a) != size.is_dark(b));
                }
            }
            let has_all_steps = steps == 2 * (2 * size.cells() - size.rows() - size.cols());
            assert_eq!(floor.rectangle().is_some(), has_all_steps && floor.is_open(0));
        });
    }
}
