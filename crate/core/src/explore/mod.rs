//! Search over the positions of any puzzle: distances, maps and thorough tests.

mod position_set;
pub mod puzzle;

pub use position_set::PositionSet;
