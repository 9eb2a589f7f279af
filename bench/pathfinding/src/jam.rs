//! The hardest start of a 6×6 jam by plain search: every position, and then outwards from the solved ones.

use std::hash::{Hash, Hasher};

use pathfinding::prelude::bfs_reach;

/// Three bits a car, for how far along its lane it is, so that the peer hashes a single word.
type Position = u64;

/// Stands before all the solved positions, as the search takes one source.
const ROOT: Position = u64::MAX;

/// A position with its depth, which does not tell positions apart.
#[derive(Clone, Eq)]
struct Reached(Position, usize);

impl PartialEq for Reached {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl Hash for Reached {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

struct Car {
    /// Its cells at the start of its lane.
    cells: u64,
    stride: u64,
    last: u64,
}

fn successors(cars: &[Car], position: Position) -> Vec<Position> {
    let place = |index: usize| position >> (3 * index) & 7;
    let cells = |index: usize, place: u64| cars[index].cells << (place * cars[index].stride);
    let taken = (0..cars.len()).fold(0, |taken, index| taken | cells(index, place(index)));
    let mut next = Vec::with_capacity(32);
    for (index, car) in cars.iter().enumerate() {
        let (here, others) = (place(index), taken ^ cells(index, place(index)));
        let is_clear = |&to: &u64| cells(index, to) & others == 0;
        let places = (0..here).rev().take_while(is_clear).chain((here + 1..=car.last).take_while(is_clear));
        next.extend(places.map(|to| position ^ (here ^ to) << (3 * index)));
    }
    next
}

/// The moves of the hardest start, for one of Fogleman's strings.
pub fn hardest(jam: &str) -> usize {
    let (mut cars, mut start) = (Vec::new(), 0);
    for name in ('A'..='Z').filter(|&name| jam.contains(name)) {
        let cells: Vec<u64> = jam.match_indices(name).map(|(cell, _)| cell as u64).collect();
        let stride = cells[1] - cells[0];
        let place = cells[0] / stride % 6;
        start |= place << (3 * cars.len());
        let last = 6 - cells.len() as u64;
        cars.push(Car { cells: cells.iter().map(|cell| 1 << (cell - place * stride)).sum(), stride, last });
    }
    let is_solved = |position: &Position| position & 7 == cars[0].last;
    let solved: Vec<Position> = bfs_reach(start, |&at| successors(&cars, at)).filter(is_solved).collect();
    let outwards = |&Reached(at, depth): &Reached| {
        let next = if at == ROOT { solved.clone() } else { successors(&cars, at) };
        next.into_iter().map(move |next| Reached(next, depth + 1))
    };
    bfs_reach(Reached(ROOT, 0), outwards).last().expect("it starts somewhere").1 - 1
}
