//! Splits the cells to be covered into parts that are tiled independently.
//!
//! Take one tiling, and draw an arrow from each domino to those beside its dark half. Any other tiling
//! differs from it along cycles of arrows, so no tiling has a domino that joins two strongly connected
//! components (Dulmage and Mendelsohn). Those are the parts, found in linear time by Kosaraju's two
//! searches; a component of one domino is forced, and is no part. Tested through the counts.

use super::{
    matching::{self, SINGLE},
    order::{self, Orders},
};
use crate::{
    Result, Work, fact,
    grid::{Direction, Grid},
};

/// The most that a region holds for each cell of its board, while it is made beside one that is finished.
const MAKING_BYTES: f64 = 60.0;

/// The part of a cell that is in none.
pub const NO_PART: u32 = u32::MAX;

/// Cells that can be tiled.
pub struct Region {
    /// Only the edges that some tiling uses.
    pub grid: Grid,
    /// One tiling, as each cell's mate.
    pub mates: Vec<u32>,
    orders: Orders,
}

impl Region {
    /// What it holds for each cell of its board, once it is made.
    pub const BYTES_PER_CELL: usize = 14;

    /// None if there is no tiling.
    pub fn new(mut grid: Grid, work: &Work) -> Result<Option<Self>> {
        let cells = grid.size().cells();
        work.afford(MAKING_BYTES * cells as f64, || fact!(TilingsWorkPair { cells }))?;
        let colours = matching::colours(&grid);
        if colours[0].len() != colours[1].len() {
            return Ok(None);
        }
        let mates = matching::maximum(&grid, &colours, work)?;
        if colours[0].iter().any(|&cell| mates[cell as usize] == SINGLE) {
            return Ok(None);
        }
        let (part_of, sizes) = components(&grid, &mates, &colours[0]);
        for cell in colours[0].iter().map(|&cell| cell as usize) {
            let is_used = |other: usize| {
                other == mates[cell] as usize || (part_of[cell] != NO_PART && part_of[other] == part_of[cell])
            };
            for side in Direction::ALL {
                if grid.neighbour(cell, side).is_some_and(|other| !is_used(other)) {
                    grid.cut(cell, side);
                }
            }
        }
        work.check_time()?;
        let orders = order::choose(&grid, &part_of, &sizes);
        Ok(Some(Self { grid, mates, orders }))
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let Orders { cells, parts, .. } = &self.orders;
        parts.iter().map(|(span, width)| Part { region: self, cells: &cells[span.clone()], width: *width })
    }
}

/// Connected cells with more than one tiling. A cell's *rank* is its index in `cells`.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub region: &'a Region,
    pub cells: &'a [u32],
    /// The greatest difference in rank between neighbours.
    pub width: usize,
}

impl Part<'_> {
    #[inline]
    pub fn rank(&self, cell: usize) -> usize {
        self.region.orders.ranks[cell] as usize
    }

    /// Whether an odd number of the part's cells come before this one in reading order.
    pub fn is_odd(&self, cell: usize) -> bool {
        self.region.orders.is_odd[cell]
    }

    /// An upper bound on the count's binary logarithm: Hadamard's, for Kasteleyn's determinant.
    pub fn bits(&self) -> f64 {
        let halved_logarithms = [0.0, 0.0, 0.5, 0.7925, 1.0];
        let bits = self.cells.iter().map(|&cell| halved_logarithms[self.region.grid.degree(cell as usize)]);
        // The rows give one bound and the columns another; their mean is a bound too.
        bits.sum::<f64>() / 2.0
    }
}

/// Each cell's part, and each part's number of cells.
fn components(grid: &Grid, mates: &[u32], dark: &[u32]) -> (Vec<u32>, Vec<usize>) {
    const UNSEEN: u32 = NO_PART - 1;
    let mut part_of = vec![NO_PART; mates.len()];
    grid.open_cells().for_each(|cell| part_of[cell] = UNSEEN);
    let (mut sizes, mut stack) = (Vec::new(), Vec::new());
    // Going on from the light halves follows the arrows backwards.
    for root in finishing_order(grid, mates, dark).into_iter().rev() {
        if part_of[root as usize] != UNSEEN {
            continue;
        }
        let (part, mut size) = (sizes.len() as u32, 0);
        part_of[root as usize] = part;
        stack.push(root);
        while let Some(cell) = stack.pop() {
            let light = mates[cell as usize] as usize;
            (part_of[light], size) = (part, size + 2);
            for neighbour in grid.neighbours(light) {
                if part_of[neighbour] == UNSEEN {
                    part_of[neighbour] = part;
                    stack.push(neighbour as u32);
                }
            }
        }
        if size > 2 {
            sizes.push(size);
        } else {
            (part_of[root as usize], part_of[mates[root as usize] as usize]) = (NO_PART, NO_PART);
        }
    }
    (part_of, sizes)
}

/// The dark cells, as a depth-first search along the arrows is done with them.
fn finishing_order(grid: &Grid, mates: &[u32], dark: &[u32]) -> Vec<u32> {
    let mut is_seen = vec![false; mates.len()];
    let (mut finished, mut path) = (Vec::with_capacity(dark.len()), Vec::new());
    for &root in dark {
        if !std::mem::replace(&mut is_seen[root as usize], true) {
            path.push(root);
        }
        while let Some(&cell) = path.last() {
            let mut onward = grid.neighbours(cell as usize).map(|neighbour| mates[neighbour]);
            match onward.find(|&next| !std::mem::replace(&mut is_seen[next as usize], true)) {
                Some(next) => path.push(next),
                None => finished.extend(path.pop()),
            }
        }
    }
    finished
}
