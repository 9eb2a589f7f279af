//! The short form of a verdict, which every kind gives.

use crate::Fact;

/// Why a goal is out of reach, from the gravest cause down; or that it is not, or that there is none.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "camelCase"))]
#[cfg_attr(feature = "wire", derive(tsify::Tsify))]
pub enum ReasonKind {
    /// A piece or an empty cell cannot get to where the goal wants it.
    Confined,
    /// A ring, or Wilson's tricky six, has its tiles in an order that slides cannot make into the goal's.
    Order,
    /// A room is an odd number of swaps from the goal.
    Parity,
    /// Nothing is in the way.
    Solvable,
    /// Blocks that have no goal, and so no verdict.
    NoGoal,
}

impl ReasonKind {
    /// Whether the puzzle can be finished; nothing where there is no verdict.
    pub fn solvable(self) -> Option<bool> {
        (self != Self::NoGoal).then_some(self == Self::Solvable)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Reason {
    pub kind: ReasonKind,
    /// One sentence.
    #[cfg_attr(
        feature = "wire",
        serde(flatten, serialize_with = "Fact::serialize_stated"),
        tsify(type = "Stated")
    )]
    pub text: Fact,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GoalNote {
    /// One or two sentences. A drawn goal needs none.
    pub text: Option<Fact>,
    /// The named goals within reach, if the sentences needed them.
    pub reachable: Option<Vec<&'static str>>,
}
