//! The matrices by which swaps of neighbours act, in Young's seminormal and orthogonal forms.
//!
//! The basis is the standard tableaux: the ways to number a shape's boxes so that rows and columns rise.
//! Swapping `k` and `k + 1` fixes a tableau that has them in one row, and negates one that has them in one
//! column. Otherwise they lie `r` diagonals apart, and it mixes the tableau with its swapped partner:
//!
//! ```text
//! | 1/r    a  |
//! |  b   −1/r |       a b = 1 − 1/r²;  a = b in the orthogonal form
//! ```
//!
//! So a swap costs one pass over a vector. Tested on the relations that define the symmetric group.

use super::Shape;
use crate::math::sparse::Scalars;

pub struct Representation {
    dimension: usize,
    swaps: Vec<Swap>,
}

#[derive(Clone, Default)]
struct Swap {
    negated: Vec<usize>,
    /// Two partners, and their `r`.
    mixed: Vec<([usize; 2], usize)>,
}

impl Representation {
    pub fn new(shape: &Shape) -> Self {
        let tableaux = standard_tableaux(shape);
        let mut swaps = vec![Swap::default(); tableaux[0].len().saturating_sub(1)];
        for (index, rows) in tableaux.iter().enumerate() {
            let diagonal =
                |number: usize| boxes_in(&rows[..number], rows[number]) as isize - isize::from(rows[number]);
            for (number, swap) in swaps.iter_mut().enumerate() {
                match diagonal(number + 1) - diagonal(number) {
                    -1 => swap.negated.push(index),
                    apart @ 2.. => {
                        let mut partner = rows.clone();
                        partner.swap(number, number + 1);
                        swap.mixed.push((
                            [index, tableaux.partition_point(|other| *other < partner)],
                            apart as usize,
                        ));
                    }
                    _ => {}
                }
            }
        }
        Self { dimension: tableaux.len(), swaps }
    }

    pub fn dimension(&self) -> usize {
        self.dimension
    }

    /// A field's prime must be above the number of boxes.
    pub fn over<S: Scalars>(&self, scalars: S) -> Matrices<'_, S> {
        let block = |apart: i32| {
            let [a, b] = scalars.split(scalars.fraction(apart * apart - 1, (apart * apart) as u32));
            [[scalars.fraction(1, apart as u32), a], [b, scalars.fraction(-1, apart as u32)]]
        };
        let blocks = (1..=self.swaps.len() as i32).map(block).collect();
        Matrices { swaps: &self.swaps, scalars, blocks, minus_one: scalars.fraction(-1, 1) }
    }
}

/// A representation written in one kind of number.
pub struct Matrices<'a, S: Scalars> {
    swaps: &'a [Swap],
    scalars: S,
    /// For `r` = 1, 2, 3…
    blocks: Vec<[[S::Number; 2]; 2]>,
    minus_one: S::Number,
}

impl<S: Scalars> Matrices<'_, S> {
    /// Acts by the permutation that takes one thing out of a row and puts it back at another place.
    #[inline]
    pub fn shift(&self, places: [u8; 2], vector: &mut [S::Number]) {
        let [from, to] = places.map(usize::from);
        for step in 0..from.abs_diff(to) {
            self.swap(if from < to { from + step } else { from - step - 1 }, vector);
        }
    }

    fn swap(&self, number: usize, vector: &mut [S::Number]) {
        let (swap, scalars) = (&self.swaps[number], self.scalars);
        for &index in &swap.negated {
            vector[index] = scalars.times(vector[index], self.minus_one);
        }
        for &([first, second], apart) in &swap.mixed {
            let mix = |[a, b]: [S::Number; 2]| {
                scalars.plus(scalars.times(a, vector[first]), scalars.times(b, vector[second]))
            };
            [vector[first], vector[second]] = self.blocks[apart - 1].map(mix);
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
    use crate::math::modular::Field;

    #[test]
    fn swaps_obey_the_relations_of_the_symmetric_group() {
        for (shape, _) in Shape::of_arrangements(&[1; 6]) {
            let representation = Representation::new(&shape);
            assert_eq!(representation.dimension() as f64, shape.dimension());
            let matrices = representation.over(Field::CONTEST);
            let start: Vec<u32> =
                (1..=representation.dimension() as u32).map(|entry| entry * entry).collect();
            for (a, b) in (0..5usize).flat_map(|a| (0..5).map(move |b| (a, b))) {
                let mut vector = start.clone();
                for _ in 0..[1, 3, 2][a.abs_diff(b).min(2)] {
                    matrices.swap(a, &mut vector);
                    matrices.swap(b, &mut vector);
                }
                assert_eq!(vector, start);
            }
        }
    }
}
