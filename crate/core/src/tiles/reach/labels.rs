//! Counting and pairing labels in linear time, however large their numbers are.

use super::NONE;
use crate::tiles::{Board, Cell, Challenge};

/// What stands on a cell, as a number that is never 0. Twins are equal, and so are empty cells.
#[inline]
pub fn key(cell: Cell) -> u32 {
    match cell {
        Cell::Wall => 1,
        Cell::Empty => 2,
        Cell::Tile(label) | Cell::Glued(label) => label.bits() + 3,
    }
}

pub fn keys(board: &Board, cells: &[u32]) -> Vec<u32> {
    cells.iter().map(|&cell| key(board[cell as usize])).collect()
}

/// For each cell, the goal cell of what stands on it, paired as by [`Tally::pair`].
pub fn destinations(challenge: &Challenge) -> Vec<u32> {
    let all = |board: &Board| board.cells().iter().map(|&cell| key(cell)).collect::<Vec<_>>();
    Tally::new(challenge.start()).pair(&all(challenge.start()), &all(challenge.goal()))
}

/// A number for each key of a board, 0 at first. A hash table whose first try is the key itself, so for
/// tiles numbered from 1 it is a plain array.
pub struct Tally {
    slots: Vec<(u32, u32)>,
}

impl Tally {
    pub fn new(board: &Board) -> Self {
        let keys = board.cells().iter().filter(|&&cell| cell != Cell::Wall).count() + 2;
        Self { slots: vec![(0, 0); (keys + keys / 2).next_power_of_two()] }
    }

    #[inline]
    pub fn entry(&mut self, key: u32) -> &mut u32 {
        let mask = self.slots.len() - 1;
        let mut slot = key as usize & mask;
        while self.slots[slot].0 != key && self.slots[slot].0 != 0 {
            let stride = (u64::from(key).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 40) as usize | 1;
            slot = (slot + stride) & mask;
        }
        self.slots[slot].0 = key;
        &mut self.slots[slot].1
    }

    /// The size of each set of twins among `keys`. The numbers are 0 again afterwards.
    pub fn twins(&mut self, keys: &[u32]) -> Vec<u32> {
        keys.iter().for_each(|&key| *self.entry(key) += 1);
        keys.iter().map(|&key| std::mem::take(self.entry(key))).filter(|&count| count > 1).collect()
    }

    /// For each of `have`, the index of an equal key in `want`, or `NONE` if none is left. Keys that are
    /// already in place stay there, and other twins keep their order.
    pub fn pair(&mut self, have: &[u32], want: &[u32]) -> Vec<u32> {
        // The open places of each key form a chain. Links count from 1, and 0 ends it.
        let mut links = vec![0; want.len()];
        for place in (0..want.len()).rev().filter(|&place| have[place] != want[place]) {
            links[place] = std::mem::replace(self.entry(want[place]), place as u32 + 1);
        }
        let take_place = |place: usize| {
            if have[place] == want[place] {
                return place as u32;
            }
            let first = self.entry(have[place]);
            let Some(found) = first.checked_sub(1) else { return NONE };
            *first = links[found as usize];
            found
        };
        let places: Vec<u32> = (0..have.len()).map(take_place).collect();
        if places.contains(&NONE) {
            want.iter().for_each(|&key| *self.entry(key) = 0);
        }
        places
    }
}
