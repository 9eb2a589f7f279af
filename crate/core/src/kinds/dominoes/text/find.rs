//! Finds domino boards in a text: rows of marks, perhaps under their size or as a list of strings, or a size alone.

use super::{cell_of, has_hole_or_domino, has_only_marks, read};
use crate::{
    Error, Result,
    dominoes::{Board, Cell},
    fact,
    grid::Size,
    text::{
        About, Claim, Evidence, Format, Input, Offer, Side, Sighting,
        drawing::{Extent, Row, drawings},
        source::{last_line, trim},
        words::labelled,
    },
};

/// The caller has said that the text is dominoes, so what is no board is refused by its first wrong character.
pub fn asked(input: &Input) -> Offer<Board> {
    let whole = |board| Offer::whole(input, Format::Dominoes, Claim::Certain, board);
    match (rectangle(input.text), find(input)) {
        (Some(board), _) => whole(board),
        (_, found) if found.is_empty() => whole(read(input.text)),
        (_, found) => Offer::new(Format::Dominoes, Claim::Certain, Ok(found)),
    }
}

pub fn unasked(input: &Input) -> Option<Offer<Board>> {
    /// Bytes in which the first rows stand.
    const GLANCE: usize = 20_000;
    if let Some(board) = rectangle(input.text) {
        return Some(Offer::whole(input, Format::Dominoes, Claim::Rival, board));
    }
    rows(&input.glance(GLANCE)).first()?;
    let found = find(input);
    let is_sure = found.iter().any(|it| it.evidence > Evidence::Faint && it.puzzle.is_ok());
    let has_digits =
        found.iter().any(|it| it.evidence < Evidence::Strong) && input.text.contains(char::is_numeric);
    let claim = if is_sure && !has_digits { Claim::Likely } else { Claim::Possible };
    is_sure.then(|| Offer::new(Format::Dominoes, claim, Ok(found)))
}

/// Whether a text is a size alone, or rows of free cells and walls. Only a wish to count tells that it is dominoes.
pub fn is_bare_region(text: &str) -> bool {
    let (text, is_mark) = (trim(text), |mark| matches!(cell_of(mark), Some(Cell::Free | Cell::Wall)));
    rectangle(text).is_some()
        || !text.is_empty() && text.chars().all(|mark| is_mark(mark) || "/\r\n".contains(mark))
}

/// The two numbers of `4x7`, `4 × 7` or, if they may be `bare`, `4 7`.
fn sides(line: &str, bare: bool) -> Option<[usize; 2]> {
    let (rows, cols) =
        line.split_once(['x', 'X', '×']).or(line.split_once([' ', ',', '\t']).filter(|_| bare))?;
    Some([rows.trim().parse().ok()?, cols.trim().parse().ok()?])
}

fn rectangle(text: &str) -> Option<Result<Board>> {
    let [rows, cols] = sides(Some(trim(text)).filter(|text| text.len() < 30)?, false)?;
    Some(Size::new(rows, cols).and_then(|size| Board::new(size, vec![Cell::Free; size.cells()])))
}

/// The rows of a line: its strings if it has any, or else all that follows its name.
fn parts(line: &str) -> Vec<&str> {
    match line.find(['"', '\'']).map(|at| &line[at..=at]) {
        Some(quote) => line.split(quote).skip(1).step_by(2).collect(),
        None => vec![labelled(line).map_or(line, |(_, rest)| rest)],
    }
}

/// A row with one wrong character is still a row, and is refused by `read`.
fn rows<'a>(input: &Input<'a>) -> Vec<Row<'a>> {
    let is_row = |row: &&str| {
        let mut wrong = row.chars().filter(|&mark| cell_of(mark).is_none() && !"/ ".contains(mark));
        !row.is_empty()
            && wrong.next().is_none_or(|_| row.len() > 2 && !row.contains(' ') && wrong.next().is_none())
    };
    let mut rows = Vec::new();
    for (line, whole) in input.lines() {
        let parts = Vec::from_iter(parts(whole).into_iter().filter(is_row));
        if let [first, ..] = parts[..] {
            let text = &input.text[input.place(first).start..input.place(parts[parts.len() - 1]).end];
            rows.push(Row { line, text, starts_drawing: labelled(whole).is_some() });
        }
    }
    rows
}

fn find(input: &Input) -> Vec<Sighting<Board>> {
    let each = |(mut place, mut lines): Extent| {
        let written = &input.text[place.clone()];
        let text = written.replace(['"', '\'', ','], "/");
        let mut board = read(&text);
        if input.text[..place.start].ends_with(['"', '\''])
            && input.text[place.end..].starts_with(['"', '\''])
        {
            place = place.start - 1..place.end + 1;
        }
        let above = last_line(input.text[..place.start].trim_end());
        if let Some([first, second]) = sides(trim(above), true) {
            (place.start, lines.start) = (input.place(above).start, lines.start - 1);
            board = board.and_then(|board| match [board.size().rows(), board.size().cols()] {
                size if size == [first, second] || size == [second, first] => Ok(board),
                _ => Err(Error::Input(fact!(SizeLineDisagrees {
                    line: lines.start,
                    stated: fact!(Size { rows: first, columns: second }),
                    size: board.size()
                }))),
            });
        }
        let is_whole = place.len() == trim(input.text).len();
        let is_grid = board
            .as_ref()
            .map_or(lines.len() > 1, |board| board.size().rows() > 1 && board.size().cols() > 1);
        // With spaces, the marks could as well be tiles.
        let is_packed = has_only_marks(&text) && (is_grid || text.len() > 1 && is_whole);
        let evidence = match () {
            () if is_packed && has_hole_or_domino(&text) && text.contains(['<', '^']) => Evidence::Strong,
            () if is_packed => Evidence::Plain,
            () if is_grid || is_whole || written.contains('/') => Evidence::Faint,
            () if has_hole_or_domino(&text) && text.len() > 2 && board.is_ok() => Evidence::Plain,
            () => return None,
        };
        let about = About { side: Some(Side::Start), ..About::default() };
        Some(Sighting { about, ..Sighting::new((place, lines), evidence, Format::Dominoes, board) })
    };
    drawings(input, &rows(input), &|_, _| true).into_iter().filter_map(each).collect()
}
