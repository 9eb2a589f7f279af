//! What a reader is asked, and what it answers.

use crate::Setup;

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
#[cfg_attr(feature = "wire", derive(serde::Deserialize, tsify::Tsify))]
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
    /// The mark that stands for an empty cell.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub empty: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub setup: Setup,
    pub format: Format,
    /// What the text left open and how it was settled: "read 16 as the empty cell".
    pub assumptions: Vec<String>,
    /// Sentences about what is allowed but looks like a slip.
    pub warnings: Vec<String>,
}

impl Reading {
    pub(super) fn new(setup: Setup, format: Format) -> Self {
        Self { setup, format, assumptions: Vec::new(), warnings: Vec::new() }
    }
}
