//! [`Bidirectional`] search as a runner of the race. It needs no guide, so walls, twins and empty cells cannot
//! mislead it.

use super::{
    Route, SolveMethod,
    effort::Effort,
    patch::{Patch, empty_cells},
    runner::{Runner, TURN_STEPS},
};
use crate::{
    Work,
    search::{Bidirectional, PositionSet, Space},
    tiles::{Goal, space::TileSpace},
};

/// Looking a position up in two large sets costs this many steps.
const STEPS_PER_MOVE: usize = 6;

pub struct BothEnds<'a> {
    space: TileSpace,
    search: Bidirectional,
    /// The budget of one side.
    work: Work<'a>,
}

impl<'a> BothEnds<'a> {
    /// Nothing if there is no memory even to begin. The patch must be solvable, and not solved already.
    pub fn new(patch: &Patch, work: &Work<'a>) -> Option<Self> {
        let work = Work { memory: work.memory / 3, ..*work };
        let space = TileSpace::new(&patch.board(&patch.start), Goal::default());
        let empties = empty_cells(&patch.start).count();
        let most_moves = 4 * empties.min(patch.floor.grid().open_cells().count() - empties);
        if PositionSet::bytes(space.words(), most_moves as f64) > work.memory as f64 / 8.0 {
            return None;
        }
        let search =
            Bidirectional::new(&space.start(), &space.pack(&patch.board(&patch.goal)), &work).ok()?;
        Some(Self { space, search, work })
    }
}

impl Runner for BothEnds<'_> {
    fn take_turn(&mut self, best: &mut Route, effort: &mut Effort) -> bool {
        let pause = effort.steps() + TURN_STEPS;
        loop {
            let Ok(meeting) = self.search.advance(&self.space, &self.work) else { return false };
            if let Some(moves) = meeting {
                *best = Route::shortest(moves, SolveMethod::BothEnds);
                return false;
            }
            best.raise_bound(self.search.bound(), self.space.is_bipartite());
            let steps = self.search.moves_tried() * (STEPS_PER_MOVE + self.space.words() / 2);
            if !effort.spend(steps) || effort.steps() >= pause {
                return true;
            }
        }
    }
}
