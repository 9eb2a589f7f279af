//! The determinant modulo a prime of a symmetric matrix that can only be multiplied by, by Lanczos's method.
//!
//! Let `S` be the matrix, with `n` rows. From a random `v₀`, the recurrence
//!
//! ```text
//! vₖ₊₁ = S vₖ − αₖ vₖ − βₖ vₖ₋₁
//! ```
//!
//! makes each vector orthogonal to the earlier ones. In that basis `S` has three diagonals, so its determinant
//! follows step by step. `n` vectors of nonzero length prove the result; a vector that vanishes while the
//! determinant so far is zero proves that the result is zero, whatever the nullity. Anything else is a repeated
//! eigenvalue or bad luck, about `n` times in the prime, and gives no result at all.
//!
//! The cost is `n` multiplications, in linear memory. Tested against elimination, with small primes too.

use rand::RngExt;

use crate::{
    Result, Work, fact,
    math::modular::{Field, kernels},
    random::Random,
};

/// About how many entries are worked on between two looks at the clock.
const ENTRIES_BETWEEN_LOOKS: usize = 20_000;

/// `multiply(vector, image)` writes `S × vector` over `image`.
pub fn determinant(
    field: Field,
    rows: usize,
    multiply: &mut dyn FnMut(&[u32], &mut [u32]),
    random: &mut Random,
    work: &Work,
) -> Result<Option<u32>> {
    let mut vector = Vec::from_iter((0..rows).map(|_| random.random_range(1..field.prime())));
    let (mut previous, mut next) = (vec![0; rows], vec![0; rows]);
    let (mut minor, mut previous_minor, mut previous_inverse) = (1, 0, 0);
    for step in 0..rows {
        let length = kernels::dot(field, &vector, &vector);
        if length == 0 {
            return Ok((minor == 0 && vector.iter().all(|&entry| entry == 0)).then_some(0));
        }
        multiply(&vector, &mut next);

        let inverse = field.inverse(length);
        let alpha = field.mul(kernels::dot(field, &vector, &next), inverse);
        let beta = field.mul(length, previous_inverse);
        kernels::add_scaled(field, &mut next, field.neg(alpha), &vector);
        kernels::add_scaled(field, &mut next, field.neg(beta), &previous);
        (previous, vector, next) = (vector, next, previous);

        let next_minor = field.sub(field.mul(alpha, minor), field.mul(beta, previous_minor));
        (previous_minor, minor, previous_inverse) = (minor, next_minor, inverse);
        if step % ENTRIES_BETWEEN_LOOKS.div_ceil(rows) == 0 {
            work.checkpoint(fact!(TakingDeterminant), step as f64 / rows as f64)?;
        }
    }
    Ok(Some(minor))
}
