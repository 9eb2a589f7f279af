//! How large a number is, as people read it.

use super::product::Product;

/// Digits of a number that is shown in full.
const SHOWN_DIGITS: usize = 60;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Magnitude {
    /// All the digits, if the number is whole and short.
    pub digits: Option<String>,
    /// How many digits it has before any decimal point.
    pub digit_count: usize,
    /// Its logarithm to base 10, or 0 if the number is zero.
    pub log10: f64,
}

impl From<&Product> for Magnitude {
    fn from(number: &Product) -> Self {
        Self {
            digits: number.whole_below(SHOWN_DIGITS).map(|whole| whole.to_string()),
            digit_count: number.digits(),
            log10: number.log10().max(0.0),
        }
    }
}
