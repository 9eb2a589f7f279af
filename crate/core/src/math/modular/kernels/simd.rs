//! The kernels four numbers at a time, in WebAssembly's vectors. Leftovers go to the portable twins.
//!
//! An engine optimises code only between calls, so the kernels of long-running loops are never inlined.

use std::arch::wasm32::*;

use super::{LANES, SLICE, Sliced, portable};
use crate::math::modular::{Factor, Field};

/// The sum of `a[i] × b[i]`.
#[inline(never)]
pub fn dot(field: Field, a: &[u32], b: &[u32]) -> u32 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks(), b.as_chunks());
    let (run, mut sums) = (field.headroom(), Wide::load(&[0; LANES]));
    for (a, b) in a.chunks(run).zip(b.chunks(run)) {
        let add_product = |sums: Wide, (a, b)| sums.plus(Wide::product(load(a), load(b)));
        sums = a.iter().zip(b).fold(sums.fold(field), add_product);
    }
    let mut residues = [0; LANES];
    store(&mut residues, sums.reduce(field));
    residues.into_iter().fold(portable::dot(field, a_rest, b_rest), |total, part| field.add(total, part))
}

/// `target[i] += factor × source[i]`
#[inline(never)]
pub fn add_scaled(field: Field, target: &mut [u32], factor: u32, source: &[u32]) {
    let ((target, target_rest), (source, source_rest)) = (target.as_chunks_mut(), source.as_chunks());
    let ready = Factor::new(factor, field.prime());
    for (target, source) in target.iter_mut().zip(source) {
        let sum = u32x4_add(load(target), times(field, ready, load(source)));
        store(target, trim(trim(sum, 2 * field.prime()), field.prime()));
    }
    portable::add_scaled(field, target_rest, factor, source_rest);
}

/// `target[i] ×= factor`
pub fn scale(field: Field, target: &mut [u32], factor: u32) {
    let (target, rest) = target.as_chunks_mut();
    let ready = Factor::new(factor, field.prime());
    for target in target {
        store(target, trim(times(field, ready, load(target)), field.prime()));
    }
    portable::scale(field, rest, factor);
}

/// `target = matrix × source`, in whole slices.
#[inline(never)]
pub fn multiply(field: Field, matrix: &Sliced, source: &[u32], target: &mut [u32]) {
    let (source, run) = (&source[..matrix.columns], field.headroom());
    // SAFETY: every column of the matrix is below that length.
    let at = |column: u32| unsafe { *source.get_unchecked(column as usize) };
    for (slice, target) in matrix.slices.iter().zip(target.as_chunks_mut::<SLICE>().0) {
        let (mut sums, mut room) = ([Wide::load(&[0; LANES]); 2], run);
        for entries in slice {
            if room == 0 {
                (sums, room) = ([sums[0].fold(field), sums[1].fold(field)], run);
            }
            let halves = entries.columns.as_chunks().0.iter().zip(entries.values.as_chunks().0);
            for (sum, (&[a, b, c, d], values)) in sums.iter_mut().zip(halves) {
                *sum = sum.plus(Wide::product(u32x4(at(a), at(b), at(c), at(d)), load(values)));
            }
            room -= 1;
        }
        target
            .as_chunks_mut()
            .0
            .iter_mut()
            .zip(sums)
            .for_each(|(target, sum)| store(target, sum.reduce(field)));
    }
}

/// `sums[i] += factor × source[i]`, unreduced: the caller folds in time.
#[inline]
pub fn accumulate(sums: &mut [u64], factor: u32, source: &[u32]) {
    let ((sums, sums_rest), (source, source_rest)) = (sums.as_chunks_mut(), source.as_chunks());
    for (sums, source) in sums.iter_mut().zip(source) {
        Wide::load(sums).plus(Wide::product(u32x4_splat(factor), load(source))).store(sums);
    }
    portable::accumulate(sums_rest, factor, source_rest);
}

/// Makes room in each sum for more products.
pub fn fold(field: Field, sums: &mut [u64]) {
    let (sums, rest) = sums.as_chunks_mut();
    for sums in sums {
        Wide::load(sums).fold(field).store(sums);
    }
    portable::fold(field, rest);
}

/// Moves the sums' residues to `target`, and leaves zeros.
pub fn drain(field: Field, sums: &mut [u64], target: &mut [u32]) {
    let ((sums, sums_rest), (target, target_rest)) = (sums.as_chunks_mut(), target.as_chunks_mut());
    for (sums, target) in sums.iter_mut().zip(target) {
        store(target, Wide::load(&std::mem::take(sums)).reduce(field));
    }
    portable::drain(field, sums_rest, target_rest);
}

/// Four 64-bit numbers.
#[derive(Clone, Copy)]
struct Wide([v128; 2]);

impl Wide {
    #[inline]
    fn load(numbers: &[u64; LANES]) -> Self {
        // SAFETY: both types are 32 bytes, and any bytes are valid in either.
        Self(unsafe { std::mem::transmute::<[u64; LANES], [v128; 2]>(*numbers) })
    }

    #[inline]
    fn store(self, numbers: &mut [u64; LANES]) {
        // SAFETY: as in `load`.
        *numbers = unsafe { std::mem::transmute::<[v128; 2], [u64; LANES]>(self.0) };
    }

    #[inline]
    fn product(a: v128, b: v128) -> Self {
        Self([u64x2_extmul_low_u32x4(a, b), u64x2_extmul_high_u32x4(a, b)])
    }

    #[inline]
    fn plus(self, other: Self) -> Self {
        Self([u64x2_add(self.0[0], other.0[0]), u64x2_add(self.0[1], other.0[1])])
    }

    #[inline]
    fn upper_halves(self) -> v128 {
        u32x4_shuffle::<1, 3, 5, 7>(self.0[0], self.0[1])
    }

    #[inline]
    fn fold(self, field: Field) -> Self {
        let lower = Self(self.0.map(|pair| v128_and(pair, u64x2_splat(u32::MAX.into()))));
        Self::product(self.upper_halves(), u32x4_splat(field.carry.value)).plus(lower)
    }

    #[inline]
    fn reduce(self, field: Field) -> v128 {
        let upper = times(field, field.carry, self.upper_halves());
        let lower = times(field, field.one, u32x4_shuffle::<0, 2, 4, 6>(self.0[0], self.0[1]));
        trim(trim(u32x4_add(upper, lower), 2 * field.prime()), field.prime())
    }
}

#[inline]
fn load(numbers: &[u32; LANES]) -> v128 {
    // SAFETY: both types are 16 bytes, and any bytes are valid in either.
    unsafe { std::mem::transmute::<[u32; LANES], v128>(*numbers) }
}

#[inline]
fn store(numbers: &mut [u32; LANES], vector: v128) {
    // SAFETY: as in `load`.
    *numbers = unsafe { std::mem::transmute::<v128, [u32; LANES]>(vector) };
}

/// Products with a factor, below twice the prime.
#[inline]
fn times(field: Field, factor: Factor, numbers: v128) -> v128 {
    let quotients = Wide::product(numbers, u32x4_splat(factor.share)).upper_halves();
    u32x4_sub(u32x4_mul(numbers, u32x4_splat(factor.value)), u32x4_mul(quotients, u32x4_splat(field.prime())))
}

#[inline]
fn trim(numbers: v128, bound: u32) -> v128 {
    u32x4_min(numbers, u32x4_sub(numbers, u32x4_splat(bound)))
}
