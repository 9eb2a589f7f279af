//! Domino boards: their moves and their tilings.

mod board;
pub mod tilings;

pub use board::{Board, Cell};
