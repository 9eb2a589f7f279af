//! Counting, explaining and drawing the ways to cover a board with dominoes.
//!
//! Dominoes already laid stay where they are, so a tiling is a way to finish the board.
//!
//! ```text
//! board ── matching ─┬─ none ── obstacle
//!                    └─ region of independent parts ─┬─ narrow: sweep     ─┬─ count, paging
//!                                                    └─ wide:   kasteleyn ─┴─ sample
//! ```

mod columns;
mod count;
mod kasteleyn;
mod kind;
mod matching;
mod obstacle;
mod order;
mod paging;
mod plan;
mod region;
mod sample;
mod summary;
mod sweep;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;

pub use columns::{ColumnSweep, ColumnSweeps, column_sweeps};
pub use count::{Cost, Counts, cost, count_exact, count_modular};
pub use kind::Kind;
pub use obstacle::{Obstacle, ObstacleKind, obstacle};
pub use paging::nth;
pub use plan::Method;
pub use sample::{magnitude, sample};
pub use summary::{Summary, summarise};
