//! The exact form of a tile board: `1 2 3/4 # 5/#6 7 .`

use crate::{
    Error, Result,
    grid::Size,
    tiles::{Board, Cell, Names},
};

pub fn read(text: &str) -> Result<Board> {
    let rows: Vec<Vec<&str>> =
        text.trim().split(['/', '\n']).map(|row| row.split_whitespace().collect()).collect();
    let size = Size::new(rows.len(), rows[0].len())?;
    if let Some(row) = rows.iter().position(|row| row.len() != size.cols()) {
        return Err(Error::input(format!("Row {} is not as long as row 1.", row + 1)));
    }
    let mut names = Names::default();
    let cells = rows.iter().flatten().map(|&word| match word {
        "." => Cell::Empty,
        "#" => Cell::Wall,
        _ => match word.strip_prefix('#') {
            Some(label) => Cell::Glued(names.label(label)),
            None => Cell::Tile(names.label(word)),
        },
    });
    Ok(Board::new(size, cells.collect(), names.into_list()))
}

pub fn write(board: &Board) -> String {
    let word = |cell: &Cell| match *cell {
        Cell::Wall => "#".to_owned(),
        Cell::Empty => ".".to_owned(),
        Cell::Tile(label) => board.text(label).to_string(),
        Cell::Glued(label) => format!("#{}", board.text(label)),
    };
    let rows = board.cells().chunks(board.size().cols());
    rows.map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ")).collect::<Vec<_>>().join("/")
}
