//! What a kind may know about the symmetry of its graph of positions.

use crate::math::representations::Shape;

/// Some pieces of one cell move alike, whatever is written on them. Forget which is which, and what is left
/// is a smaller puzzle, the base. The positions cover it: the same number lie above each of its own.
pub struct Symmetry<Base> {
    /// The puzzle with twins in place of those pieces.
    pub base: Base,
    /// How many positions lie above each of the base's.
    pub sheets: u64,
    pub group: Rearrangements,
}

/// How those pieces can be rearranged.
pub enum Rearrangements {
    /// Only by turning one ring, which is the base's only cycle.
    Rotations,
    Permutations {
        /// Where the pieces stand at the start.
        cells: Vec<u32>,
        /// The irreducible representations into which their orders split, with multiplicities.
        parts: Vec<(Shape, u64)>,
    },
}

impl<Base> Symmetry<Base> {
    pub fn map<Other>(self, convert: impl FnOnce(Base) -> Other) -> Symmetry<Other> {
        Symmetry { base: convert(self.base), sheets: self.sheets, group: self.group }
    }
}
