//! Settles a board's rows and columns, or asks for them.

use super::{captions::Sides, grids::Grid};
use crate::{
    Error, Result,
    error::counted,
    grid::Size,
    grouped,
    text::{Notes, ReadOptions, tally::Fit},
};

/// What is known of a board's shape besides the way it was written.
#[derive(Clone, Copy)]
pub(super) struct Hints<'a> {
    pub options: &'a ReadOptions,
    /// What the captions say.
    pub stated: Sides,
    /// The size of the board whose goal this is.
    pub like: Option<Size>,
}

pub(super) fn shape(grid: &Grid, hints: Hints, notes: &mut Notes) -> Result<Size> {
    let (cells, options) = (grid.words.len(), hints.options);
    let settled = settle(grid, hints, notes).and_then(|(rows, cols)| Size::new(rows, cols));
    if hints.like.is_none() {
        notes.offer_shapes(cells, settled.as_ref().map_or(0, |size| size.rows()), options);
        if settled.is_err() && grid.rows() == 1 && grid.raggedness.is_none() {
            notes.offer_shape(1, cells, options);
        }
    }
    settled
}

fn settle(grid: &Grid, Hints { options, stated, like }: Hints, notes: &mut Notes) -> Result<(usize, usize)> {
    let cells = grid.words.len();
    let wanted = Sides { rows: options.rows, cols: options.cols };
    if wanted != Sides::default() {
        return wanted.fit(cells).ok_or_else(|| misfit(wanted, cells));
    }
    if let Some(error) = &grid.raggedness {
        return Err(error.clone());
    }
    let (rows, cols) = match (grid.rows(), grid.cols) {
        (2.., 2..) => (grid.rows(), grid.cols),
        _ if like.is_some_and(|size| size.cells() == cells) => {
            return Ok(like.map_or((1, cells), |size| (size.rows(), size.cols())));
        }
        written => {
            let (rows, cols) = of_list(grid, stated)?;
            if (rows, cols) != written {
                notes.assume(format!("laid {} cells out as {rows} × {cols}", grouped(cells)));
            }
            (rows, cols)
        }
    };
    match &grid.size_line {
        Some((numbers, line)) if !grid.agrees_with(rows, cols) => {
            let size = numbers.iter().map(usize::to_string).collect::<Vec<_>>().join(" × ");
            Err(Error::input(format!(
                "Line {line} gives the size as {size}, but the board below it is {rows} × {cols}."
            )))
        }
        Some((_, line)) => {
            notes.assume(format!("read line {line} as the size"));
            Ok((rows, cols))
        }
        None => Ok((rows, cols)),
    }
}

/// The shape of cells that were written in one row or one column.
fn of_list(grid: &Grid, stated: Sides) -> Result<(usize, usize)> {
    let (cells, side) = (grid.words.len(), grid.words.len().isqrt());
    let stated = match grid.size_line.as_ref().map(|(numbers, _)| &numbers[..]) {
        Some(&[.., rows, cols]) if rows.checked_mul(cols) == Some(cells) => Sides::new(rows, cols),
        _ => stated,
    };
    let is_numbers = 2 * grid.words.iter().filter(|word| word.number.is_some()).count() > cells;
    let has_mark = || super::empty::mark(&grid.words).is_some();
    let is_prime = (2..=side).all(|factor| !cells.is_multiple_of(factor));
    if stated != Sides::default() && (is_numbers || stated.fit(cells).is_some()) {
        stated.fit(cells).ok_or_else(|| misfit(stated, cells))
    } else if side * side == cells && (is_numbers || has_mark()) {
        Ok((side, side))
    } else if !is_numbers || cells < 4 || is_prime && grid.fit == Fit::Complete && cells < 8 {
        Ok((grid.rows(), grid.cols))
    } else {
        let [below, above] =
            [side, side + 1].map(|side| format!("{side} × {side} takes {}", grouped(side * side)));
        Err(Error::input(format!(
            "The list on line {} has {} cells, which make no square: {below} and {above}. Fix it, put a / \
             between its rows, or choose its shape.",
            grid.line,
            grouped(cells)
        )))
    }
}

fn misfit(sides: Sides, cells: usize) -> Error {
    let parts = [sides.rows.map(|rows| counted(rows, "row")), sides.cols.map(|cols| counted(cols, "column"))];
    let shape = parts.into_iter().flatten().collect::<Vec<_>>().join(" and ");
    Error::input(format!("The text has {}, which cannot be laid out in {shape}.", counted(cells, "cell")))
}
