//! Breadth-first search from the start and from the goal, a layer at a time on the narrower side, until they meet.
//!
//! It needs no guide, so walls, twins and empty cells cannot mislead it. Time and memory follow the positions
//! within half the distance of either end. It is tested against breadth-first search from one end.

use super::{
    Solution, SolveMethod,
    meter::Meter,
    patch::{Patch, empty_cells},
    race::{Search, TURN_STEPS},
};
use crate::{
    Result, Work,
    grid::Move,
    search::{PositionSet, Space, Successors, way_from_root},
    tiles::{Goal, space::TileSpace},
};

/// Looking a position up in two large sets costs this many steps.
const STEPS_PER_MOVE: usize = 6;

/// The positions around one end.
struct Side {
    positions: PositionSet,
    /// The positions from `next` up to `layer_end` are the rest of the layer being expanded.
    next: usize,
    layer_end: usize,
}

pub struct BothEnds<'a> {
    space: TileSpace,
    /// Around the start, and around the goal.
    sides: [Side; 2],
    growing: usize,
    /// Finished layers, of both sides together.
    layers: usize,
    successors: Successors,
    /// The budget of one side.
    work: Work<'a>,
}

impl<'a> BothEnds<'a> {
    /// Nothing if there is no memory even to begin. The patch must be solvable, and not solved already.
    pub fn new(patch: &Patch, work: &Work<'a>) -> Option<Self> {
        let work = Work { memory: work.memory / 3, ..*work };
        let space = TileSpace::new(&patch.board(&patch.start), Goal::default());
        let empties = empty_cells(&patch.start).count();
        let most_moves = 4 * empties.min(patch.grid.open_cells().count() - empties);
        if PositionSet::bytes(space.words(), most_moves as f64) > work.memory as f64 / 8.0 {
            return None;
        }
        let side = |pieces| {
            let mut positions = PositionSet::new(space.words());
            positions.insert(&space.pack(&patch.board(pieces)), &work).ok()?;
            Some(Side { positions, next: 0, layer_end: 1 })
        };
        let sides = [side(&patch.start)?, side(&patch.goal)?];
        Some(Self { space, sides, growing: 0, layers: 0, successors: Successors::default(), work })
    }

    /// Expands one position. If that meets the other side, gives the meeting position's number on each side.
    fn expand(&mut self) -> Result<Option<[usize; 2]>> {
        let [start, goal] = &mut self.sides;
        let (side, other) = if self.growing == 0 { (start, goal) } else { (goal, start) };
        self.space.expand(side.positions.get(side.next), &mut self.successors);
        for (_, position) in self.successors.iter() {
            let (number, is_new) = side.positions.insert(position, &self.work)?;
            if is_new && let Some(met) = other.positions.find(position) {
                return Ok(Some(if self.growing == 0 { [number, met] } else { [met, number] }));
            }
        }
        side.next += 1;
        if side.next == side.layer_end {
            side.layer_end = side.positions.len();
            self.layers += 1;
            if side.layer_end - side.next > other.layer_end - other.next {
                self.growing = 1 - self.growing;
            }
        }
        Ok(None)
    }
}

impl Search for BothEnds<'_> {
    fn take_turn(&mut self, best: &mut Solution, meter: &mut Meter) -> bool {
        let pause = meter.steps() + TURN_STEPS;
        loop {
            let Ok(meeting) = self.expand() else { return false };
            if let Some([from_start, from_goal]) = meeting {
                let way = |side: usize, to| way_from_root(&self.space, &self.sides[side].positions, to);
                let mut moves = way(0, from_start);
                moves.extend(way(1, from_goal).into_iter().rev().map(Move::reversed));
                *best = Solution::shortest(moves, SolveMethod::BothEnds);
                return false;
            }
            best.raise_bound(self.layers + 1);
            let steps = self.successors.moves().len() * (STEPS_PER_MOVE + self.space.words() / 2);
            if !meter.spend(steps) || meter.steps() >= pause {
                return true;
            }
        }
    }
}
