//! Search over the positions of any puzzle: distances, maps and thorough tests.
//!
//! Everything here sees a puzzle through [`puzzle::Puzzle`] alone. Tiles have closed forms as well, which
//! serve to answer, or to refuse, before any search.
//!
//! ```
//! use slidelab_core::{Setup, Work, explore, text, tiles::Goal};
//!
//! let setup = Setup::Tiles(text::board::read("1 2/3 .")?, Goal::default());
//! assert_eq!(explore::distances(&setup, &Work::default())?.counts, [1, 2, 2, 2, 2, 2, 1]);
//! assert_eq!(explore::tours::count_modular(&setup, &Work::default())?, 24);
//! # Ok::<(), slidelab_core::Error>(())
//! ```

mod away;
mod census;
mod drawing;
mod hole_reach;
mod layers;
mod map;
mod position_graph;
mod position_set;
pub mod puzzle;
#[cfg(test)]
mod tests;
pub mod tours;

pub use away::{Away, moves_away};
pub use census::{Census, Extent, count_positions, extent, test_length};
pub use hole_reach::{HoleReach, hole_reach};
pub use layers::{Distances, distances};
pub use map::{Island, Map, TINY_ARRANGEMENTS, map};
pub use position_set::PositionSet;
