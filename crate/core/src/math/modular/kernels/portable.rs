//! The kernels one number at a time.

use crate::math::modular::{Factor, Field};

/// The sum of `a[i] × b[i]`.
pub fn dot(field: Field, a: &[u32], b: &[u32]) -> u32 {
    let run = field.headroom();
    let total = a.chunks(run).zip(b.chunks(run)).fold(0, |total, (a, b)| {
        field.fold(total) + a.iter().zip(b).map(|(&a, &b)| u64::from(a) * u64::from(b)).sum::<u64>()
    });
    field.reduce(total)
}

/// `target[i] += factor × source[i]`
pub fn add_scaled(field: Field, target: &mut [u32], factor: u32, source: &[u32]) {
    let ready = Factor::new(factor, field.prime());
    for (target, &source) in target.iter_mut().zip(source) {
        *target = field.add(*target, field.times(ready, source));
    }
}

/// `target[i] ×= factor`
pub fn scale(field: Field, target: &mut [u32], factor: u32) {
    let ready = Factor::new(factor, field.prime());
    for target in target {
        *target = field.times(ready, *target);
    }
}

/// `target[i] ×= factors[i]`, where either may be any `u32`.
pub fn multiply(field: Field, target: &mut [u32], factors: &[u32]) {
    for (target, &factor) in target.iter_mut().zip(factors) {
        *target = field.mul(*target, factor);
    }
}

/// For each pair of indices, none of them in two pairs: `(x, y)` becomes `(y + factor × z, z)`, where
/// `z = x − factor × y`.
#[inline]
pub fn mix(field: Field, vector: &mut [u32], factor: Factor, pairs: &[[u32; 2]]) {
    for [first, second] in pairs.iter().map(|pair| pair.map(|index| index as usize)) {
        let z = field.sub(vector[first], field.times(factor, vector[second]));
        (vector[first], vector[second]) = (field.add(vector[second], field.times(factor, z)), z);
    }
}

/// `sums[i] += factor × source[i]`, unreduced: the caller folds in time.
#[inline]
pub fn accumulate(sums: &mut [u64], factor: u32, source: &[u32]) {
    for (sum, &source) in sums.iter_mut().zip(source) {
        *sum += u64::from(factor) * u64::from(source);
    }
}

/// Makes room in each sum for more products.
pub fn fold(field: Field, sums: &mut [u64]) {
    for sum in sums {
        *sum = field.fold(*sum);
    }
}

/// Moves the sums' residues to `target`, and leaves zeros.
pub fn drain(field: Field, sums: &mut [u64], target: &mut [u32]) {
    for (sum, target) in sums.iter_mut().zip(target) {
        *target = field.reduce(std::mem::take(sum));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_products_do_not_overflow() {
        for field in [Field::new(3), Field::CONTEST, Field::new((1 << 30) - 35)] {
            let minus_ones = vec![field.prime() - 1; 1000];
            assert_eq!(dot(field, &minus_ones, &minus_ones), field.reduce(1000));
        }
    }
}
