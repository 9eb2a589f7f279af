//! A goal with free cells, which many positions meet.
//!
//! ```text
//! 1 2 3        `?` may hold anything, and `.` must be empty.
//! ? ? ?        On a board that has a tile labelled `?`, that is a label like any other.
//! ? ? .
//! ```

use super::{Board, Cell, Filling, Label};

/// What a drawn goal has on a free cell.
pub const FREE: &str = "?";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// In the start's labels, and glued where the start is.
    wants: Vec<Option<Cell>>,
    drawn: Board,
}

/// The label that marks free cells in a goal for this board, if the goal has any.
pub fn free_label(board: &Filling, goal: &Filling) -> Option<Label> {
    goal.label(FREE).filter(|_| board.label(FREE).is_none())
}

impl Pattern {
    /// `drawn` fits the start, has its glue, and marks its free cells with `free`.
    pub(super) fn new(start: &Board, drawn: Board, free: Label) -> Self {
        let own = |label| start.same_label(&drawn, label).expect("the goal names only the board's tiles");
        let want = |cell: Cell| (cell.label() != Some(free)).then(|| cell.map_label(own));
        Self { wants: drawn.cells().map(want).collect(), drawn }
    }

    /// For each cell, what it must hold; nothing if it is free.
    pub fn wants(&self) -> &[Option<Cell>] {
        &self.wants
    }

    /// With [`FREE`] on the free cells.
    pub fn drawn(&self) -> &Board {
        &self.drawn
    }

    /// `position` has the start's tiles.
    pub fn is_met_by(&self, position: &Board) -> bool {
        self.wants.iter().zip(position.cells()).all(|(want, cell)| want.is_none_or(|want| want == cell))
    }
}
