//! Spanning trees modulo a prime in linear memory, by Lanczos's method.
//!
//! Let `S` be the reduced Laplacian, with `n` rows, and `R` a random diagonal matrix (a preconditioner, as
//! in Eberly and Kaltofen). From a random `v₀`, the recurrence
//!
//! ```text
//! vₖ₊₁ = R S vₖ − αₖ vₖ − βₖ vₖ₋₁
//! ```
//!
//! makes each vector orthogonal to the earlier ones under `xᵀ R⁻¹ y`. In that basis `R S` has three
//! diagonals, so its determinant follows step by step. `n` vectors of nonzero length prove the result; a
//! vector that vanishes while the determinant so far is zero proves that the result is zero, whatever the
//! nullity. Anything else is bad luck, about `n` times in the prime, and gives no result at all.
//!
//! The cost is `n` passes over the arcs. Tested against elimination, with small primes too.

use rand::RngExt;

use super::{Graph, Laplacian};
use crate::{
    Work,
    math::modular::{Field, kernels},
    random::{Random, seeded},
};

const ATTEMPTS: u64 = 4;

/// The two halves of `S = D − A D′⁻¹ Aᵀ`.
pub struct Lanczos {
    /// For each eliminated vertex, the rows of its neighbours.
    outward: Graph,
    /// For each row, its eliminated neighbours.
    inward: Graph,
}

impl Lanczos {
    /// Estimated seconds, as WebAssembly, for a graph of this size.
    pub fn seconds(vertices: f64, arcs: f64) -> f64 {
        vertices / 2.0 * (arcs * 0.6e-9 + vertices * 3.5e-9)
    }

    pub fn new(laplacian: &Laplacian) -> Self {
        // Vertices of one degree stand together, so that the processor foresees where each sum ends.
        let by_degree = |side: &[u32]| {
            let key = |&vertex: &u32| u64::from(laplacian.degrees[vertex as usize]) << 32 | u64::from(vertex);
            let mut keys: Vec<u64> = side.iter().map(key).collect();
            keys.sort_unstable();
            keys.into_iter().map(|key| key as u32 as usize).collect::<Vec<_>>()
        };
        let sides = [by_degree(&laplacian.eliminated), by_degree(&laplacian.kept)];
        let mut places = vec![0; laplacian.degrees.len()];
        for (place, &vertex) in sides.iter().flat_map(|side| side.iter().enumerate()) {
            places[vertex] = place as u32;
        }
        let [outward, inward] = sides.map(|side| {
            let mut half = Graph::default();
            for vertex in side {
                half.push(&laplacian.live_arcs(vertex).map(|(_, head)| places[head]).collect::<Vec<_>>());
            }
            half
        });
        Self { outward, inward }
    }

    /// Nothing if every attempt was unlucky, which takes a prime not far above the number of rows.
    pub fn spanning_trees(&self, laplacian: &Laplacian, field: Field, work: &Work) -> Option<u32> {
        let remaining = (0..ATTEMPTS).find_map(|seed| self.attempt(field, &mut seeded(seed), work))?;
        Some(field.mul(remaining, laplacian.eliminated_residue(field)))
    }

    fn attempt(&self, field: Field, random: &mut Random, work: &Work) -> Option<u32> {
        let (rows, others) = (self.inward.vertex_count(), self.outward.vertex_count());
        let diagonal: Vec<u32> =
            (0..rows).map(|row| self.inward.degree(row) as u32 + u32::from(row == 0)).collect();
        let shares: Vec<u32> =
            (0..others).map(|other| field.neg(field.inverse(self.outward.degree(other) as u32))).collect();
        let mut draw = || (0..rows).map(|_| random.random_range(1..field.prime())).collect::<Vec<u32>>();
        let (preconditioner, mut image) = (draw(), draw());

        let (mut vector, mut previous, mut next) = (image.clone(), vec![0; rows], vec![0; rows]);
        let mut halfway = vec![0; others];
        kernels::multiply(field, &mut vector, &preconditioner);
        let (mut minor, mut previous_minor, mut previous_inverse) = (1, 0, 0);
        for step in 0..rows {
            // `vector` is `R × image` less earlier vectors, to which it is orthogonal: so this is its length.
            let length = kernels::dot(field, &vector, &image);
            if length == 0 {
                return (minor == 0 && vector.iter().all(|&entry| entry == 0)).then_some(0);
            }
            gather(field, &self.outward, &vector, &mut halfway, |_| 0);
            kernels::multiply(field, &mut halfway, &shares);
            gather(field, &self.inward, &halfway, &mut image, |row| {
                u64::from(diagonal[row]) * u64::from(vector[row])
            });

            let inverse = field.inverse(length);
            let alpha = field.mul(kernels::dot(field, &vector, &image), inverse);
            let beta = field.mul(length, previous_inverse);
            next.copy_from_slice(&image);
            kernels::multiply(field, &mut next, &preconditioner);
            kernels::add_scaled(field, &mut next, field.neg(alpha), &vector);
            kernels::add_scaled(field, &mut next, field.neg(beta), &previous);
            (previous, vector, next) = (vector, next, previous);

            let next_minor = field.sub(field.mul(alpha, minor), field.mul(beta, previous_minor));
            (previous_minor, minor, previous_inverse) = (minor, next_minor, inverse);
            if step % 16 == 0 {
                work.report("Taking a determinant", step as f64 / rows as f64);
            }
        }
        let stretch = preconditioner.iter().fold(1, |product, &entry| field.mul(product, entry));
        Some(field.mul(minor, field.inverse(stretch)))
    }
}

/// Gives each vertex its own term plus the sum over its neighbours.
#[inline]
fn gather(field: Field, half: &Graph, source: &[u32], target: &mut [u32], own: impl Fn(usize) -> u64) {
    for (vertex, entry) in target.iter_mut().enumerate() {
        let terms = half.neighbours(vertex).iter().map(|&other| u64::from(source[other as usize]));
        *entry = field.reduce(terms.fold(own(vertex), u64::wrapping_add));
    }
}
