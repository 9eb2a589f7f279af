//! What a reader has to say beside the board: what it assumed, what looks wrong, and how else to read the text.

use super::{ReadOptions, escape::excerpt, tally::Tally};
use crate::tiles::{Board, Cell};

/// Another way to read the same text.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Alternative {
    /// For a button: "2 × 8", "16 is the empty cell".
    pub label: String,
    /// The options that read it so.
    pub options: ReadOptions,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// What the text left open and how it was settled: "read 16 as the empty cell".
    pub assumptions: Vec<String>,
    /// Sentences about what is allowed but looks like a slip.
    pub warnings: Vec<String>,
    /// Other readings or, after a refusal, the answers to its question.
    pub alternatives: Vec<Alternative>,
}

/// So many other shapes are offered, the squarest first.
const SHAPES: usize = 4;

impl Notes {
    pub(super) fn assume(&mut self, assumption: impl Into<String>) {
        let assumption = assumption.into();
        if !self.assumptions.contains(&assumption) {
            self.assumptions.push(assumption);
        }
    }

    pub(super) fn offer(&mut self, label: impl Into<String>, options: ReadOptions) {
        self.alternatives.push(Alternative { label: label.into(), options });
    }

    pub(super) fn offer_shape(&mut self, rows: usize, cols: usize, options: &ReadOptions) {
        self.offer(
            format!("{rows} × {cols}"),
            ReadOptions { rows: Some(rows), cols: Some(cols), ..options.clone() },
        );
    }

    /// Every rectangle of so many cells, but for the one with `rows_now` rows.
    pub(super) fn offer_shapes(&mut self, cells: usize, rows_now: usize, options: &ReadOptions) {
        let sides = (2..=cells.isqrt()).rev().filter(|&side| cells.is_multiple_of(side));
        let rows = sides.flat_map(|side| [Some(side), Some(cells / side).filter(|&other| other != side)]);
        for rows in rows.flatten().filter(|&rows| rows != rows_now).take(SHAPES) {
            self.offer_shape(rows, cells / rows, options);
        }
    }

    /// Whatever else on a board could have been meant as its empty cell. Where the text has a 0, the
    /// tiles may count from that, and the highest number be the empty cell.
    pub(super) fn offer_empty_marks(&mut self, board: &Board, has_zero: bool, options: &ReadOptions) {
        let numbers = || board.cells().iter().filter_map(|cell| cell.label()?.number());
        let ends = [
            numbers().min().filter(|&least| least == 0),
            numbers().max().filter(|&most| most > 0 && has_zero),
        ];
        let mut marks: Vec<String> = ends.into_iter().flatten().map(|number| number.to_string()).collect();
        if board.names().len() <= 2 {
            marks.extend_from_slice(board.names());
        }
        if board.cells().iter().filter(|&&cell| cell == Cell::Wall).count() == 1 {
            marks.push("#".into());
        }
        for mark in marks {
            self.offer(
                format!("{} is empty", shown(&mark)),
                ReadOptions { empty: Some(mark), ..options.clone() },
            );
        }
    }

    /// Points out a number that is missing or doubled in a set that is otherwise complete.
    pub(super) fn warn_of_slips(&mut self, board: &Board) {
        let tally = Tally::of_board(board);
        // Beside walls or a second empty cell, a gap in the numbers is usual.
        let is_plain = tally.tiles() + 1 == board.size().cells();
        self.warnings.extend(tally.slip(is_plain));
    }
}

/// A mark as a sentence shows it.
pub(super) fn shown(mark: &str) -> String {
    if mark.parse::<i32>().is_ok() { mark.into() } else { excerpt(mark) }
}
