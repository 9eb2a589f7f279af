//! A domino board, one character a cell.

use crate::{
    Error, Result,
    dominoes::{Board, Cell},
    grid::{Direction, Size},
};

const MARKS: [(char, Cell); 8] = [
    ('.', Cell::Free),
    ('X', Cell::Wall),
    ('#', Cell::Wall),
    ('O', Cell::Hole),
    ('<', Cell::Half(Direction::Right)),
    ('>', Cell::Half(Direction::Left)),
    ('^', Cell::Half(Direction::Down)),
    ('v', Cell::Half(Direction::Up)),
];

pub fn read(text: &str) -> Result<Board> {
    let rows: Vec<&str> = text.trim().split(['/', '\n']).collect();
    let size = Size::new(rows.len(), rows[0].len())?;
    let cell = |mark| MARKS.iter().find(|known| known.0 == mark).map(|known| known.1);
    let cells: Option<Vec<Cell>> = rows.iter().flat_map(|row| row.chars()).map(cell).collect();
    Board::new(
        size,
        cells.filter(|cells| cells.len() == size.cells()).ok_or(Error::input("Not a domino board."))?,
    )
}

pub fn write(board: &Board) -> String {
    let mark = |cell: &Cell| MARKS.iter().find(|known| known.1 == *cell).map(|known| known.0);
    let rows = board.cells().chunks(board.size().cols());
    rows.map(|row| row.iter().filter_map(mark).collect::<String>()).collect::<Vec<_>>().join("/")
}
