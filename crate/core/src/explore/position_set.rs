//! Packed positions, numbered in the order of their arrival.
//!
//! The positions lie end to end in one array, and an open-addressed table, at most half full, holds their
//! numbers: 8 to 16 bytes a position beside its own words. A breadth-first search needs no other queue.

use crate::{Result, Work, grouped};

const VACANT: u32 = u32::MAX;

/// Positions whose entries are fetched together.
const BATCH: usize = 32;

pub struct PositionSet {
    words: usize,
    count: usize,
    positions: Vec<u64>,
    table: Vec<u32>,
}

impl PositionSet {
    pub fn new(words: usize) -> Self {
        Self { words, count: 0, positions: Vec::new(), table: vec![VACANT; 2] }
    }

    /// The most memory that a set of this many positions holds.
    pub fn bytes(words: usize, count: f64) -> f64 {
        count * (words * size_of::<u64>() + 4 * size_of::<u32>()) as f64
    }

    pub fn len(&self) -> usize {
        self.count
    }

    pub fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub fn get(&self, number: usize) -> &[u64] {
        &self.positions[number * self.words..][..self.words]
    }

    #[inline]
    pub fn find(&self, position: &[u64]) -> Option<usize> {
        let number = self.table[self.probe(position)];
        (number != VACANT).then_some(number as usize)
    }

    /// A position's number, and whether it is new. The set refuses to outgrow the budget.
    #[inline(always)]
    pub fn insert(&mut self, position: &[u64], work: &Work) -> Result<(usize, bool)> {
        let mut entry = self.probe(position);
        if self.table[entry] != VACANT {
            return Ok((self.table[entry] as usize, false));
        }
        if 2 * self.count >= self.table.len() || self.positions.len() == self.positions.capacity() {
            self.reserve(self.count + self.count / 2 + 1, work)?;
            entry = self.probe(position);
        }
        self.table[entry] = self.count as u32;
        match position {
            [word] => self.positions.push(*word),
            _ => self.positions.extend_from_slice(position),
        }
        self.count += 1;
        Ok((self.count - 1, true))
    }

    /// Inserts positions that lie end to end. Reading all their entries first lets the waits for memory
    /// overlap, which the branches of one insertion after another would prevent.
    #[inline(never)]
    pub fn extend(&mut self, positions: &[u64], work: &Work) -> Result<()> {
        // The same code twice, so that the compiler makes the most of the usual length.
        if self.words == 1 {
            self.extend_by(1, positions, work)
        } else {
            self.extend_by(self.words, positions, work)
        }
    }

    #[inline(always)]
    fn extend_by(&mut self, words: usize, positions: &[u64], work: &Work) -> Result<()> {
        for batch in positions.chunks(BATCH * words) {
            let mut numbers = [VACANT; BATCH];
            for (number, position) in numbers.iter_mut().zip(batch.chunks_exact(words)) {
                *number = self.table[self.home(position)];
            }
            if let Some(last) = self.count.checked_sub(1) {
                let first_word = |number: &u32| self.positions[last.min(*number as usize) * words];
                std::hint::black_box(numbers.iter().fold(0, |mixed, number| mixed ^ first_word(number)));
            }
            for position in batch.chunks_exact(words) {
                self.insert(position, work)?;
            }
        }
        Ok(())
    }

    /// Makes room for this many positions in all.
    #[cold]
    pub fn reserve(&mut self, count: usize, work: &Work) -> Result<()> {
        let task = || format!("A search of {} positions or more", grouped(self.count.max(count / 3 * 2)));
        work.afford(Self::bytes(self.words, count as f64), task)?;
        if self.positions.capacity() < count * self.words {
            let mut positions = work.buffer(0, count * self.words)?;
            positions.clear();
            positions.extend_from_slice(&self.positions);
            self.positions = positions;
        }
        if self.table.len() < 2 * count {
            self.table = Vec::new();
            self.table = work.buffer(VACANT, (2 * count).next_power_of_two())?;
            self.enter_all();
        }
        Ok(())
    }

    /// Gives the positions from this number on, and holds `others` in place of all. They must be different,
    /// and lie end to end.
    pub fn exchange(&mut self, number: usize, others: &[u64], work: &Work) -> Result<Vec<u64>> {
        let taken = self.positions[number * self.words..].to_vec();
        // Clearing a table that was sized for far more positions would cost more than finding them.
        self.table.truncate((4 * self.count + 2).next_power_of_two());
        self.table.fill(VACANT);
        self.positions.clear();
        self.count = 0;
        self.reserve(others.len() / self.words, work)?;
        self.positions.extend_from_slice(others);
        self.count = others.len() / self.words;
        self.enter_all();
        Ok(taken)
    }

    /// Fills a vacant table.
    fn enter_all(&mut self) {
        for (number, position) in self.positions.chunks_exact(self.words).enumerate() {
            let mut entry = self.home(position);
            while self.table[entry] != VACANT {
                entry = (entry + 1) & (self.table.len() - 1);
            }
            self.table[entry] = number as u32;
        }
    }

    /// The first entry at which to look for a position.
    #[inline(always)]
    fn home(&self, position: &[u64]) -> usize {
        let mix = |hash: u64, word: &u64| {
            let word = hash ^ word;
            (word ^ word >> 29).wrapping_mul(0x9E37_79B9_7F4A_7C15)
        };
        let hash = match position {
            [word] => mix(0, word),
            _ => position.iter().fold(0, mix),
        };
        (hash >> (64 - self.table.len().trailing_zeros())) as usize
    }

    /// The table's entry that holds a position's number, or the vacant one where it would go.
    #[inline(always)]
    fn probe(&self, position: &[u64]) -> usize {
        let mut entry = self.home(position);
        loop {
            let number = self.table[entry];
            let is_found = number == VACANT
                || match position {
                    [word] => self.positions[number as usize] == *word,
                    _ => self.get(number as usize) == position,
                };
            if is_found {
                return entry;
            }
            entry = (entry + 1) & (self.table.len() - 1);
        }
    }
}
