//! Counting, explaining and drawing the ways to cover a board with dominoes.
//!
//! Dominoes already laid stay where they are, so a tiling is a way to finish the board.
//!
//! ```text
//! board ── push_relabel ─┬─ no matching ── obstacle
//!                        └─ region of independent parts ─┬─ narrow: broken_profile ─┬─ count, unranking
//!                                                        └─ wide:   kasteleyn      ─┴─ sample
//! ```

mod bandwidth;
mod broken_profile;
mod column_sweep;
mod count;
mod dulmage_mendelsohn;
mod kasteleyn;
mod movable;
mod obstacle;
mod push_relabel;
mod region;
mod sample;
mod schedule;
mod summary;
#[cfg(test)]
pub(crate) mod testing;
#[cfg(test)]
mod tests;
mod unranking;

pub use column_sweep::{ColumnSweep, ColumnSweeps, column_sweeps};
pub use count::{Counts, TilingCost, cost, count_exact, count_modular};
pub use movable::TilingKind;
pub use obstacle::{Obstacle, ObstacleKind, obstacle};
pub use sample::{magnitude, sample};
pub use schedule::TilingMethod;
pub use summary::{Summary, summarise};
pub use unranking::nth;
