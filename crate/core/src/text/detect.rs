//! Chooses the reader for a text. `docs/formats.md` gives the order.

use super::{
    Format, Notes, Preview, ReadOptions, Reading,
    board::{self, Scanner},
    choice, contest, dominoes, goal, link, loose,
    source::{check_bytes, trim},
};
use crate::{
    Error, Result, Setup,
    grid::Size,
    tiles::{Board, Cell, Goal},
};

/// Reads a board, and its goal, in any format.
///
/// ```
/// use slidelab_core::text::{ReadOptions, board, read};
/// let reading = read("start = [3, 1, 4, 2]", &ReadOptions::default())?;
/// assert_eq!(reading.notes.assumptions, ["laid 4 cells out as 2 × 2", "read 4 as the empty cell", "goal: rows"]);
/// assert_eq!(board::write(&reading.setup.into_tiles()?.0), "3 1/. 2");
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn read(text: &str, options: &ReadOptions) -> Result<Reading> {
    let Preview { outcome, notes } = preview(text, options);
    outcome.map(|(setup, format)| Reading { setup, format, notes })
}

/// Like [`read`], but a refusal comes with the options that would answer its question.
pub fn preview(text: &str, options: &ReadOptions) -> Preview {
    let mut notes = Notes::default();
    let outcome = read_with_goal(text, options, &mut notes);
    Preview { outcome, notes }
}

fn read_with_goal(text: &str, options: &ReadOptions, notes: &mut Notes) -> Result<(Setup, Format)> {
    check_bytes(text.len() as u64)?;
    let (mut setup, format) = read_setup(text, options, None, notes)?;
    let Setup::Tiles(crate::tiles::Puzzle { board, goal }) = &mut setup else { return Ok((setup, format)) };
    if let Some(text) = &options.goal {
        check_bytes(text.len() as u64)?;
        *goal = read_goal(text, board, options)?;
    }
    goal.check(board)?;
    if options.format == Some(Format::Board) || !matches!(format, Format::Board | Format::Loose) {
        return Ok((setup, format));
    }
    if !notes.assumptions.is_empty() && *goal == Goal::default() && options.goal.is_none() {
        notes.assume("goal: rows");
    }
    notes.warn_of_slips(board);
    if !board.cells().contains(&Cell::Empty) {
        notes.warnings.push("The board has no empty cell, so nothing can move.".into());
    }
    Ok((setup, format))
}

/// A goal is read like any board, but for a list, which takes the board's shape.
fn read_goal(text: &str, board: &Board, options: &ReadOptions) -> Result<Goal> {
    let format = options.format.filter(|&format| format == Format::Board);
    let options = ReadOptions { format, empty: options.empty.clone(), ..ReadOptions::default() };
    goal::read(text, board, &|text| {
        let exact = board::read(text).ok().filter(|goal| Goal::Drawn(goal.clone()).check(board).is_ok());
        if let Some(goal) = exact {
            return Ok(goal);
        }
        let (setup, _) = read_setup(text, &options, Some(board.size()), &mut Notes::default())?;
        match setup.into_tiles()? {
            (goal, Goal::Named(_)) => Ok(goal),
            _ => Err(Error::input("It holds two boards.")),
        }
    })
}

fn read_setup(
    text: &str,
    options: &ReadOptions,
    like: Option<Size>,
    notes: &mut Notes,
) -> Result<(Setup, Format)> {
    let is_guided = options.rows.is_some() || options.cols.is_some() || options.empty.is_some();
    let format = options.format.or_else(|| contest::recognise(text)).or_else(|| {
        let is_dominoes = || dominoes::has_only_marks(text) && dominoes::has_hole_or_domino(text);
        link::resembles(text).then_some(Format::Link).or_else(|| is_dominoes().then_some(Format::Dominoes))
    });
    let setup = match format {
        None if !is_guided => return choice::exact_or_loose(text, options, like, notes),
        None | Some(Format::Loose) => return Ok(with_format(loose::read(text, options, like, notes)?.0)),
        Some(_) if is_guided => {
            return Err(Error::input("The options rows, cols and empty apply only to the format loose."));
        }
        Some(Format::Board) => exact(board::scan(Scanner::new(text, b' '))?, options, like)?,
        Some(Format::Dominoes) if contest::recognise(text) == Some(Format::Xenia) => {
            contest::read_as(text, Format::Xenia)?
        }
        Some(Format::Dominoes) => Setup::Dominoes(dominoes::read(text)?),
        Some(Format::Link) => {
            link::read(text)?.setup.ok_or_else(|| Error::input("This link holds no board."))?
        }
        Some(contest) => contest::read_as(text, contest)?,
    };
    Ok((setup, format.unwrap_or(Format::Board)))
}

pub(super) fn exact(scanned: board::Scanned, options: &ReadOptions, like: Option<Size>) -> Result<Setup> {
    let goal = match scanned.goal {
        Some(_) if like.is_some() => {
            return scanned.alone().map(|board| Setup::tiles(board, Goal::default()));
        }
        Some(text) if trim(text).is_empty() => return Err(Error::input("The arrow has no goal after it.")),
        Some(text) => read_goal(text, &scanned.board, options)?,
        None => Goal::default(),
    };
    goal.check(&scanned.board)?;
    Ok(Setup::tiles(scanned.board, goal))
}

/// A setup that was read loosely, and the format to report for it.
pub(super) fn with_format(setup: Setup) -> (Setup, Format) {
    let format = if matches!(setup, Setup::Tiles(..)) { Format::Loose } else { Format::Dominoes };
    (setup, format)
}
