//! A shortest path from the start to any position that meets the goal, by breadth-first search.
//!
//! Positions are numbered as they are found, so the neighbour with the least number is one move nearer the
//! start, and no parents are stored. Tested against plain search on whole boards.

use super::{PositionSet, Space, Successors};
use crate::{Result, Work, grid::Move};

/// How a search for the goal ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The single steps to it.
    Reached(Vec<Move>),
    /// None of the reachable positions, which are this many, meets it.
    Exhausted(usize),
}

pub fn shortest_path(space: &dyn Space, work: &Work) -> Result<Outcome> {
    let (mut positions, mut next) = (PositionSet::new(space.words()), Successors::within(work));
    positions.insert(&space.start(), work)?;
    let (mut pending, mut tested) = (0..1, 0);
    while !pending.is_empty() {
        if let Some(goal) = (tested..pending.end).find(|&number| space.is_goal(positions.get(number))) {
            return Ok(Outcome::Reached(way_from_root(space, &positions, goal)));
        }
        tested = pending.end;
        positions.expand(space, &mut pending, &mut next, work)?;
        pending.end = positions.len();
        positions.pace("Searching", positions.share_of_budget(work), work)?;
    }
    Ok(Outcome::Exhausted(positions.len()))
}

/// The single steps from position 0 to another, in a set that a search from position 0 has filled.
pub fn way_from_root(space: &dyn Space, positions: &PositionSet, mut number: usize) -> Vec<Move> {
    let (mut next, mut steps) = (Successors::default(), Vec::new());
    while number != 0 {
        space.expand(positions.get(number), &mut next);
        let earliest = next.iter().filter_map(|(_, position)| positions.find(position)).min();
        let parent = earliest.expect("a position was found from a neighbour");
        steps.extend(space.steps(positions.get(parent), positions.get(number)).into_iter().rev());
        number = parent;
    }
    steps.reverse();
    steps
}
