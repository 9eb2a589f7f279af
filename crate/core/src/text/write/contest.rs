//! A setup as a contest's input. Whether it fits is left to that contest's reader, which has the rules.

use super::styles::table;
use crate::{
    Error, Setup,
    text::{Format, contest, dominoes},
    tiles::{Board, Cell},
};

pub(super) fn write(setup: &Setup) -> Option<String> {
    let read = |text: &str, format| contest::read_as(text, format).ok();
    match setup {
        Setup::Dominoes(board) => {
            let text = format!("{}\n{}\n", board.size().cols(), dominoes::write(board).replace('/', "\n"));
            read(&text, Format::Xenia).map(|_| text)
        }
        Setup::Tiles(crate::tiles::Puzzle { board, .. }) if board.names().is_empty() => {
            let challenge = setup.clone().into_challenge().ok()?;
            let has_same_goal = |text: &String| {
                read(text, Format::GluedGrid)
                    .is_some_and(|read| read.into_challenge().as_ref() == Ok(&challenge))
            };
            let has_same_board = |text: &String| matches!(read(text, Format::ThoroughTesting), Some(Setup::Tiles(crate::tiles::Puzzle { board: read, .. })) if read == *board);
            Some(glued_grid(board))
                .filter(has_same_goal)
                .or_else(|| Some(thorough_testing(board)).filter(has_same_board))
        }
        Setup::Tiles(..) => None,
    }
}

pub(super) fn misfit() -> Error {
    Error::input(
        "This board fits no contest. Glued Grid needs the tiles 1, 2, 3…, one empty cell, no walls and the goal \
         rows; ThoroughTesting needs up to ten tiles 0, 1, 2… and no glue; Xenia and Dominoes needs three rows, \
         one hole and no laid domino.",
    )
}

fn number(cell: Cell) -> String {
    cell.label().map_or(0, |label| label.bits()).to_string()
}

fn glued_grid(board: &Board) -> String {
    let glue = table(board, ["", "", "\n"], &|cell| if cell.is_open() { "." } else { "#" }.into());
    let numbers = table(board, ["", " ", "\n"], &number);
    format!("{} {}\n{glue}{numbers}", board.size().rows(), board.size().cols())
}

fn thorough_testing(board: &Board) -> String {
    let rows = table(board, ["\"", "", "\", "], &|cell| match cell {
        Cell::Empty => ".".into(),
        Cell::Tile(_) => number(cell),
        Cell::Wall | Cell::Glued(_) => "X".into(),
    });
    let tiles = board.cells().iter().filter_map(|cell| cell.label()).count();
    format!(
        "{}\n{}\n{tiles}\n{{{}}}\n",
        board.size().rows(),
        board.size().cols(),
        rows.trim_end_matches([',', ' '])
    )
}
