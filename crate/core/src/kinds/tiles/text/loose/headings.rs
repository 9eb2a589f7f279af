//! The rows above a board, and the fields before its rows, that are none of its cells.

use super::{
    grid::{TELLING, TextGrid},
    marks::is_mark,
};
use crate::{
    kinds::tiles::text::tally::Fit,
    text::runs::{Field, Row},
};

/// `3`, `2 5`, `2x5`, `2 x 5`, or the `-1` that some courses write for the place of the goal's empty cell.
pub fn is_size(row: &Row) -> bool {
    match row.fields[..] {
        [one] => {
            one.number.is_some()
                || one.written == "-1"
                || one.written.split(['x', '×']).all(|side| side.parse::<u16>().is_ok())
        }
        [rows, cols] => rows.number.and(cols.number).is_some(),
        [rows, times, cols] => {
            rows.number.and(cols.number).is_some() && ["x", "X", "×"].contains(&times.written)
        }
        _ => false,
    }
}

/// Whether some fields could head rows or columns: they count up from 0 or 1 or down to it, or are not numbers.
pub fn are_headings(fields: &[Field]) -> bool {
    let mut numbers: Vec<_> =
        fields.iter().skip_while(|field| field.number.is_none()).map(|field| field.number).collect();
    if numbers.first() > numbers.last() {
        numbers.reverse();
    }
    let counts = |first: u32| (first..).zip(&numbers).all(|(count, &number)| number == Some(count));
    fields.len() - numbers.len() <= 1 && (counts(0) || counts(1))
        || numbers.is_empty() && !fields.iter().all(is_mark)
}

/// Whether a row that is as wide as the board below it may be left out of it.
pub fn may_head(row: &Row, grid: &TextGrid, fit: Fit) -> bool {
    let numbers: Vec<usize> = row.fields.iter().filter_map(|field| Some(field.number? as usize)).collect();
    let is_its_size = numbers == [grid.rows(), grid.cols] || numbers == [grid.cols, grid.rows()];
    let is_telling = grid.fields.len() >= 9
        || !grid.numbering.is_empty()
        || numbers.is_empty() && grid.fields.len() >= TELLING;
    is_size(row)
        && (row.fields.len() < grid.cols.min(2)
            || grid.is_list()
            || is_its_size
            || grid.cols > 2 && fit == Fit::Complete)
        || fit == Fit::Complete && is_telling && are_headings(&row.fields)
}
