//! The determinant modulo a prime of a symmetric matrix that can only be multiplied by, by Lanczos's method.
//!
//! Let `S` be the matrix, with `n` rows, and `R` a random diagonal one (a preconditioner, as in Eberly and
//! Kaltofen). From a random `v₀`, the recurrence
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
//! The cost is `n` multiplications, in linear memory. Tested against elimination, with small primes too.

use rand::RngExt;

use crate::{
    Result, Work,
    math::modular::{Field, kernels},
    random::{Random, seeded},
};

const ATTEMPTS: u64 = 4;

/// About how many entries are worked on between two looks at the clock.
const ENTRIES_BETWEEN_LOOKS: usize = 20_000;

/// `multiply(vector, image)` writes `S × vector` over `image`.
pub type Multiply<'a> = dyn FnMut(&[u32], &mut [u32]) + 'a;

/// Nothing if every attempt was unlucky, which takes a prime not far above the number of rows.
pub fn determinant(field: Field, rows: usize, multiply: &mut Multiply, work: &Work) -> Result<Option<u32>> {
    (0..ATTEMPTS)
        .find_map(|seed| attempt(field, rows, multiply, &mut seeded(seed), work).transpose())
        .transpose()
}

fn attempt(
    field: Field,
    rows: usize,
    multiply: &mut Multiply,
    random: &mut Random,
    work: &Work,
) -> Result<Option<u32>> {
    let mut draw = || (0..rows).map(|_| random.random_range(1..field.prime())).collect::<Vec<u32>>();
    let (preconditioner, mut image) = (draw(), draw());
    let (mut vector, mut previous, mut next) = (image.clone(), vec![0; rows], vec![0; rows]);
    kernels::multiply(field, &mut vector, &preconditioner);
    let (mut minor, mut previous_minor, mut previous_inverse) = (1, 0, 0);
    for step in 0..rows {
        // `vector` is `R × image` less earlier vectors, to which it is orthogonal: so this is its length.
        let length = kernels::dot(field, &vector, &image);
        if length == 0 {
            return Ok((minor == 0 && vector.iter().all(|&entry| entry == 0)).then_some(0));
        }
        multiply(&vector, &mut image);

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
        if step % ENTRIES_BETWEEN_LOOKS.div_ceil(rows) == 0 {
            work.checkpoint("Taking a determinant", step as f64 / rows as f64)?;
        }
    }
    Ok(Some(field.mul(minor, field.inverse(field.product(&preconditioner)))))
}
