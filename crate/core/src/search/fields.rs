//! Small numbers side by side in words, and the numbering of the cells that they stand for.

use crate::{
    grid::{Direction, Grid, Move, Size},
    math::sparse::Graph,
};

/// A row of equally wide fields. The width is a power of two, so no field straddles two words.
#[derive(Clone, Debug)]
pub struct Fields {
    count: usize,
    log_width: u32,
    /// The low bits of one field, all set.
    mask: u64,
    /// The top bit of every field of a word.
    tops: u64,
}

impl Fields {
    /// Room for `count` numbers below `values`.
    pub fn new(count: usize, values: usize) -> Self {
        let width = values.next_power_of_two().ilog2().next_power_of_two();
        let mask = (1 << width) - 1;
        Self { count, log_width: width.ilog2(), mask, tops: (u64::MAX / mask) << (width - 1) }
    }

    pub fn words(&self) -> usize {
        (self.count << self.log_width).div_ceil(64).max(1)
    }

    pub fn pack(&self, values: &[u32]) -> Vec<u64> {
        let mut position = vec![0; self.words()];
        for (index, &value) in values.iter().enumerate() {
            self.toggle(&mut position, index, value);
        }
        position
    }

    #[inline]
    pub fn get(&self, position: &[u64], index: usize) -> u32 {
        self.within(position[(index << self.log_width) / 64], index)
    }

    /// A field's value, given the word that holds it.
    #[inline]
    pub fn within(&self, word: u64, index: usize) -> u32 {
        (word >> ((index << self.log_width) % 64) & self.mask) as u32
    }

    /// A value, where a field lies in its word.
    #[inline]
    pub fn placed(&self, index: usize, value: u32) -> u64 {
        u64::from(value) << ((index << self.log_width) % 64)
    }

    /// Fills a field that is zero, or clears one that holds `value`.
    #[inline]
    pub fn toggle(&self, position: &mut [u64], index: usize, value: u32) {
        position[(index << self.log_width) / 64] ^= self.placed(index, value);
    }

    #[inline]
    pub fn set(&self, position: &mut [u64], index: usize, value: u32) {
        self.toggle(position, index, self.get(position, index) ^ value);
    }

    /// The top bit of each field in a word that is not zero: adding all ones to a field's lower bits carries into it.
    #[inline]
    fn filled(&self, word: u64) -> u64 {
        (((word & !self.tops) + !self.tops) | word) & self.tops
    }

    /// Visits the fields of one word that are not zero.
    #[inline]
    pub fn for_each_filled(&self, word: u64, visit: impl FnMut(usize)) {
        self.for_each_zero(&[self.filled(word) ^ self.tops], visit);
    }

    /// Visits the fields that are zero.
    #[inline]
    pub fn for_each_zero(&self, position: &[u64], mut visit: impl FnMut(usize)) {
        for (word_index, &word) in position.iter().enumerate() {
            let mut zeros = self.filled(word) ^ self.tops;
            while zeros != 0 {
                let index = (word_index * 64 + zeros.trailing_zeros() as usize) >> self.log_width;
                if index >= self.count {
                    return;
                }
                visit(index);
                zeros &= zeros - 1;
            }
        }
    }
}

/// The cells that can change, numbered in reading order.
#[derive(Clone, Debug)]
pub struct Slots {
    pub cells: Vec<u32>,
    /// For each slot, the next one in each direction, or `NONE`.
    beside: Vec<[u32; 4]>,
    /// The same, and the slots over its bridges.
    around: Graph,
}

const NONE: u32 = u32::MAX;

impl Slots {
    pub fn new(size: Size, can_change: &[bool]) -> Self {
        Self::on(&Grid::new(size, |cell| can_change[cell]), can_change)
    }

    pub fn on(grid: &Grid, can_change: &[bool]) -> Self {
        let size = grid.size();
        let mut slot_of = vec![NONE; size.cells()];
        let mut cells = Vec::new();
        for cell in (0..size.cells()).filter(|&cell| can_change[cell]) {
            slot_of[cell] = cells.len() as u32;
            cells.push(cell as u32);
        }
        let next = |cell: u32, side| grid.neighbour(cell as usize, side).map_or(NONE, |other| slot_of[other]);
        let beside = cells.iter().map(|&cell| Direction::ALL.map(|side| next(cell, side))).collect();
        let (mut around, mut list) = (Graph::default(), Vec::new());
        for &cell in &cells {
            list.clear();
            list.extend(
                grid.neighbours(cell as usize).map(|other| slot_of[other]).filter(|&slot| slot != NONE),
            );
            around.push(&list);
        }
        Self { cells, beside, around }
    }

    #[inline]
    pub fn neighbours(&self, slot: usize) -> impl Iterator<Item = usize> + '_ {
        self.around.around(slot)
    }

    #[inline]
    pub fn step(&self, slot: usize, side: Direction) -> Option<usize> {
        let next = self.beside[slot][side as usize];
        (next != NONE).then_some(next as usize)
    }

    #[inline]
    pub fn slide(&self, from: usize, to: usize) -> Move {
        Move { from: self.cells[from], to: self.cells[to] }
    }
}
