//! The size of a banded positive definite determinant, by Cholesky's method in floating point.
//!
//! Rows arrive one at a time, and each is dropped once no later row reaches back to it: `n b² / 2`
//! multiplications in `b²` memory. No pivoting is needed. Tested against exact determinants.

use std::ops::Range;

use crate::{Result, Work};

/// `fill(row, entries)` writes a row's span over zeros; only the part up to the diagonal is read.
pub fn log10_determinant(
    spans: &[Range<usize>],
    fill: &mut dyn FnMut(usize, &mut [f64]),
    work: &Work,
) -> Result<f64> {
    // The factor's rows, each from its span's start, and ending with 1 over its diagonal entry.
    let mut factor: Vec<Vec<f64>> = work.buffer(Vec::new(), spans.len())?;
    let (mut entries, mut log10, mut dropped) = (Vec::new(), 0.0, 0);
    for (row, span) in spans.iter().enumerate() {
        entries.clear();
        entries.resize(span.len(), 0.0);
        fill(row, &mut entries);
        let mut lower = work.buffer(0.0, row - span.start + 1)?;
        substitute(&factor[span.start..row], &entries, &mut lower);
        let pivot = entries[row - span.start] - dot(&lower, &lower);
        lower[row - span.start] = pivot.sqrt().recip();
        factor[row] = lower;
        log10 += pivot.log10();
        // By symmetry, a row's span ends with the last row that reaches back to it.
        while dropped < row && spans[dropped].end <= row + 1 {
            factor[dropped] = Vec::new();
            dropped += 1;
        }
        if row % 16 == 0 {
            work.checkpoint("Sizing a determinant", row as f64 / spans.len() as f64)?;
        }
    }
    Ok(log10)
}

/// Solves for a new row of the factor. A function of its own, because a WebAssembly engine optimises
/// code only between calls.
#[inline(never)]
fn substitute(rows_above: &[Vec<f64>], entries: &[f64], lower: &mut [f64]) {
    for (index, above) in rows_above.iter().enumerate() {
        let diagonal = above.len() - 1;
        let shared = index.min(diagonal);
        let known = dot(&lower[index - shared..index], &above[diagonal - shared..diagonal]);
        lower[index] = (entries[index] - known) * above[diagonal];
    }
}

/// Separate sums let the compiler use vectors, and the processor overlap them.
#[inline]
fn dot(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<8>(), b.as_chunks::<8>());
    let mut sums = [0.0; 8];
    for (a, b) in a.iter().zip(b) {
        sums = std::array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    let halves: [f64; 4] = std::array::from_fn(|lane| sums[lane] + sums[lane + 4]);
    let rest: f64 = a_rest.iter().zip(b_rest).map(|(a, b)| a * b).sum();
    (halves[0] + halves[2]) + (halves[1] + halves[3]) + rest
}
