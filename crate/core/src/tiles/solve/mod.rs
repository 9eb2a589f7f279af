//! Moves that lead from a board to its goal.

pub mod construct;
