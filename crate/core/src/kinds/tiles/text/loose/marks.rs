//! Which field marks the empty cell, and the board that follows from that.

use crate::{
    grid::Size,
    kinds::tiles::{
        Board, Cell, Label, Names,
        text::{
            exact::cell_of,
            tally::{Fit, LabelCounts},
        },
    },
    text::{
        escape::unquote,
        runs::{Field, is_packed},
        tokens::{content, simple},
    },
};

/// Marks for an empty cell, in lower case. Of those on a board, the first is taken.
const MARKS: &[&str] = &[
    ".",
    "none",
    "null",
    "nil",
    "nan",
    "na",
    "n/a",
    "undefined",
    "nothing",
    "missing",
    "nullptr",
    "blank",
    "empty",
    "space",
    "gap",
    "hole",
    "_",
    "-",
    "*",
    "-1",
    "□",
    "☐",
    "⬜",
    "◻",
    "▢",
    "∅",
    "␣",
];
/// These mark an empty cell only among numbers, since they could be labels.
const WEAK_MARKS: &str = "xbeos";

/// How surely a field marks an empty cell, if it is one of the usual marks: the lower, the surer.
pub fn rank(field: Field) -> Option<usize> {
    let bare = Some(field.bare()).filter(|bare| field.number.is_none() && bare.len() < 10)?;
    let plain: String = bare.chars().map(|mark| simple(mark).to_ascii_lowercase()).collect();
    let is_repeated =
        |mark: &str| mark != "." && mark.len() == 1 && plain.bytes().all(|it| mark.as_bytes() == [it]);
    if bare.is_empty() { Some(0) } else { MARKS.iter().position(|&mark| plain == mark || is_repeated(mark)) }
}

fn is_weak(field: Field) -> bool {
    let (bare, first) = (field.bare(), field.bare().chars().next().unwrap_or('#'));
    let is_sign = !first.is_alphanumeric() && first != '#' || WEAK_MARKS.contains(first.to_ascii_lowercase());
    is_sign && bare.chars().all(|mark| mark == first) && bare.chars().count() <= 2
}

/// Whether a field could be the empty cell of a numbered board.
pub fn is_mark(field: &Field) -> bool {
    field.number == Some(0) || field.number.is_none() && (rank(*field).is_some() || is_weak(*field))
}

/// Whether a word could stand in a numbered board: a mark, a wall, one character, or digits run together.
pub fn is_cell(field: Field) -> bool {
    let word = field.written;
    let digits = word.matches(char::is_numeric).count();
    let others =
        word.trim_start_matches("0x").matches(|mark: char| mark.is_alphabetic() && !mark.is_ascii_hexdigit());
    let is_size = word.split_once(['x', '×']).is_some_and(|(rows, cols)| rows == cols && digits > 0);
    let is_row = match others.count() {
        0 => {
            digits > 0
                || word.len() == 4 && word.to_ascii_lowercase().bytes().all(|mark| b"abcdef_".contains(&mark))
        }
        1 => digits > 1 || digits == 1 && word.len() == 2 && word.contains(['x', 'X']),
        _ => is_packed(field) && word.starts_with("0x"),
    };
    let is_date = word.contains([':', '/']) || word.matches(['-', '.']).count() > 1 && digits > 2;
    word.chars().count() == 1 || is_mark(&field) || word.starts_with('#') || is_row && !is_size && !is_date
}

pub fn is_same(a: Field, b: Field) -> bool {
    a.number == b.number && (a.number.is_some() || a.bare().eq_ignore_ascii_case(b.bare()))
}

/// The surest mark; else 0; else the one letter or sign among numbers, or any one word among 1 to n − 1; else
/// the highest of 1 to n.
pub fn empty_mark<'a>(fields: &[Field<'a>]) -> Option<Field<'a>> {
    let find = |number| fields.iter().copied().find(|field| field.number == Some(number));
    let others = || fields.iter().copied().filter(|field| field.number.is_none());
    let surest = others().filter_map(|field| Some((rank(field)?, field))).min_by_key(|&(rank, _)| rank);
    surest.map(|(_, field)| field).or_else(|| find(0)).or_else(|| {
        let is_lone_wall = |field: &Field| field.bare() == "#" && others().nth(1).is_none();
        let Some(odd) = others().find(|field| is_lone_wall(field) || !field.bare().starts_with(['#', '\\']))
        else {
            let is_numbered =
                fields.len() > 1 && others().next().is_none() && tally(fields, None).fit() > Fit::Unnumbered;
            return find(fields.len() as u32).filter(|_| is_numbered);
        };
        let count = others().filter(|&field| is_same(field, odd)).count();
        let is_among_numbers = others().all(|field| is_same(field, odd) || field.bare().starts_with('#'));
        // In a goal, several question marks are cells that may hold anything.
        let is_sign = is_weak(odd) && count <= fields.len() / 2 && (count == 1 || odd.bare() != "?");
        let completes_set =
            || count == 1 && fields.len() >= 6 && tally(fields, Some(odd)).fit() == Fit::Complete;
        (is_among_numbers && (is_sign || completes_set())).then_some(odd)
    })
}

fn is_empty(field: Field, mark: Option<Field>) -> bool {
    field.number.is_none() && matches!(field.bare(), "" | ".")
        || mark.is_some_and(|mark| is_same(field, mark))
}

fn tally(fields: &[Field], mark: Option<Field>) -> LabelCounts {
    let tiles = fields
        .iter()
        .filter(|&&field| !is_empty(field, mark) && (field.number.is_some() || field.bare() != "#"));
    let number = |field: &Field| field.number.or_else(|| field.bare().strip_prefix('#')?.parse().ok());
    LabelCounts::new(tiles.map(number))
}

/// How near some fields are to the tiles 1 to n and an empty cell.
pub fn fit(fields: &[Field]) -> Fit {
    let mark = empty_mark(fields);
    let is_sure = mark.is_some_and(|mark| mark.bare() == "." || !rivals_zero(mark, fields));
    // Marks that outnumber the tiles are no board's: they are a list of steps, such as [0, 1, 0, -1].
    let tally = tally(fields, mark);
    let most = if is_sure { Fit::Complete } else { Fit::Nearly };
    if tally.tiles() < 3 || 2 * tally.tiles() < fields.len() {
        Fit::Unnumbered
    } else {
        tally.fit().min(most)
    }
}

/// Whether the board has a 0 as well as this mark, so that either could be the empty cell.
pub fn rivals_zero(mark: Field, fields: &[Field]) -> bool {
    mark.number.is_none() && fields.iter().any(|field| field.number == Some(0))
}

/// The same fields with A as 10, B as 11 and so on, if that numbers them. A, B, C, D, E at the start are headings.
pub fn in_hexadecimal<'a>(fields: &[Field<'a>]) -> Option<Vec<Field<'a>>> {
    let digit = |field: &Field| field.bare().chars().next().filter(|_| field.bare().len() == 1)?.to_digit(36);
    let is_headed =
        || (10..).zip(fields).take_while(|&(letter, field)| digit(field) == Some(letter)).count() >= 5;
    if fields.len() > 36 || !fields.iter().any(|field| digit(field) == Some(10)) || is_headed() {
        return None;
    }
    let value =
        |field: &Field| field.number.or(digit(field).filter(|&number| (number as usize) < fields.len()));
    let numbered: Vec<Field> = fields.iter().map(|field| Field { number: value(field), ..*field }).collect();
    (fields.len() > 10
        && fields.iter().all(|field| field.number < Some(10))
        && fit(&numbered) > Fit::Unnumbered)
        .then_some(numbered)
}

pub fn board(fields: &[Field], size: Size, mark: Option<Field>) -> Board {
    let mut names = Names::default();
    let cells = fields.iter().map(|&field| match field.number {
        _ if is_empty(field, mark) => Cell::Empty,
        Some(number) => Cell::Tile(Label::new(number)),
        None if field.written.starts_with("\\rule") => Cell::Wall,
        None => {
            // A field may hold the exact form's own quotes: see `styles`.
            let content = content(field.written);
            match unquote(content.strip_prefix('#').unwrap_or(&content)) {
                Some((label, "")) if content.starts_with('#') => Cell::Glued(names.label(&label)),
                Some((label, "")) => Cell::Tile(names.label(&label)),
                _ => cell_of(content.trim(), &mut names),
            }
        }
    });
    Board::new(size, cells.collect(), names.into_list())
}
