//! Whatever can be drawn, pasted or shared: one variant for each kind of puzzle.

pub mod dominoes;
pub mod tiles;

use crate::{Error, Result, grid::Size};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Setup {
    Tiles(tiles::Board, tiles::Goal),
    Dominoes(dominoes::Board),
}

impl Setup {
    pub fn size(&self) -> Size {
        match self {
            Self::Tiles(board, _) => board.size(),
            Self::Dominoes(board) => board.size(),
        }
    }

    pub fn into_tiles(self) -> Result<(tiles::Board, tiles::Goal)> {
        match self {
            Self::Tiles(board, goal) => Ok((board, goal)),
            Self::Dominoes(_) => Err(Error::input("This needs a board of tiles, but it is a domino board.")),
        }
    }

    pub fn into_challenge(self) -> Result<tiles::Challenge> {
        let (board, goal) = self.into_tiles()?;
        tiles::Challenge::new(board, goal)
    }

    pub fn into_dominoes(self) -> Result<dominoes::Board> {
        match self {
            Self::Dominoes(board) => Ok(board),
            Self::Tiles(..) => Err(Error::input("This needs a domino board, but it is a board of tiles.")),
        }
    }
}
