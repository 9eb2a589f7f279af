//! Boards as text: one file for each format.

pub mod board;
pub mod dominoes;
pub mod notation;

use crate::{Result, Setup, tiles::Goal};

pub fn read(text: &str) -> Result<Setup> {
    if text.contains('O') && !text.contains(' ') {
        return Ok(Setup::Dominoes(dominoes::read(text)?));
    }
    Ok(Setup::Tiles(board::read(text)?, Goal::default()))
}
