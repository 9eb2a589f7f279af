//! The matrices by which swaps of neighbours act, in Young's seminormal and orthogonal forms.
//!
//! The basis is the standard tableaux: the ways to number a shape's boxes so that rows and columns rise.
//! Swapping `k` and `k + 1` fixes a tableau that has them in one row, and negates one that has them in one
//! column. Otherwise they lie `r` diagonals apart, and it mixes the tableau with its swapped partner:
//!
//! ```text
//! | 1/r    b  |
//! |  a   −1/r |       a b = 1 − 1/r²;  a = b in the orthogonal form
//! ```
//!
//! So a swap turns each entry of a vector into two at most. Tested on the relations that define the symmetric group.

use super::Shape;
use crate::math::{
    modular::Field,
    sparse::{Scalars, SparseRow},
};

pub struct Representation {
    dimension: usize,
    /// What each swap does to each tableau.
    swaps: Vec<Vec<Swapped>>,
}

#[derive(Clone, Copy)]
struct Swapped {
    /// The axial distance: how many diagonals lie from the box of `k` to that of `k + 1`. It is 1 if they share
    /// a row and −1 if they share a column, and then swapping them gives no standard tableau.
    r: i32,
    partner: u32,
}

impl Representation {
    pub fn new(shape: &Shape) -> Self {
        let tableaux = standard_tableaux(shape);
        let swap = |number: usize| {
            let swapped = |rows: &Vec<u8>| {
                let diagonal =
                    |number: usize| boxes_in(&rows[..number], rows[number]) as i32 - i32::from(rows[number]);
                let mut other = rows.clone();
                other.swap(number, number + 1);
                let partner = tableaux.partition_point(|tableau| *tableau < other) as u32;
                Swapped { r: diagonal(number + 1) - diagonal(number), partner }
            };
            tableaux.iter().map(swapped).collect()
        };
        Self { dimension: tableaux.len(), swaps: (0..shape.boxes().saturating_sub(1)).map(swap).collect() }
    }

    pub fn dimension(&self) -> usize {
        self.dimension
    }

    /// About the most memory that one of this dimension holds, while it is made.
    pub fn bytes(dimension: f64, boxes: usize) -> f64 {
        dimension * (128 + 12 * boxes) as f64
    }

    /// A field's prime must be above the number of boxes.
    pub fn over<S: Scalars>(&self, scalars: S) -> Matrices<'_, S> {
        let rows = |r: u32| {
            let [b, a] = scalars.split(scalars.fraction((r * r - 1) as i32, r * r));
            [[scalars.fraction(1, r), b], [scalars.fraction(-1, r), a]]
        };
        Matrices { swaps: &self.swaps, scalars, rows: (1..=self.swaps.len() as u32).map(rows).collect() }
    }

    /// The weights that make the rows of every swap's matrix symmetric, in the seminormal form.
    pub fn weights(&self, field: Field) -> Vec<u32> {
        let mut weights = vec![1];
        for tableau in 1..self.dimension {
            let earlier = self.swaps.iter().map(|swap| swap[tableau]).find(|swapped| swapped.r > 1);
            let Swapped { r, partner } = earlier.expect("each tableau but the first has an earlier partner");
            weights.push(field.mul(weights[partner as usize], field.fraction(r * r - 1, (r * r) as u32)));
        }
        weights
    }
}

/// A representation written in one kind of number.
pub struct Matrices<'a, S: Scalars> {
    swaps: &'a [Vec<Swapped>],
    scalars: S,
    /// For `r` = ±1, ±2, ±3…, what stays with a tableau and what goes to its partner.
    rows: Vec<[[S::Number; 2]; 2]>,
}

impl<S: Scalars> Matrices<'_, S> {
    /// Acts by the permutation that takes one thing out of a row and puts it back at another place.
    pub fn shift(&self, places: [u8; 2], vector: &mut SparseRow<S::Number>) {
        let [from, to] = places.map(usize::from);
        for step in 0..from.abs_diff(to) {
            self.swap(if from < to { from + step } else { from - step - 1 }, vector);
        }
    }

    fn swap(&self, number: usize, vector: &mut SparseRow<S::Number>) {
        for index in 0..vector.len() {
            let (tableau, value) = vector[index];
            let Swapped { r, partner } = self.swaps[number][tableau];
            let [stays, goes] = self.rows[r.unsigned_abs() as usize - 1][usize::from(r < 0)];
            vector[index].1 = self.scalars.times(value, stays);
            if r.abs() > 1 {
                vector.push((partner as usize, self.scalars.times(value, goes)));
            }
        }
    }
}

/// Each tableau as the rows of its numbers 1, 2, 3…, in dictionary order.
fn standard_tableaux(Shape(lengths): &Shape) -> Vec<Vec<u8>> {
    let mut tableaux = vec![Vec::new()];
    for _ in 0..lengths.iter().sum() {
        let mut longer = Vec::new();
        for rows in &tableaux {
            for (row, &length) in (0..).zip(lengths) {
                let filled = boxes_in(rows, row);
                if filled < length.into() && (row == 0 || filled < boxes_in(rows, row - 1)) {
                    longer.push([&rows[..], &[row]].concat());
                }
            }
        }
        tableaux = longer;
    }
    tableaux
}

fn boxes_in(rows: &[u8], row: u8) -> usize {
    rows.iter().filter(|&&other| other == row).count()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn swaps_obey_the_relations_of_the_symmetric_group_and_are_symmetric_when_weighted() {
        let field = Field::CONTEST;
        for (shape, _) in Shape::of_arrangements(&[1; 6]) {
            let representation = Representation::new(&shape);
            assert_eq!(representation.dimension() as f64, shape.dimension());
            let (matrices, weights) = (representation.over(field), representation.weights(field));
            let entry = |swaps: &[usize], row: usize, column: usize| {
                let mut vector = vec![(row, 1)];
                swaps.iter().for_each(|&number| matrices.swap(number, &mut vector));
                vector.iter().filter(|entry| entry.0 == column).fold(0, |sum, entry| field.add(sum, entry.1))
            };
            let pairs = |count: usize| (0..count).flat_map(move |a| (0..count).map(move |b| (a, b)));
            for ((a, b), (row, column)) in
                pairs(5).flat_map(|swaps| pairs(weights.len()).map(move |at| (swaps, at)))
            {
                let identity = [a, b].repeat([1, 3, 2][a.abs_diff(b).min(2)]);
                assert_eq!(entry(&identity, row, column), u32::from(row == column));
                let weighted = |row, column| field.mul(weights[row], entry(&[a], row, column));
                assert_eq!(weighted(row, column), weighted(column, row));
            }
        }
    }
}
