//! Every reachable position and every move, held at once.

use super::{
    Census, PositionSet,
    census::ADVICE,
    layers::{Layers, advised},
    puzzle::{self, Puzzle, Successors},
};
use crate::{Error, Result, Setup, Work, grid::Move, grouped, math::sparse::Graph};

/// Positions are numbered breadth first from the start, which is 0.
pub(super) struct PositionGraph {
    puzzle: Box<dyn Puzzle>,
    positions: PositionSet,
    pub graph: Graph,
}

/// Bytes that the graph's users add for each position.
const WORKING_BYTES: f64 = 32.0;

impl PositionGraph {
    pub fn bytes(census: Census, words: usize) -> f64 {
        let count = census.positions as f64;
        PositionSet::bytes(words, count) + WORKING_BYTES * count + 8.0 * census.moves as f64
    }

    /// `census` is the setup's own.
    pub fn new(setup: &Setup, census: Census, work: &Work) -> Result<Self> {
        let puzzle = puzzle::of(setup)?;
        let (count, words) = (census.positions as f64, puzzle.words());
        work.afford(Self::bytes(census, words), || {
            format!("A graph of {} positions", grouped(census.positions))
        })
        .map_err(advised)?;

        let (mut positions, mut graph) = (PositionSet::new(words), Graph::default());
        positions.reserve(census.positions as usize, work)?;
        positions.insert(&puzzle.start(), work)?;
        let (mut next, mut neighbours) = (Successors::default(), Vec::new());
        while graph.vertex_count() < positions.len() {
            puzzle.expand(positions.get(graph.vertex_count()), &mut next);
            neighbours.clear();
            for (_, after) in next.iter() {
                neighbours.push(positions.insert(after, work)?.0 as u32);
            }
            graph.push(&neighbours);
            if graph.vertex_count() % 4096 == 0 {
                work.report("Searching", graph.vertex_count() as f64 / count);
            }
        }
        Ok(Self { puzzle, positions, graph })
    }

    /// The graph, unless it is over a limit. A search to find that out stops at the limit.
    pub fn within(setup: &Setup, limit: &Limit, work: &Work) -> Result<Self> {
        let refuse = |census: Census, or_more: &str| {
            let (task, unit, size, most) =
                (limit.task, limit.unit, grouped((limit.size)(census)), grouped(limit.most));
            Error::limit(format!(
                "{task} {size} {unit}{or_more} is over the limit of {most} {unit}. {ADVICE}"
            ))
        };
        let is_over = |census: Census| (limit.size)(census) > limit.most as u64;
        let census = match Census::foreseen(setup, limit.task)? {
            Some(census) if is_over(census) => return Err(refuse(census, "")),
            Some(census) => census,
            None => {
                let mut layers = Layers::new(setup, None, work)?;
                while !is_over(layers.seen) && layers.advance(work)? {}
                if is_over(layers.seen) {
                    return Err(refuse(layers.seen, " or more"));
                }
                layers.seen
            }
        };
        Self::new(setup, census, work)
    }

    /// The moves from a position, in the order of its arcs.
    pub fn moves<'a>(&self, position: usize, next: &'a mut Successors) -> &'a [Move] {
        self.puzzle.expand(self.positions.get(position), next);
        next.moves()
    }

    pub fn find(&self, position: &[u64]) -> Option<usize> {
        self.positions.find(position)
    }

    pub fn board(&self, position: usize) -> Setup {
        self.puzzle.unpack(self.positions.get(position))
    }
}

/// The most positions or moves that a task takes on, with the words for its refusal.
pub(super) struct Limit {
    pub task: &'static str,
    pub unit: &'static str,
    pub size: fn(Census) -> u64,
    pub most: usize,
}
