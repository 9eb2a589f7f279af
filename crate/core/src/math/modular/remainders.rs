//! An exact number from its residues, by the Chinese remainder theorem.
//!
//! Garner's form adds one prime at a time, in time quadratic in the digits. Tested on large powers.

use dashu_int::UBig;

use super::Field;
use crate::{Progress, Result, Work, fact};

/// One bit more would make the kernels fold their sums five times as often.
const PRIME_BITS: u32 = 29;

/// The primes below 2²⁹, largest first.
pub fn primes() -> impl Iterator<Item = Field> {
    (1 << (PRIME_BITS - 2)..1 << (PRIME_BITS - 1)).rev().map(|half| Field::new(2 * half + 1)).filter(is_prime)
}

/// How many primes [`reconstruct`] uses for a number of at most 2 to the power `bits`.
pub fn primes_for(bits: f64) -> usize {
    // The first million primes, far more than the longest allowed number needs, are each worth this much.
    let bits_each = f64::from(PRIME_BITS) - 0.06;
    ((bits + 1.0) / bits_each).ceil().max(1.0) as usize
}

/// The number from 0 to 2 to the power `bits` that has the given residue in every field. What `residue`
/// reports is passed on as its share of the whole.
///
/// ```
/// use slidelab_core::internal::{Work, math::modular::reconstruct};
/// let power = reconstruct(100.0, &Work::default(), |field, _| Ok(field.pow(10, 30)));
/// assert_eq!(power.unwrap().to_string(), format!("1{}", "0".repeat(30)));
/// ```
pub fn reconstruct(
    bits: f64,
    work: &Work,
    mut residue: impl FnMut(Field, &Work) -> Result<u32>,
) -> Result<UBig> {
    let count = primes_for(bits);
    let (mut number, mut modulus) = (UBig::ZERO, UBig::ONE);
    for (index, field) in primes().take(count).enumerate() {
        let report = |done: f64| work.report(fact!(FindingEveryDigit), (index as f64 + done) / count as f64);
        report(0.0);
        work.check_time()?;
        let wanted = residue(field, &Work { listener: &|part: Progress| report(part.done), ..*work })?;
        let missing = field.sub(wanted, &number % field.prime());
        number += &modulus * field.mul(missing, field.inverse(&modulus % field.prime()));
        modulus *= field.prime();
    }
    Ok(number)
}

/// Miller and Rabin's test. No composite number below 3,215,031,751 passes it for all four bases.
fn is_prime(candidate: &Field) -> bool {
    let minus_one = candidate.prime() - 1;
    let twos = minus_one.trailing_zeros();
    [2, 3, 5, 7].into_iter().all(|base| {
        let root = candidate.pow(base, (minus_one >> twos).into());
        let squares = std::iter::successors(Some(root), |&power| Some(candidate.mul(power, power)));
        root == 1 || squares.take(twos as usize).any(|power| power == minus_one)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn primes_are_those_of_trial_division() {
        let has_no_factor = |number: &u32| (2..=number.isqrt()).all(|factor| !number.is_multiple_of(factor));
        let expected = (0..1u32 << PRIME_BITS).rev().filter(has_no_factor).take(100);
        assert!(primes().map(Field::prime).take(100).eq(expected));
    }

    #[test]
    fn reaches_its_bound() {
        for bits in (0..200).chain([5000]) {
            let power = reconstruct(bits as f64, &Work::default(), |field, _| Ok(field.pow(2, bits as u64)));
            assert_eq!(power, Ok(UBig::ONE << bits));
        }
    }
}
