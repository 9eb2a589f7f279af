//! Some path to the goal, by best-first width search (after Lipovetzky and Geffner).
//!
//! The position that [looks nearest](Space::remoteness) goes first. Where many look alike, those reached by
//! a step that is new at that remoteness go before all others, so that pieces which do not matter cannot
//! multiply the search. Nothing is dropped, so it ends with a path or with every position tried.

use super::{BucketQueue, Outcome, PositionSet, Space, Successors, advised, way_from_root};
use crate::{Result, Work};

/// Bits of the hash by which steps are remembered. A collision only makes a new step wait.
const NOVELTY_BITS: u32 = 18;

pub fn any_path(space: &dyn Space, work: &Work) -> Result<Outcome> {
    // A quarter of the memory is for the queues.
    let work = &work.holding(work.memory / 4);
    let (mut positions, mut next) = (PositionSet::new(space.words()), Successors::within(work));
    let (mut queues, mut is_made) =
        ([BucketQueue::default(), BucketQueue::default()], vec![false; 1 << NOVELTY_BITS]);
    let mut number = positions.insert(&space.start(), work)?.0;
    // The two queues take turns, so that neither can starve the other.
    for turn in (0..2).cycle() {
        if space.is_goal(positions.get(number)) {
            return Ok(Outcome::Reached(way_from_root(space, &positions, number)));
        }
        space.expand(positions.get(number), &mut next);
        next.all_positions(work).map_err(advised)?;
        for (step, position) in next.iter() {
            if let (number, true) = positions.insert(position, work)? {
                let remoteness = space.remoteness(position);
                let key = (remoteness as u64) << 44 ^ u64::from(step.from) << 22 ^ u64::from(step.to);
                let hash = key.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - NOVELTY_BITS);
                let is_old = std::mem::replace(&mut is_made[hash as usize], true);
                queues[usize::from(is_old)].push(remoteness, number as u32);
            }
        }
        positions.count_effort(&next);
        positions.pace(positions.share_of_budget(work), work)?;
        let Some((_, nearest)) = queues[turn].pop_oldest().or_else(|| queues[1 - turn].pop_oldest()) else {
            break;
        };
        number = nearest as usize;
    }
    Ok(Outcome::Exhausted(positions.len()))
}
