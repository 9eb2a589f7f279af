//! The inputs of the three contest problems.

mod glued_grid;
mod thorough_testing;
mod xenia;

use super::{
    Format,
    escape::excerpt,
    source::{filled_lines, is_digits, is_space},
};
use crate::{Error, Result, Setup, error::counted, grouped, limits};

/// The contest whose input the text starts like. Reading it may still fail.
pub(super) fn recognise(text: &str) -> Option<Format> {
    if thorough_testing::resembles(text) {
        return Some(Format::ThoroughTesting);
    }
    let mut lines = input_lines(text).map(|(_, line)| line);
    let (sizes, marks) = (lines.next()?, lines.next()?);
    let is_mostly =
        |known: &[u8]| 2 * marks.bytes().filter(|mark| known.contains(mark)).count() > marks.len();
    let is_row =
        !marks.contains(|mark: char| mark.is_ascii_digit() || is_space(mark)) && is_mostly(b".#XxOo");
    if !is_row || !words(sizes).all(is_digits) {
        return None;
    }
    match words(sizes).count() {
        1 => Some(Format::Xenia),
        2 => Some(Format::GluedGrid),
        _ => None,
    }
}

/// Reads a contest's input, and says which contest's it is.
pub fn read(text: &str) -> Result<(Format, Setup)> {
    super::source::check_bytes(text.len() as u64)?;
    let by_first_line =
        || match words(input_lines(text).next()?.1).take(3).map(is_digits).collect::<Vec<_>>()[..] {
            [true, true] => Some(Format::GluedGrid),
            [true] if !text.contains(['{', '"']) => Some(Format::Xenia),
            [true] => Some(Format::ThoroughTesting),
            _ => None,
        };
    let format = recognise(text).or_else(by_first_line).ok_or_else(|| {
        Error::input(
            "This is not a contest's input. ThoroughTesting starts with R, C, N and a list of rows, Xenia and \
             Dominoes with a line that holds n, and Glued Grid with a line that holds h and w.",
        )
    })?;
    Ok((format, read_as(text, format)?))
}

pub(super) fn read_as(text: &str, format: Format) -> Result<Setup> {
    let (title, setup) = match format {
        Format::ThoroughTesting => ("ThoroughTesting", thorough_testing::read(text)),
        Format::Xenia => ("Xenia and Dominoes", xenia::read(text)),
        _ => ("Glued Grid", glued_grid::read(text)),
    };
    setup.map_err(|error| match error {
        Error::Input(cause) => Error::input(format!("This is not valid input for {title}: {cause}.")),
        limit => limit,
    })
}

/// The lines of an input, without the code fence or the "Input" and "Output" that a page puts around a sample.
fn input_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    fn is_heading(line: &str, names: &[&str]) -> bool {
        const LONGEST: usize = 30;
        let has_name = || {
            let line = line.to_ascii_lowercase();
            names.iter().any(|name| line.contains(name))
        };
        line.len() <= LONGEST && has_name()
    }
    filled_lines(text)
        .skip_while(|(_, line)| is_heading(line, &["```", "input", "copy", "example", "sample"]))
        .take_while(|(_, line)| !is_heading(line, &["```", "output"]))
}

fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_space).filter(|word| !word.is_empty())
}

/// One of the numbers that give a board's size.
fn side(word: Option<&str>, name: &str) -> Result<usize> {
    let word = word.ok_or_else(|| Error::input(format!("the number {name} is missing")))?;
    match word.parse::<u32>() {
        Ok(side @ 1..) => Ok(side as usize),
        Err(_) if is_digits(word) => {
            let (side, limit) = (excerpt(word), grouped(limits::CELLS));
            Err(Error::limit(format!("A side of {side} cells is over the limit of {limit} cells.")))
        }
        _ => Err(Error::input(format!("{name} must be a whole number from 1 up, not {}", excerpt(word)))),
    }
}

/// Checks one row of `cols` characters, which `place` names. Lower case passes for upper.
fn check_marks(row: &str, cols: usize, allowed: &str, place: &dyn Fn() -> String) -> Result<()> {
    let is_allowed = |mark: u8| allowed.bytes().any(|known| known == mark.to_ascii_uppercase());
    if let Some(col) = row.bytes().position(|mark| !is_allowed(mark)) {
        let mark = excerpt(&row[col..].chars().take(1).collect::<String>());
        return Err(Error::input(format!("{}, cell {} is {mark}, not one of “{allowed}”", place(), col + 1)));
    }
    if row.len() != cols {
        return Err(Error::input(format!("{} has {}, not {cols}", place(), counted(row.len(), "cell"))));
    }
    Ok(())
}

/// The next of `rows` lines that hold `what`, of which `done` have been read.
fn next_row<'a>(
    line: Option<(usize, &'a str)>,
    done: usize,
    rows: usize,
    what: &str,
) -> Result<(usize, &'a str)> {
    line.ok_or_else(|| Error::input(format!("it ends after {done} of its {rows} rows of {what}")))
}

fn check_end(line: Option<(usize, &str)>) -> Result<()> {
    line.map_or(Ok(()), |(line, text)| {
        Err(Error::input(format!("line {line}, {}, comes after its last row", excerpt(text))))
    })
}
