//! Real numbers at two precisions: `f64`, and a pair of them with twice the digits (Dekker's double length).

/// What elimination needs of a number. The default is zero.
pub trait Real: Copy + Default + From<f64> {
    fn rounded(self) -> f64;
    /// `self − a × b`
    fn less(self, a: Self, b: Self) -> Self;
    fn over(self, divisor: Self) -> Self;
}

/// `target[i] −= factor × source[i]`
pub fn subtract<R: Real>(target: &mut [R], factor: R, source: &[R]) {
    if factor.rounded() != 0.0 {
        target.iter_mut().zip(source).for_each(|(target, &source)| *target = target.less(factor, source));
    }
}

impl Real for f64 {
    fn rounded(self) -> f64 {
        self
    }

    #[inline]
    fn less(self, a: Self, b: Self) -> Self {
        self - a * b
    }

    fn over(self, divisor: Self) -> Self {
        self / divisor
    }
}

/// The sum of a float and its rounding error.
#[derive(Clone, Copy, Default)]
pub struct Double {
    high: f64,
    low: f64,
}

impl Double {
    #[inline]
    fn sum(a: f64, b: f64) -> Self {
        let high = a + b;
        let of_b = high - a;
        Self { high, low: (a - (high - of_b)) + (b - of_b) }
    }

    /// Halves of 26 bits multiply exactly. WebAssembly has no fused multiply-add to do this in one step.
    #[inline]
    fn product(a: f64, b: f64) -> Self {
        let halves = |number: f64| {
            let shifted = number * f64::from((1 << 27) + 1);
            let upper = shifted - (shifted - number);
            (upper, number - upper)
        };
        let (high, (a_upper, a_lower), (b_upper, b_lower)) = (a * b, halves(a), halves(b));
        Self {
            high,
            low: a_upper * b_upper - high + a_upper * b_lower + a_lower * b_upper + a_lower * b_lower,
        }
    }
}

impl From<f64> for Double {
    fn from(high: f64) -> Self {
        Self { high, low: 0.0 }
    }
}

impl Real for Double {
    fn rounded(self) -> f64 {
        self.high
    }

    #[inline]
    fn less(self, a: Self, b: Self) -> Self {
        let product = Self::product(a.high, b.high);
        let rest = Self::sum(self.high, -product.high);
        Self::sum(rest.high, rest.low + self.low - (product.low + a.high * b.low + a.low * b.high))
    }

    fn over(self, divisor: Self) -> Self {
        let first = self.high / divisor.high;
        Self::sum(first, self.less(first.into(), divisor).high / divisor.high)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_double_has_thirty_digits() {
        let [one, seven, large] = [1.0, 7.0, 1e20].map(Double::from);
        assert!(one.less(one.over(seven), seven).rounded().abs() < 1e-30);
        assert_eq!(large.less(seven, one).less(large, one).rounded(), -7.0);
    }
}
