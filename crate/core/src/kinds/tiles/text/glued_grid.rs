//! Glued Grid (NWERC 2024 G): `h w`, `h` rows of `.` and `#`, and `h` rows of numbers with 0 empty.

use std::mem::replace;

use super::exact::leading_number;
use crate::text::contest::{At, check_end, check_marks, ends_early, input_lines, side, words};
use crate::{
    Error, Result, fact,
    grid::Size,
    text::{
        escape::excerpt,
        source::{is_digits, is_space},
    },
    tiles::{Board, Cell, Goal, Label, TilePuzzle},
};

/// Whether a line of numbers follows the size, as it does not on a board of dominoes.
pub fn has_numbers(text: &str) -> bool {
    input_lines(text).skip(1).any(|(_, line)| line.starts_with(|mark: char| mark.is_ascii_digit()))
}

pub fn read(text: &str) -> Result<TilePuzzle> {
    let mut lines = input_lines(text);
    let mut sides = words(lines.next().map_or("", |(_, line)| line));
    let size = Size::new(side(sides.next(), "h")?, side(sides.next(), "w")?)?;
    if sides.next().is_some() {
        return Err(Error::Input(fact!(GluedGridFirstLine)));
    }
    let mut glue = Vec::new();
    for done in 0..size.rows() {
        let (line, row) = lines.next().ok_or_else(|| ends_early(done, size.rows(), "glue"))?;
        check_marks(row, size.cols(), ".#", At::Line(line))?;
        glue.extend_from_slice(row.as_bytes());
    }
    let (mut cells, mut numbers) = (Vec::with_capacity(size.cells()), Vec::new());
    let mut is_taken = vec![false; size.cells()];
    for done in 0..size.rows() {
        let (line, row) = lines.next().ok_or_else(|| ends_early(done, size.rows(), "numbers"))?;
        read_numbers(row, &mut numbers, size.cols() + 1);
        let glue = &glue[cells.len()..][..size.cols()];
        let mut take = |number: u32| is_taken.get_mut(number as usize).is_some_and(|it| !replace(it, true));
        let is_wrong = |(&number, &mark): (&u32, &u8)| !take(number) || number == 0 && mark == b'#';
        if let Some(col) = numbers.iter().zip(glue).position(is_wrong) {
            let (number, cell) = (numbers[col] as usize, col + 1);
            return Err(Error::Input(match number {
                0 if glue[col] == b'#' => fact!(GluedGridGluedZero { line, cell }),
                _ if number < size.cells() => fact!(GluedGridTwice { tile: number.to_string(), line, cell }),
                _ => {
                    let word = excerpt(words(row).nth(col).unwrap_or(row));
                    fact!(GluedGridBadNumber { line, cell, word, largest: size.cells() - 1 })
                }
            }));
        }
        if numbers.len() != size.cols() {
            let (count, wanted) = (words(row).count(), size.cols());
            return Err(Error::Input(fact!(GluedGridRowLength { line, count, wanted })));
        }
        cells.extend(numbers.iter().zip(glue).map(|(&number, &mark)| match (number, mark) {
            (0, _) => Cell::Empty,
            (_, b'#') => Cell::Glued(Label::new(number)),
            _ => Cell::Tile(Label::new(number)),
        }));
    }
    check_end(lines.next())?;
    let board = Board::new(size, cells, Vec::new());
    let goal = if glue.contains(&b'#') { goal(&board) } else { Goal::default() };
    Ok(TilePuzzle { board, goal })
}

/// Replaces `numbers` by the first words of a row, with `u32::MAX` for one that is no number.
#[inline(never)]
fn read_numbers(row: &str, numbers: &mut Vec<u32>, most: usize) {
    numbers.clear();
    let mut at = 0;
    while numbers.len() < most {
        let (number, digits) = leading_number(&row.as_bytes()[at..]);
        if digits > 0 && row.as_bytes().get(at + digits) == Some(&b' ') {
            numbers.push(number);
            at += digits + 1;
            continue;
        }
        let rest = row[at..].trim_start_matches(is_space);
        let Some(word) = words(rest).next() else { return };
        numbers.push(word.parse().ok().filter(|_| is_digits(word)).unwrap_or(u32::MAX));
        at = row.len() - rest.len() + word.len();
    }
}

/// The contest wants 1, 2, 3… with the empty cell last. `rows` is that only if every glued tile is at home.
pub fn goal(board: &Board) -> Goal {
    let home = |cell: usize| Label::new(cell as u32 + 1);
    let mut cells = board.cells().enumerate();
    if cells.all(|(index, cell)| cell.is_open() || cell == Cell::Glued(home(index))) {
        return Goal::default();
    }
    let tiles = (0..board.size().cells() - 1).map(|cell| Some(home(cell)));
    Goal::Drawn(board.rearranged(tiles.chain([None]).collect()).into_filling())
}
