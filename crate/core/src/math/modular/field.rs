//! The whole numbers modulo a prime below 2³⁰, as plain `u32` residues.
//!
//! Remainders are taken without dividing, by Shoup's method: a constant factor carries its own share of
//! 2³² / prime, so one multiplication gives the quotient to within 1. Tested against `%`.

/// A prime, with what makes its remainders quick. Arguments called residues must be below it.
///
/// ```
/// use slidelab_core::internal::math::modular::Field;
/// let field = Field::new(139);
/// assert_eq!(field.mul(100, field.inverse(100)), 1);
/// assert_eq!(field.signed(-1), 138);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Field {
    prime: u32,
    pub(super) one: Factor,
    /// 2³² modulo the prime, by which the upper half of a `u64` is multiplied to fold it.
    pub(super) carry: Factor,
}

/// A residue made ready to multiply many numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Factor {
    pub(super) value: u32,
    /// value × 2³² / prime, rounded down.
    pub(super) share: u32,
}

impl Factor {
    pub const fn new(value: u32, prime: u32) -> Self {
        Self { value, share: (((value as u64) << 32) / prime as u64) as u32 }
    }

    /// The product with any `u32`, below twice the prime.
    #[inline]
    fn times(self, number: u32, prime: u32) -> u32 {
        let quotient = ((u64::from(number) * u64::from(self.share)) >> 32) as u32;
        number.wrapping_mul(self.value).wrapping_sub(quotient.wrapping_mul(prime))
    }
}

impl Field {
    /// Modulo 1,000,000,007, as contests count.
    pub const CONTEST: Self = Self::new(1_000_000_007);

    pub const fn new(prime: u32) -> Self {
        assert!(2 <= prime && prime < 1 << 30);
        let carry = ((1 << 32) % prime as u64) as u32;
        Self { prime, one: Factor::new(1, prime), carry: Factor::new(carry, prime) }
    }

    #[inline]
    pub const fn prime(self) -> u32 {
        self.prime
    }

    /// The residue of any number.
    #[inline]
    pub fn reduce(self, number: u64) -> u32 {
        let upper = self.carry.times((number >> 32) as u32, self.prime);
        let lower = self.one.times(number as u32, self.prime);
        trim(trim(upper + lower, 2 * self.prime), self.prime)
    }

    /// The residue of a number that may be negative.
    #[inline]
    pub fn signed(self, number: i64) -> u32 {
        let size = self.reduce(number.unsigned_abs());
        if number < 0 { self.neg(size) } else { size }
    }

    #[inline]
    pub fn add(self, a: u32, b: u32) -> u32 {
        trim(a + b, self.prime)
    }

    #[inline]
    pub fn sub(self, a: u32, b: u32) -> u32 {
        trim(a + self.prime - b, self.prime)
    }

    #[inline]
    pub fn neg(self, residue: u32) -> u32 {
        self.sub(0, residue)
    }

    #[inline]
    pub fn mul(self, a: u32, b: u32) -> u32 {
        self.reduce(u64::from(a) * u64::from(b))
    }

    /// The same product, for a factor that is used often.
    #[inline]
    pub fn by_factor(self, factor: Factor, number: u32) -> u32 {
        trim(factor.times(number, self.prime), self.prime)
    }

    pub fn product(self, numbers: &[u32]) -> u32 {
        numbers.iter().fold(1, |product, &number| self.mul(product, number))
    }

    pub fn pow(self, mut base: u32, mut exponent: u64) -> u32 {
        let mut power = 1;
        while exponent > 0 {
            if exponent % 2 == 1 {
                power = self.mul(power, base);
            }
            (base, exponent) = (self.mul(base, base), exponent / 2);
        }
        power
    }

    /// By Euclid's algorithm. Zero has no inverse, and gives zero.
    pub fn inverse(self, residue: u32) -> u32 {
        let (mut larger, mut smaller) = ((self.prime, 0), (residue, 1));
        while smaller.0 != 0 {
            let quotient = larger.0 / smaller.0;
            let rest = (larger.0 - quotient * smaller.0, larger.1 - i64::from(quotient) * smaller.1);
            (larger, smaller) = (smaller, rest);
        }
        self.signed(larger.1)
    }

    /// A smaller number with the same residue: below 2³² × prime, but not yet reduced.
    #[inline]
    pub(super) fn fold(self, sum: u64) -> u64 {
        (sum >> 32) * u64::from(self.carry.value) + u64::from(sum as u32)
    }

    /// How many products of residues a folded sum can take without overflow: at least 12.
    pub(super) fn headroom(self) -> usize {
        let prime = u64::from(self.prime);
        ((u64::MAX - (prime << 32)) / (prime * prime)).min(1 << 20) as usize
    }
}

/// Subtracts `bound` from a number that is at least `bound`, and leaves a smaller one alone.
#[inline]
fn trim(number: u32, bound: u32) -> u32 {
    number.min(number.wrapping_sub(bound))
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::testing::for_seeds;

    #[test]
    fn agrees_with_division() {
        for_seeds(2000, |random| {
            for prime in [2, 3, 139, 65_537, 1_000_000_007, (1 << 30) - 35] {
                let (field, wide) = (Field::new(prime), u64::from(prime));
                for number in [random.random(), u64::MAX - random.random_range(0..9), wide * wide, wide - 1] {
                    assert_eq!(u64::from(field.reduce(number)), number % wide);
                    assert_eq!(field.fold(number) % wide, number % wide);
                }
                let (a, b) = (random.random_range(1..prime), random.random_range(0..prime));
                assert_eq!(field.add(field.sub(a, b), b), a);
                assert_eq!(field.mul(a, field.inverse(a)), 1);
                assert_eq!(field.pow(a, wide - 1), 1);
            }
        });
    }
}
