//! Two breadth-first searches, from a start and from a goal, that grow until they meet.
//!
//! The narrower side grows, a whole layer at a time, so the first meeting lies on a shortest path. Time and memory
//! follow the positions within half the distance of either end. Tested against breadth-first search from one end.

use super::{BreadthFirst, Space, Successors, way_from_root};
use crate::{Result, Work, grid::Move};

/// Each side may take the whole memory of the [`Work`] that it is given.
pub struct Bidirectional {
    /// Around the start, and around the goal.
    sides: [BreadthFirst; 2],
    growing: usize,
    next: Successors,
}

impl Bidirectional {
    /// The two positions must differ, and reach each other.
    pub fn new(start: &[u64], goal: &[u64], work: &Work) -> Result<Self> {
        let sides = [BreadthFirst::new(start, work)?, BreadthFirst::new(goal, work)?];
        Ok(Self { sides, growing: 0, next: Successors::default() })
    }

    /// Expands a batch of positions. If the sides then meet, gives the single steps of a shortest path.
    pub fn advance(&mut self, space: &dyn Space, work: &Work) -> Result<Option<Vec<Move>>> {
        let [start, goal] = &mut self.sides;
        let (side, other) = if self.growing == 0 { (start, goal) } else { (goal, start) };
        let radius = side.radius;
        for number in side.grow(space, &mut self.next, work)? {
            if let Some(met) = other.positions.find(side.positions.get(number)) {
                return Ok(Some(
                    self.path(space, if self.growing == 0 { [number, met] } else { [met, number] }),
                ));
            }
        }
        if side.radius > radius && side.pending.len() > other.pending.len() {
            self.growing = 1 - self.growing;
        }
        Ok(None)
    }

    /// Until the sides meet, no path has fewer moves than these.
    pub fn bound(&self) -> usize {
        self.sides[0].radius + self.sides[1].radius + 1
    }

    /// How many moves the last batch tried.
    pub fn moves_tried(&self) -> usize {
        self.next.moves().len()
    }

    /// `meeting` is one position's number on each side.
    fn path(&self, space: &dyn Space, meeting: [usize; 2]) -> Vec<Move> {
        let way = |side: usize| way_from_root(space, &self.sides[side].positions, meeting[side]);
        let mut steps = way(0);
        steps.extend(way(1).into_iter().rev().map(Move::reversed));
        steps
    }
}
