//! The separate parts of a board that are not solved yet. No move concerns two, so each is a puzzle of its own.

use std::ops::Range;

use super::patch::{Frame, Patch};
use crate::{
    grid::{Forest, Move},
    tiles::Challenge,
};

const SOLVED: u32 = u32::MAX;

pub struct Parts<'a> {
    challenge: &'a Challenge,
    forest: Forest,
    /// Each part's nodes in the forest.
    nodes: Vec<Range<usize>>,
    part_of_cell: Vec<u32>,
}

impl<'a> Parts<'a> {
    /// The challenge must be solvable.
    pub fn unsolved(challenge: &'a Challenge) -> Self {
        let (start, grid) = (challenge.start(), challenge.start().grid());
        let (mut forest, mut nodes) = (Forest::new(&grid), Vec::new());
        let mut part_of_cell = vec![SOLVED; start.size().cells()];
        for cell in grid.open_cells().filter(|&cell| start[cell] != challenge.goal()[cell]) {
            if !forest.covers(cell) {
                let part = forest.grow(&grid, cell);
                part.clone().for_each(|node| part_of_cell[forest.cell(node)] = nodes.len() as u32);
                nodes.push(part);
            }
        }
        Self { challenge, forest, nodes, part_of_cell }
    }

    pub fn count(&self) -> usize {
        self.nodes.len()
    }

    pub fn cells(&self, part: usize) -> usize {
        self.nodes[part].len()
    }

    pub fn frame(&self, part: usize) -> Frame {
        let cells = self.nodes[part].clone().map(|node| self.forest.cell(node) as u32);
        Frame::around(self.challenge.start().size(), cells, 0)
    }

    /// The part alone in its [`frame`](Self::frame).
    pub fn patch(&self, part: usize) -> Patch {
        let boards = [self.challenge.start(), self.challenge.goal()];
        Patch::cut(self.frame(part), boards, &|cell| self.part_of_cell[cell] == part as u32)
    }

    /// Each part's moves of a whole solution.
    pub fn share_out(&self, moves: Vec<Move>) -> Vec<Vec<Move>> {
        let mut shares = vec![Vec::new(); self.count()];
        for slide in moves {
            if let Some(share) = shares.get_mut(self.part_of_cell[slide.from as usize] as usize) {
                share.push(slide);
            }
        }
        shares
    }
}
