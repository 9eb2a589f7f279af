//! The two kinds of number in which one matrix is written: residues for its determinant's digits, and
//! floating point for its size.

use crate::math::modular::Field;

pub trait Scalars: Copy {
    /// Its default is zero.
    type Number: Copy + Default;

    fn fraction(self, numerator: i32, denominator: u32) -> Self::Number;
    fn plus(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn times(self, a: Self::Number, b: Self::Number) -> Self::Number;

    /// Two numbers with this product, equal where there are square roots.
    fn split(self, product: Self::Number) -> [Self::Number; 2];
}

impl Scalars for Field {
    type Number = u32;

    fn fraction(self, numerator: i32, denominator: u32) -> u32 {
        self.mul(self.signed(numerator.into()), self.inverse(self.reduce(denominator.into())))
    }

    #[inline]
    fn plus(self, a: u32, b: u32) -> u32 {
        self.add(a, b)
    }

    #[inline]
    fn times(self, a: u32, b: u32) -> u32 {
        self.mul(a, b)
    }

    fn split(self, product: u32) -> [u32; 2] {
        [product, 1]
    }
}

#[derive(Clone, Copy)]
pub struct Reals;

impl Scalars for Reals {
    type Number = f64;

    fn fraction(self, numerator: i32, denominator: u32) -> f64 {
        f64::from(numerator) / f64::from(denominator)
    }

    #[inline]
    fn plus(self, a: f64, b: f64) -> f64 {
        a + b
    }

    #[inline]
    fn times(self, a: f64, b: f64) -> f64 {
        a * b
    }

    fn split(self, product: f64) -> [f64; 2] {
        [product.sqrt(); 2]
    }
}
