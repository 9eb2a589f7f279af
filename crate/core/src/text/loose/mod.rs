//! Boards as homework, programs, spreadsheets and forums write them.
//!
//! No form has a reader of its own. Each step knows one kind of variation, and the forms are their products:
//!
//! | step | gives |
//! |---|---|
//! | `markup`, `plain` | text without tags, commands or typography |
//! | `pieces` | lines, lists, names and comments |
//! | `sheet`, with `split` and `word` | rows of words, and captions |
//! | `grids`, with `rectangle` | the words of each board |
//! | `shape`, `empty` | boards |
//!
//! The last three run once for each guess at what cells are like, until one gives the tiles 1 to n. All of it
//! takes linear time. `tests/text/forms.rs` dresses random boards in every form, and `fuzz.rs` damages them.

mod captions;
mod empty;
mod grids;
mod markup;
mod pieces;
mod plain;
mod quotes;
mod rectangle;
mod shape;
mod sheet;
mod split;
mod word;

use captions::{Role, Sides};
use grids::{Grid, least_fit};
use pieces::Piece;
use shape::Hints;
use sheet::{Guess, Sheet};
use word::Word;

use super::{
    Notes, ReadOptions, dominoes,
    escape::excerpt,
    goal,
    notes::shown,
    source::{check_cells, no_board, trim},
    tally::Fit,
};
use crate::{
    Error, Result, Setup,
    grid::Size,
    limits,
    tiles::{Board, Goal},
};

/// Words besides a board's own for which a text has room: its captions.
const SPARE_WORDS: usize = 10_000;

/// Reads a setup, and says how near its tiles are to 1 to n. A list is laid out `like` a given size if it can be.
pub(super) fn read(
    text: &str,
    options: &ReadOptions,
    like: Option<Size>,
    notes: &mut Notes,
) -> Result<(Setup, Fit)> {
    let text = plain::plain(&markup::as_lists(text));
    check_words(&text)?;
    let found = search(&pieces::cut(&text)?, text.len())?;
    if let Some(board) = found.as_dominoes() {
        return Ok((Setup::Dominoes(board?), Fit::Complete));
    }
    let Found { sheet, mut grids, mut stated, .. } = found;
    if captions::is_tatham_id(&text) {
        stated = Sides { rows: stated.cols, cols: stated.rows };
    }
    let fit = least_fit(&grids);
    // Captions that do not begin above the first board stand below their boards, as a figure's do.
    if let ([first, second], None, Some(role)) = (&mut grids[..], sheet.rows[0].role, sheet.closing_role) {
        (first.role, second.role) = (None, Some(role));
    }
    put_start_first(&mut grids, notes)?;
    if let [first, rest @ ..] = &sheet.passed_over[..] {
        let more = if rest.is_empty() { String::new() } else { format!(" and {} more", rest.len()) };
        notes.assume(format!("passed over line {first}{more}"));
    }
    let is_full = sheet.captions.contains("no empty cell");
    let options =
        &ReadOptions { empty: options.empty.clone().or(is_full.then(String::new)), ..options.clone() };
    let hints = Hints { options, stated, like };
    let mut board = settle(&grids[0], hints, notes)?;
    if sheet.captions.contains("matrix") && text.contains("c(") && !sheet.captions.contains("byrow") {
        board = by_columns(&board);
        notes.assume("filled the board column by column, as R does");
    }
    notes.offer_empty_marks(&board, grids[0].words.iter().any(|word| word.number == Some(0)), options);
    if fit == Fit::Unnumbered && board.names().is_empty() {
        notes
            .warnings
            .push("The tiles are not numbered 1, 2, 3… Check that this is the board you meant.".into());
    }
    let goal = match (grids.get(1), sheet.goal_name) {
        (Some(grid), _) => Goal::Drawn(settle(grid, Hints { like: Some(board.size()), ..hints }, notes)?),
        (None, Some(name)) => goal::read(name, &board, &|_| Err(no_board()))?,
        (None, None) => Goal::default(),
    };
    Ok((Setup::tiles(board, goal), fit))
}

/// Whether a label, written in a list as it is, would be read as something else.
pub(super) fn misreads(name: &str) -> bool {
    let word = Word { text: name, number: Word::new(name).number };
    word.number.is_some() || word.rank_as_mark().is_some() || trim(name) != name || split::is_cells(name)
}

/// Refuses too many cells before any is stored.
fn check_words(text: &str) -> Result<()> {
    let (mut words, mut separators, mut was_inside) = (0usize, 0usize, false);
    for byte in text.bytes() {
        let is_separator = b",;|&/\t".contains(&byte);
        let is_inside = !is_separator && !b" \n\x0b()[]{}:=".contains(&byte);
        words += usize::from(is_inside && !was_inside);
        separators += usize::from(is_separator);
        was_inside = is_inside;
    }
    let cells = words.max(separators / 2);
    if cells > limits::CELLS + SPARE_WORDS { check_cells(cells) } else { Ok(()) }
}

struct Found<'a> {
    sheet: Sheet<'a>,
    /// At least one.
    grids: Vec<Grid<'a>>,
    stated: Sides,
    guess: Guess,
}

impl<'a> Found<'a> {
    fn new(pieces: &[Piece<'a>], guess: Guess) -> Result<Self> {
        let sheet = Sheet::new(pieces, guess)?;
        let stated = captions::sides(&sheet.captions);
        let grids = grids::find(&sheet, stated)?;
        if grids.is_empty() { Err(no_board()) } else { Ok(Self { sheet, grids, stated, guess }) }
    }

    fn is_numbered(&self) -> bool {
        let (fit, first) = (least_fit(&self.grids), &self.grids[0]);
        let cells = first.words.len();
        let count = |test: fn(&&Word) -> bool| first.words.iter().filter(test).count();
        match self.guess {
            Guess::Numbers => fit > Fit::Unnumbered,
            Guess::Digits => fit > Fit::Unnumbered && cells >= 4 && count(|word| word.number == Some(0)) <= 1,
            _ => {
                let has_one_gap = count(|word| word.is_blank()) == 1;
                fit == Fit::Complete && has_one_gap && (first.rows() > 1 || cells == 9 || cells == 16)
            }
        }
    }

    fn has_mark(&self) -> bool {
        empty::mark(&self.grids[0].words).is_some()
    }

    fn as_dominoes(&self) -> Option<Result<crate::dominoes::Board>> {
        let [grid] = &self.grids[..] else { return None };
        let rows = (self.guess == Guess::Letters).then(|| grid.words.chunks(grid.cols))?;
        let text: String = rows.flat_map(|row| row.iter().map(|word| word.text).chain(["/"])).collect();
        dominoes::has_only_marks(&text).then(|| dominoes::read(&text))
    }
}

/// The first guess that gives numbered tiles, or else the one that makes most sense of labels.
fn search<'a>(pieces: &[Piece<'a>], length: usize) -> Result<Found<'a>> {
    let try_guess = |guess| match guess {
        Guess::Numbers | Guess::Labels => Found::new(pieces, guess),
        _ if length > limits::CELLS => Err(no_board()),
        _ => Found::new(pieces, guess),
    };
    let mut refusal = None;
    for guess in [Guess::Numbers, Guess::DigitsAndGap, Guess::Digits] {
        match try_guess(guess) {
            Ok(found) if found.is_numbered() => return Ok(found),
            Err(error) if error != no_board() => refusal = refusal.or(Some(error)),
            _ => {}
        }
    }
    let labels = try_guess(Guess::Labels).map_err(|error| refusal.clone().unwrap_or(error));
    // Long words with nothing but line ends or slashes between them may be rows.
    let could_be_rows = |labels: &Found| {
        let grid = &labels.grids[0];
        (grid.cols == 1 || grid.rows() == 1) && grid.words.iter().all(|word| word.bare().len() > 1)
    };
    if labels.as_ref().is_ok_and(|labels| !could_be_rows(labels)) {
        return labels;
    }
    let is_digits = |labels: &Found| {
        labels.grids[0].cols == 1 && labels.grids[0].words.iter().all(|word| word.number.is_some())
    };
    match (try_guess(Guess::Letters), labels) {
        (Ok(letters), _) if letters.as_dominoes().is_some() => Ok(letters),
        (Ok(letters), Ok(labels))
            if letters.has_mark() && !labels.has_mark() && letters.grids[0].words.len() >= 4 =>
        {
            Ok(letters)
        }
        (Err(error), Ok(labels)) if is_digits(&labels) && labels.grids[0].rows() > 1 => Err(error),
        (_, labels) => labels,
    }
}

fn put_start_first(grids: &mut [Grid], notes: &mut Notes) -> Result<()> {
    match &*grids {
        [_] => {}
        [first, second] => match (first.role, second.role) {
            (Some(Role::Goal), None | Some(Role::Start)) | (None, Some(Role::Start)) => {
                grids.reverse();
                notes.assume("read the first board as the goal");
            }
            _ => notes.assume("read the second board as the goal"),
        },
        _ => {
            return Err(Error::input(format!(
                "The text holds {} boards, the third from line {}. Give one board, or one and its goal.",
                grids.len(),
                grids[2].line
            )));
        }
    }
    Ok(())
}

fn settle(grid: &Grid, hints: Hints, notes: &mut Notes) -> Result<Board> {
    grid.assumptions.iter().for_each(|&assumption| notes.assume(assumption));
    let size = shape::shape(grid, hints, notes)?;
    let wanted = hints.options.empty.as_deref().map(Word::new);
    let is_there = |mark: &Word| mark.is_blank() || grid.words.iter().any(|word| word.is_same(*mark));
    let mark = match wanted {
        Some(mark) if is_there(&mark) => Some(mark).filter(|mark| !mark.is_blank()),
        Some(mark) if hints.like.is_none() => {
            return Err(Error::input(format!(
                "No cell is {}, so that cannot be the empty one.",
                excerpt(mark.text)
            )));
        }
        _ => empty::mark(&grid.words),
    };
    if let Some(mark) = mark.filter(|mark| mark.bare() != ".") {
        let name = if mark.is_blank() { "the gap".into() } else { shown(mark.bare()) };
        notes.assume(format!("read {name} as the empty cell"));
        if wanted.is_none() && empty::rivals_zero(mark, &grid.words) {
            notes.warnings.push(format!("Both 0 and {name} could be the empty cell. 0 was read as a tile."));
        }
    }
    Ok(empty::board(&grid.words, size, mark))
}

fn by_columns(board: &Board) -> Board {
    let size = board.size();
    let places = (0..size.cells()).map(|cell| size.row_col(cell));
    board.rearranged(places.map(|(row, col)| board[col * size.rows() + row]).collect())
}
