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
use crate::math::{modular::Field, sparse::Scalars};

pub struct Representation {
    swaps: Vec<Swap>,
    /// For each tableau but the first, an earlier partner and their `r`.
    parents: Vec<(usize, u32)>,
}

#[derive(Clone, Default)]
struct Swap {
    negated: Vec<u32>,
    /// Each `r`, with the partners that it mixes.
    mixed: Vec<(u32, Vec<[u32; 2]>)>,
}

impl Representation {
    pub fn new(shape: &Shape) -> Self {
        let tableaux = standard_tableaux(shape);
        let mut swaps = vec![Swap::default(); tableaux[0].len().saturating_sub(1)];
        let mut parents = Vec::with_capacity(tableaux.len());
        for (index, rows) in tableaux.iter().enumerate() {
            let diagonal =
                |number: usize| boxes_in(&rows[..number], rows[number]) as i32 - i32::from(rows[number]);
            for (number, swap) in swaps.iter_mut().enumerate() {
                match diagonal(number + 1) - diagonal(number) {
                    -1 => swap.negated.push(index as u32),
                    r @ 2.. => {
                        let mut swapped = rows.clone();
                        swapped.swap(number, number + 1);
                        let partner = tableaux.partition_point(|other| *other < swapped);
                        swap.pairs(r as u32).push([index as u32, partner as u32]);
                        parents.resize(index, (partner, r as u32));
                    }
                    _ => {}
                }
            }
        }
        Self { swaps, parents }
    }

    pub fn dimension(&self) -> usize {
        self.parents.len() + 1
    }

    /// About the most memory that one of this dimension holds, while it is made.
    pub fn bytes(dimension: f64, boxes: usize) -> f64 {
        dimension * (128 + 12 * boxes) as f64
    }

    /// A field's prime must be above the number of boxes.
    pub fn over<S: Scalars>(&self, scalars: S) -> Matrices<'_, S> {
        let reflections = (1..=self.swaps.len() as u32).map(|r| scalars.reflection(r)).collect();
        Matrices { swaps: &self.swaps, scalars, reflections }
    }

    /// The weights `w` for which every permutation keeps the form `Σ w x y`, in the seminormal form.
    pub fn weights(&self, field: Field) -> Vec<u32> {
        let mut weights = vec![1];
        for &(partner, r) in &self.parents {
            let ratio =
                field.mul(field.reduce((r * r).into()), field.inverse(field.reduce((r * r - 1).into())));
            weights.push(field.mul(weights[partner], ratio));
        }
        weights
    }
}

impl Swap {
    fn pairs(&mut self, r: u32) -> &mut Vec<[u32; 2]> {
        let place = self.mixed.iter().position(|known| known.0 == r).unwrap_or_else(|| {
            self.mixed.push((r, Vec::new()));
            self.mixed.len() - 1
        });
        &mut self.mixed[place].1
    }
}

/// A representation written in one kind of number.
pub struct Matrices<'a, S: Scalars> {
    swaps: &'a [Swap],
    scalars: S,
    /// For `r` = 1, 2, 3…
    reflections: Vec<S::Reflection>,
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
            vector[index as usize] = scalars.negative(vector[index as usize]);
        }
        for (r, pairs) in &swap.mixed {
            scalars.reflect(self.reflections[*r as usize - 1], pairs, vector);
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
    use crate::math::modular::kernels;

    #[test]
    fn swaps_obey_the_relations_of_the_symmetric_group_and_keep_the_form() {
        for (shape, _) in Shape::of_arrangements(&[1; 6]) {
            let representation = Representation::new(&shape);
            assert_eq!(representation.dimension() as f64, shape.dimension());
            let matrices = representation.over(Field::CONTEST);
            let start: Vec<u32> =
                (1..=representation.dimension() as u32).map(|entry| entry * entry).collect();
            let length = |vector: &[u32]| {
                let mut weighted = representation.weights(Field::CONTEST);
                kernels::multiply(Field::CONTEST, &mut weighted, vector);
                kernels::dot(Field::CONTEST, &weighted, vector)
            };
            for (a, b) in (0..5usize).flat_map(|a| (0..5).map(move |b| (a, b))) {
                let mut vector = start.clone();
                for _ in 0..[1, 3, 2][a.abs_diff(b).min(2)] {
                    matrices.swap(a, &mut vector);
                    matrices.swap(b, &mut vector);
                }
                assert_eq!(vector, start);
                matrices.shift([a as u8, b as u8], &mut vector);
                assert_eq!(length(&vector), length(&start));
            }
        }
    }
}
