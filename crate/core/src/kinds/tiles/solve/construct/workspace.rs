//! The cells that are still in play, and shortest paths across them.

use std::{cell::RefCell, ops::Range};

use crate::{
    grid::{Forest, Grid},
    math::Flood,
};

pub struct Workspace {
    grid: Grid,
    /// The grid less its bridges.
    loops: Grid,
    is_open: Vec<bool>,
    /// A scratch set of cells. Whoever marks some unmarks them before returning.
    is_marked: Vec<bool>,
    flood: RefCell<Flood>,
}

impl Workspace {
    /// Every cell starts closed.
    pub fn new(grid: Grid) -> Self {
        let cells = grid.size().cells();
        Self {
            loops: grid.clone(),
            grid,
            is_open: vec![false; cells],
            is_marked: vec![false; cells],
            flood: RefCell::new(Flood::new(cells)),
        }
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn learn_bridges(&mut self, forest: &Forest, part: Range<usize>) {
        for node in part.filter(|&node| forest.is_bridge(node)) {
            let (cell, parent) = (forest.cell(node), forest.cell(forest.parent(node)));
            if let Some(direction) = self.grid.size().direction(cell, parent) {
                self.loops.cut(cell, direction);
            }
        }
    }

    /// Whether the edge between two neighbours lies on no loop.
    pub fn is_bridge(&self, a: usize, b: usize) -> bool {
        self.loops.neighbours(a).all(|other| other != b)
    }

    pub fn is_on_loop(&self, cell: usize) -> bool {
        self.loops.degree(cell) > 0
    }

    pub fn open(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.is_open[cell] = true);
    }

    pub fn close(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.is_open[cell] = false);
    }

    pub fn is_open(&self, cell: usize) -> bool {
        self.is_open[cell]
    }

    pub fn mark(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.is_marked[cell] = true);
    }

    pub fn unmark(&mut self, cells: &[usize]) {
        cells.iter().for_each(|&cell| self.is_marked[cell] = false);
    }

    pub fn is_marked(&self, cell: usize) -> bool {
        self.is_marked[cell]
    }

    pub fn open_neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        self.grid.neighbours(cell).filter(|&other| self.is_open[other])
    }

    /// A shortest path over open cells other than `avoid`, from the nearest wanted cell to `end`.
    pub fn path(
        &self,
        end: usize,
        avoid: Option<usize>,
        is_wanted: impl FnMut(usize) -> bool,
    ) -> Option<Vec<usize>> {
        self.search(end, |_, cell| self.is_open[cell] && Some(cell) != avoid, is_wanted)
    }

    /// Up to `count` wanted cells, nearest first, reached over open cells other than `avoid`.
    pub fn nearest(
        &self,
        centre: usize,
        avoid: Option<usize>,
        count: usize,
        is_wanted: &dyn Fn(usize) -> bool,
    ) -> Vec<usize> {
        let mut found = Vec::new();
        self.path(centre, avoid, |cell| {
            found.extend((found.len() < count && is_wanted(cell)).then_some(cell));
            found.len() == count
        });
        found
    }

    /// Breadth-first search from `end`, by the steps allowed, and the way back from the first wanted cell.
    pub fn search(
        &self,
        end: usize,
        can_step: impl Fn(usize, usize) -> bool,
        is_wanted: impl FnMut(usize) -> bool,
    ) -> Option<Vec<usize>> {
        let (mut flood, can_step) = (self.flood.borrow_mut(), &can_step);
        let onward = |cell| self.grid.neighbours(cell).filter(move |&other| can_step(cell, other));
        let wanted = flood.until([end], onward, is_wanted)?;
        Some(self.way_back(wanted, end, &flood, can_step))
    }

    /// Heads as straight for the end as it can, which makes a staircase: a tile turns a corner in three
    /// moves, and needs five to go straight on.
    fn way_back(
        &self,
        mut cell: usize,
        end: usize,
        flood: &Flood,
        can_step: &dyn Fn(usize, usize) -> bool,
    ) -> Vec<usize> {
        let size = self.grid.size();
        let (end_row, end_col) = size.row_col(end);
        let longer_side = |&cell: &usize| {
            let (row, col) = size.row_col(cell);
            row.abs_diff(end_row).max(col.abs_diff(end_col))
        };
        let mut path = Vec::with_capacity(flood.steps(cell) as usize + 1);
        path.push(cell);
        while cell != end {
            let is_nearer =
                |&other: &usize| flood.steps(other) == flood.steps(cell) - 1 && can_step(other, cell);
            cell = self.grid.neighbours(cell).filter(is_nearer).min_by_key(longer_side).unwrap_or(end);
            path.push(cell);
        }
        path
    }
}
