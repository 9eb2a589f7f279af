//! The best that is known: some moves, and a bound below which there are none.

use crate::{grid::Move, kind::SolveMethod};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    pub moves: Vec<Move>,
    /// It is proven that no solution has fewer moves.
    pub lower_bound: usize,
    /// Where separate parts were solved in different ways, the roughest of them.
    pub method: SolveMethod,
}

impl Solution {
    pub fn is_shortest(&self) -> bool {
        self.lower_bound == self.moves.len()
    }

    pub(super) fn shortest(moves: Vec<Move>, method: SolveMethod) -> Self {
        Self { lower_bound: moves.len(), moves, method }
    }

    /// The solutions of separate parts, one after another.
    pub(super) fn joined<'a>(parts: impl Iterator<Item = &'a Self> + Clone) -> Self {
        Self {
            moves: parts.clone().map(|part| &part.moves[..]).collect::<Vec<_>>().concat(),
            lower_bound: parts.clone().map(|part| part.lower_bound).sum(),
            method: parts.map(|part| part.method).min().unwrap_or(SolveMethod::Construction),
        }
    }

    /// Each move takes an empty cell to the other colour of the checkerboard, so the lengths of all
    /// solutions are even, or all are odd. A bound of the wrong kind is therefore one too low.
    pub(super) fn raise_bound(&mut self, bound: usize) {
        assert!(bound <= self.moves.len(), "a lower bound is above a known solution");
        self.lower_bound = self.lower_bound.max(bound + (self.moves.len() - bound) % 2);
    }

    /// Moves that may yet be saved. Every piece of news makes this smaller.
    pub(super) fn gap(&self) -> usize {
        self.moves.len() - self.lower_bound
    }
}
