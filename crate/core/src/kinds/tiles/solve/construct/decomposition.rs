//! The order in which an area is taken apart.
//!
//! The area is grown from a shortest ring (or from a junction, if it has no loop) in breadth-first order.
//! Each new cell brings a shortest **ear**, a path between two older cells, or else is a **leaf**.
//!
//! ```text
//! R R 2 2 2
//! R R # # 2 4      the ring R, the ears 1 and 2, the leaves 3 and 4
//! 1 1 2 2 2
//! 3
//! ```
//!
//! Any tile can reach any cell at each size on the way. Ears only add loops, and a junction gets all its
//! leaves before one of them grows on, so no corridor is ever too long for the empty cells.

use super::workspace::Workspace;
use crate::grid::edge;

/// Among this many cells nearest the root, short ears are planned first.
const NEAR_ROOT: usize = 64;
/// The most cells of a short ear.
const SHORT_EAR: usize = 12;

/// An ear between the two cells that it joins, or a leaf with its one neighbour on both sides.
pub struct Lane(pub Vec<usize>);

impl Lane {
    pub fn cells(&self) -> &[usize] {
        &self.0[1..self.0.len() - 1]
    }

    /// Where tiles go in.
    pub fn entry(&self) -> usize {
        self.0[self.0.len() - 1]
    }

    /// Where the tiles that they push come out.
    pub fn exit(&self) -> usize {
        self.0[0]
    }

    pub fn is_leaf(&self) -> bool {
        self.entry() == self.exit()
    }

    pub fn reversed(&self) -> Self {
        Self(self.0.iter().rev().copied().collect())
    }
}

#[derive(Default)]
pub struct Decomposition {
    /// In order round it; empty where the area has no loop.
    pub ring: Vec<usize>,
    /// How many of the lanes are leaves.
    pub leaves: usize,
    /// The lanes, end to end, and where each begins.
    cells: Vec<usize>,
    starts: Vec<usize>,
}

impl Decomposition {
    /// Plans the workspace's open cells, so as to end near `centre`.
    pub fn new(workspace: &mut Workspace, centre: usize) -> Self {
        let outwards = |workspace: &Workspace, cell| workspace.nearest(cell, None, usize::MAX, &|_| true);
        let area = outwards(workspace, centre);
        let junctions = || area.iter().copied().filter(|&cell| workspace.open_neighbours(cell).count() > 2);
        let ring = shortest_ring(workspace, &mut std::iter::once(centre).chain(junctions()));
        let root = ring.first().copied().or_else(|| junctions().next()).expect("an area is not a mere path");
        workspace.mark(&ring);
        workspace.mark(&[root]);
        let mut plan = Self { ring, ..Self::default() };
        let order = outwards(workspace, root);
        // The more cells there are inside a long ear, the sooner it is sorted. So short ears go first.
        for &cell in order.iter().take(NEAR_ROOT) {
            if let Some(ear) =
                lane_of(workspace, cell).filter(|lane| !lane.is_leaf() && lane.cells().len() <= SHORT_EAR)
            {
                plan.push(workspace, ear);
            }
        }
        for cell in order {
            let Some(lane) = lane_of(workspace, cell) else { continue };
            // An ear that passes its own entry, as a wheel's rim does its hub, is several short ones.
            let mut exit = 0;
            for (last, &cell) in (1..).zip(lane.cells()) {
                if workspace.floor().adjoin(cell, lane.entry()) {
                    plan.push(workspace, Lane([&lane.0[exit..=last], &[lane.entry()]].concat()));
                    exit = last;
                }
            }
        }
        workspace.unmark(&area);
        plan
    }

    /// Adds a lane, and marks its cells as planned.
    fn push(&mut self, workspace: &mut Workspace, lane: Lane) {
        self.leaves += usize::from(lane.is_leaf());
        workspace.mark(lane.cells());
        self.starts.push(self.cells.len());
        self.cells.extend(lane.0);
    }

    /// Takes off the outermost lane.
    pub fn pop(&mut self) -> Option<Lane> {
        let lane = Lane(self.cells.split_off(self.starts.pop()?));
        self.leaves -= usize::from(lane.is_leaf());
        Some(lane)
    }
}

/// The lane that a new cell brings, if it lies beside a marked one.
fn lane_of(workspace: &Workspace, cell: usize) -> Option<Lane> {
    let entry = workspace
        .open_neighbours(cell)
        .find(|&other| workspace.is_marked(other) && !workspace.is_marked(cell))?;
    let find_ear = || workspace.path(cell, Some(entry), |other| workspace.is_marked(other));
    let ear = if workspace.is_cut_edge(cell, entry) { None } else { find_ear() };
    let mut cells = ear.unwrap_or_else(|| vec![entry, cell]);
    cells.push(entry);
    Some(Lane(cells))
}

/// The first of the shortest rings through any of some cells.
fn shortest_ring(workspace: &Workspace, cells: &mut dyn Iterator<Item = usize>) -> Vec<usize> {
    let mut best = Vec::new();
    for cell in cells {
        for next in workspace.open_neighbours(cell).filter(|&next| !workspace.is_cut_edge(cell, next)) {
            let goes_round = |from, to| workspace.is_open(to) && edge(from, to) != edge(next, cell);
            let ring = workspace.between(&[cell], next, goes_round).expect("it is no cut edge");
            if ring.len() <= 4 {
                return ring;
            } else if best.is_empty() || ring.len() < best.len() {
                best = ring;
            }
        }
    }
    best
}
