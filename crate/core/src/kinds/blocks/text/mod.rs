//! Blocks as text: the exact form, the files in which jams are published, and moves.

mod grid;
mod jams;
pub mod notation;

pub use grid::{read_goal, resembles_letters, write, write_goal};

use super::Board;
use crate::Result;

/// What the caller has said about a text.
#[derive(Clone, Copy, Default)]
pub struct Asked<'a> {
    /// That it holds blocks, even if nothing in it says so.
    pub is_blocks: bool,
    /// A goal in place of the text's own.
    pub goal: Option<&'a str>,
    /// The mark of an empty cell in a grid.
    pub empty: Option<&'a str>,
    /// The size of a jam whose file does not give it.
    pub rows: Option<usize>,
    pub cols: Option<usize>,
}

/// One board of a text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub board: Board,
    /// Where it starts, counted from 1.
    pub line: usize,
    pub title: Option<String>,
    /// What the text left open, and how it was settled.
    pub assumptions: Vec<String>,
}

/// A line that is not blank, trimmed, with its number.
type Line<'a> = (usize, &'a str);

/// Boards, which are read only as they are asked for.
pub type Boards<'a> = Box<dyn Iterator<Item = Result<Found>> + 'a>;

fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text
        .trim_start_matches('\u{feff}')
        .split_inclusive('\n')
        .flat_map(|line| line.trim_end().split('\r'));
    (1..).zip(lines.map(str::trim)).filter(|(_, line)| !line.is_empty())
}

/// The boards of a text; nothing if it is in none of the forms of blocks, which a glance at it settles.
///
/// ```
/// use slidelab_core::blocks::text::{Asked, read, write};
///
/// let mut boards = read("Jam 1\n3\n0 1 h 2\n2 0 v 2\n.", Asked::default()).unwrap();
/// assert_eq!(write(&boards.next().unwrap()?.board), "cars: . . B/A A B/. . .");
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn read<'a>(text: &'a str, asked: Asked<'a>) -> Option<Boards<'a>> {
    let known = grid::prefixed(text, asked).or_else(|| jams::read(text, asked));
    let boards = known.or_else(|| asked.is_blocks.then(|| grid::bare(text, asked)))?;
    let Some(goal) = asked.goal else { return Some(boards) };
    Some(Box::new(boards.map(move |found| {
        let mut found = found?;
        found.assumptions.retain(|assumption| !assumption.starts_with("goal:"));
        Ok(Found { board: read_goal(found.board, goal)?, ..found })
    })))
}
