//! Which columns of a table hold what. Headings say so, and where they do not, the first rows show it.

use std::ops::Range;

use super::{Board, Reader, is_sure, may_be_board};
use crate::{
    Setup,
    formats::notation::lines::pick,
    text::{
        Evidence, Side,
        table::{NAME_HEADINGS, Row, column, column_with},
        tokens::number,
        words::{is_among, names_board, sides_named, words},
    },
};

/// Some columns that hold one board: a single one, or one for each cell.
pub type Place = Range<usize>;

#[derive(Default)]
pub struct Columns {
    pub boards: Vec<Place>,
    pub goal: Option<Place>,
    /// A name may be in parts.
    pub name: Vec<usize>,
    pub moves: Option<usize>,
}

/// The text of the board in a row.
pub fn field(row: &Row, place: &Place) -> String {
    let fields = row.fields.get(place.clone()).filter(|fields| fields.iter().any(|it| !it.is_empty()));
    fields.unwrap_or_default().join(",")
}

/// Whether a row surely has a board in some place.
pub fn has_board(row: &Row, place: &Place, reader: &Reader) -> bool {
    let field = field(row, place);
    match place.len() {
        1 => may_be_board(&field) && is_sure(&reader.read(row.line, &field)),
        _ => row.fields.get(place.clone()).is_some_and(is_numbered),
    }
}

/// The columns in which some row has a board. Failing those, a run of columns that has one in most rows, a cell to a
/// column, and perhaps a second run after it.
pub fn boards(sample: &[Row], reader: &Reader, is_spaced: bool) -> Vec<Place> {
    let count = |is_board: &dyn Fn(&Row) -> bool| sample.iter().filter(|row| is_board(row)).count();
    let width = widest(sample);
    let single = (0..width.min(MOST_COLUMNS)).map(|at| at..at + 1);
    let single = Vec::from_iter(single.filter(|place| count(&|row| has_board(row, place, reader)) > 0));
    // Rows that are boards from end to end are a list, and no table.
    if !single.is_empty() || count(&|row| is_numbered(&row.fields)) > 1 {
        return single;
    }
    // With spaces between all fields, only numbers can be told from the words of a sentence.
    let is_number = |field: &String| field.trim_end_matches(['.', ')']).parse::<f64>().is_ok();
    let is_sentence = |row: &Row| {
        is_spaced
            && (row.fields.iter().filter(|field| !is_number(field)).count() > 1 || row.written.contains(':'))
    };
    let rows = |place: &Place| count(&|row| has_board(row, place, reader) && !is_sentence(row));
    // A square board, after up to three other columns.
    let places =
        (3..=width.isqrt()).flat_map(|side| (0..4).rev().map(move |before| before..before + side * side));
    let Some(first) = places.max_by_key(rows).filter(|place| is_most(rows(place), sample)) else {
        return Vec::new();
    };
    let second = first.end..first.end + first.len();
    if rows(&second) > 1 { vec![first, second] } else { vec![first] }
}

/// Whether so many rows are two or more, and half of those that could hold a board. The first may be headings.
pub fn is_most(rows: usize, sample: &[Row]) -> bool {
    rows > 1 && 2 * rows >= sample.iter().skip(1).filter(|row| row.written.contains(char::is_numeric)).count()
}

const MOST_COLUMNS: usize = 40;

/// Whether fields are the tiles 1 to n and one other.
fn is_numbered(fields: &[String]) -> bool {
    let mut is_there = vec![false; fields.len() + 1];
    let mut numbers = fields.iter().filter_map(|field| number(field));
    fields.len() > 3
        && numbers.all(|tile| is_there.get_mut(tile as usize).map(|it| *it = true).is_some())
        && !is_there[1..fields.len()].contains(&false)
}

/// Of the columns that are headed as boards, the one in which the most rows have something like one.
pub fn headed(headings: &[String], sample: &[Row], reader: &Reader) -> Option<Place> {
    let is_board = |(board, _): (Board, bool)| match &board.puzzle {
        Ok(setup) => board.evidence == Evidence::Strong || setup.size().rows() > 1 && setup.size().cols() > 1,
        Err(error) => !error.choices().is_empty(),
    };
    let count = |&at: &usize| {
        let fields =
            sample.iter().filter(|row| row.width() <= headings.len()).filter_map(|row| row.get(Some(at)));
        fields.filter(|field| is_board(reader.read(1, field))).count()
    };
    let named = (0..headings.len()).rev().filter(|&at| is_board_heading(&headings[at]));
    let counted = named.map(|at| (count(&at), headings[at].eq_ignore_ascii_case("board"), at));
    counted
        .max_by_key(|&(count, is_plain, _)| (count, is_plain))
        .filter(|best| best.0 > 0)
        .map(|(.., at)| at..at + 1)
}

pub fn is_board_heading(heading: &str) -> bool {
    heading.len() < 60 && names_board(heading) && !is_goal_heading(heading)
}

fn is_goal_heading(heading: &str) -> bool {
    sides_named(heading) == [Side::Goal]
}

impl Columns {
    /// Gives the other columns their roles, beside those of `boards`. `start` is the board of some row.
    pub fn around(
        mut boards: Vec<Place>,
        headings: &[String],
        sample: &[Row],
        start: Option<&Setup>,
    ) -> Self {
        let goal = goal_place(&boards, headings, sample);
        boards.retain(|place| Some(place) != goal.as_ref());
        boards.truncate(if goal.is_some() { 1 } else { usize::MAX });
        let mut columns = Self { boards, goal, ..Self::default() };
        columns.moves = columns.find_moves(headings, sample, start);
        columns.name = columns.find_name(headings, sample);
        columns
    }

    /// Whether a column is no part of a board or of the goal.
    fn is_free(&self, at: usize) -> bool {
        !self.boards.iter().chain(&self.goal).any(|place| place.contains(&at))
    }

    /// The column that is headed as moves, or else the last in which most fields are moves.
    fn find_moves(&self, headings: &[String], sample: &[Row], start: Option<&Setup>) -> Option<usize> {
        // A column of single numbers counts the moves.
        let may_hold_moves = |&at: &usize| self.is_free(at) && has_text(sample, at);
        // Brackets or quotes may stand round them.
        let is_moves = |field: &&str| {
            let is_all = |(_, part): &(usize, &str)| part.len() + 2 >= field.len();
            start.is_some_and(|start| pick(start, &[field]).parts.first().is_some_and(is_all))
        };
        let has_moves =
            |&at: &usize| 2 * fields(sample, at).filter(is_moves).count() > fields(sample, at).count();
        let headed = ["notation", "moves", "solution", "path"].map(|name| column_with(headings, name));
        let headed = headed.into_iter().flatten().find(may_hold_moves);
        headed.or_else(|| (0..widest(sample)).rev().filter(may_hold_moves).find(has_moves))
    }

    /// The column of names, or the two of a first name and a surname. Where no heading says which, one before the
    /// boards is best, and one of text is better than one of numbers.
    fn find_name(&self, headings: &[String], sample: &[Row]) -> Vec<usize> {
        let is_spare =
            |&at: &usize| self.is_free(at) && Some(at) != self.moves && fields(sample, at).next().is_some();
        let spare = || (0..widest(sample)).filter(is_spare);
        let is_before = |&at: &usize| self.boards.first().is_some_and(|place| at < place.start);
        let is_text = |&at: &usize| has_text(sample, at);
        let headed =
            column_with(headings, NAME_HEADINGS).filter(|&at| self.is_free(at)).or(column(headings, "id"));
        let name = headed.or_else(|| {
            spare().filter(is_before).find(is_text).or(spare().find(is_before)).or(spare().find(is_text))
        });

        let is_part = |&at: &usize| {
            self.is_free(at)
                && words(&headings[at]).any(|word| is_among("name surname firstname lastname", &word))
        };
        let parts = Vec::from_iter((0..headings.len()).filter(is_part));
        // A first column that is headed just `name` holds all of it.
        let is_split =
            matches!(parts[..], [first, last] if first + 1 == last && headings[first].len() > "name".len());
        if is_split && name.is_some_and(|at| parts.contains(&at)) { parts } else { Vec::from_iter(name) }
    }
}

/// The column that is headed `goal`, or else a place with boards whose heading says as much, unless it is the only one.
fn goal_place(boards: &[Place], headings: &[String], sample: &[Row]) -> Option<Place> {
    if let Some(at) = column(headings, "goal target") {
        return Some(at..at + 1);
    }
    let others = (0..headings.len()).filter(|&at| fields(sample, at).any(may_be_board)).map(|at| at..at + 1);
    let is_headed_goal = |place: &Place| headings.get(place.start).is_some_and(|it| is_goal_heading(it));
    boards.iter().cloned().chain(others).find(|place| is_headed_goal(place) && boards != [place.clone()])
}

/// The fields of a column that hold something.
fn fields<'a>(sample: &'a [Row], at: usize) -> impl Iterator<Item = &'a str> {
    sample.iter().filter_map(move |row| row.get(Some(at)))
}

/// Whether a column holds anything but numbers.
fn has_text(sample: &[Row], at: usize) -> bool {
    fields(sample, at).any(|field| field.parse::<f64>().is_err())
}

fn widest(sample: &[Row]) -> usize {
    sample.iter().map(|row| row.fields.len()).max().unwrap_or(0)
}
