//! Domino boards: their moves and their tilings.

mod board;
mod edit;
pub mod tilings;

pub use board::{Board, Cell};
