//! What the learned guide sees of a position. Its value is a sum of weights, one for each feature.
//!
//! | for each | a weight for |
//! |---|---|
//! | tile | the rows and columns that it is from home, and the extra steps round walls |
//! | tile | its distance from home, with how far that home, and its cell, lie from the goal's empty cell |
//! | two cells that touch, even at a corner | their two *symbols*: a wall, the empty cell, or the way to a tile's home |
//! | two tiles in their home line, in the wrong order | a linear conflict |
//!
//! No feature names a tile, a cell or a size, so one set of weights serves every board and goal.

use crate::tiles::solve::{distances::Distances, patch::Piece};

/// Rows down and columns right.
pub type Offset = (i32, i32);

/// A symbol tells offsets apart up to so many rows and columns.
pub const REACH: i32 = 2;

/// The symbols of offsets come first.
pub const EMPTY_SYMBOL: usize = ((2 * REACH + 1) * (2 * REACH + 1)) as usize;
pub const WALL_SYMBOL: usize = EMPTY_SYMBOL + 1;
pub const SYMBOLS: usize = (WALL_SYMBOL + 1).next_power_of_two();

/// The cells that touch one.
pub const AROUND: [Offset; 8] = [(-1, 0), (0, 1), (1, 0), (0, -1), (-1, -1), (-1, 1), (1, 1), (1, -1)];

/// Rows or columns from home that have weights of their own; each further one counts as [`BEYOND`].
pub const SPAN: usize = 8;

/// The classes of distance from the goal's empty cell, and from home.
const RINGS: usize = 12;
const NEARS: usize = 5;

// Where the weights of each kind begin. The pairs' are by neighbour, own symbol and the neighbour's symbol.
pub const OFFSETS: usize = 0;
pub const BEYOND: usize = OFFSETS + SPAN * SPAN;
pub const DETOUR: usize = BEYOND + 1;
pub const CONFLICT: usize = DETOUR + 1;
const HOME_RINGS: usize = CONFLICT + 1;
const CELL_RINGS: usize = HOME_RINGS + RINGS * NEARS;
pub const PAIRS: usize = CELL_RINGS + RINGS * NEARS;
pub const FEATURES: usize = PAIRS + AROUND.len() * SYMBOLS * SYMBOLS;

pub fn symbol((rows, cols): Offset) -> usize {
    let clipped = |count: i32| count.clamp(-REACH, REACH) + REACH;
    (clipped(rows) * (2 * REACH + 1) + clipped(cols)) as usize
}

#[inline]
pub fn pair(neighbour: usize, own: usize, other: usize) -> usize {
    PAIRS + (neighbour * SYMBOLS + own) * SYMBOLS + other
}

/// One tile on one cell.
pub struct Standing {
    pub symbol: usize,
    /// Its distance from home, round the walls.
    pub steps: usize,
    /// Features, each with how often it counts.
    pub features: [(usize, usize); 5],
}

impl Standing {
    /// `last` is the goal's empty cell.
    pub fn of(tile: Piece, cell: usize, last: usize, distances: &Distances) -> Self {
        let (grid, home) = (distances.patch.floor.grid(), tile as usize);
        let steps_from = |cell: usize| distances.distance(tile, cell as u32) as usize;
        let offset = |to: usize| {
            let [(row, col), (to_row, to_col)] = [cell, to].map(|cell| grid.size().row_col(cell));
            (to_row as i32 - row as i32, to_col as i32 - col as i32)
        };
        let (straight, steps) = (offset(home), steps_from(cell));
        let [rows, cols] = [straight.0, straight.1].map(|count| count.unsigned_abs() as usize);
        // Where walls are in the way, the symbol points a few steps along the way round them.
        let onward = |&cell: &usize| grid.neighbours(cell).find(|&next| steps_from(next) < steps_from(cell));
        let waypoint = || std::iter::successors(Some(cell), onward).take(4).last().unwrap_or(cell);
        let ring =
            |cell: usize| grid.size().distance(cell, last).min(RINGS - 1) * NEARS + steps.min(NEARS - 1);
        let [near_rows, near_cols] = [rows, cols].map(|count| count.min(SPAN - 1));
        let features = [
            (OFFSETS + near_rows * SPAN + near_cols, 1),
            (BEYOND, rows + cols - near_rows - near_cols),
            (DETOUR, steps - rows - cols),
            (HOME_RINGS + ring(home), 1),
            (CELL_RINGS + ring(cell), 1),
        ];
        Self {
            symbol: symbol(if steps > rows + cols { offset(waypoint()) } else { straight }),
            steps,
            features,
        }
    }
}
