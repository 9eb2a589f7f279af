//! What the contests' inputs have in common: a size, rows of marks, and a page's headings around them.

use super::{
    Claim, Format, Input, Offer,
    escape::excerpt,
    source::{filled_lines, is_digits, is_space},
};
use crate::{Error, Result, fact, limits};

/// How many numbers make the first line, if it holds nothing else. No more than three are counted.
pub fn sizes(text: &str) -> Option<usize> {
    let sizes = || words(input_lines(text).next().map_or("", |(_, line)| line)).take(3);
    sizes().all(is_digits).then(|| sizes().count())
}

/// The same, if rows of marks follow it. One slip among those is for the contest's reader to name.
pub fn sizes_above_marks(text: &str) -> Option<usize> {
    let count = sizes(text)?;
    let is_row = |row: &&str| !row.contains(|mark: char| mark.is_ascii_digit() || is_space(mark));
    let rows: Vec<&str> = input_lines(text).map(|(_, row)| row).skip(1).take(6).take_while(is_row).collect();
    let slips = rows.iter().flat_map(|row| row.bytes()).filter(|mark| !b".#XxOo".contains(mark)).count();
    let is_wide = |row: &&str| {
        row.len() > 2
            || input_lines(text).next().is_some_and(|(_, size)| size.ends_with(&row.len().to_string()))
    };
    (slips <= 1 && rows.iter().any(is_wide)).then_some(count)
}

/// A contest's reading of a text, whose refusal names the contest.
pub fn offer<P>(input: &Input, format: Format, contest: &str, puzzle: Result<P>) -> Offer<P> {
    let named = |error| match error {
        Error::Input(cause) => Error::Input(fact!(InvalidContestInput { contest, cause })),
        other => other,
    };
    Offer::whole(input, format, Claim::Certain, puzzle.map_err(named))
}

pub fn misfit() -> Error {
    Error::Input(fact!(FitsNoContest))
}

/// The lines of an input, without the fences and headings, in any language, that a page puts around a sample.
pub fn input_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    const MOST_ABOVE: usize = 5;
    fn is_heading(line: &str) -> bool {
        const LONGEST: usize = 60;
        let letters = || line.matches(|mark: char| mark.is_alphabetic() && !"XxOo".contains(mark)).count();
        line.len() <= LONGEST && (line.starts_with("```") || letters() > 1)
    }
    let above = filled_lines(text).take(MOST_ABOVE).take_while(|(_, line)| is_heading(line)).count();
    filled_lines(text).skip(above).take_while(|(_, line)| !is_heading(line))
}

pub fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

/// One of the numbers that give a board's size. The contest calls it `name`.
pub fn side(word: Option<&str>, name: &str) -> Result<usize> {
    let word = word.ok_or_else(|| Error::Input(fact!(ContestSideMissing { name })))?;
    match word.parse::<u32>() {
        Ok(side @ 1..) => Ok(side as usize),
        Err(_) if is_digits(word) => {
            Err(Error::Limit(fact!(ContestSideTooLong { side: excerpt(word), limit: limits::CELLS })))
        }
        _ => Err(Error::Input(fact!(ContestSideInvalid { name, word: excerpt(word) }))),
    }
}

/// Where a row of marks stands, counted from 1.
#[derive(Clone, Copy)]
pub enum At {
    Line(usize),
    /// In a list of rows.
    Row(usize),
}

/// Checks one row of `cols` characters. Lower case passes for upper.
pub fn check_marks(row: &str, cols: usize, allowed: &str, at: At) -> Result<()> {
    let (unit, number) = match at {
        At::Line(line) => ("line", line),
        At::Row(row) => ("row", row),
    };
    let mut is_allowed = [false; 256];
    for mark in allowed.bytes().flat_map(|mark| [mark, mark.to_ascii_lowercase()]) {
        is_allowed[usize::from(mark)] = true;
    }
    if let Some(col) = row.bytes().position(|mark| !is_allowed[usize::from(mark)]) {
        let mark = excerpt(&row[col..].chars().take(1).collect::<String>());
        return Err(Error::Input(fact!(ContestWrongMark { unit, number, cell: col + 1, mark, allowed })));
    }
    if row.len() != cols {
        return Err(Error::Input(fact!(ContestRowLength { unit, number, cells: row.len(), wanted: cols })));
    }
    Ok(())
}

/// The refusal of an input that ends after `done` of its `rows`. These hold `cells`, `glue` or `numbers`.
pub fn ends_early(done: usize, rows: usize, content: &str) -> Error {
    Error::Input(fact!(ContestEndsEarly { done, rows, content }))
}

pub fn check_end(line: Option<(usize, &str)>) -> Result<()> {
    line.map_or(Ok(()), |(line, text)| {
        Err(Error::Input(fact!(ContestExtraLine { line, text: excerpt(text) })))
    })
}
