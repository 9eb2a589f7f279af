//! Chooses the reader for a text.

use super::{
    Format, ReadOptions, Reading,
    board::{self, Scanner},
    contest, dominoes, goal, link,
    source::check_bytes,
};
use crate::{Error, Result, Setup, tiles::Goal};

/// Reads a board, and its goal, in any format.
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    check_bytes(text.len() as u64)?;
    let format = options.format.or_else(|| contest::recognise(text)).unwrap_or_else(|| {
        if link::resembles(text) {
            Format::Link
        } else if dominoes::has_only_marks(text) && dominoes::has_hole_or_domino(text) {
            Format::Dominoes
        } else {
            Format::Board
        }
    });
    let mut setup = match format {
        Format::Dominoes if contest::recognise(text) == Some(Format::Xenia) => {
            contest::read_as(text, Format::Xenia)?
        }
        Format::Dominoes => Setup::Dominoes(dominoes::read(text)?),
        Format::Link => link::read(text)?.setup.ok_or_else(|| Error::input("This link holds no board."))?,
        Format::Board | Format::Loose => {
            let scanned = board::scan(Scanner::new(text, b' '))?;
            let _ = scanned.has_dot;
            let goal = scanned.goal.map(|text| goal::read(text, &scanned.board, &board::read));
            Setup::Tiles(scanned.board, goal.unwrap_or(Ok(Goal::default()))?)
        }
        _ => contest::read_as(text, format)?,
    };
    if let Setup::Tiles(board, goal) = &mut setup {
        if let Some(text) = &options.goal {
            *goal = goal::read(text, board, &board::read)?;
        }
        goal.check(board)?;
    }
    Ok(Reading::new(setup, format))
}
