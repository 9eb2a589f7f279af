//! The calls that only one kind of puzzle answers.

mod blocks;
mod dominoes;
mod tiles;
