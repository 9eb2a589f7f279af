//! Chooses between the exact form and the loose ones, for a text that could be either.
//!
//! Almost any text is an exact board with odd labels, so that reading has to earn its place: by a `.`, by walls,
//! or by there being no loose reading whose tiles are 1 to n.

use super::{
    Format, Notes, ReadOptions,
    board::{self, Scanner},
    detect::{exact, with_format},
    loose,
    source::trim,
    tally::{Fit, Tally},
};
use crate::{
    Error, Result, Setup,
    grid::Size,
    tiles::{Board, Cell},
};

/// Bytes up to which a board with a `.` is also read loosely, to warn if it was likely meant so.
const SECOND_LOOK: usize = 10_000;

pub(super) fn exact_or_loose(
    text: &str,
    options: &ReadOptions,
    like: Option<Size>,
    notes: &mut Notes,
) -> Result<(Setup, Format)> {
    let scanned = board::scan(Scanner::new(text, b' '));
    let has_dot = scanned.as_ref().is_ok_and(|scanned| scanned.has_dot);
    let exact = match scanned.and_then(|scanned| exact(scanned, options, like)) {
        Ok(exact) => exact,
        Err(limit @ Error::Limit(_)) => return Err(limit),
        Err(refusal) => {
            return match loose::read(text, options, like, notes) {
                Ok((setup, fit)) if !has_dot || fit == Fit::Complete && text.contains('\n') => {
                    Ok(with_format(setup))
                }
                Err(refusal) if !has_dot => Err(refusal),
                // The board is exact and the fault is its goal's.
                _ => Err(refusal).inspect_err(|_| *notes = Notes::default()),
            };
        }
    };
    let Setup::Tiles(crate::tiles::Puzzle { board, .. }) = &exact else {
        return Ok((exact, Format::Dominoes));
    };
    let looks = Looks::of(board, has_dot);
    if !looks.is_beyond_doubt(text) {
        let mut loose_notes = Notes::default();
        let loose = loose::read(text, options, like, &mut loose_notes);
        let fit =
            loose.as_ref().ok().map(|(setup, fit)| if *setup == exact { Fit::Unnumbered } else { *fit });
        if looks.gives_way(fit, text) {
            *notes = loose_notes;
            let (setup, _) = loose?;
            if setup == exact {
                return Ok((exact, Format::Board));
            }
            if !looks.is_list && !looks.is_decorated {
                notes.offer(
                    "Exactly as written",
                    ReadOptions { format: Some(Format::Board), ..options.clone() },
                );
            }
            return Ok(with_format(setup));
        }
        if fit == Some(Fit::Complete) && (!looks.is_list || looks.is_decorated) {
            notes.warnings.push("Every word was read as a tile, as it is wherever a cell is a dot.".into());
            notes.offer(
                "Only the numbered tiles",
                ReadOptions { format: Some(Format::Loose), ..options.clone() },
            );
        }
    }
    if board.cells().iter().all(|cell| cell.is_open()) {
        notes.offer_shapes(board.size().cells(), board.size().rows(), options);
    }
    if !has_dot {
        notes.assumptions.extend(looks.has_empty.then(|| "read 0 as the empty cell".into()));
        notes.offer_empty_marks(board, looks.has_empty, options);
    }
    Ok((exact, Format::Board))
}

/// What speaks for and against the exact reading.
struct Looks<'a> {
    board: &'a Board,
    has_dot: bool,
    has_empty: bool,
    /// It is one row or one column.
    is_list: bool,
    /// A label looks like punctuation that was taken for part of a cell: `|`, `[1,`, `1;2`, `=>`.
    is_decorated: bool,
}

impl<'a> Looks<'a> {
    fn of(board: &'a Board, has_dot: bool) -> Self {
        let is_punctuation = |mark| ",;:|&[](){}".contains(mark) || ('─'..='╿').contains(&mark);
        let is_decorated = |name: &String| {
            name.trim_matches(is_punctuation) != name
                || ["=>", "-->", "==>", "→", "⇒"].contains(&name.as_str())
                || name.contains(is_punctuation) && name.contains(char::is_numeric)
        };
        Self {
            board,
            has_dot,
            has_empty: board.cells().contains(&Cell::Empty),
            is_list: board.size().rows() == 1 || board.size().cols() == 1,
            is_decorated: board.names().iter().any(is_decorated),
        }
    }

    fn is_playable(&self) -> bool {
        self.has_empty && !self.is_list
    }

    fn is_beyond_doubt(&self, text: &str) -> bool {
        let is_plain = self.board.names().is_empty();
        let is_walled = || !self.board.cells().iter().all(|cell| cell.is_open());
        let is_numbered = || self.is_playable() && Tally::of_board(self.board).fit() == Fit::Complete;
        if self.has_dot && !self.is_decorated {
            return text.len() > SECOND_LOOK || is_plain && !trim(text).contains('\n');
        }
        is_plain && (is_walled() || is_numbered())
    }

    /// Whether a loose reading with this fit, or a refusal, is the better answer.
    fn gives_way(&self, loose: Option<Fit>, text: &str) -> bool {
        let is_numbered = loose > Some(Fit::Unnumbered);
        if self.has_dot {
            let has_blank_line = trim(text).lines().any(|line| trim(line).is_empty());
            return is_numbered
                && (self.is_decorated || has_blank_line)
                && trim(text) != board::write(self.board);
        }
        let is_apt_refusal = loose.is_none() && self.board.names().is_empty();
        is_numbered || is_apt_refusal || self.is_decorated || !self.is_playable()
    }
}
