//! The two kinds of number in which one matrix is written: residues for its determinant's digits, and
//! floating point for its size.

use crate::math::modular::Field;

/// The entries of a row vector that are not zero, each with its place. Entries in one place add up.
pub type SparseRow<Number> = Vec<(usize, Number)>;

pub trait Scalars: Copy {
    type Number: Copy;

    fn fraction(self, numerator: i32, denominator: u32) -> Self::Number;
    fn plus(self, a: Self::Number, b: Self::Number) -> Self::Number;
    fn times(self, a: Self::Number, b: Self::Number) -> Self::Number;

    /// Two factors of `product`. Reals give its square root twice, which keeps a matrix orthogonal. A residue
    /// may have no square root, so residues give 1 and `product`.
    fn split(self, product: Self::Number) -> [Self::Number; 2];
}

impl Scalars for Field {
    type Number = u32;

    fn fraction(self, numerator: i32, denominator: u32) -> u32 {
        self.mul(self.signed(numerator.into()), self.inverse(self.reduce(denominator.into())))
    }

    fn plus(self, a: u32, b: u32) -> u32 {
        self.add(a, b)
    }

    fn times(self, a: u32, b: u32) -> u32 {
        self.mul(a, b)
    }

    fn split(self, product: u32) -> [u32; 2] {
        [1, product]
    }
}

#[derive(Clone, Copy)]
pub struct Reals;

impl Scalars for Reals {
    type Number = f64;

    fn fraction(self, numerator: i32, denominator: u32) -> f64 {
        f64::from(numerator) / f64::from(denominator)
    }

    fn plus(self, a: f64, b: f64) -> f64 {
        a + b
    }

    fn times(self, a: f64, b: f64) -> f64 {
        a * b
    }

    fn split(self, product: f64) -> [f64; 2] {
        [product.sqrt(); 2]
    }
}
