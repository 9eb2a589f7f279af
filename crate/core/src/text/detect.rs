//! Chooses the reader for a text. `docs/formats.md` gives the order.

use super::{
    Format, Notes, Preview, ReadOptions, Reading,
    board::{self, Scanner},
    contest, dominoes, goal, link, loose,
    source::{check_bytes, trim},
    tally::{Fit, Tally},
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
    let Setup::Tiles(board, goal) = &mut setup else { return Ok((setup, format)) };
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

fn read_setup(text: &str, options: &ReadOptions, like: Option<Size>, notes: &mut Notes) -> Result<(Setup, Format)> {
    let is_guided = options.rows.is_some() || options.cols.is_some() || options.empty.is_some();
    let format = options.format.or_else(|| contest::recognise(text)).or_else(|| {
        let is_dominoes = || dominoes::has_only_marks(text) && dominoes::has_hole_or_domino(text);
        link::resembles(text).then_some(Format::Link).or_else(|| is_dominoes().then_some(Format::Dominoes))
    });
    let setup = match format {
        None if !is_guided => return guess(text, options, like, notes),
        None | Some(Format::Loose) => {
            return read_loose(text, options, like, notes).map(|(reading, _)| reading);
        }
        Some(_) if is_guided => {
            return Err(Error::input("The options rows, cols and empty apply only to the format loose."));
        }
        Some(Format::Board) => exact(board::scan(Scanner::new(text, b' '))?, options, like)?,
        Some(Format::Dominoes) if contest::recognise(text) == Some(Format::Xenia) => {
            contest::read_as(text, Format::Xenia)?
        }
        Some(Format::Dominoes) => Setup::Dominoes(dominoes::read(text)?),
        Some(Format::Link) => link::read(text)?.setup.ok_or_else(|| Error::input("This link holds no board."))?,
        Some(contest) => contest::read_as(text, contest)?,
    };
    Ok((setup, format.unwrap_or(Format::Board)))
}

fn exact(scanned: board::Scanned, options: &ReadOptions, like: Option<Size>) -> Result<Setup> {
    let goal = match scanned.goal {
        Some(_) if like.is_some() => return scanned.alone().map(|board| Setup::Tiles(board, Goal::default())),
        Some(text) if trim(text).is_empty() => return Err(Error::input("The arrow has no goal after it.")),
        Some(text) => read_goal(text, &scanned.board, options)?,
        None => Goal::default(),
    };
    goal.check(&scanned.board)?;
    Ok(Setup::Tiles(scanned.board, goal))
}

fn read_loose(text: &str, options: &ReadOptions, like: Option<Size>, notes: &mut Notes) -> Result<((Setup, Format), Fit)> {
    let (setup, fit) = loose::read(text, options, like, notes)?;
    let Setup::Tiles(board, _) = &setup else { return Ok(((setup, Format::Dominoes), fit)) };
    notes.offer_empty_marks(board, options);
    Ok(((setup, Format::Loose), fit))
}

/// Bytes up to which an exact board is also read loosely, in case it was meant so.
const SECOND_LOOK: usize = 10_000;

/// Chooses between the exact form and the loose ones.
fn guess(text: &str, options: &ReadOptions, like: Option<Size>, notes: &mut Notes) -> Result<(Setup, Format)> {
    let scanned = board::scan(Scanner::new(text, b' '));
    let has_dot = scanned.as_ref().is_ok_and(|scanned| scanned.has_dot);
    let exact = scanned.and_then(|scanned| exact(scanned, options, like));
    let board = match &exact {
        Ok(Setup::Tiles(board, _)) => board,
        Err(limit @ Error::Limit(_)) => return Err(limit.clone()),
        _ if has_dot => {
            // The board is exact, so the fault is its goal's, unless the two stand side by side.
            return match read_loose(text, options, like, notes) {
                Ok((reading, Fit::Complete)) if text.contains('\n') => Ok(reading),
                _ => exact.map(|setup| (setup, Format::Board)).inspect_err(|_| *notes = Notes::default()),
            };
        }
        _ => return read_loose(text, options, like, notes).map(|(reading, _)| reading),
    };
    let looks = Looks::of(board, has_dot);
    let mut loose_notes = Notes::default();
    let is_settled = looks.is_numbered || has_dot && text.len() > SECOND_LOOK && !looks.is_decorated;
    let loose = (!is_settled).then(|| read_loose(text, options, like, &mut loose_notes));
    let differs = |(setup, _): &(Setup, Format)| Ok(setup) != exact.as_ref();
    let numbered = loose.as_ref().and_then(|loose| loose.as_ref().ok()).filter(|(reading, fit)| *fit > Fit::Unnumbered && differs(reading));
    let is_exact = match numbered {
        _ if has_dot => numbered.is_none() || !looks.is_decorated || trim(text) == board::write(board),
        Some(_) => looks.is_walled,
        None => is_settled || looks.is_playable && !looks.is_decorated || looks.is_walled,
    };
    if !is_exact && let Some(loose) = loose {
        *notes = loose_notes;
        return loose.map(|(reading, _)| if differs(&reading) { reading } else { (reading.0, Format::Board) }).inspect(|(_, format)| {
            if *format == Format::Loose && looks.is_playable && !looks.is_decorated {
                notes.offer("Exactly as written", ReadOptions { format: Some(Format::Board), ..options.clone() });
            }
        });
    }
    if numbered.is_some_and(|(_, fit)| *fit == Fit::Complete) && has_dot && (board.size().rows() > 1 || looks.is_decorated) {
        notes.warnings.push("Every word was read as a tile, as it is wherever a cell is a dot.".into());
        notes.offer("Only the numbered tiles", ReadOptions { format: Some(Format::Loose), ..options.clone() });
    }
    if !has_dot {
        if board.cells().contains(&Cell::Empty) {
            notes.assume("read 0 as the empty cell");
        }
        notes.offer_empty_marks(board, options);
    }
    if board.cells().iter().all(|cell| cell.is_open()) {
        notes.offer_shapes(board.size().cells(), board.size().rows(), options);
    }
    exact.map(|setup| (setup, Format::Board))
}

/// What speaks for and against the exact reading of a text.
struct Looks {
    /// It has an empty cell, and is more than a list.
    is_playable: bool,
    /// It is playable, and its tiles are 1 to n.
    is_numbered: bool,
    /// It has walls or glue among plain numbers, which only the exact form has.
    is_walled: bool,
    /// A label looks like punctuation that was taken for part of a cell: `|`, `[1,`, `1;2`.
    is_decorated: bool,
}

impl Looks {
    fn of(board: &Board, has_dot: bool) -> Self {
        let is_list = board.size().rows() == 1 || board.size().cols() == 1;
        let is_playable = has_dot || !is_list && board.cells().contains(&Cell::Empty);
        let is_plain = board.names().is_empty();
        let is_punctuation = |mark| ",;:|&[](){}".contains(mark) || ('─'..='╿').contains(&mark);
        let is_decorated = |name: &String| {
            name.starts_with(is_punctuation) || name.ends_with(is_punctuation) || name.contains(is_punctuation) && name.contains(char::is_numeric)
        };
        Self {
            is_playable,
            is_numbered: is_playable && is_plain && Tally::of_board(board).fit() == Fit::Complete,
            is_walled: is_plain && !board.cells().iter().all(|cell| cell.is_open()),
            is_decorated: board.names().iter().any(is_decorated),
        }
    }
}
