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

use super::{
    Laplacian,
    lists::{Lists, Room},
};
use crate::{
    Work,
    math::modular::{Field, kernels},
    random::{Random, seeded},
};

const ATTEMPTS: u64 = 4;

/// The parts of `S = D − A D′⁻¹ Aᵀ`.
pub struct Lanczos {
    /// For each eliminated vertex, the rows of its neighbours.
    outward: Lists,
    /// For each row, its eliminated neighbours.
    inward: Lists,
}

impl Lanczos {
    /// Estimated seconds, as WebAssembly, for a graph of this size.
    pub fn seconds(vertices: f64, arcs: f64) -> f64 {
        vertices / 2.0 * (arcs * 1.0e-9 + vertices * 5.0e-9)
    }

    pub fn new(laplacian: &Laplacian) -> Self {
        // Vertices of one degree stand together, so that their lists need little padding.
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
        let half = |side: usize| {
            let list = |&vertex: &usize| laplacian.live_arcs(vertex).map(|(_, head)| places[head]).collect();
            Lists::new(&sides[side].iter().map(list).collect::<Vec<_>>(), sides[1 - side].len())
        };
        Self { outward: half(0), inward: half(1) }
    }

    /// Nothing if every attempt was unlucky, which takes a prime not far above the number of rows.
    pub fn spanning_trees(&self, laplacian: &Laplacian, field: Field, work: &Work) -> Option<u32> {
        let remaining = (0..ATTEMPTS).find_map(|seed| self.attempt(field, &mut seeded(seed), work))?;
        Some(field.mul(remaining, laplacian.eliminated_residue(field)))
    }

    fn attempt(&self, field: Field, random: &mut Random, work: &Work) -> Option<u32> {
        let (rows, others) = (self.inward.lengths().len(), self.outward.lengths().len());
        let mut diagonal = self.inward.lengths().to_vec();
        diagonal[0] += 1;
        let shares: Vec<u32> =
            self.outward.lengths().iter().map(|&degree| field.neg(field.inverse(degree))).collect();
        let mut draw = || (0..rows).map(|_| random.random_range(1..field.prime())).collect::<Vec<u32>>();
        let (preconditioner, mut image) = (draw(), draw());

        let (mut vector, mut previous, mut next) = (image.clone(), vec![0; rows], vec![0; rows]);
        let (mut halfway, mut room) = (vec![0; others], Room::new(rows.max(others)));
        kernels::multiply(field, &mut vector, &preconditioner);
        let (mut minor, mut previous_minor, mut previous_inverse) = (1, 0, 0);
        for step in 0..rows {
            // `vector` is `R × image` less earlier vectors, to which it is orthogonal: so this is its length.
            let length = kernels::dot(field, &vector, &image);
            if length == 0 {
                return (minor == 0 && vector.iter().all(|&entry| entry == 0)).then_some(0);
            }
            self.outward.gather(field, &vector, &mut room, &mut halfway);
            kernels::multiply(field, &mut halfway, &shares);
            self.inward.gather(field, &halfway, &mut room, &mut image);
            next.copy_from_slice(&vector);
            kernels::multiply(field, &mut next, &diagonal);
            kernels::add_scaled(field, &mut image, 1, &next);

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
