//! Xenia and Dominoes (Codeforces 342D): `n`, then three rows of `.`, `X` and one `O`.

use super::cell_of;
use crate::text::contest::{At, check_end, check_marks, ends_early, input_lines, side};
use crate::{Error, Result, dominoes::Board, fact, grid::Size};

const ROWS: usize = 3;

pub fn read(text: &str) -> Result<Board> {
    let mut lines = input_lines(text);
    let size = Size::new(ROWS, side(lines.next().map(|(_, line)| line), "n")?)?;
    let mut cells = Vec::new();
    for done in 0..ROWS {
        let (line, row) = lines.next().ok_or_else(|| ends_early(done, ROWS, "cells"))?;
        check_marks(row, size.cols(), ".XO", At::Line(line))?;
        cells.extend(row.chars().filter_map(cell_of));
    }
    check_end(lines.next())?;
    let board = Board::new(size, cells)?;
    let holes: Vec<usize> = board.holes().take(2).collect();
    match holes[..] {
        [_] => Ok(board),
        [_, second] => Err(Error::Input(fact!(XeniaSecondHole { place: size.place(second) }))),
        _ => Err(Error::Input(fact!(XeniaWithoutHole))),
    }
}
