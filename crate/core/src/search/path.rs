//! A shortest path from the start to any position that meets the goal, by breadth-first search.
//!
//! Positions are numbered as they are found, so the neighbour with the least number is one move nearer the
//! start, and no parents are stored. Tested against plain search on whole boards.

use std::ops::Range;

use super::{PositionSet, Space, Successors};
use crate::{Result, Work, fact, grid::Move};

/// How a search for the goal ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The single steps to it.
    Reached(Vec<Move>),
    /// None of the reachable positions, which are this many, meets it.
    Exhausted(usize),
}

pub fn shortest_path(space: &dyn Space, work: &Work) -> Result<Outcome> {
    Ok(BreadthFirst::new(space).run(usize::MAX, work)?.expect("it has no pause"))
}

/// The search behind [`shortest_path`], which can be paused.
pub struct BreadthFirst<'a> {
    space: &'a dyn Space,
    positions: PositionSet,
    /// What is left of the layer being expanded.
    pending: Range<usize>,
    /// No solution has fewer moves, unless the start meets the goal.
    pub bound: usize,
}

impl<'a> BreadthFirst<'a> {
    pub fn new(space: &'a dyn Space) -> Self {
        Self { space, positions: PositionSet::new(space.words()), pending: 0..0, bound: 0 }
    }

    /// Nothing if it has come to hold more than `pause` bytes.
    pub fn run(&mut self, pause: usize, work: &Work) -> Result<Option<Outcome>> {
        let (Self { space, positions, pending, bound }, mut next) = (self, Successors::within(work));
        let mut tested = positions.len();
        positions.insert(&space.start(), work)?;
        loop {
            if let Some(goal) = (tested..positions.len()).find(|&number| space.is_goal(positions.get(number)))
            {
                return Ok(Some(Outcome::Reached(way_from_root(*space, positions, goal))));
            }
            tested = positions.len();
            if pending.start == tested {
                return Ok(Some(Outcome::Exhausted(tested)));
            }
            if pending.start == pending.end {
                (pending.end, *bound) = (tested, *bound + 1);
            }
            if PositionSet::bytes(space.words(), tested as f64) > pause as f64 {
                return Ok(None);
            }
            positions.pace(fact!(Searching), positions.share_of_budget(work), work)?;
            positions.expand(*space, pending, &mut next, work)?;
        }
    }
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
