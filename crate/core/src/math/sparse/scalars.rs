//! The two kinds of number in which one matrix is written: residues for its determinant's digits, and
//! floating point for its size.

use crate::math::modular::{Factor, Field, kernels};

pub trait Scalars: Copy {
    /// Its default is zero.
    type Number: Copy + Default;
    type Reflection: Copy;

    fn fraction(self, numerator: i32, denominator: u32) -> Self::Number;
    fn plus(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn negative(self, number: Self::Number) -> Self::Number;

    /// The matrix `[1/r, a; b, −1/r]` with `a b = 1 − 1/r²`, which is its own inverse. Residues take
    /// `b = 1`, and real numbers `a = b`.
    fn reflection(self, r: u32) -> Self::Reflection;

    /// Applies the matrix to each pair of entries.
    fn reflect(self, reflection: Self::Reflection, pairs: &[[u32; 2]], vector: &mut [Self::Number]);
}

impl Scalars for Field {
    type Number = u32;
    type Reflection = Factor;

    fn fraction(self, numerator: i32, denominator: u32) -> u32 {
        self.mul(self.signed(numerator.into()), self.inverse(self.reduce(denominator.into())))
    }

    #[inline]
    fn plus(self, a: u32, b: u32) -> u32 {
        self.add(a, b)
    }

    #[inline]
    fn negative(self, number: u32) -> u32 {
        self.neg(number)
    }

    fn reflection(self, r: u32) -> Factor {
        Factor::new(self.fraction(1, r), self.prime())
    }

    #[inline]
    fn reflect(self, reflection: Factor, pairs: &[[u32; 2]], vector: &mut [u32]) {
        kernels::mix(self, vector, reflection, pairs);
    }
}

#[derive(Clone, Copy)]
pub struct Reals;

impl Scalars for Reals {
    type Number = f64;
    type Reflection = [f64; 2];

    fn fraction(self, numerator: i32, denominator: u32) -> f64 {
        f64::from(numerator) / f64::from(denominator)
    }

    #[inline]
    fn plus(self, a: f64, b: f64) -> f64 {
        a + b
    }

    #[inline]
    fn negative(self, number: f64) -> f64 {
        -number
    }

    fn reflection(self, r: u32) -> [f64; 2] {
        let cosine = f64::from(r).recip();
        [cosine, (1.0 - cosine * cosine).sqrt()]
    }

    #[inline]
    fn reflect(self, [cosine, sine]: [f64; 2], pairs: &[[u32; 2]], vector: &mut [f64]) {
        for [first, second] in pairs.iter().map(|pair| pair.map(|index| index as usize)) {
            let (x, y) = (vector[first], vector[second]);
            (vector[first], vector[second]) = (cosine * x + sine * y, sine * x - cosine * y);
        }
    }
}
