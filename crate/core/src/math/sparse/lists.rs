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
pub struct Scratch {
    /// A power of two long, so that a mask can stand in for a check of each index.
    source: Vec<u32>,
    sums: Vec<u64>,
}

impl Scratch {
    /// For matrices with up to this many rows and columns.
    pub fn new(order: usize) -> Self {
        Self {
            source: vec![0; (order + 1).next_power_of_two()],
            sums: vec![0; order.next_multiple_of(SLICE)],
        }
    }
}

impl Lists {
    /// `list(row)` gives the columns of a row's ones.
    pub fn new(rows: usize, list: &dyn Fn(usize) -> Vec<u32>, columns: usize) -> Self {
        let mut lengths = Vec::with_capacity(rows);
        let slice = |first: usize| {
            let lists: Vec<Vec<u32>> = (first..rows.min(first + SLICE)).map(list).collect();
            lengths.extend(lists.iter().map(|list| list.len() as u32));
            let column = |row: usize, place: usize| {
                *lists.get(row).and_then(|list| list.get(place)).unwrap_or(&(columns as u32))
            };
            let longest = lists.iter().map(Vec::len).fold(0, usize::max);
            (0..longest).map(|place| std::array::from_fn(|row| column(row, place))).collect()
        };
        let slices = (0..rows).step_by(SLICE).map(slice).collect();
        Self { lengths, slices }
    }

    pub fn lengths(&self) -> &[u32] {
        &self.lengths
    }

    /// Gives each row the sum of `source` over its list.
    #[inline(never)]
    pub fn gather(&self, field: Field, source: &[u32], scratch: &mut Scratch, target: &mut [u32]) {
        scratch.source[source.len()] = 0;
        scratch.source[..source.len()].copy_from_slice(source);
        let (source, mask) = (&scratch.source[..], scratch.source.len() - 1);
        for (slice, total) in self.slices.iter().zip(scratch.sums.as_chunks_mut::<SLICE>().0) {
            *total = slice.iter().fold([0; SLICE], |sums, columns| {
                std::array::from_fn(|row| sums[row] + u64::from(source[columns[row] as usize & mask]))
            });
        }
        kernels::drain(field, &mut scratch.sums[..target.len()], target);
    }
}
