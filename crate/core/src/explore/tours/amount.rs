//! A huge number, known in up to three ways.

use dashu_int::UBig;

use crate::math::modular::Field;

#[derive(Clone, Debug, PartialEq)]
pub struct Amount {
    /// Modulo 1,000,000,007.
    pub residue: u32,
    pub log10: Option<f64>,
    pub exact: Option<UBig>,
}

const FIELD: Field = Field::CONTEST;

impl Amount {
    /// The product of bases, each to its exponent.
    pub(super) fn of_powers(powers: &[(u32, u64)], is_exact: bool) -> Self {
        let power = |&(base, exponent): &(u32, u64)| UBig::from(base).pow(exponent as usize);
        Self {
            residue: powers
                .iter()
                .fold(1, |product, &(base, exponent)| FIELD.mul(product, FIELD.pow(base, exponent))),
            log10: Some(log10_of_powers(powers)),
            exact: is_exact.then(|| powers.iter().map(power).product()),
        }
    }

    pub(super) fn times(&self, other: &Self) -> Self {
        Self {
            residue: FIELD.mul(self.residue, other.residue),
            log10: self.log10.zip(other.log10).map(|(a, b)| a + b),
            exact: self.exact.as_ref().zip(other.exact.as_ref()).map(|(a, b)| a * b),
        }
    }
}

pub(super) fn log10_of_powers(powers: &[(u32, u64)]) -> f64 {
    powers.iter().fold(0.0, |sum, &(base, exponent)| sum + f64::from(base).log10() * exponent as f64)
}
