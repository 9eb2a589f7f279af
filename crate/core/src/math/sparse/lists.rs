//! A sparse matrix of ones, laid out for multiplying by it again and again (the sliced ELLPACK form).
//!
//! Eight rows are summed side by side, so the additions overlap and a loop ends eight times less often.
//! Shorter lists are padded with a column that is always zero. Tested through Lanczos's method.

use crate::math::modular::{Field, kernels};

const SLICE: usize = 8;

pub struct Lists {
    lengths: Vec<u32>,
    /// For each slice of rows, their first columns, then their second ones, and so on.
    slices: Vec<Vec<[u32; SLICE]>>,
}

/// What a multiplication writes on the way.
pub struct Room {
    /// A power of two long, so that a mask can stand in for a check of each index.
    source: Vec<u32>,
    sums: Vec<u64>,
}

impl Room {
    /// For matrices with up to this many rows and columns.
    pub fn new(order: usize) -> Self {
        Self {
            source: vec![0; (order + 1).next_power_of_two()],
            sums: vec![0; order.next_multiple_of(SLICE)],
        }
    }
}

impl Lists {
    /// Each list holds the columns of one row's ones.
    pub fn new(lists: &[Vec<u32>], columns: usize) -> Self {
        let slice = |rows: &[Vec<u32>]| {
            let column = |row: usize, place: usize| {
                *rows.get(row).and_then(|list| list.get(place)).unwrap_or(&(columns as u32))
            };
            let longest = rows.iter().map(Vec::len).fold(0, usize::max);
            (0..longest).map(|place| std::array::from_fn(|row| column(row, place))).collect()
        };
        Self {
            lengths: lists.iter().map(|list| list.len() as u32).collect(),
            slices: lists.chunks(SLICE).map(slice).collect(),
        }
    }

    pub fn lengths(&self) -> &[u32] {
        &self.lengths
    }

    /// Gives each row the sum of `source` over its list.
    #[inline(never)]
    pub fn gather(&self, field: Field, source: &[u32], room: &mut Room, target: &mut [u32]) {
        room.source[source.len()] = 0;
        room.source[..source.len()].copy_from_slice(source);
        let (source, mask) = (&room.source[..], room.source.len() - 1);
        for (slice, total) in self.slices.iter().zip(room.sums.as_chunks_mut::<SLICE>().0) {
            *total = slice.iter().fold([0; SLICE], |sums, columns| {
                std::array::from_fn(|row| sums[row] + u64::from(source[columns[row] as usize & mask]))
            });
        }
        kernels::drain(field, &mut room.sums[..target.len()], target);
    }
}
