//! Eliminates Kasteleyn's matrix in floating point by the frontal method: a window moves along its band.
//!
//! Rows are taken in a batch at a time, and then every column that no later row touches is eliminated,
//! with the largest pivot. The rows left over sum up all that lies behind the window: they are its Schur
//! complement.

use std::ops::Range;

use super::real::{Real, subtract};
use crate::dominoes::tilings::kasteleyn::Matrix;

/// The fewest rows in a batch.
const BATCH: usize = 8;

#[derive(Clone, Default)]
pub struct Window<R> {
    /// Rows taken in so far.
    taken: usize,
    /// The rows left over, from the first column that is not eliminated.
    rows: Vec<Vec<R>>,
    /// The common logarithm of the size of the pivots' product.
    pub log10: f64,
}

impl<R: Real> Window<R> {
    /// The rows that are taken in next.
    pub fn batch(&self, matrix: &Matrix) -> Range<usize> {
        self.taken..matrix.dark.len().min(self.taken + (self.rows.len() / 2).max(BATCH))
    }

    /// The columns that are eliminated next.
    pub fn leaving(&self, matrix: &Matrix) -> Range<usize> {
        matrix.skyline.floor(self.taken)..matrix.skyline.floor(self.batch(matrix).end)
    }

    pub fn bytes(&self) -> f64 {
        self.rows.iter().map(|row| size_of_val(&row[..]) as f64).sum()
    }

    /// The rows left over and then the batch, cut down to `columns`. The batch's rows are scaled by `weights`.
    pub fn with_batch(&self, matrix: &Matrix, columns: &[usize], weights: &[f64]) -> Vec<Vec<R>> {
        let first = self.leaving(matrix).start;
        let pick = |row: &Vec<R>| {
            columns.iter().map(|&column| row.get(column - first).copied().unwrap_or_default()).collect()
        };
        let fresh = |row: usize| {
            let mut entries = vec![R::default(); columns.len()];
            for entry in matrix.row(row) {
                if let Ok(place) = columns.binary_search(&(entry.column as usize)) {
                    entries[place] = if entry.is_negative { -weights[row] } else { weights[row] }.into();
                }
            }
            entries
        };
        self.rows.iter().map(pick).chain(self.batch(matrix).map(fresh)).collect()
    }

    /// The window one batch further on; none at the end of the matrix.
    pub fn next(&self, matrix: &Matrix, weights: &[f64]) -> Option<Self> {
        let (batch, leaving) = (self.batch(matrix), self.leaving(matrix));
        let ends = matrix.skyline.spans()[batch.clone()].iter().map(|span| span.end);
        let end = ends.max()?.max(leaving.start + self.rows.first().map_or(0, Vec::len));
        let mut rows = self.with_batch(matrix, &Vec::from_iter(leaving.start..end), weights);
        let scale: f64 = weights[batch.clone()].iter().map(|weight| weight.log10()).sum();
        let log10 = self.log10 + triangulate(&mut rows, leaving.len()) - scale;
        let rows = rows[leaving.len()..].iter().map(|row| row[leaving.len()..].to_vec()).collect();
        Some(Self { taken: batch.end, rows, log10 })
    }
}

/// Eliminates the first `count` columns, whose entries below the diagonal then mean nothing, and gives
/// the common logarithm of the size of the pivots' product.
pub fn triangulate<R: Real>(rows: &mut [Vec<R>], count: usize) -> f64 {
    let mut log10 = 0.0;
    for column in 0..count {
        let size = |row: usize| rows[row][column].rounded().abs();
        let largest =
            (column..rows.len()).fold(column, |best, row| if size(row) > size(best) { row } else { best });
        log10 += size(largest).log10();
        rows.swap(column, largest);
        let (above, below) = rows.split_at_mut(column + 1);
        let pivot = &above[column][column..];
        let used = pivot.iter().rposition(|entry| entry.rounded() != 0.0).unwrap_or(0);
        for row in below.iter_mut().filter(|row| row[column].rounded() != 0.0) {
            let factor = row[column].over(pivot[0]);
            subtract(&mut row[column + 1..], factor, &pivot[1..=used]);
        }
    }
    log10
}
