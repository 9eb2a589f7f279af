//! Domino boards: their moves and their tilings.

mod board;
mod edit;
mod hole_reach;
mod puzzle;
mod questions;
mod space;
pub mod text;
pub mod tilings;

pub use board::{Board, Cell};
pub use hole_reach::{HoleReach, hole_reach};
