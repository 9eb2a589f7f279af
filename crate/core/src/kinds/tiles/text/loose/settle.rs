//! From a grid to a board: settles its shape and its empty cell, or asks for them.

use super::{grids::Grid, marks, sizes};
use crate::{
    Error, Result,
    error::counted,
    grid::Size,
    grouped,
    kinds::tiles::{
        Board, Puzzle,
        text::{
            remarks::{other_marks, other_shapes, shape, shown},
            tally::Fit,
        },
    },
    text::{Choice, Notes, ReadOptions, escape::excerpt, source::line_start, table::Field, tokens::number},
};

/// What is known of the boards of a text, besides the way in which each was written.
pub struct Settler<'a> {
    pub text: &'a str,
    pub options: &'a ReadOptions,
    /// The rows and columns that the captions give.
    pub stated: [Option<usize>; 2],
    /// The size of the board whose goal this text is.
    pub like: Option<Size>,
    pub boards: usize,
}

impl Settler<'_> {
    /// `first` is the text's first grid, whose size line may serve all. A goal is laid out like its `start`.
    pub fn board(&self, grid: &Grid, first: &Grid, start: Option<Size>, notes: &mut Notes) -> Result<Board> {
        let (like, line) = (start.or(self.like), grid.lines.start);
        let before = &self.text[..grid.place.start];
        let written = &self.text[grid.place.clone()];
        let is_cycles = before.ends_with('(')
            && !before.trim_end_matches([' ', '\n']).ends_with("((")
            && grid.lines.len() == 1;
        if is_cycles
            && written.contains(')')
            && !written.contains("),")
            && !grid.numbers().any(|number| number == 0)
            && !self.options.is_guided()
            && self.options.format.is_none()
            && written
                .split(')')
                .all(|cycle| cycle.split([' ', ',']).filter(|word| !word.is_empty()).count() > 1)
        {
            return Err(Error::input(format!(
                "Line {line} looks like cycles, not rows. Write the board that they give, with a / between its rows."
            )));
        }
        let (rows, cols) = self.shape(grid, first, like, notes)?;
        let size = Size::new(rows, cols)?;
        if !grid.numbering.is_empty() {
            notes.assume(if grid.is_list() {
                "passed over the number before the list"
            } else {
                "passed over the headings"
            });
        }
        if grid.fields.iter().any(|field| field.number > Some(9) && field.written.len() == 1) {
            notes.assume("read A, B, C… as 10, 11, 12…");
        }
        let mark = self.empty_mark(grid, like.is_some(), notes)?;
        let board = marks::board(&grid.fields, size, mark);
        let is_doubtful = grid.fit == Fit::Unnumbered
            && like.is_none()
            && !self.options.is_guided()
            && sizes::declared(self.text).is_none();
        if is_doubtful
            && board.empty_cells().next().is_none()
            && (grid.is_list() || self.boards > 1 || before.contains(char::is_alphabetic))
        {
            return Err(Error::input(format!(
                "The cells at line {line} have no empty cell and are not numbered 1, 2, 3… If they are a board, mark its empty cell with a dot."
            )));
        }
        if is_doubtful
            && board.names().is_empty()
            && grid.numbers().any(|number| number as usize > size.cells())
        {
            notes
                .warnings
                .push("The tiles are not numbered 1, 2, 3… Check that this is the board you meant.".into());
        }
        let is_by_rows = || {
            self.text[grid.place.end..]
                .split(')')
                .nth(1)
                .is_some_and(|rest| rest.replace(' ', "").contains("byrow=T"))
        };
        if !["matrix(c(", "array(c("].iter().any(|call| before.trim_end().ends_with(call)) || is_by_rows() {
            return Ok(board);
        }
        notes.assume("filled the board column by column, as R does");
        let places = (0..size.cells()).map(|cell| size.row_col(cell));
        Ok(board.rearranged(places.map(|(row, col)| board[col * rows + row]).collect()))
    }

    fn shape(
        &self,
        grid: &Grid,
        first: &Grid,
        like: Option<Size>,
        notes: &mut Notes,
    ) -> Result<(usize, usize)> {
        let (cells, line, written) = (grid.fields.len(), grid.lines.start, (grid.rows(), grid.cols));
        let wanted = [self.options.rows, self.options.cols];
        if wanted != [None; 2] {
            return laid_out(cells, wanted);
        }
        if let Some(fault) = &grid.fault {
            return Err(fault.clone());
        }
        let sizes = |grid: &Grid| -> Vec<usize> {
            let sides = grid.sizes.iter().flat_map(|field| field.bare().split(['x', 'X', '×']));
            sides.filter_map(|side| Some(number(side)? as usize)).collect()
        };
        let own = sizes(grid);
        let given = match sizes(if own.is_empty() { first } else { grid })[..] {
            [.., rows, cols] if rows.checked_mul(cols) == Some(cells) => [Some(rows), Some(cols)],
            _ => self.stated,
        };
        let (side, is_numbers) = (cells.isqrt(), 2 * grid.numbers().count() > cells);
        let is_prime = (2..=side).all(|factor| !cells.is_multiple_of(factor));
        // One list, broken over lines, shows no rows of its own.
        let inside = &self.text[grid.place.clone()];
        let is_wrapped = inside.contains('\n')
            && self.text[..grid.place.start].trim_end().ends_with(['[', '(', '{'])
            && !inside.contains([']', ')', '}', ';']);
        let is_reshaped = line_start(&self.text[grid.place.end..]).contains("reshape");
        let (rows, cols) = match like {
            _ if !grid.is_list()
                && !is_reshaped
                && !(is_wrapped && (side * side == cells || laid_out(cells, given).is_ok())) =>
            {
                written
            }
            Some(like) if like.cells() == cells => (like.rows(), like.cols()),
            _ if given != [None; 2] && (laid_out(cells, given).is_ok() || is_numbers && self.boards == 1) => {
                laid_out(cells, given)?
            }
            _ if !grid.is_list() && written != (side, side) => {
                return Err(Error::input(format!(
                    "The list at line {line} could be {} × {} or {side} × {side}. Choose its shape.",
                    written.0, written.1
                )));
            }
            _ if side * side == cells && (is_numbers || marks::empty_mark(&grid.fields).is_some()) => {
                (side, side)
            }
            _ if self.boards == 1
                && (!is_numbers || cells < 4 || is_prime && grid.fit == Fit::Complete && cells < 8) =>
            {
                let is_column = ['\n', ']'].iter().any(|&end| inside.matches(end).count() + 1 >= cells);
                if is_column { (cells, 1) } else { written }
            }
            _ => {
                let [below, above] =
                    [side, side + 1].map(|side| format!("{side} × {side} takes {}", grouped(side * side)));
                return Err(Error::input(format!(
                    "The list on line {line} has {}, which make no square: {below} and {above}. Fix it, put a / between its rows, or choose its shape.",
                    counted(cells, "cell")
                )));
            }
        };
        if (rows, cols) != written && like.is_none() {
            notes.assume(format!("laid {} cells out as {rows} × {cols}", grouped(cells)));
        }
        let agrees = |numbers: &[usize]| match *numbers {
            [] => true,
            [side] => [rows, cols] == [side; 2] || side == cells || side + 1 == cells,
            [a, b] => [a, b] == [rows, cols] || [a, b] == [cols, rows] || a == cells || a + 1 == cells,
            _ => false,
        };
        let is_count = |count: &usize| *count == self.boards || 2 * count == self.boards;
        if !(agrees(&own) || own.first().is_some_and(is_count) && agrees(&own[1..])) {
            let size = own.iter().map(usize::to_string).collect::<Vec<_>>().join(" × ");
            return Err(Error::input(format!(
                "Line {line} gives the size as {size}, but the board below it is {rows} × {cols}."
            )));
        }
        notes.assumptions.extend((!own.is_empty()).then(|| format!("read line {line} as the size")));
        Ok((rows, cols))
    }

    fn empty_mark<'a>(
        &'a self,
        grid: &Grid<'a>,
        is_goal: bool,
        notes: &mut Notes,
    ) -> Result<Option<Field<'a>>> {
        let is_full = line_start(self.text).ends_with("with no empty cell:");
        let wanted = self.options.empty.as_deref().or(is_full.then_some(""));
        let mark = match wanted.map(|written| Field { written, number: number(written) }) {
            Some(mark) if mark.is_blank() => None,
            Some(mark) if grid.fields.iter().any(|&field| marks::is_same(field, mark)) => Some(mark),
            Some(mark) if !is_goal => {
                return Err(Error::input(format!(
                    "No cell is {}, so that cannot be the empty one.",
                    excerpt(mark.written)
                )));
            }
            _ => marks::empty_mark(&grid.fields),
        };
        if let Some(mark) = mark.filter(|mark| mark.bare() != ".") {
            let name = if mark.is_blank() { "the gap".into() } else { shown(mark.bare()) };
            notes.assume(format!("read {name} as the empty cell"));
            if wanted.is_none() && marks::rivals_zero(mark, &grid.fields) {
                if mark.is_blank() && !is_goal && sizes::declared(self.text).is_none() {
                    return Err(Error::input(
                        "Both 0 and the gap could be the empty cell. Mark each empty cell with a dot, or choose.",
                    ));
                }
                notes
                    .warnings
                    .push(format!("Both 0 and {name} could be the empty cell. 0 was read as a tile."));
            }
        }
        Ok(mark)
    }

    /// The other shapes and empty cells that a grid could have, given what it was `read` as.
    pub fn choices(&self, grid: &Grid, read: Option<&Puzzle>) -> Vec<Choice> {
        let (cells, options) = (grid.fields.len(), self.options);
        let mut choices = other_shapes(cells, read.map_or(0, |read| read.board.size().rows()), options);
        match read {
            Some(read) => {
                choices.extend(other_marks(&read.board, grid.numbers().any(|number| number == 0), options))
            }
            None if grid.fault.is_none()
                && !grid.is_list()
                && grid.fields.iter().any(|field| field.is_blank()) =>
            {
                let empty = |(label, mark): (&str, &str)| {
                    Choice::new(label, ReadOptions { empty: Some(mark.into()), ..options.clone() })
                };
                choices = [("0 is a tile", ""), ("0 is empty too", "0")].map(empty).into();
            }
            None if grid.fault.is_none() => choices.extend(grid.is_list().then(|| shape(1, cells, options))),
            // The tiles are all there, and copying lost the gap.
            None if grid.fit == Fit::Complete && !grid.fields.iter().any(marks::is_mark) => {
                let gap = |col| {
                    Choice::new(
                        format!("Gap in column {col}"),
                        ReadOptions { gap: Some(col), ..options.clone() },
                    )
                };
                choices = (1..=((cells + 1) / grid.lines.len()).min(8)).map(gap).collect();
            }
            None => {}
        }
        choices
    }
}

/// The rows and columns of so many cells, given one or both.
fn laid_out(cells: usize, [rows, cols]: [Option<usize>; 2]) -> Result<(usize, usize)> {
    let other = |side: Option<usize>| cells.checked_div(side?);
    let sides = rows.or(other(cols)).zip(cols.or(other(rows)));
    sides.filter(|(rows, cols)| rows.checked_mul(*cols) == Some(cells)).ok_or_else(|| {
        let parts = [rows.map(|rows| counted(rows, "row")), cols.map(|cols| counted(cols, "column"))];
        let shape = parts.into_iter().flatten().collect::<Vec<_>>().join(" and ");
        Error::input(format!("The text has {}, which cannot be laid out in {shape}.", counted(cells, "cell")))
    })
}
