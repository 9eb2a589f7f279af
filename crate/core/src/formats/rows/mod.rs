//! Tables and lists: each row gives a board or an error, under its own name and with its own goal.
//!
//! Every row is read by itself, so a damaged one never changes another. The rows are then blanked out, and what is
//! left of the text is accounted for as any text is.

mod columns;
mod list;
mod table;

use super::passage;
use crate::{
    Error, Result, Setup, fact,
    grid::Size,
    text::{
        About, Evidence, Format, Input, ReadOptions, Role, Side, Sighting, escape::excerpt, sizes,
        source::is_no_board,
    },
};

type Board = Sighting<Setup>;

/// The rows of a text, and the text with spaces in their place. Nothing if it has no table and no list.
pub fn find(input: &Input, options: &ReadOptions) -> Result<Option<(Vec<Board>, String)>> {
    let Some(mut rows) =
        table::find(input, options)?.map_or_else(|| list::find(input, options), |rows| Ok(Some(rows)))?
    else {
        return Ok(None);
    };
    refuse_misfits(&mut rows);
    let mut rest = input.text.as_bytes().to_vec();
    for place in
        rows.iter().flat_map(|row| row.about.spans.iter().map(|(place, _)| place).chain([&row.place]))
    {
        rest[place.clone()].iter_mut().filter(|byte| !b"\r\n".contains(byte)).for_each(|byte| *byte = b' ');
    }
    Ok(Some((rows, String::from_utf8(rest).expect("whole characters were replaced"))))
}

/// Reads the boards of single rows.
struct Reader {
    options: ReadOptions,
    /// The rows and columns that the words above the list give.
    size: [Option<usize>; 2],
}

impl Reader {
    fn new(options: &ReadOptions, above: &str) -> Self {
        let numbers = Vec::from_iter(above.split_whitespace().map(|word| word.parse().ok()).take(3));
        let size = match numbers[..] {
            [rows @ Some(_), cols @ Some(_)] => [rows, cols],
            _ => sizes::stated(above),
        };
        Self { options: ReadOptions { pick: None, second: None, ..options.clone() }, size }
    }

    /// The one board of a field, with whether it is all that the field holds.
    fn read(&self, line: usize, field: &str) -> (Board, bool) {
        let [rows, cols] = self.size;
        let is_flat = !field.contains(['/', ';', '\n', '#']) && field.matches(['[', '(', '{']).count() < 2;
        let is_left_open = self.options.rows.or(self.options.cols).is_none();
        let sized = (is_flat && is_left_open && rows.or(cols).is_some())
            .then(|| one(line, field, &ReadOptions { rows, cols, ..self.options.clone() }));
        sized.filter(|(board, _)| board.puzzle.is_ok()).unwrap_or_else(|| one(line, field, &self.options))
    }
}

fn one(line: usize, field: &str, options: &ReadOptions) -> (Board, bool) {
    let read = passage::read(&Input::from_line(line, field), options);
    let is_whole =
        read.spans.iter().all(|(_, role)| !matches!(role, Role::PassedOver | Role::Caption | Role::Moves));
    let board = match read.boards.map(<[Board; 1]>::try_from) {
        Ok(Ok([board])) => board,
        Ok(Err(_)) => refused(line, Error::Input(fact!(RowSeveralBoards { line }))),
        Err(_) if is_rounded(field) => {
            refused(line, Error::Input(fact!(RowRounded { line, field: excerpt(field) })))
        }
        Err(error) if is_no_board(&error) => {
            refused(line, Error::Input(fact!(RowIsNoBoard { line, field: excerpt(field) })))
        }
        Err(error) => refused(line, error),
    };
    (board, is_whole)
}

/// Whether a spreadsheet has made a field into a number such as `1.23457E+15`.
fn is_rounded(field: &str) -> bool {
    field.contains("E+") && field.replace(',', ".").parse::<f64>().is_ok()
}

fn refused(line: usize, error: Error) -> Board {
    Sighting::new((0..0, line..line + 1), Evidence::Faint, Format::Loose, Err(error))
}

/// Whether a field shows by itself that it is a board.
fn is_sure((board, is_whole): &(Board, bool)) -> bool {
    let is_declared = board.format == Format::Board && !board.about.is_loose;
    // A single row may be one of a taller board's, and a few loose numbers may be anything.
    let is_grid = |size: Size| {
        size.rows() > 1 && size.cols() > 1 && (size.cells() >= 8 || board.format != Format::Loose)
    };
    let is_board = |setup: &Setup| is_declared || is_grid(setup.size());
    *is_whole && board.evidence == Evidence::Strong && board.puzzle.as_ref().is_ok_and(is_board)
}

/// Whether a field looks enough like a board to be worth reading.
fn may_be_board(field: &str) -> bool {
    let is_packed = (8..100).contains(&field.len()) && !field.contains(' ');
    let has = |tile: &str| {
        field.split(|mark: char| !mark.is_ascii_digit()).any(|number| number.trim_start_matches('0') == tile)
    };
    let has_first_tiles =
        || field.len() < 4_000 && ["1", "2", "3"].into_iter().filter(|tile| has(tile)).count() > 1;
    let has_red_car = || field.len() < 100 && field.contains("AA");
    is_packed || field.contains(['/', '#', ':']) || has_first_tiles() || has_red_car()
}

/// Moves a board that was read from a field to its row's place.
fn placed(mut board: Board, input: &Input, (line, written): (usize, &str), name: Option<&str>) -> Board {
    (board.place, board.lines) = (input.place(written), line..line + 1 + written.matches('\n').count());
    let name = name.map(String::from).or(board.about.name.take().filter(|name| !name.is_empty()));
    let side = board.about.side.filter(|_| name.is_none()).map(|_| Side::Start);
    board.about = About { name, side, spans: Vec::new(), ..board.about };
    board
}

/// A damaged row may still read as some small board. Unless it is surely one, it must be as large as the others.
fn refuse_misfits(rows: &mut [Board]) {
    let size = |row: &Board| row.puzzle.as_ref().ok().map(Setup::size);
    let sure: Vec<Size> =
        rows.iter().filter(|row| row.evidence == Evidence::Strong).filter_map(size).take(1000).collect();
    let usual = sure.iter().take(20).max_by_key(|size| sure.iter().filter(|other| other == size).count());
    for row in rows {
        let is_small = |own: Size| row.format == Format::Loose && (own.cells() < 6 || own.rows() == 1);
        if let (Some(own), Some(usual)) = (size(row), usual)
            && own != *usual
            && (row.evidence < Evidence::Strong || is_small(own))
        {
            let line = row.lines.start;
            row.puzzle = Err(Error::Input(fact!(RowOtherSize { line, own, usual: *usual })));
        }
        row.evidence = Evidence::Strong;
    }
}
