//! What the cutter makes of some rows, and the settler makes a board of.

use std::ops::Range;

use crate::{Error, kinds::tiles::text::tally::Fit, text::runs::Field};

/// The fields of one board, before its shape and its empty cell are settled.
#[derive(Clone, Debug)]
pub struct TextGrid<'a> {
    pub fields: Vec<Field<'a>>,
    pub cols: usize,
    pub fit: Fit,
    pub lines: Range<usize>,
    /// The bytes that it covers. Boards side by side share them.
    pub place: Range<usize>,
    /// The numbers above or before it, which give its size or count the boards.
    pub sizes: Vec<Field<'a>>,
    /// Its number in a list, or the headings of its rows and columns.
    pub numbering: Vec<Field<'a>>,
    pub follows_arrow: bool,
    /// Why its fields make no rectangle.
    pub fault: Option<Error>,
}

impl TextGrid<'_> {
    pub fn rows(&self) -> usize {
        self.fields.len() / self.cols
    }

    pub fn is_list(&self) -> bool {
        self.rows() == 1 || self.cols == 1
    }

    pub fn numbers(&self) -> impl Iterator<Item = u32> {
        self.fields.iter().filter_map(|field| field.number)
    }
}

/// Fewer cells than this can be numbered by chance, so they are cut out of a stack only where something shows it.
pub const TELLING: usize = 6;
