//! The cells to be covered, as parts that are tiled independently, each with its cells in a good order.

use super::{
    bandwidth::{self, Orders},
    dulmage_mendelsohn::{NO_PART, components},
    push_relabel::{self, SINGLE},
};
use crate::{
    Result, Work, fact,
    grid::{Direction, Grid},
};

/// Peak bytes for each cell of the board while a region is made, including another region that is held meanwhile.
const MAKING_BYTES: f64 = 60.0;

/// Cells that can be tiled.
pub struct Region {
    /// Only the edges that some tiling uses.
    pub grid: Grid,
    /// One tiling, as each cell's mate.
    pub mates: Vec<u32>,
    orders: Orders,
}

impl Region {
    /// Bytes for each cell of the board, once the region is made.
    pub const BYTES_PER_CELL: usize = 14;

    /// None if there is no tiling.
    pub fn new(mut grid: Grid, work: &Work) -> Result<Option<Self>> {
        let cells = grid.size().cells();
        work.afford(MAKING_BYTES * cells as f64, || fact!(TilingsWorkPair { cells }))?;
        let colours = push_relabel::colours(&grid);
        if colours[0].len() != colours[1].len() {
            return Ok(None);
        }
        let mates = push_relabel::maximum_matching(&grid, &colours, work)?;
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
        let orders = bandwidth::choose(&grid, &part_of, &sizes);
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
