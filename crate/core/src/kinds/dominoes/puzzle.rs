//! Dominoes as a [`Kind`] of puzzle. They have no goal but to cover the free cells.

use super::{
    Board, Cell,
    space::{DominoSpace, LoneHole},
    tilings::obstacle,
};
use crate::{
    Error, Result, Work,
    grid::{Direction, Move, Size},
    kind::{Kind, Reason, ReasonKind},
    search::{Metric, Space},
};

impl Kind for Board {
    const PIECE: &str = "domino";
    const PIECES: &str = "dominoes";

    fn size(&self) -> Size {
        self.size
    }

    fn is_empty_cell(&self, cell: usize) -> bool {
        self[cell] == Cell::Hole
    }

    fn piece(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.partner(cell).into_iter().flat_map(move |other| [cell.min(other), cell.max(other)])
    }

    fn moves(&self) -> Vec<Move> {
        Board::moves(self)
    }

    fn move_into(&self, empty: usize, side: Direction) -> Option<Move> {
        Board::move_into(self, empty, side)
    }

    fn push(&self, cell: usize, direction: Direction) -> Vec<Move> {
        Board::push(self, cell, direction)
    }

    fn slide(&mut self, slide: Move) -> bool {
        Board::slide(self, slide)
    }

    fn is_at_goal(&self) -> bool {
        false
    }

    /// Free cells that dominoes cannot all cover count as confined.
    fn reason(&self, _: &Work) -> Result<Reason> {
        Ok(match obstacle(self) {
            Some(obstacle) => Reason { kind: ReasonKind::Confined, text: obstacle.text },
            None => Reason { kind: ReasonKind::Solvable, text: "Dominoes can cover every free cell.".into() },
        })
    }

    fn space(&self, metric: Metric) -> Result<Box<dyn Space>> {
        if let Some(cell) = self.cells.iter().position(|&cell| cell == Cell::Free) {
            let place = self.size.place(cell);
            return Err(Error::input(format!("Lay every domino first: the cell at {place} is not covered.")));
        }
        Ok(self.grouping(metric).group(match LoneHole::new(self) {
            Some(space) => Box::new(space),
            None => Box::new(DominoSpace::new(self)),
        }))
    }

    fn unpack(&self, position: &[u64]) -> Self {
        LoneHole::new(self)
            .map_or_else(|| DominoSpace::new(self).board(position), |space| space.board(position))
    }
}
