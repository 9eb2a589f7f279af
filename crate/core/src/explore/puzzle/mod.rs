//! Positions packed into words, and the moves between them: all that a search knows of a puzzle.
//!
//! A new kind of puzzle is one more file here and one more arm in [`of`]. The rules themselves live with
//! the boards; `tests.rs` holds every packed form equal to them.

mod dominoes;
mod few_tiles;
mod fields;
mod lone_hole;
#[cfg(test)]
pub(super) mod tests;
mod tiles;

pub use tiles::TilePuzzle;

use crate::{Error, Result, Setup, dominoes::Cell, grid::Move};

/// Equal positions have equal words. Every move can be undone, and shifts one piece by one cell, so
/// the graph of positions is undirected and has no odd cycle.
///
/// ```
/// use slidelab_core::{explore::puzzle::{self, Successors}, text};
///
/// let puzzle = puzzle::of(&slidelab_core::Setup::Dominoes(text::dominoes::read("<>O<>")?))?;
/// let mut next = Successors::default();
/// puzzle.expand(&puzzle.start(), &mut next);
/// assert_eq!(next.iter().count(), 2);
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub trait Puzzle {
    /// The length of every position: at least one.
    fn words(&self) -> usize;

    fn start(&self) -> Vec<u64>;

    /// Adds to `next` every move from a position, each with the position that it leads to.
    fn add_moves(&self, position: &[u64], next: &mut Successors);

    /// Replaces `next` by the moves from one position, or from several that lie end to end.
    fn expand(&self, positions: &[u64], next: &mut Successors) {
        next.restart(self.words());
        for position in positions.chunks_exact(next.words) {
            self.add_moves(position, next);
        }
    }

    /// A position as a board. Its goal, if its kind has one, is the default.
    fn unpack(&self, position: &[u64]) -> Setup;
}

/// The puzzle that starts from a board.
pub fn of(setup: &Setup) -> Result<Box<dyn Puzzle>> {
    let board = match setup {
        Setup::Tiles(board, _) => return Ok(Box::new(TilePuzzle::new(board))),
        Setup::Dominoes(board) => board,
    };
    if let Some(cell) = board.cells().iter().position(|&cell| cell == Cell::Free) {
        let place = board.size().place(cell);
        return Err(Error::input(format!("Lay every domino first: the cell at {place} is not covered.")));
    }
    let mut holes = board.holes();
    Ok(match (holes.next(), holes.next()) {
        (Some(hole), None) => Box::new(lone_hole::LoneHole::new(board, hole)),
        _ => Box::new(dominoes::DominoPuzzle::new(board)),
    })
}

/// The moves from one position. One of these serves a whole search, so that nothing is allocated in it.
#[derive(Clone, Debug, Default)]
pub struct Successors {
    words: usize,
    moves: Vec<Move>,
    positions: Vec<u64>,
}

impl Successors {
    #[inline]
    pub fn iter(&self) -> impl Iterator<Item = (Move, &[u64])> {
        let position = |index: usize| &self.positions[index * self.words..][..self.words];
        self.moves.iter().enumerate().map(move |(index, &slide)| (slide, position(index)))
    }

    pub fn moves(&self) -> &[Move] {
        &self.moves
    }

    /// The positions, end to end.
    pub fn positions(&self) -> &[u64] {
        &self.positions
    }

    #[inline]
    fn restart(&mut self, words: usize) {
        self.words = words;
        self.moves.clear();
        self.positions.clear();
    }

    /// Adds a move, and gives a copy of the position before it, to be turned into the one after.
    #[inline]
    fn push(&mut self, slide: Move, before: &[u64]) -> &mut [u64] {
        let end = self.positions.len();
        self.moves.push(slide);
        match before {
            [word] => self.positions.push(*word),
            _ => self.positions.extend_from_slice(before),
        }
        &mut self.positions[end..]
    }
}
