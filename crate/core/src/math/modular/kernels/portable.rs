//! The kernels one number at a time.

use super::{SLICE, Sliced};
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
        *target = field.add(*target, field.by_factor(ready, source));
    }
}

/// `target[i] ×= factor`
pub fn scale(field: Field, target: &mut [u32], factor: u32) {
    let ready = Factor::new(factor, field.prime());
    for target in target {
        *target = field.by_factor(ready, *target);
    }
}

/// `target = matrix × source`, in whole slices.
pub fn multiply(field: Field, matrix: &Sliced, source: &[u32], target: &mut [u32]) {
    let source = &source[..matrix.columns];
    for (slice, target) in matrix.slices.iter().zip(target.as_chunks_mut::<SLICE>().0) {
        *target = std::array::from_fn(|line| {
            field.reduce(slice.iter().fold(0, |sum, entries| {
                field.fold(sum)
                    + u64::from(entries.values[line]) * u64::from(source[entries.columns[line] as usize])
            }))
        });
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
