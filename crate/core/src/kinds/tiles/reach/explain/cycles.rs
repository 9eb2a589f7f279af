//! The permutation from start to goal, as cycles of cells. Linear time; tested by carrying them out.

use crate::tiles::{Problem, reach::labels::destinations};

/// What stands on each cell of a cycle belongs on the next, and the last on the first. Empty cells count as
/// tiles, and whatever is already in place is left out.
#[derive(Clone, Debug, Default)]
pub struct CellCycles {
    /// All the cycles, end to end.
    pub cells: Vec<u32>,
    /// Where each cycle ends in `cells`.
    pub ends: Vec<u32>,
}

impl CellCycles {
    /// The swaps that sort them: each takes one fewer than its length.
    pub fn swaps(&self) -> usize {
        self.cells.len() - self.ends.len()
    }
}

pub fn cycles(problem: &Problem) -> CellCycles {
    let (mut next, mut cycles) = (destinations(problem), CellCycles::default());
    for first in 0..next.len() as u32 {
        let mut cell = first;
        while next[cell as usize] != cell {
            cycles.cells.push(cell);
            cell = std::mem::replace(&mut next[cell as usize], cell);
            if cell == first {
                cycles.ends.push(cycles.cells.len() as u32);
            }
        }
    }
    cycles
}
