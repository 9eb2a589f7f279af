//! Depth-first search, which finds a grid's separate parts, its blocks and its bridges.
//!
//! Source: Hopcroft and Tarjan's low points. Cost: linear, 17 bytes a cell, and no stack, as the search
//! backs up along its own parents. Tested through `tiles::reach`, against plain search.

use std::ops::Range;

use super::{Direction, Grid};

const UNSEEN: u32 = u32::MAX;

/// Along rows first, so that the search walks memory in order.
const HEADINGS: [Direction; 4] = [Direction::Left, Direction::Right, Direction::Up, Direction::Down];

/// One search tree for each part. Its **nodes** are the cells numbered as they were found, so a part is a
/// range of nodes that starts with its root, and a node comes before all that hang from it.
#[derive(Clone, Debug)]
pub struct Forest {
    node_of_cell: Vec<u32>,
    nodes: Vec<Node>,
    back_edges: Vec<u8>,
    /// Once there are this many nodes, backing up need not look for more.
    open_cells: usize,
}

#[derive(Clone, Copy, Debug)]
struct Node {
    cell: u32,
    parent: u32,
    /// The earliest node that this one's subtree touches, apart from the edge to its parent.
    low: u32,
}

impl Forest {
    /// A forest with no tree yet.
    pub fn new(grid: &Grid) -> Self {
        let open = grid.open_cells().count();
        Self {
            node_of_cell: vec![UNSEEN; grid.size().cells()],
            nodes: Vec::with_capacity(open),
            back_edges: Vec::with_capacity(open),
            open_cells: open,
        }
    }

    /// Whether a cell is in one of the trees.
    #[inline]
    pub fn covers(&self, cell: usize) -> bool {
        self.node_of_cell[cell] != UNSEEN
    }

    /// Searches the part around an open cell that no tree covers yet, and gives its nodes.
    pub fn grow(&mut self, grid: &Grid, root: usize) -> Range<usize> {
        let first = self.nodes.len();
        let (mut node, mut next) = (first, Some(root));
        loop {
            if let Some(cell) = next {
                next = self.discover(grid, cell, node);
                node = self.nodes.len() - 1;
            } else if node == first {
                return first..self.nodes.len();
            } else {
                let Node { parent, low, .. } = self.nodes[node];
                node = parent as usize;
                self.nodes[node].low = self.nodes[node].low.min(low);
                if self.nodes.len() < self.open_cells {
                    let mut neighbours =
                        HEADINGS.into_iter().filter_map(|heading| grid.neighbour(self.cell(node), heading));
                    next = neighbours.find(|&other| !self.covers(other));
                }
            }
        }
    }

    /// Makes a cell the next node, and gives a neighbour to go on to.
    #[inline]
    fn discover(&mut self, grid: &Grid, cell: usize, parent: usize) -> Option<usize> {
        let (node, parent) = (self.nodes.len() as u32, parent as u32);
        let (mut low, mut back_edges, mut next) = (node, 0, None);
        for heading in HEADINGS {
            let Some(neighbour) = grid.neighbour(cell, heading) else { continue };
            let other = self.node_of_cell[neighbour];
            if other == UNSEEN {
                next = next.or(Some(neighbour));
            } else if other != parent {
                low = low.min(other);
                back_edges += 1;
            }
        }
        self.node_of_cell[cell] = node;
        self.nodes.push(Node { cell: cell as u32, parent, low });
        self.back_edges.push(back_edges);
        next
    }

    /// Searches the newest part again, from another of its cells.
    pub fn regrow(&mut self, grid: &Grid, part: Range<usize>, root: usize) {
        for node in self.nodes.drain(part.start..) {
            self.node_of_cell[node.cell as usize] = UNSEEN;
        }
        self.back_edges.truncate(part.start);
        self.grow(grid, root);
    }

    #[inline]
    pub fn cell(&self, node: usize) -> usize {
        self.nodes[node].cell as usize
    }

    /// The node of a cell that is in one of the trees.
    pub fn node(&self, cell: usize) -> usize {
        self.node_of_cell[cell] as usize
    }

    /// A root is its own parent.
    #[inline]
    pub fn parent(&self, node: usize) -> usize {
        self.nodes[node].parent as usize
    }

    /// Edges from a node to earlier ones other than its parent. Each closes one loop, in the node's block.
    #[inline]
    pub fn back_edges(&self, node: usize) -> usize {
        self.back_edges[node].into()
    }

    /// Whether the edge from a node's parent is the first of a biconnected block. If not, the node lies in
    /// its parent's block.
    #[inline]
    pub fn opens_block(&self, node: usize) -> bool {
        self.nodes[node].low >= self.nodes[node].parent
    }

    /// Whether the edge from a node's parent lies on no loop.
    #[inline]
    pub fn is_bridge(&self, node: usize) -> bool {
        self.nodes[node].low > self.nodes[node].parent
    }

    /// For each node of a part, from its root on, how many cells of its subtree are counted.
    pub fn subtree_counts(&self, part: Range<usize>, is_counted: impl Fn(usize) -> bool) -> Vec<u32> {
        let mut counts: Vec<u32> = part.clone().map(|node| is_counted(self.cell(node)).into()).collect();
        for node in part.clone().skip(1).rev() {
            counts[self.parent(node) - part.start] += counts[node - part.start];
        }
        counts
    }
}
