//! A Laplacian's determinant by banded elimination: modulo a prime, and as a logarithm.
//!
//! The Laplacian may be twisted: each arc's 1 is then a square matrix, the inverse of the opposite arc's,
//! and each vertex has that many rows. With `n` rows and a band of `b` the cost is `n b²`, in `b²` memory.
//! Tested against the whole Laplacian, eliminated densely.

use std::ops::Range;

use super::{Laplacian, Reals, Scalars, SparseRow, cholesky};
use crate::{
    Result, Work,
    math::modular::{Field, Skyline},
};

/// Multiplies a row vector by the matrix of an arc. Without one, the determinant counts spanning trees.
pub type Twist<'a, Number> = Option<&'a dyn Fn(usize, &mut SparseRow<Number>)>;

/// Speeds of the WebAssembly, for estimates.
const MODULAR_PRODUCTS_A_SECOND: f64 = 2e9;
const REAL_PRODUCTS_A_SECOND: f64 = 2e9;
const ROWS_A_SECOND: f64 = 1e6;

pub struct Elimination {
    /// The row of each kept vertex.
    rows: Vec<u32>,
    /// For each row, the rows within two arcs of it.
    spans: Vec<Range<usize>>,
    /// Sums over the rows of how far each reaches left of the diagonal, and of that squared.
    reach: [f64; 2],
    /// The most entries that elimination keeps at once.
    most_kept: f64,
}

impl Elimination {
    pub fn new(laplacian: &Laplacian) -> Self {
        let mut rows = vec![0; laplacian.degrees.len()];
        (0..).zip(&laplacian.kept).for_each(|(row, &vertex)| rows[vertex as usize] = row);
        let mut spans: Vec<Range<usize>> = (0..laplacian.kept.len()).map(|row| row..row + 1).collect();
        for &middle in &laplacian.eliminated {
            let around = || laplacian.live_arcs(middle as usize).map(|(_, vertex)| rows[vertex] as usize);
            let (first, last) =
                around().fold((usize::MAX, 0), |(first, last), row| (first.min(row), last.max(row)));
            for row in around() {
                spans[row] = spans[row].start.min(first)..spans[row].end.max(last + 1);
            }
        }
        for (span, &vertex) in spans.iter_mut().zip(&laplacian.kept) {
            for (_, other) in
                laplacian.live_arcs(vertex as usize).filter(|&(_, other)| !laplacian.is_eliminated[other])
            {
                *span = span.start.min(rows[other] as usize)..span.end.max(rows[other] as usize + 1);
            }
        }
        let reaches = || spans.iter().enumerate().map(|(row, span)| (row - span.start) as f64 + 0.5);
        let reach = [reaches().sum(), reaches().map(|reach| reach * reach).sum()];
        let (skyline, mut end, mut most_kept) = (Skyline::new(spans.clone()), 0, 0f64);
        for (row, span) in spans.iter().enumerate() {
            end = span.end.max(end);
            let (height, width) = ((row + 1 - skyline.floor(row)) as f64, (end - skyline.floor(row)) as f64);
            most_kept = most_kept.max(height * (width - height / 2.0));
        }
        Self { rows, reach, most_kept, spans }
    }

    /// Estimated seconds for [`residue`](Self::residue), with matrices of this order on the arcs.
    pub fn residue_seconds(&self, order: f64) -> f64 {
        self.seconds(order, MODULAR_PRODUCTS_A_SECOND)
    }

    /// The same for [`log10`](Self::log10), which needs only one triangle.
    pub fn log10_seconds(&self, order: f64) -> f64 {
        self.seconds(order, 2.0 * REAL_PRODUCTS_A_SECOND)
    }

    fn seconds(&self, order: f64, products_a_second: f64) -> f64 {
        // Each entry of the band also starts a pass, which costs as much as this many products.
        const PASS: f64 = 30.0;
        let products = order * order * (order * self.reach[1] + PASS * self.reach[0]);
        products / products_a_second + order * self.spans.len() as f64 / ROWS_A_SECOND
    }

    /// The most memory that `residue` holds; `log10` holds up to about twice as much.
    pub fn residue_bytes(&self, order: f64) -> f64 {
        order * (4.0 * order * self.most_kept + 80.0 * self.spans.len() as f64)
    }

    pub fn residue(
        &self,
        laplacian: &Laplacian,
        field: Field,
        order: usize,
        twist: Twist<u32>,
        work: &Work,
    ) -> Result<u32> {
        let fill = self.writer(laplacian, field, order, twist);
        let remaining = Skyline::new(self.spread(order)).determinant(field, fill, work)?;
        Ok(field.mul(remaining, field.pow(laplacian.eliminated_residue(field), order as u64)))
    }

    /// The matrices on the arcs must be orthogonal, and the determinant not zero.
    pub fn log10(&self, laplacian: &Laplacian, order: usize, twist: Twist<f64>, work: &Work) -> Result<f64> {
        let mut fill = self.writer(laplacian, Reals, order, twist);
        let remaining = cholesky::log10_determinant(&self.spread(order), &mut fill, work)?;
        Ok(remaining + order as f64 * laplacian.eliminated_log10())
    }

    /// The spans when each vertex has `order` rows.
    fn spread(&self, order: usize) -> Vec<Range<usize>> {
        let span = |row: usize| self.spans[row / order].start * order..self.spans[row / order].end * order;
        (0..self.spans.len() * order).map(span).collect()
    }

    /// Writes a row of `K − A D′⁻¹ Aᵀ` over zeros: one term for each walk that passes only an eliminated vertex, or none.
    fn writer<S: Scalars>(
        &self,
        laplacian: &Laplacian,
        scalars: S,
        order: usize,
        twist: Twist<S::Number>,
    ) -> impl FnMut(usize, &mut [S::Number]) {
        let degrees = &laplacian.degrees;
        let most = degrees.iter().fold(0, |most, &degree| degree.max(most));
        let wholes: Vec<S::Number> =
            (0..=most + 1).map(|degree| scalars.fraction(degree as i32, 1)).collect();
        let shares: Vec<S::Number> = (1..=most).map(|degree| scalars.fraction(-1, degree)).collect();
        let (mut halfway, mut term) = (SparseRow::new(), SparseRow::new());
        move |row, entries| {
            let (block, line) = (row / order, row % order);
            let (vertex, first) = (laplacian.kept[block] as usize, self.spans[block].start);
            let is_grounded = twist.is_none() && block + 1 == self.spans.len();
            entries[row - first * order] = wholes[degrees[vertex] as usize + usize::from(is_grounded)];
            let mut add = |end: usize, term: &SparseRow<S::Number>| {
                let entries = &mut entries[(self.rows[end] as usize - first) * order..];
                term.iter().for_each(|&(line, part)| entries[line] = scalars.plus(entries[line], part));
            };
            for (arc, middle) in laplacian.live_arcs(vertex) {
                let is_passed = laplacian.is_eliminated[middle];
                halfway.clear();
                halfway.push((line, shares[if is_passed { degrees[middle] as usize - 1 } else { 0 }]));
                twist.inspect(|twist| twist(arc, &mut halfway));
                if !is_passed {
                    add(middle, &halfway);
                    continue;
                }
                for (arc, end) in laplacian.live_arcs(middle) {
                    term.clear();
                    term.extend(halfway.iter().copied());
                    twist.inspect(|twist| twist(arc, &mut term));
                    add(end, &term);
                }
            }
        }
    }
}
