//! Sets of cells: one word on a board of up to 64 cells, where a whole piece is tested at once.

use super::packing::Footprint;
use crate::limits;

pub trait Bitboard: Copy {
    const EMPTY: Self;

    /// Adds a cell, and says whether it is new.
    fn insert(&mut self, cell: usize) -> bool;

    fn contains(&self, cell: usize) -> bool;

    /// Takes out the first cell.
    fn pop(&mut self) -> Option<usize>;

    /// Puts a piece down, or lifts it.
    fn toggle(&mut self, shape: &Footprint, first: usize);

    /// How many cells of a piece would fall on the set.
    fn overlap(&self, shape: &Footprint, first: usize) -> u32;

    /// Of `exits`, which has a bit for each direction, those in which a piece can step without overlapping the set.
    fn open(&self, shape: &Footprint, first: usize, exits: u8, strides: &[isize; 4]) -> u8;
}

impl Bitboard for u64 {
    const EMPTY: Self = 0;

    #[inline(always)]
    fn insert(&mut self, cell: usize) -> bool {
        let is_new = !self.contains(cell);
        *self |= 1 << cell;
        is_new
    }

    #[inline(always)]
    fn contains(&self, cell: usize) -> bool {
        self >> cell & 1 != 0
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<usize> {
        let first = (*self != 0).then_some(self.trailing_zeros() as usize);
        *self &= self.wrapping_sub(1);
        first
    }

    #[inline(always)]
    fn toggle(&mut self, shape: &Footprint, first: usize) {
        *self ^= shape.bits << first;
    }

    #[inline(always)]
    fn overlap(&self, shape: &Footprint, first: usize) -> u32 {
        (self & shape.bits << first).count_ones()
    }

    /// All four directions are tried without a branch. Those that leave the board are not among the exits.
    #[inline(always)]
    fn open(&self, shape: &Footprint, first: usize, exits: u8, strides: &[isize; 4]) -> u8 {
        let is_open = |way: usize| {
            u8::from(self & shape.bits.wrapping_shl(first.wrapping_add_signed(strides[way]) as u32) == 0)
                << way
        };
        exits & (is_open(0) | is_open(1) | is_open(2) | is_open(3))
    }
}

pub type Wide = [u64; limits::BLOCK_CELLS / 64];

impl Bitboard for Wide {
    const EMPTY: Self = [0; limits::BLOCK_CELLS / 64];

    fn insert(&mut self, cell: usize) -> bool {
        self[cell / 64].insert(cell % 64)
    }

    fn contains(&self, cell: usize) -> bool {
        Bitboard::contains(&self[cell / 64], cell % 64)
    }

    fn pop(&mut self) -> Option<usize> {
        self.iter_mut().enumerate().find_map(|(index, word)| Some(64 * index + word.pop()?))
    }

    fn toggle(&mut self, shape: &Footprint, first: usize) {
        shape
            .offsets
            .iter()
            .map(|offset| first + offset)
            .for_each(|cell| self[cell / 64] ^= 1 << (cell % 64));
    }

    fn overlap(&self, shape: &Footprint, first: usize) -> u32 {
        shape.offsets.iter().filter(|&offset| Bitboard::contains(self, first + offset)).count() as u32
    }

    fn open(&self, shape: &Footprint, first: usize, exits: u8, strides: &[isize; 4]) -> u8 {
        let is_open = |&way: &usize| {
            exits >> way & 1 != 0 && self.overlap(shape, first.wrapping_add_signed(strides[way])) == 0
        };
        (0..4).filter(is_open).map(|way| 1 << way).sum()
    }
}
