//! Huge products, kept as factorials until someone asks for digits.
//!
//! The digits come from each prime's exponent: one squaring for each bit of the exponents, and a balanced
//! tree of products between them (Borwein's method for factorials). That costs a sieve and a few
//! multiplications of the result's size. Tested against multiplying one factor at a time.

use std::f64::consts::{LN_10, LOG10_2, TAU};

use dashu_int::{UBig, ops::BitTest};

use crate::{Error, Result, Work, fact, limits};

/// A product of powers of factorials, and of one further whole number.
///
/// ```
/// use slidelab_core::internal::math::product::Product;
///
/// let mut positions = Product::one();
/// positions.times(16, 1).times_factorial(15, 1).times(2, -1);
/// assert_eq!(positions.to_u64(), Some(10_461_394_944_000));
/// ```
#[derive(Clone, Debug)]
pub struct Product {
    /// The exponent of `n!` stands at `n`.
    factorials: Vec<i32>,
    cofactor: UBig,
}

impl Product {
    pub fn one() -> Self {
        Self { factorials: Vec::new(), cofactor: UBig::ONE }
    }

    /// Multiplies by `(n!)^power`. Memory is in proportion to the largest `n`.
    pub fn times_factorial(&mut self, n: usize, power: i32) -> &mut Self {
        if n >= self.factorials.len() {
            self.factorials.resize(n + 1, 0);
        }
        self.factorials[n] += power;
        self
    }

    /// Multiplies by `n^power`, for `n` of 1 or more.
    pub fn times(&mut self, n: usize, power: i32) -> &mut Self {
        self.times_factorial(n, power).times_factorial(n - 1, -power)
    }

    /// Multiplies by any whole number, zero included.
    pub fn times_big(&mut self, number: &UBig) -> &mut Self {
        self.cofactor *= number;
        self
    }

    /// Divides by a product that was made without [`times_big`](Self::times_big).
    pub fn over(&mut self, divisor: &Self) -> &mut Self {
        assert!(divisor.cofactor.is_one());
        for (n, &power) in divisor.factorials.iter().enumerate().rev() {
            self.times_factorial(n, -power);
        }
        self
    }

    /// The logarithm to base 10, which is minus infinity if the product is zero.
    pub fn log10(&self) -> f64 {
        let dropped = self.cofactor.bit_len().saturating_sub(64);
        let leading = u64::try_from(&self.cofactor >> dropped).unwrap_or(u64::MAX);
        let terms = self.factorials.iter().enumerate().filter(|(_, power)| **power != 0);
        let factorials: f64 = terms.map(|(n, &power)| f64::from(power) * log10_factorial(n)).sum();
        factorials + (leading as f64).log10() + dropped as f64 * LOG10_2
    }

    /// How many decimal digits the number has.
    pub fn digits(&self) -> usize {
        let log10 = self.log10().max(0.0);
        let nearest = log10.round() as usize;
        if nearest == 0 || (log10 - nearest as f64).abs() > 1e-6 {
            return log10 as usize + 1;
        }
        // Too near a power of ten for floating point to say on which side it lies.
        let is_below = self.value(&Work::default()).is_ok_and(|value| value < UBig::from(10u8).pow(nearest));
        nearest + usize::from(!is_below)
    }

    /// The number itself, rounded down if it is a fraction. Refused at once past [`limits::DIGITS`].
    pub fn value(&self, work: &Work) -> Result<UBig> {
        let digits = self.log10().max(0.0) as usize + 1;
        if digits > limits::DIGITS {
            return Err(Error::Limit(fact!(NumberTooLong { digits, limit: limits::DIGITS })));
        }
        let (above, below) = self.fraction(work)?;
        Ok(above / below)
    }

    pub fn to_u64(&self) -> Option<u64> {
        self.whole_below(20)?.try_into().ok()
    }

    /// The number, if it is whole and has no more than about so many digits.
    pub fn whole_below(&self, digits: usize) -> Option<UBig> {
        let (above, below) = (self.log10() < digits as f64).then(|| self.fraction(&Work::default()))?.ok()?;
        (&above % &below).is_zero().then(|| above / below)
    }

    fn fraction(&self, work: &Work) -> Result<(UBig, UBig)> {
        let primes = self.prime_powers();
        Ok((multiply_out(&primes, 1, work)? * &self.cofactor, multiply_out(&primes, -1, work)?))
    }

    /// Each prime with its exponent, which may be negative.
    fn prime_powers(&self) -> Vec<(u32, i32)> {
        // A number is a factor of every factorial from its own upwards.
        let mut powers = self.factorials.clone();
        for n in (1..powers.len()).rev() {
            powers[n - 1] += powers[n];
        }
        let mut is_composite = vec![false; powers.len()];
        let mut primes = Vec::new();
        for prime in 2..powers.len() {
            if is_composite[prime] {
                continue;
            }
            let (mut exponent, mut step) = (0, prime);
            while step < powers.len() {
                for multiple in (step..powers.len()).step_by(step) {
                    is_composite[multiple] = true;
                    exponent += powers[multiple];
                }
                step = step.saturating_mul(prime);
            }
            primes.push((prime as u32, exponent));
        }
        primes
    }
}

/// The product of the prime powers whose exponents have this sign. The first prime is 2, whose power is
/// applied as a shift.
fn multiply_out(primes: &[(u32, i32)], sign: i32, work: &Work) -> Result<UBig> {
    let Some((&(_, twos), odd)) = primes.split_first() else { return Ok(UBig::ONE) };
    let size = |exponent: i32| (exponent * sign).max(0) as usize;
    let largest = odd.iter().map(|&(_, exponent)| size(exponent)).max().unwrap_or(0);
    let mut product = UBig::ONE;
    for bit in (0..usize::BITS - largest.leading_zeros()).rev() {
        let chosen = odd.iter().filter(|&&(_, exponent)| size(exponent) >> bit & 1 == 1);
        let factor = balanced_product(&chosen.map(|&(prime, _)| prime).collect::<Vec<_>>(), work)?;
        product = multiply(&multiply(&product, &product, work)?, &factor, work)?;
    }
    Ok(product << size(twos))
}

fn balanced_product(numbers: &[u32], work: &Work) -> Result<UBig> {
    if numbers.len() <= 16 {
        return Ok(numbers.iter().fold(UBig::ONE, |product, &number| product * number));
    }
    let (left, right) = numbers.split_at(numbers.len() / 2);
    multiply(&balanced_product(left, work)?, &balanced_product(right, work)?, work)
}

/// The product of two numbers. If they are long, it looks at the clock first.
pub fn multiply(a: &UBig, b: &UBig, work: &Work) -> Result<UBig> {
    if a.bit_len() + b.bit_len() > 1 << 16 {
        work.check_time()?;
    }
    Ok(if std::ptr::eq(a, b) { a.sqr() } else { a * b })
}

/// By Stirling's series, once that is as exact as a float.
fn log10_factorial(n: usize) -> f64 {
    if n < 100 {
        return (1..=n).map(|factor| factor as f64).product::<f64>().log10();
    }
    let n = n as f64;
    (n * n.ln() - n + (TAU * n).ln() / 2.0 + 1.0 / (12.0 * n) - 1.0 / (360.0 * n * n * n)) / LN_10
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{testing::for_seeds, work::with_ticking_clock};

    #[test]
    fn agrees_with_plain_multiplication() {
        let factorial = |n: usize| (1..=n).fold(UBig::ONE, |product, factor| product * factor);
        for_seeds(200, |random| {
            let (n, power) = (random.random_range(1..400), random.random_range(1..4));
            let (chosen, extra) = (random.random_range(0..=n), UBig::from(random.random::<u128>()));
            let mut product = Product::one();
            product.times_factorial(n, power).times_factorial(chosen, -1).times(n, 1).times_big(&extra);
            let plain = factorial(n).pow(power as usize) / factorial(chosen) * n * extra;
            let text = plain.to_string();
            assert_eq!(product.value(&Work::default()), Ok(plain));
            assert_eq!(product.digits(), text.len());
            let log10 = format!("0.{text}").parse::<f64>().unwrap().log10() + text.len() as f64;
            assert!((product.log10() - log10).abs() < 1e-9);
        });
    }

    #[test]
    fn knows_its_edges() {
        assert_eq!(Product::one().to_u64(), Some(1));
        assert_eq!(Product::one().times_big(&UBig::ZERO).to_u64(), Some(0));
        assert_eq!(Product::one().times(2, 63).to_u64(), Some(1 << 63));
        assert_eq!(Product::one().times(2, 64).to_u64(), None);
        assert_eq!(Product::one().times(3, 1).times(2, -1).to_u64(), None);
        assert_eq!(Product::one().times(10, 3000).digits(), 3001);
        assert_eq!(Product::one().times_big(&UBig::from(999_999_999_999u64)).digits(), 12);
        assert_eq!(
            Product::one().times_factorial(500_000, 1).value(&Work::default()).unwrap_err().code(),
            "limit"
        );
    }

    #[test]
    fn only_a_long_product_is_stopped_by_the_clock() {
        let factorial = |n| with_ticking_clock(0.0, |work| Product::one().times_factorial(n, 1).value(work));
        assert!(factorial(1000).is_ok());
        assert!(factorial(100_000).unwrap_err().to_string().contains("time limit"));
    }
}
