//! What a reader is asked, and what it answers.

use super::Notes;
use crate::{Result, Setup};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Format {
    ThoroughTesting,
    Xenia,
    GluedGrid,
    Dominoes,
    /// The exact form of a tile board.
    Board,
    /// A tile board as programs, spreadsheets and people write it.
    Loose,
    Link,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct ReadOptions {
    /// Without it, the first format that fits is used.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub format: Option<Format>,
    /// A board text, or `rows`, `blank-first` or `snail`. It replaces any goal in the text.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub goal: Option<String>,
    /// Lays the cells out in this many rows.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub rows: Option<usize>,
    /// Lays the cells out in this many columns.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub cols: Option<usize>,
    /// The mark that stands for an empty cell, or `""` for none.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub empty: Option<String>,
    /// Takes only this board of the text, counted from 1, and passes over all else.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub pick: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub setup: Setup,
    pub format: Format,
    pub notes: Notes,
}

/// A reading or a refusal, with its notes in either case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Preview {
    pub outcome: Result<(Setup, Format)>,
    pub notes: Notes,
}
