//! One factor of the number of spanning trees: the determinant of the base's Laplacian, with a
//! representation's matrix on each arc or with none. It is taken by elimination or by Lanczos's method,
//! whichever is estimated to be quicker.

use dashu_int::UBig;

use super::shifts::Shifts;
use crate::{
    Result, Work,
    math::{
        modular::{Field, primes_for, reconstruct},
        representations::{Matrices, Representation, Shape},
        sparse::{Elimination, Graph, Laplacian, Reals, Scalars, SparseRow, Twist, iteration},
    },
};

/// What all blocks share.
pub struct Base {
    pub laplacian: Laplacian,
    elimination: Elimination,
    shifts: Shifts,
    /// The most memory that the base holds.
    pub bytes: usize,
}

pub struct Block {
    /// The representation whose determinant this is, or none for the block that counts the base's spanning trees.
    pub shape: Option<Shape>,
    pub exponent: u64,
    /// Whether its residue is taken by Lanczos's method.
    pub is_sparse: bool,
    pub residue: Cost,
    pub log10: Cost,
}

/// An estimate, for the WebAssembly.
#[derive(Clone, Copy)]
pub struct Cost {
    pub seconds: f64,
    pub bytes: f64,
}

/// Below this many seconds estimates say little, and elimination needs no luck.
const MOMENT: f64 = 0.005;

impl Base {
    /// The most bytes that a base holds: while it is made, and afterwards.
    pub fn bytes(vertices: usize, arcs: usize) -> [usize; 2] {
        [64 * vertices + 10 * arcs, 28 * vertices + 10 * arcs]
    }

    pub fn new(graph: Graph, mut shifts: Shifts) -> Self {
        let bytes = Self::bytes(graph.vertex_count(), graph.arc_count())[1];
        let laplacian = Laplacian::new(graph);
        shifts.end_with(laplacian.first_arcs());
        Self { elimination: Elimination::new(&laplacian), laplacian, shifts, bytes }
    }

    /// Chooses a block's method, given the memory that is left for it.
    pub fn block(&self, shape: Option<Shape>, exponent: u64, memory: usize) -> Block {
        let order = shape.as_ref().map_or(1.0, Shape::dimension);
        let matrices = shape.as_ref().map_or(0.0, |shape| Representation::bytes(order, shape.boxes()));
        let band = self.elimination.residue_bytes(order);
        let dense = Cost { seconds: self.elimination.residue_seconds(order), bytes: matrices + band };
        let log10 = Cost { seconds: self.elimination.log10_seconds(order), bytes: matrices + 2.0 * band };

        let (vertices, arcs) = self.laplacian.live_size();
        let spread = shape.as_ref().map_or(1.0, |shape| self.shifts.entries_a_row(shape.entries_a_row()));
        let (rows, entries) = (order * vertices as f64, order * spread * arcs as f64);
        let sparse = Cost {
            seconds: iteration::seconds(rows, entries),
            bytes: matrices + iteration::bytes(rows, entries),
        };
        let is_quick = dense.seconds <= sparse.seconds || shape.is_none() && dense.seconds <= MOMENT;
        let is_sparse = !is_quick || dense.bytes > sparse.bytes.max(memory as f64);
        Block { shape, exponent, is_sparse, residue: if is_sparse { sparse } else { dense }, log10 }
    }

    /// The prime must be above every degree and the shape's number of boxes.
    pub fn residue(&self, block: &Block, field: Field, work: &Work) -> Result<u32> {
        self.residue_in(block.representation().as_ref(), block.is_sparse, field, work)
    }

    fn residue_in(
        &self,
        representation: Option<&Representation>,
        is_sparse: bool,
        field: Field,
        work: &Work,
    ) -> Result<u32> {
        let matrices = representation.map(|representation| representation.over(field));
        let twist = matrices.map(|matrices| self.twist(matrices));
        let twist: Twist<u32> = twist.as_ref().map(|twist| twist as _);
        if is_sparse {
            let weights = representation.map_or(vec![1], |representation| representation.weights(field));
            if let Some(found) = iteration::residue(&self.laplacian, field, &weights, twist, work)? {
                return Ok(found);
            }
        }
        self.elimination.residue(
            &self.laplacian,
            field,
            representation.map_or(1, Representation::dimension),
            twist,
            work,
        )
    }

    fn twist<S: Scalars>(&self, matrices: Matrices<S>) -> impl Fn(usize, &mut SparseRow<S::Number>) {
        move |arc, vector| matrices.shift(self.shifts.0[arc], vector)
    }

    pub fn log10(&self, block: &Block, work: &Work) -> Result<f64> {
        let Some(representation) = block.representation() else {
            return self.elimination.log10(&self.laplacian, 1, None, work);
        };
        let twist = self.twist(representation.over(Reals));
        self.elimination.log10(&self.laplacian, representation.dimension(), Some(&twist), work)
    }

    /// The determinant, given an upper bound on its binary logarithm.
    pub fn exact(&self, block: &Block, bits: f64, work: &Work) -> Result<UBig> {
        let representation = block.representation();
        reconstruct(bits, work, |field, work| {
            self.residue_in(representation.as_ref(), block.is_sparse, field, work)
        })
    }

    /// Estimated seconds of [`Self::exact`], before the determinant's size is known.
    pub fn exact_seconds(&self, block: &Block) -> f64 {
        let order = block.shape.as_ref().map_or(1.0, Shape::dimension);
        primes_for(self.laplacian.most_bits() * order) as f64 * block.residue.seconds
    }
}

impl Block {
    fn representation(&self) -> Option<Representation> {
        self.shape.as_ref().map(Representation::new)
    }
}
