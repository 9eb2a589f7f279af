use std::fmt;

use dashu_int::UBig;

use crate::{Fact, Move, ReasonKind, fact};

/// Whether a puzzle can be finished, and why. It prints as a few sentences.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
pub struct Verdict {
    pub(super) kind: ReasonKind,
    #[cfg_attr(feature = "serde", serde(serialize_with = "Fact::serialize_stated"))]
    pub(super) reason: Fact,
}

impl Verdict {
    /// Whether slides can reach the goal or, among dominoes, whether the free cells can be covered.
    pub fn is_solvable(&self) -> bool {
        self.kind == ReasonKind::Solvable
    }

    /// The gravest cause, or that there is none.
    pub fn kind(&self) -> ReasonKind {
        self.kind
    }

    /// The reason in full.
    pub fn reason(&self) -> &Fact {
        &self.reason
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        fact!(Verdict { solvable: self.is_solvable(), reason: &self.reason }).fmt(out)
    }
}

/// Moves that reach the goal. It prints as their letters, such as `UL2`, which give each piece's direction.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
pub struct Solution {
    pub(super) notation: String,
    pub(super) length: usize,
    pub(super) lower_bound: usize,
    pub(super) steps: Vec<Move>,
}

impl Solution {
    /// The number of moves, in the puzzle's metric.
    pub fn length(&self) -> usize {
        self.length
    }

    /// It is proven that no solution is shorter than this.
    pub fn lower_bound(&self) -> usize {
        self.lower_bound
    }

    /// Whether this one is proven shortest.
    pub fn is_shortest(&self) -> bool {
        self.lower_bound == self.length
    }

    /// Every single step, whatever the metric.
    pub fn steps(&self) -> &[Move] {
        &self.steps
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.notation.fmt(out)
    }
}

/// An exact whole number of any size. It prints, and is serialised, as its decimal digits.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Count(pub(super) UBig);

impl Count {
    /// The number, if it fits.
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }
}

impl PartialEq<u64> for Count {
    fn eq(&self, number: &u64) -> bool {
        self.0 == UBig::from(*number)
    }
}

impl fmt::Display for Count {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Count {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// The ways to cover a board's free cells with dominoes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Tilings {
    /// All of them.
    pub all: Count,
    /// Those in which some domino can slide into a hole.
    pub movable: Count,
    /// The others.
    pub frozen: Count,
}
