//! Glued Grid (NWERC 2024 G): `h w`, `h` rows of `.` and `#`, and `h` rows of numbers with 0 empty.

use crate::text::contest::{check_end, check_marks, input_lines, next_row, side, words};
use crate::{
    Error, Result,
    error::counted,
    grid::Size,
    text::escape::excerpt,
    tiles::{Board, Cell, Goal, Label, Puzzle},
};

pub fn read(text: &str) -> Result<Puzzle> {
    let mut lines = input_lines(text);
    let mut sides = words(lines.next().map_or("", |(_, line)| line));
    let size = Size::new(side(sides.next(), "h")?, side(sides.next(), "w")?)?;
    if sides.next().is_some() {
        return Err(Error::input("its first line must hold only h and w"));
    }
    let mut glue = Vec::new();
    for done in 0..size.rows() {
        let (line, row) = next_row(lines.next(), done, size.rows(), ". and #")?;
        check_marks(row, size.cols(), ".#", &|| format!("line {line}"))?;
        glue.extend_from_slice(row.as_bytes());
    }
    let (mut cells, mut numbers) = (Vec::with_capacity(size.cells()), Vec::new());
    let mut is_taken = vec![false; size.cells()];
    for done in 0..size.rows() {
        let (line, row) = next_row(lines.next(), done, size.rows(), "numbers")?;
        read_numbers(row, line, size, &mut numbers)?;
        for (col, &number) in numbers.iter().enumerate() {
            let fault =
                |cause| Error::input(format!("the {number} at line {line}, cell {} {cause}", col + 1));
            if std::mem::replace(&mut is_taken[number as usize], true) {
                return Err(fault("appears twice"));
            }
            cells.push(match (glue[cells.len()], number) {
                (b'#', 0) => return Err(fault("is the empty cell, and cannot be glued")),
                (b'#', _) => Cell::Glued(Label::new(number)),
                (_, 0) => Cell::Empty,
                _ => Cell::Tile(Label::new(number)),
            });
        }
    }
    check_end(lines.next())?;
    let board = Board::new(size, cells, Vec::new());
    let goal = goal(&board);
    Ok(Puzzle { board, goal })
}

/// Fills `numbers` with one row's, each below the number of cells.
fn read_numbers(row: &str, line: usize, size: Size, numbers: &mut Vec<u32>) -> Result<()> {
    numbers.clear();
    let mut rest = row;
    while !rest.is_empty() && numbers.len() < size.cols() {
        let (mut number, mut digits) = (0, 0);
        while let Some(digit @ b'0'..=b'9') = rest.as_bytes().get(digits).filter(|_| number < size.cells()) {
            number = number * 10 + usize::from(digit - b'0');
            digits += 1;
        }
        let after = match rest.as_bytes()[digits..] {
            [b' ', b'0'..=b'9', ..] => &rest[digits + 1..],
            _ => rest[digits..].trim_start(),
        };
        if digits == 0 || number >= size.cells() || (!after.is_empty() && after.len() + digits == rest.len())
        {
            let (cell, word) = (numbers.len() + 1, excerpt(words(rest).next().unwrap_or(rest)));
            let last = size.cells() - 1;
            return Err(Error::input(format!(
                "line {line}, cell {cell} is {word}, not a number from 0 to {last}"
            )));
        }
        numbers.push(number as u32);
        rest = after;
    }
    if numbers.len() < size.cols() || !rest.is_empty() {
        let found = counted(words(row).count(), "number");
        return Err(Error::input(format!("line {line} has {found}, not {}", size.cols())));
    }
    Ok(())
}

/// The contest wants 1, 2, 3… with the empty cell last. `rows` is that only if every glued tile is at home.
pub fn goal(board: &Board) -> Goal {
    let home = |cell: usize| Label::new(cell as u32 + 1);
    let mut cells = board.cells().iter().enumerate();
    if cells.all(|(index, &cell)| cell.is_open() || cell == Cell::Glued(home(index))) {
        return Goal::default();
    }
    let tiles = (0..board.size().cells() - 1).map(|cell| Cell::Tile(home(cell)));
    Goal::Drawn(board.rearranged(tiles.chain([Cell::Empty]).collect()))
}
