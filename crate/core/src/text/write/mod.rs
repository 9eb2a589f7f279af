//! Writes a setup for other programs. A label stays text in each style, and each reads back as what it was.

mod contest;
mod styles;

pub(super) use styles::LATEX_ESCAPES;

use super::{ReadOptions, dominoes, read, source::check_bytes};
use crate::{
    Error, Result, Setup,
    tiles::{Board, Cell, Goal, LabelText},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum Style {
    /// The exact form in aligned columns, safe to print in a terminal.
    Text,
    Python,
    Latex,
    Csv,
    /// The input of whichever contest the board fits.
    Contest,
}

impl Style {
    pub const ALL: [Self; 5] = [Self::Text, Self::Python, Self::Latex, Self::Csv, Self::Contest];

    /// Whether [`write`] can put this setup in this style.
    pub fn fits(self, setup: &Setup) -> bool {
        match self {
            Self::Text | Self::Python => true,
            Self::Latex | Self::Csv => matches!(setup, Setup::Tiles(..)),
            Self::Contest => contest::write(setup).is_some(),
        }
    }
}

/// Writes the board, and after it the goal unless that is the default.
///
/// ```
/// use slidelab_core::text::{ReadOptions, Style, read, write};
/// let setup = read("1 2/3 .", &ReadOptions::default())?.setup;
/// assert_eq!(write(&setup, Style::Csv)?, "1,2\n3,0\n");
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn write(setup: &Setup, style: Style) -> Result<String> {
    let (board, goal) = match (setup, style) {
        (_, Style::Contest) => return contest::write(setup).ok_or_else(contest::misfit),
        (Setup::Dominoes(board), Style::Text) => return Ok(dominoes::write(board).replace('/', "\n") + "\n"),
        (Setup::Dominoes(board), Style::Python) => {
            let rows = dominoes::write(board).replace('/', "\",\n    \"");
            return Ok(format!("board = [\n    \"{rows}\",\n]\n"));
        }
        (Setup::Dominoes(_), _) => {
            return Err(Error::input("A domino board can be written as text or Python, but not as a table."));
        }
        (Setup::Tiles(crate::tiles::Puzzle { board, goal }), _) => (board, goal),
    };
    check_length(board)?;
    let drawn = match goal {
        Goal::Named(_) if *goal == Goal::default() => None,
        Goal::Named(name) => Some(name.lay_over(board)),
        Goal::Drawn(goal) => Some(goal.clone()),
    };
    let (table, [before, between, after]): (fn(&Board) -> String, _) = match style {
        Style::Python => (styles::python, ["board = ", "goal = ", ""]),
        Style::Latex => (styles::latex, ["\\[\n", "\\rightarrow\n", "\\]\n"]),
        Style::Csv => (styles::csv, ["", "\nGoal:\n", ""]),
        _ => (styles::aligned, ["", "->\n", ""]),
    };
    let second = drawn.as_ref().map_or_else(String::new, |goal| between.to_owned() + &table(goal));
    let text = [before, &table(board), &second, after].concat();
    let meant = Setup::tiles(board.clone(), drawn.map_or_else(Goal::default, Goal::Drawn));
    if style == Style::Text
        || read(&text, &ReadOptions::default()).is_ok_and(|reading| reading.setup == meant)
    {
        return Ok(text);
    }
    Ok(caption(board, style) + &text)
}

/// Settles what a reader would guess wrongly: that a row is a square's list, or the highest tile is no tile.
fn caption(board: &Board, style: Style) -> String {
    let (rows, cols) = (board.size().rows(), board.size().cols());
    let remark = if board.cells().contains(&Cell::Empty) { "" } else { " with no empty cell" };
    let sign = match style {
        Style::Python => "# ",
        Style::Latex => "% ",
        _ => "",
    };
    format!("{sign}Board of {rows} x {cols}{remark}:\n")
}

/// A long name on many twins takes little memory until it is written out.
fn check_length(board: &Board) -> Result<()> {
    let length = |label| if let LabelText::Name(name) = board.text(label) { name.len() as u64 } else { 0 };
    check_bytes(board.cells().iter().filter_map(|cell| cell.label()).map(length).sum())
}
