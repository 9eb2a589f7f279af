//! The separate parts of a board that are not solved yet. No move concerns two, so each is a puzzle of its own.

use std::ops::Range;

use super::{
    construct::least_moves,
    patch::{Frame, Patch},
};
use crate::{
    grid::{Floor, Forest, Move},
    tiles::Problem,
};

const SOLVED: u32 = u32::MAX;

pub struct Parts<'a> {
    problem: &'a Problem,
    forest: Forest,
    /// Each part's nodes in the forest.
    nodes: Vec<Range<usize>>,
    part_of_cell: Vec<u32>,
}

impl<'a> Parts<'a> {
    /// What the parts hold for each cell of the board.
    pub const BYTES_PER_CELL: usize = 28;

    /// The problem must be solvable.
    pub fn unsolved(problem: &'a Problem) -> Self {
        let (start, grid) = (problem.start(), problem.start().grid());
        let (mut forest, mut nodes) = (Forest::new(grid), Vec::new());
        let mut part_of_cell = vec![SOLVED; start.size().cells()];
        for cell in grid.open_cells().filter(|&cell| start.cell(cell) != problem.goal().cell(cell)) {
            if !forest.covers(cell) {
                let part = forest.grow(grid, cell);
                part.clone().for_each(|node| part_of_cell[forest.cell(node)] = nodes.len() as u32);
                nodes.push(part);
            }
        }
        Self { problem, forest, nodes, part_of_cell }
    }

    pub fn floor(&self) -> &Floor {
        self.problem.start().floor()
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn cells(&self, part: usize) -> usize {
        self.nodes[part].len()
    }

    pub fn board_cells(&self) -> usize {
        self.part_of_cell.len()
    }

    pub fn frame(&self, part: usize) -> Frame {
        Frame::around(self.problem.start().size(), self.cells_of(part).map(|cell| cell as u32), 0)
    }

    /// A lower bound that costs only the part's own cells, however large its frame is.
    pub fn least_moves(&self, part: usize) -> usize {
        least_moves(self.problem, self.cells_of(part)) as usize
    }

    fn cells_of(&self, part: usize) -> impl Iterator<Item = usize> + Clone {
        self.nodes[part].clone().map(|node| self.forest.cell(node))
    }

    /// The part alone in its [`frame`](Self::frame).
    pub fn patch(&self, part: usize) -> Patch {
        let boards = [self.problem.start(), self.problem.goal()];
        Patch::cut(self.frame(part), boards, &|cell| self.part_of_cell[cell] == part as u32)
    }

    /// Each part's moves of a whole solution.
    pub fn share_out(&self, moves: Vec<Move>) -> Vec<Vec<Move>> {
        // A solution is built part after part, so each part's moves are one run.
        let part_of = |slide: &Move| self.part_of_cell[slide.from as usize] as usize;
        let mut shares = vec![Vec::new(); self.count()];
        for run in moves.chunk_by(|one, next| part_of(one) == part_of(next)) {
            shares[part_of(&run[0])].extend_from_slice(run);
        }
        shares
    }
}
