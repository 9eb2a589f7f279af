//! The cells that are still in play, and shortest paths across them.

use std::{
    cell::RefCell,
    ops::{ControlFlow, Range},
    sync::Arc,
};

use crate::{
    grid::{Floor, Forest, Grid},
    math::Flood,
};

/// So many cells are looked at from one end, before a search from both is worth its start.
const NEAR: usize = 12;

pub struct Workspace {
    floor: Arc<Floor>,
    /// For each cell, its parent in the forest if the edge to that lies on no loop, and otherwise itself.
    cut_parents: Vec<u32>,
    is_on_loop: Vec<bool>,
    is_open: Vec<bool>,
    /// A scratch set of cells. Whoever marks some unmarks them before returning.
    is_marked: Vec<bool>,
    flood: RefCell<Flood>,
    /// The second end of a search from both. A floor with no shortcuts has no use for it.
    far_flood: Option<RefCell<Flood>>,
}

impl Workspace {
    /// Every cell starts closed.
    pub fn new(floor: Arc<Floor>) -> Self {
        let cells = floor.size().cells();
        Self {
            far_flood: floor.edges().has_shortcuts().then(|| RefCell::new(Flood::new(cells))),
            floor,
            cut_parents: (0..cells as u32).collect(),
            is_on_loop: vec![false; cells],
            is_open: vec![false; cells],
            is_marked: vec![false; cells],
            flood: RefCell::new(Flood::new(cells)),
        }
    }

    pub fn floor(&self) -> &Floor {
        &self.floor
    }

    pub fn grid(&self) -> &Grid {
        self.floor.grid()
    }

    pub fn learn_cut_edges(&mut self, forest: &Forest, part: Range<usize>) {
        for node in part.skip(1) {
            let (cell, parent) = (forest.cell(node), forest.cell(forest.parent(node)));
            if forest.is_cut_edge(node) {
                self.cut_parents[cell] = parent as u32;
            } else {
                (self.is_on_loop[cell], self.is_on_loop[parent]) = (true, true);
            }
        }
    }

    /// Whether the edge between two neighbours lies on no loop.
    pub fn is_cut_edge(&self, a: usize, b: usize) -> bool {
        self.cut_parents[a] as usize == b || self.cut_parents[b] as usize == a
    }

    pub fn is_on_loop(&self, cell: usize) -> bool {
        self.is_on_loop[cell]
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
        self.grid().neighbours(cell).filter(|&other| self.is_open[other])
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

    /// The same as [`Self::path`], for a caller who can list wanted cells.
    pub fn path_from(
        &self,
        end: usize,
        avoid: Option<usize>,
        is_wanted: impl Fn(usize) -> bool,
        wanted: &dyn Fn() -> Vec<usize>,
    ) -> Option<Vec<usize>> {
        if self.far_flood.is_some() {
            let mut seen = 0;
            let near = self.path(end, avoid, |cell| {
                seen += self.grid().degree(cell);
                is_wanted(cell) || seen > 4 * NEAR
            })?;
            let is_free = |cell: usize| self.is_open[cell] && Some(cell) != avoid;
            let starts =
                || Vec::from_iter(wanted().into_iter().filter(|&cell| is_free(cell) && is_wanted(cell)));
            let found = if is_wanted(near[0]) {
                Some(near)
            } else {
                self.between(&starts(), end, |_, cell| is_free(cell))
            };
            if found.is_some() {
                return found;
            }
        }
        self.path(end, avoid, is_wanted)
    }

    /// A shortest path from one of `starts` to `end`, by steps that are allowed both ways. Shortcuts bring most cells
    /// within a few steps, and then two searches that meet see about the square root of what one would.
    pub fn between(
        &self,
        starts: &[usize],
        end: usize,
        can_step: impl Fn(usize, usize) -> bool,
    ) -> Option<Vec<usize>> {
        let can_step = &can_step;
        let Some(far) = &self.far_flood else {
            return self.search(end, can_step, |cell| starts.contains(&cell));
        };
        let mut floods = [self.flood.borrow_mut(), far.borrow_mut()];
        let onward = |cell| self.grid().neighbours(cell).filter(move |&other| can_step(cell, other));
        floods[0].restart([end]);
        floods[1].restart(starts.iter().copied());
        let mut layers = [0..1, 0..starts.len()];
        let cost =
            |flood: &Flood, layer| flood.nodes(layer).map(|cell| self.grid().degree(cell)).sum::<usize>();
        let mut costs = [0, 1].map(|side| cost(&floods[side], layers[side].clone()));
        let middle = loop {
            let side = usize::from(costs[1] < costs[0]);
            let [one, other] = floods.get_disjoint_mut([side, 1 - side]).expect("they are two");
            match one.widen(layers[side].clone(), onward, |cell| other.steps(cell) != Flood::UNREACHED) {
                ControlFlow::Break(middle) => break middle,
                ControlFlow::Continue(next) if next.is_empty() => return None,
                ControlFlow::Continue(next) => layers[side] = next,
            }
            costs[side] = cost(&floods[side], layers[side].clone());
        };
        let start = floods[1].way_back(middle, onward).pop()?;
        let mut path = self.way_back(middle, start, &floods[1], can_step);
        path.reverse();
        path.extend(&self.way_back(middle, end, &floods[0], can_step)[1..]);
        Some(path)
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
        let onward = |cell| self.grid().neighbours(cell).filter(move |&other| can_step(cell, other));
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
        let size = self.grid().size();
        let (end_row, end_col) = size.row_col(end);
        let longer_side = |&cell: &usize| {
            let (row, col) = size.row_col(cell);
            row.abs_diff(end_row).max(col.abs_diff(end_col))
        };
        let mut path = Vec::with_capacity(flood.steps(cell) as usize + 1);
        path.push(cell);
        while flood.steps(cell) > 0 {
            let is_nearer =
                |&other: &usize| flood.steps(other) == flood.steps(cell) - 1 && can_step(other, cell);
            cell = self.grid().neighbours(cell).filter(is_nearer).min_by_key(longer_side).unwrap_or(end);
            path.push(cell);
        }
        path
    }
}
