//! IDA* with pattern tables as a runner of the race: lays a patch on the tables' shape, and runs the rounds.

use std::rc::Rc;

use super::{
    Database,
    estimate::{Mirroring, Position},
    idastar::{BatchedIdaStar, Step},
    shape::{MOST_CELLS, Pose},
};
use crate::{
    grid::Move,
    tiles::solve::{
        Route, SolveMethod,
        effort::Effort,
        patch::{EMPTY, Patch},
        runner::{Runner, TURN_STEPS},
    },
};

/// A position has about two moves to weigh.
const STEPS_PER_POSITION: usize = 2;

pub struct Patterns {
    idastar: BatchedIdaStar,
    /// The patch's cell for each of the shape's.
    cells: [usize; MOST_CELLS],
}

impl Patterns {
    /// The patch must be solvable, and not solved already. A second pose gives the mirror.
    pub(super) fn new(database: Rc<Database>, patch: &Patch, poses: &[Pose]) -> Self {
        let (pose, mut cells, mut position) = (&poses[0], [0; MOST_CELLS], 0);
        for cell in patch.floor.grid().open_cells() {
            let home = match patch.start[cell] {
                EMPTY => database.shape.empty,
                tile => pose[tile as usize].into(),
            };
            cells[usize::from(pose[cell])] = cell;
            position |= (home as Position) << (4 * pose[cell]);
        }
        let mirror: Option<Mirroring> = poses.get(1).map(|other| cells.map(|cell| other[cell]));
        Self { idastar: BatchedIdaStar::new(database, position, mirror), cells }
    }

    pub fn first_bound(&self) -> usize {
        self.idastar.first_bound()
    }
}

impl Runner for Patterns {
    fn take_turn(&mut self, best: &mut Route, effort: &mut Effort) -> bool {
        // Only a bipartite floor has a shape.
        best.raise_bound(self.first_bound(), true);
        let pause = effort.steps() + TURN_STEPS;
        while !best.is_shortest() && effort.steps() < pause && !effort.is_late() {
            match self.idastar.advance(best.lower_bound) {
                Step::Expanded(positions) => _ = effort.spend(STEPS_PER_POSITION * positions),
                Step::Exhausted => best.raise_bound(best.lower_bound + 1, true),
                Step::Found(way) => {
                    let cell = |place: u8| self.cells[usize::from(place)];
                    let moves = way.windows(2).map(|pair| Move::new(cell(pair[1]), cell(pair[0])));
                    *best = Route::shortest(moves.collect(), SolveMethod::Patterns);
                }
            }
        }
        true
    }
}
