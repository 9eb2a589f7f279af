//! The determinant modulo a prime of a banded or dense matrix, by Gaussian elimination.
//!
//! Rows arrive one at a time. Each is cleared from the left by the rows kept so far, and is itself kept
//! for the first column that it cannot clear; so a vanishing pivot only changes the order of the rows.
//! A kept row is dropped once no later row starts at or before its column.
//!
//! ```text
//!   1 x x            dropped
//!     1 x x          kept
//!       1 x x        kept
//!     x x x x x      arriving
//! ```
//!
//! With `b` entries on each side of the diagonal that is `order × b²` multiplications in `b²` memory; a
//! dense matrix takes `order³ / 3`. Tested against expansion by minors, and on products of triangles.

use std::ops::Range;

use super::{
    Field,
    kernels::{self, LANES},
};
use crate::{Result, Work, fact};

/// The shape of a square matrix: for each row, the columns outside which it is zero.
///
/// ```
/// use slidelab_core::internal::{Work, math::modular::{Field, Skyline}};
/// let rows = [[0, 2], [3, 4]];
/// let fill = |row: usize, entries: &mut [u32]| entries.copy_from_slice(&rows[row]);
/// assert_eq!(Skyline::dense(2).determinant(Field::new(11), fill, &Work::default()), Ok(11 - 6));
/// ```
pub struct Skyline {
    spans: Vec<Range<usize>>,
    /// For each row, the first column that it or a later row uses.
    floors: Vec<usize>,
    multiplications: f64,
    bytes: f64,
}

impl Skyline {
    pub fn new(spans: Vec<Range<usize>>) -> Self {
        let order = spans.len();
        let mut floors = vec![order; order + 1];
        for (row, span) in spans.iter().enumerate().rev() {
            floors[row] = floors[row + 1].min(span.start);
        }
        // Entry `row` is the total length of the kept rows before it, if no pivot vanishes.
        let mut lengths = vec![0.0; order + 1];
        let (mut reach, mut multiplications, mut most_kept) = (0, 0.0, 0f64);
        for (row, span) in spans.iter().enumerate() {
            reach = span.end.max(reach).max(row + 1);
            lengths[row + 1] = lengths[row] + (reach - row) as f64;
            multiplications += lengths[row] - lengths[span.start.min(row)];
            let floor = floors[row].min(row);
            let (kept, window) = ((row + 1 - floor) as f64, (reach - floor + 2 * LANES) as f64);
            most_kept = most_kept.max(kept * (window - kept / 2.0));
        }
        Self { spans, floors, multiplications, bytes: 4.0 * most_kept + 36.0 * order as f64 }
    }

    pub fn dense(order: usize) -> Self {
        Self::new(vec![0..order; order])
    }

    pub fn spans(&self) -> &[Range<usize>] {
        &self.spans
    }

    /// The first column that this row or a later one uses; past the last row, the order.
    pub fn floor(&self, row: usize) -> usize {
        self.floors[row]
    }

    /// About how many multiplications one determinant takes.
    pub fn multiplications(&self) -> f64 {
        self.multiplications
    }

    /// The most memory that one determinant holds.
    pub fn bytes(&self) -> f64 {
        self.bytes
    }

    /// `fill(row, entries)` is called for the rows in order, and writes the residues of that row's span
    /// over zeros. The matrix is never held whole.
    pub fn determinant(
        &self,
        field: Field,
        mut fill: impl FnMut(usize, &mut [u32]),
        work: &Work,
    ) -> Result<u32> {
        self.eliminate(field, &mut fill, work)
    }

    fn eliminate(&self, field: Field, fill: &mut dyn FnMut(usize, &mut [u32]), work: &Work) -> Result<u32> {
        let order = self.spans.len();
        work.afford(self.bytes, || fact!(TaskDeterminant { rows: order }))?;
        let mut echelon = Echelon::new(field, order, work)?;
        let (mut determinant, mut entries, mut columns) = (1, Vec::new(), Vec::with_capacity(order));
        let mut reported = 0.0;
        for (row, span) in self.spans.iter().enumerate() {
            entries.clear();
            entries.resize(span.len(), 0);
            fill(row, &mut entries);
            let Some((column, pivot)) = echelon.insert(span.start, &entries, work)? else { return Ok(0) };
            determinant = field.mul(determinant, pivot);
            columns.push(column);
            for passed in &mut echelon.rows[self.floors[row]..self.floors[row + 1]] {
                let Some(dropped) = passed.take() else { return Ok(0) };
                echelon.spare = dropped;
            }
            if echelon.multiplications >= reported + REPORT_EVERY || row % 1024 == 1023 {
                reported = echelon.multiplications;
                work.checkpoint(fact!(TakingDeterminant), (reported / self.multiplications).min(1.0))?;
            }
        }
        Ok(if is_odd(columns) { field.neg(determinant) } else { determinant })
    }
}

/// Multiplications between two reports of progress.
const REPORT_EVERY: f64 = 1e6;

/// The rows kept so far.
struct Echelon {
    field: Field,
    /// By pivot column: the entries after the pivot, divided by minus the pivot. Zeros pad both ends to
    /// whole vectors, so that each pass over `sums` reads just the vectors that the last one wrote.
    rows: Vec<Option<Vec<u32>>>,
    /// The arriving row, unreduced. All zero between rows.
    sums: Vec<u64>,
    /// The last row that was dropped, whose memory the next can have.
    spare: Vec<u32>,
    multiplications: f64,
}

impl Echelon {
    fn new(field: Field, order: usize, work: &Work) -> Result<Self> {
        let (rows, sums) = (work.buffer(None, order)?, work.buffer(0, order + LANES)?);
        Ok(Self { field, rows, sums, spare: Vec::new(), multiplications: 0.0 })
    }

    /// Keeps a row, and gives its pivot's column and value; nothing if the kept rows clear all of it.
    // WebAssembly engines optimise code only between calls.
    #[inline(never)]
    fn insert(&mut self, start: usize, entries: &[u32], work: &Work) -> Result<Option<(usize, u32)>> {
        let (field, sums) = (self.field, &mut self.sums[..]);
        for (sum, &entry) in sums[start..].iter_mut().zip(entries) {
            *sum = entry.into();
        }
        let headroom = field.headroom();
        let (mut end, mut room) = ((start + entries.len()).next_multiple_of(LANES), headroom);
        let mut column = start;
        while column < end {
            let (lead, tail) = (field.reduce(sums[column]), (column + 1) / LANES * LANES);
            if lead != 0 {
                let Some(kept) = &self.rows[column] else {
                    sums[start..=column].fill(0);
                    let mut kept = match self.spare.len() == end - tail {
                        true => std::mem::take(&mut self.spare),
                        false => work.buffer(0, end - tail)?,
                    };
                    kernels::drain(field, &mut sums[tail..end], &mut kept);
                    kernels::scale(field, &mut kept, field.neg(field.inverse(lead)));
                    self.rows[column] = Some(kept);
                    return Ok(Some((column, lead)));
                };
                if room == 0 {
                    kernels::fold(field, &mut sums[tail..end]);
                    room = headroom;
                }
                kernels::accumulate(&mut sums[tail..tail + kept.len()], lead, kept);
                (end, room) = (end.max(tail + kept.len()), room - 1);
                self.multiplications += kept.len() as f64;
            }
            column += 1;
        }
        Ok(None)
    }
}

/// Whether a permutation takes an odd number of swaps.
pub fn is_odd(mut images: Vec<usize>) -> bool {
    let mut is_odd = false;
    for index in 0..images.len() {
        while images[index] != index {
            let image = images[index];
            images.swap(index, image);
            is_odd = !is_odd;
        }
    }
    is_odd
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::testing::for_seeds;

    fn by_minors(field: Field, rows: &[Vec<u32>], columns: &[usize]) -> u32 {
        let Some((first, rest)) = rows.split_first() else { return 1 };
        (0..columns.len()).rev().fold(0, |later, index| {
            let others = [&columns[..index], &columns[index + 1..]].concat();
            field.sub(field.mul(first[columns[index]], by_minors(field, rest, &others)), later)
        })
    }

    fn by_elimination(field: Field, rows: &[Vec<u32>], work: &Work) -> Result<u32> {
        let span = |row: &Vec<u32>| {
            let start = row.iter().position(|&entry| entry != 0).unwrap_or(0);
            start..row.iter().rposition(|&entry| entry != 0).map_or(0, |last| last + 1)
        };
        let skyline = Skyline::new(rows.iter().map(span).collect());
        skyline.determinant(field, |row, entries| entries.copy_from_slice(&rows[row][span(&rows[row])]), work)
    }

    #[test]
    fn agrees_with_minors_where_pivots_vanish() {
        for_seeds(1500, |random| {
            let field = Field::new([2, 3, 7, 1_000_000_007][random.random_range(0..4)]);
            let (order, band) = (random.random_range(0..8usize), random.random_range(1..7));
            let mut entry = |row: usize, column| {
                let is_used = row.abs_diff(column) <= band && random.random_ratio(2, 3);
                if is_used { random.random_range(0..field.prime()) } else { 0 }
            };
            let rows: Vec<Vec<u32>> =
                (0..order).map(|row| (0..order).map(|column| entry(row, column)).collect()).collect();
            let expected = by_minors(field, &rows, &(0..order).collect::<Vec<_>>());
            assert_eq!(by_elimination(field, &rows, &Work::default()), Ok(expected));
        });
    }

    #[test]
    fn a_product_of_triangles_has_the_product_of_their_diagonals() {
        for_seeds(6, |random| {
            let (field, order) = (Field::new((1 << 30) - 35), random.random_range(100..140));
            let mut entry = |is_used| if is_used { random.random_range(1..field.prime()) } else { 0 };
            let [left, right]: [Vec<Vec<u32>>; 2] = [(); 2].map(|()| {
                (0..order).map(|row| (0..order).map(|column| entry(column <= row)).collect()).collect()
            });
            let times_right =
                |row: &Vec<u32>| right.iter().map(|other| kernels::dot(field, row, other)).collect();
            let mut rows: Vec<Vec<u32>> = left.iter().map(times_right).collect();
            rows.swap(3, 70);
            let diagonal = (0..order).map(|index| field.mul(left[index][index], right[index][index]));
            let expected = diagonal.fold(field.neg(1), |product, entry| field.mul(product, entry));
            assert_eq!(by_elimination(field, &rows, &Work::default()), Ok(expected));
        });
    }

    #[test]
    fn memory_follows_the_band() {
        let order = 10_000;
        let band = Skyline::new((0..order).map(|row| row.max(9) - 9..order.min(row + 10)).collect());
        assert!(band.bytes() < 1e6);
        let refusal = Skyline::dense(20_000).determinant(Field::CONTEST, |_, _| (), &Work::default());
        assert_eq!(refusal.unwrap_err().code(), "limit");
    }
}
