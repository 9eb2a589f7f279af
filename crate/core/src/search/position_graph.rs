//! Every reachable position and every move, held at once.

use super::{Census, PositionSet, Space, Successors, advised};
use crate::{Result, Work, fact, grid::Move, math::sparse::Graph};

/// Positions are numbered breadth first from a root, which is 0.
pub struct PositionGraph {
    pub space: Box<dyn Space>,
    pub positions: PositionSet,
    pub graph: Graph,
}

/// Bytes that the graph's users add for each position.
const WORKING_BYTES: f64 = 32.0;

impl PositionGraph {
    pub fn bytes(census: Census, words: usize) -> f64 {
        let count = census.positions as f64;
        PositionSet::bytes(words, count) + WORKING_BYTES * count + 8.0 * census.moves as f64
    }

    /// `census` is the space's own.
    pub fn new(space: Box<dyn Space>, root: &[u64], census: Census, work: &Work) -> Result<Self> {
        let task = || fact!(TaskGraph { size: census.in_positions(true) });
        work.afford(Self::bytes(census, space.words()), task).map_err(advised)?;

        let mut positions = PositionSet::with_capacity(space.words(), census.positions as usize, work)?;
        positions.insert(root, work)?;
        let (mut graph, mut next, mut neighbours) = (Graph::default(), Successors::default(), Vec::new());
        while graph.vertex_count() < positions.len() {
            space.expand(positions.get(graph.vertex_count()), &mut next);
            neighbours.clear();
            for (_, after) in next.iter() {
                neighbours.push(positions.insert(after, work)?.0 as u32);
            }
            graph.push(&neighbours);
            if graph.vertex_count() % 4096 == 0 {
                work.checkpoint(fact!(Searching), graph.vertex_count() as f64 / census.positions as f64)?;
            }
        }
        Ok(Self { space, positions, graph })
    }

    /// The moves from a position, in the order of its arcs.
    pub fn moves<'a>(&self, position: usize, next: &'a mut Successors) -> &'a [Move] {
        self.space.expand(self.positions.get(position), next);
        next.moves()
    }
}
