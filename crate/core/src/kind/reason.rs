//! The short form of a verdict, which every kind gives.

/// Why a goal is out of reach, from the gravest cause down; or that it is not.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum ReasonKind {
    /// A piece or an empty cell cannot get to where the goal wants it.
    Confined,
    /// A ring has its tiles in another order.
    Order,
    /// A room is an odd number of swaps from the goal.
    Parity,
    Solvable,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct Reason {
    pub kind: ReasonKind,
    /// One sentence.
    pub text: String,
}
