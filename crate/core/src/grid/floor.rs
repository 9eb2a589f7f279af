//! The part of a puzzle that no slide changes: its cells, which of them are open, and which adjoin.

use super::{Direction, Edge, Edges, Grid, Size, colouring::Colouring, edge, wrapping};
use crate::{Fact, fact};

/// What a cell is, whatever stands on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Ground {
    Wall,
    Open,
    /// It holds its tile for ever.
    Glued,
}

/// A method that needs a plain rectangle, or no odd cycle, asks here and assumes neither.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Floor {
    size: Size,
    ground: Vec<Ground>,
    edges: Edges,
    grid: Grid,
    colouring: Colouring,
    wraps: [bool; 2],
}

impl Floor {
    /// `ground` fills `size` in reading order.
    pub fn new(size: Size, ground: Vec<Ground>) -> Self {
        Self::with_edges(size, ground, Edges::default())
    }

    /// The edges have been [checked](Edges::checked) for this size.
    pub fn with_edges(size: Size, ground: Vec<Ground>, edges: Edges) -> Self {
        assert_eq!(ground.len(), size.cells());
        let grid = Grid::new(size, |cell| ground[cell] == Ground::Open).with_edges(&edges);
        let is_wrapped = |mut ends: Vec<Edge>| {
            ends.retain(|pair| pair.iter().all(|&cell| ground[cell as usize] != Ground::Wall));
            !ends.is_empty() && ends.iter().all(|pair| edges.bridges.binary_search(pair).is_ok())
        };
        let may_wrap = !edges.is_graph && !edges.bridges.is_empty();
        let wraps = if may_wrap { wrapping(size).map(is_wrapped) } else { [false; 2] };
        Self { size, colouring: Colouring::new(&grid, &edges), wraps, grid, ground, edges }
    }

    pub fn edges(&self) -> &Edges {
        &self.edges
    }

    /// Whether bridges join the two ends of every row, and of every column, that has no wall there.
    pub fn wraps(&self) -> [bool; 2] {
        self.wraps
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn ground(&self) -> &[Ground] {
        &self.ground
    }

    #[inline]
    pub fn is_open(&self, cell: usize) -> bool {
        self.ground[cell] == Ground::Open
    }

    pub fn has_glue(&self) -> bool {
        self.ground.contains(&Ground::Glued)
    }

    /// The open cells and their neighbours, in the form that searches want.
    #[inline]
    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The open cells that adjoin an open cell.
    pub fn neighbours(&self, cell: usize) -> impl Iterator<Item = usize> + '_ {
        self.grid().neighbours(cell)
    }

    /// Whether a tile can go from one cell to the other in one step. False for a cell that is not on the floor.
    #[inline]
    pub fn adjoin(&self, a: usize, b: usize) -> bool {
        a < self.ground.len() && self.grid.joins(a, b)
    }

    /// The neighbour in a direction. Where the floor wraps, that may be at the far end of the row or column.
    pub fn step(&self, cell: usize, direction: Direction) -> Option<usize> {
        self.grid.neighbour(cell, direction).or_else(|| {
            let ((row, col), size) = (self.size.row_col(cell), self.size);
            let (axis, far) = match direction {
                Direction::Up => (1, size.cell(size.rows() - 1, col)),
                Direction::Right => (0, size.cell(row, 0)),
                Direction::Down => (1, col),
                Direction::Left => (0, size.cell(row, size.cols() - 1)),
            };
            (self.wraps[axis] && size.step(cell, direction).is_none() && self.adjoin(cell, far))
                .then_some(far)
        })
    }

    /// The direction of a [`step`](Self::step). Other bridges, and a graph's lines, have none.
    pub fn direction(&self, from: usize, to: usize) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.step(from, direction) == Some(to))
    }

    /// No way from one cell to another has fewer steps.
    #[inline]
    pub fn least_steps(&self, a: usize, b: usize) -> usize {
        if self.edges.has_shortcuts() { usize::from(a != b) } else { self.size.distance(a, b) }
    }

    /// A cell's colour, which differs from its neighbours' except across the [`clashes`](Self::clashes).
    pub fn is_dark(&self, cell: usize) -> bool {
        self.size.is_dark(cell) != self.colouring.is_flipped(cell)
    }

    /// Whether each cell [is dark](Self::is_dark).
    pub fn colours(&self) -> impl Iterator<Item = bool> + '_ {
        let plain =
            (0..self.size.rows()).flat_map(|row| (row..row + self.size.cols()).map(|sum| sum % 2 == 1));
        plain.enumerate().map(|(cell, is_dark)| is_dark != self.colouring.is_flipped(cell))
    }

    /// The bridges between two cells of one colour, in rising order. Each closes an odd cycle.
    pub fn clashes(&self) -> &[Edge] {
        &self.colouring.clashes
    }

    pub fn is_clash(&self, a: usize, b: usize) -> bool {
        self.clashes().binary_search(&edge(a, b)).is_ok()
    }

    /// Whether every round trip has an even number of steps.
    pub fn is_bipartite(&self) -> bool {
        self.clashes().is_empty()
    }

    /// A cell as messages name it.
    pub fn place(&self, cell: usize) -> Fact {
        if self.edges.is_graph { fact!(GraphPlace { number: cell + 1 }) } else { self.size.place(cell) }
    }

    /// The size, if every cell is open and adjoins just those beside it.
    pub fn rectangle(&self) -> Option<Size> {
        (self.edges.is_plain() && self.ground.iter().all(|&ground| ground == Ground::Open))
            .then_some(self.size)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{for_seeds, random_board};

    #[test]
    fn every_answer_agrees_with_the_neighbours() {
        for_seeds(100, |random| {
            let board = random_board(random, 16);
            let (floor, size) = (board.floor(), board.size());
            let mut steps = 0;
            for (a, b) in (0..size.cells()).flat_map(|a| (0..size.cells()).map(move |b| (a, b))) {
                assert_eq!(floor.adjoin(a, b), floor.neighbours(a).any(|other| other == b));
                let is_listed = |list: &[Edge]| list.contains(&edge(a, b));
                let Edges { is_graph, bridges, fences, .. } = floor.edges();
                let is_joined =
                    is_listed(bridges) || !is_graph && size.distance(a, b) == 1 && !is_listed(fences);
                assert_eq!(floor.adjoin(a, b), is_joined && floor.is_open(a) && floor.is_open(b));
                if floor.adjoin(a, b) {
                    steps += 1;
                    assert!(floor.least_steps(0, a).abs_diff(floor.least_steps(0, b)) <= 1);
                    assert_eq!(floor.is_clash(a, b), floor.is_dark(a) == floor.is_dark(b));
                }
            }
            let has_all_steps = steps == 2 * (2 * size.cells() - size.rows() - size.cols());
            assert_eq!(
                floor.rectangle().is_some(),
                has_all_steps && floor.is_open(0) && floor.edges().is_plain()
            );
        });
    }
}
