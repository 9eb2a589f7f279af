//! How the solvers of tiles build and improve a [`Route`]. They count single steps, so here `length` is the
//! number of `moves`.

use crate::{
    contract::{Route, SolveMethod},
    grid::Move,
};

impl Route {
    pub(super) fn in_steps(moves: Vec<Move>, lower_bound: usize, method: SolveMethod) -> Self {
        Self { length: moves.len(), moves, lower_bound, method }
    }

    pub(super) fn shortest(moves: Vec<Move>, method: SolveMethod) -> Self {
        Self { length: moves.len(), lower_bound: moves.len(), moves, method }
    }

    /// The solutions of separate parts, one after another.
    pub(super) fn joined<'a>(parts: impl Iterator<Item = &'a Self> + Clone) -> Self {
        Self::in_steps(
            parts.clone().map(|part| &part.moves[..]).collect::<Vec<_>>().concat(),
            parts.clone().map(|part| part.lower_bound).sum(),
            parts.map(|part| part.method).min().unwrap_or(SolveMethod::Construction),
        )
    }

    /// Changes the moves, and keeps `length` equal to their number.
    pub(super) fn edit_moves(&mut self, edit: impl FnOnce(&mut Vec<Move>)) {
        edit(&mut self.moves);
        self.length = self.moves.len();
    }

    /// On a bipartite floor each move takes an empty cell to the other colour, so the lengths of all
    /// solutions are even, or all are odd. A bound of the other parity is therefore rounded up.
    pub(super) fn raise_bound(&mut self, bound: usize, is_bipartite: bool) {
        assert!(bound <= self.length, "a lower bound is above a known solution");
        self.lower_bound =
            self.lower_bound.max(bound + if is_bipartite { (self.length - bound) % 2 } else { 0 });
    }

    /// The most moves that may yet be saved.
    pub(super) fn gap(&self) -> usize {
        self.length - self.lower_bound
    }
}
