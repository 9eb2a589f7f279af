//! A sparse matrix of residues, laid out for multiplying by it again and again (the sliced ELLPACK form).
//!
//! Eight rows are summed side by side, so the additions overlap and a loop ends eight times less often.
//! Shorter rows are padded with zeros.

use super::LANES;

/// The rows of a slice.
pub const SLICE: usize = 2 * LANES;

/// One entry from each row of a slice.
#[derive(Clone, Copy, Default)]
pub(super) struct Entries {
    pub columns: [u32; SLICE],
    pub values: [u32; SLICE],
}

pub struct Sliced {
    /// For each slice of rows, their first entries, then their second ones, and so on.
    pub(super) slices: Vec<Box<[Entries]>>,
    /// Every entry's column is below this.
    pub(super) columns: usize,
}

impl Sliced {
    /// A row lists columns with their residues.
    pub fn new(mut rows: impl Iterator<Item = Vec<(usize, u32)>>) -> Self {
        let mut columns = 0;
        let slice = || {
            let rows = Vec::from_iter(rows.by_ref().take(SLICE));
            let mut slice = vec![Entries::default(); rows.iter().map(Vec::len).max()?];
            for (line, row) in rows.iter().enumerate() {
                for (entries, &(column, value)) in slice.iter_mut().zip(row) {
                    (entries.columns[line], entries.values[line]) = (column as u32, value);
                    columns = columns.max(column + 1);
                }
            }
            Some(slice.into())
        };
        Self { slices: std::iter::from_fn(slice).collect(), columns }
    }
}
