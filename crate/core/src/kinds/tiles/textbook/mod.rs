//! The searches of a first course, as the books give them, to be watched and counted. [`solve`](super::solve) is
//! the tuned solver, and shares nothing with these.
//!
//! A node is tested for the goal when it leaves the frontier, so the goal is not counted as expanded. Every child
//! counts as generated, also one that is dropped as seen before. IDA* keeps no positions, and only declines to
//! undo its last move. Tested against plain search on whole boards.

mod frontier;
mod heuristic;
#[cfg(test)]
mod tests;

use frontier::{Search, TREE_NODES, exchange};
use heuristic::Encoded;
pub use heuristic::{Heuristic, Terms};

use super::{Board, Problem, reach};
use crate::{Result, Work, grid::Move};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Algorithm {
    /// The least g first.
    Bfs,
    /// The greatest g first.
    Dfs,
    /// The least h first.
    Greedy,
    /// The least f = g + h first, and then the least h.
    AStar,
    /// Depth first, in rounds, each as far as a bound on f.
    IdaStar,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Ending {
    Solved,
    /// Every reachable position was expanded, and none is the goal.
    Exhausted,
    /// It has expanded as many as it was allowed.
    Paused,
    Time,
    Memory,
}

#[derive(Clone, Copy, Debug)]
pub struct Method {
    pub algorithm: Algorithm,
    pub heuristic: Heuristic,
    pub most_expanded: u64,
}

/// A search at its end, or wherever it stopped.
#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub moves: Option<Vec<Move>>,
    pub estimate: u32,
    pub expanded: u64,
    pub generated: u64,
    /// IDA*: the greatest f of its last round.
    pub bound: Option<u32>,
    /// For each depth, the nodes expanded and those on the frontier.
    pub depths: Vec<[u64; 2]>,
    /// The first few of the frontier, in order.
    pub next: Vec<Shown>,
    /// In the order of birth, while there are few nodes; for IDA*, those of its last round.
    pub tree: Vec<Shown>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum NodeState {
    Expanded,
    Waiting,
    /// Over IDA*'s bound, or outdone by a shorter way.
    Dropped,
}

#[derive(Clone, Debug)]
pub struct Shown {
    pub number: u32,
    /// The root is its own parent.
    pub parent: u32,
    pub board: Board,
    pub g: u32,
    pub h: u32,
    pub state: NodeState,
}

const NEXT_SHOWN: usize = 5;

/// Stops at the limits of `work` with the counts so far. Only a board with too many cells is refused.
pub fn search(problem: &Problem, method: Method, work: &Work) -> Result<Run> {
    let encoded = Encoded::new(problem, method.heuristic)?;
    let mut search = Search::new(&encoded, method.algorithm, work)?;
    let ending = search.run(work, |search, _, is_goal| match is_goal {
        true => Some(Ending::Solved),
        false => (search.expanded >= method.most_expanded).then_some(Ending::Paused),
    });

    let mut depths: Vec<_> = search.depths.iter().map(|&expanded| [expanded, 0]).collect();
    let mut next = Vec::new();
    for key in search.waiting() {
        let g = search.nodes[key.2 as usize].g as usize;
        depths.resize(depths.len().max(g + 1), [0; 2]);
        depths[g][1] += 1;
        next.insert(next.partition_point(|&other| other < key), key);
        next.truncate(NEXT_SHOWN);
    }
    let show = |number: u32| {
        let (node, mut position) = (search.nodes[number as usize], encoded.start.clone());
        search.way_to(number).into_iter().for_each(|slide| exchange(&mut position, slide));
        let state = match node.is_expanded {
            true => NodeState::Expanded,
            false if search.waiting().any(|key| key.2 == number) => NodeState::Waiting,
            false => NodeState::Dropped,
        };
        let board = encoded.board(problem.start(), &position);
        Shown { number, parent: node.parent, board, g: node.g, h: node.h, state }
    };
    let drawn = if search.is_whole && search.nodes.len() <= TREE_NODES { search.nodes.len() } else { 0 };
    Ok(Run {
        ending,
        moves: (ending == Ending::Solved).then(|| search.way_to(next[0].2)),
        estimate: search.nodes[0].h,
        expanded: search.expanded,
        generated: search.generated,
        bound: (method.algorithm == Algorithm::IdaStar).then_some(search.bound),
        depths,
        next: next.iter().map(|key| show(key.2)).collect(),
        tree: (0..drawn as u32).map(show).collect(),
    })
}

/// The fewest and the most positions that any A* with a closed set expands, however it breaks ties and whether or
/// not it counts the goal. It must expand every position with f below the shortest length. Of those with f equal to
/// it, the luckiest expands only the ones on its solution, and the unluckiest all, as far as one goal.
/// Nothing if that is not settled within `work`.
pub fn expansion_range(problem: &Problem, heuristic: Heuristic, work: &Work) -> Result<Option<[u64; 2]>> {
    let encoded = Encoded::new(problem, heuristic)?;
    if !reach::is_solvable(problem) {
        return Ok(reach::total(problem.start()).to_u64().map(|all| [all; 2]));
    }
    let mut search = Search::new(&encoded, Algorithm::AStar, work)?;
    if search.run(work, |_, _, is_goal| is_goal.then_some(Ending::Solved)) != Ending::Solved {
        return Ok(None);
    }
    let length = search.first().map_or(0, |goal| search.nodes[goal as usize].g);
    let below =
        search.nodes.iter().filter(|node| node.is_expanded && node.g + node.h < length).count() as u64;
    let ending = search.run(work, |_, node, _| (node.g + node.h > length).then_some(Ending::Paused));
    if !matches!(ending, Ending::Paused | Ending::Exhausted) {
        return Ok(None);
    }
    let goals = search.expanded_goals();
    let most = search.expanded + 1 - goals.len() as u64;
    Ok(Some([below + search.fewest_ties(goals, length), most]))
}

pub fn terms(problem: &Problem, heuristic: Heuristic) -> Result<Terms> {
    Encoded::new(problem, heuristic).map(|encoded| encoded.terms(&encoded.start))
}

impl Run {
    /// The effective branching factor: the b for which b + b² + … + bᵈ nodes were generated, for a solution of
    /// d moves.
    pub fn branching(&self) -> Option<f64> {
        let (depth, nodes) = (self.moves.as_ref()?.len(), self.generated as f64);
        let (mut low, mut high) = (1.0, nodes);
        for _ in 0..64 {
            let middle = (low + high) / 2.0;
            let sum = (0..depth).fold(0.0, |sum, _| (sum + 1.0) * middle);
            *if sum < nodes { &mut low } else { &mut high } = middle;
        }
        (depth > 0).then_some(high)
    }
}
