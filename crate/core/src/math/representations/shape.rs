//! Young diagrams, which name the irreducible representations.
//!
//! ```text
//! □ □ □ □
//! □ □          the shape (4, 2, 1)
//! □
//! ```

/// The lengths of the rows, longest first.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Shape(pub(super) Vec<u8>);

impl Shape {
    /// The most boxes of any shape.
    pub const MOST_BOXES: usize = u8::MAX as usize;

    /// Splits the action on all arrangements of a multiset, given as its numbers of twins, into shapes
    /// with their multiplicities. By Young's rule each group of twins adds boxes in different columns.
    ///
    /// ```
    /// use slidelab_core::internal::math::representations::Shape;
    /// let parts = Shape::of_arrangements(&[2, 1, 1]);
    /// let size: f64 = parts.iter().map(|(shape, times)| shape.dimension() * *times as f64).sum();
    /// assert_eq!(size, 12.0);
    /// ```
    pub fn of_arrangements(twins: &[usize]) -> Vec<(Self, u64)> {
        let mut parts = vec![(Self(Vec::new()), 1)];
        for &count in twins {
            let mut larger: Vec<(Self, u64)> = Vec::new();
            for (shape, times) in parts {
                shape.with_strip(count as u8).into_iter().for_each(|grown| grown.add_to(&mut larger, times));
            }
            parts = larger;
        }
        parts
    }

    /// The same for the even arrangements of different things.
    pub fn of_even_arrangements(count: usize) -> Vec<(Self, u64)> {
        let all = Self::merge_conjugates(Self::of_arrangements(&vec![1; count]));
        all.into_iter().map(|(shape, times)| (shape, times / 2)).collect()
    }

    /// Even permutations act alike on a shape and on its conjugate, so where there are no others, one
    /// can stand for both.
    pub fn merge_conjugates(mut parts: Vec<(Self, u64)>) -> Vec<(Self, u64)> {
        for (shape, _) in &mut parts {
            *shape = shape.conjugate().max(shape.clone());
        }
        let mut merged: Vec<(Self, u64)> = Vec::new();
        parts.into_iter().for_each(|(shape, times)| shape.add_to(&mut merged, times));
        merged
    }

    fn add_to(self, parts: &mut Vec<(Self, u64)>, times: u64) {
        match parts.iter_mut().find(|known| known.0 == self) {
            Some(known) => known.1 += times,
            None => parts.push((self, times)),
        }
    }

    pub fn boxes(&self) -> usize {
        self.0.iter().map(|&length| usize::from(length)).sum()
    }

    /// Every way to add boxes with no two in one column.
    fn with_strip(&self, boxes: u8) -> Vec<Self> {
        let mut ways = vec![([&self.0[..], &[0]].concat(), boxes)];
        for row in 1..=self.0.len() {
            for index in 0..ways.len() {
                let (lengths, left) = ways[index].clone();
                for added in 1..=left.min(self.0[row - 1] - lengths[row]) {
                    let mut longer = lengths.clone();
                    longer[row] += added;
                    ways.push((longer, left - added));
                }
            }
        }
        let finish = |(mut lengths, left): (Vec<u8>, u8)| {
            lengths[0] += left;
            lengths.retain(|&length| length > 0);
            Self(lengths)
        };
        ways.into_iter().map(finish).collect()
    }

    /// The shape mirrored in its diagonal, so that its rows become columns.
    fn conjugate(&self) -> Self {
        let height = |column| self.0.iter().filter(|&&length| length > column).count() as u8;
        Self((0..self.0.first().copied().unwrap_or(0)).map(height).collect())
    }

    /// Whether every permutation acts as 1.
    pub fn is_trivial(&self) -> bool {
        self.0.len() <= 1
    }

    /// About how many entries a swap's matrix has in a row. Only numbers outside the first row mix tableaux.
    pub fn entries_a_row(&self) -> f64 {
        let outside = self.0.iter().skip(1).map(|&length| f64::from(length)).sum::<f64>();
        (1.0 + 2.0 * outside / self.boxes() as f64).min(1.7).min(self.dimension())
    }

    /// The order of its matrices, by the hook length formula.
    pub fn dimension(&self) -> f64 {
        let (heights, mut boxes, mut dimension) = (self.conjugate().0, 0.0, 1.0);
        for (row, &length) in self.0.iter().enumerate() {
            for (column, &height) in heights[..length.into()].iter().enumerate() {
                boxes += 1.0;
                dimension *= boxes / (usize::from(length) - column + usize::from(height) - row - 1) as f64;
            }
        }
        dimension.round()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size(parts: &[(Shape, u64)]) -> f64 {
        parts.iter().map(|(shape, times)| shape.dimension() * *times as f64).sum()
    }

    #[test]
    fn the_parts_add_up_to_the_number_of_arrangements() {
        assert_eq!(size(&Shape::of_arrangements(&[])), 1.0);
        assert_eq!(size(&Shape::of_arrangements(&[1; 7])), 5040.0);
        assert_eq!(size(&Shape::of_arrangements(&[1, 4, 4, 2])), 34650.0);
        assert_eq!(size(&Shape::of_arrangements(&[1, 253, 1])), 255.0 * 254.0);
        assert_eq!(size(&Shape::of_even_arrangements(9)), 181_440.0);
    }
}
