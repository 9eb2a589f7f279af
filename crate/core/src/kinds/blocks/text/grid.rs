//! Grids of names. With a prefix and slashes, that is the exact form:
//!
//! ```text
//! cars: . . B/A A B/. . . -> ? ? ?/? A A/? ? ?
//! ```
//!
//! Rows may also be lines. Cells are set apart by spaces, commas or tabs, or else are one character each.

use crate::{
    Error, Result,
    blocks::board::{Board, Rules, Sign, checked_size},
    fact,
    grid::Size,
    limits,
    text::{Notes, ReadOptions, Side},
};

/// What files use for an empty cell, where they have no dot.
const EMPTY_MARKS: [&str; 6] = ["_", "0", "-", "o", "@", "*"];

/// The board with its prefix, and without its goal.
pub fn write(board: &Board) -> String {
    format!("{}: {}", board.rules.as_str(), spell(board.size, &board.marks()))
}

/// Empty if there is none.
pub fn write_goal(board: &Board) -> String {
    if board.has_goal() { spell(board.size, &board.goal_marks()) } else { String::new() }
}

pub(super) fn write_with_goal(board: &Board) -> String {
    if board.has_goal() { format!("{} -> {}", write(board), write_goal(board)) } else { write(board) }
}

/// A row to a line, in aligned columns.
pub(super) fn write_in_rows(board: &Board) -> String {
    let width = board.pieces.iter().map(|piece| piece.name.chars().count()).fold(1, usize::max);
    let align =
        |row: &str| row.split(' ').map(|word| format!("{word:>width$}")).collect::<Vec<_>>().join(" ") + "\n";
    let rows = |marks: Vec<Sign>| spell(board.size, &marks).split('/').map(align).collect::<String>();
    let goal = if board.has_goal() { format!("->\n{}", rows(board.goal_marks())) } else { String::new() };
    format!("{}:\n{}{goal}", board.rules.as_str(), rows(board.marks()))
}

fn spell(size: Size, marks: &[Sign]) -> String {
    let word = |&mark| match mark {
        Sign::Wall => "#",
        Sign::Empty => ".",
        Sign::Free => "?",
        Sign::Name(name) => name,
    };
    // Bars keep a column of long names from being read as rows of letters.
    let is_column = size.cols() == 1 && marks.iter().all(|mark| word(mark).chars().count() > 1);
    let end = if is_column { " |" } else { "" };
    let rows = marks.chunks(size.cols()).map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ") + end);
    rows.collect::<Vec<_>>().join("/")
}

/// The rules that a line starts with, and the rest of it.
pub(super) fn prefix(line: &str) -> Option<(Rules, &str)> {
    let (word, rest) = line.trim_start_matches(['"', '\'', '`']).split_once(':')?;
    let rules = Rules::ALL.into_iter().find(|rules| word.trim_end().eq_ignore_ascii_case(rules.as_str()))?;
    Some((rules, rest))
}

/// One board in the exact form, as a link holds it; nothing if the text has no prefix.
pub(super) fn read_exact(text: &str) -> Option<Result<Board>> {
    let (rules, rest) = prefix(text)?;
    let (start, goal) = rest.split_once("->").unwrap_or((rest, ""));
    let read = board(start, rules, &ReadOptions::default(), &mut Notes::default());
    Some(read.and_then(|board| read_goal(board, goal)))
}

/// A board with no goal.
pub(super) fn board(text: &str, rules: Rules, options: &ReadOptions, notes: &mut Notes) -> Result<Board> {
    let (size, words) = rectangle(text, Side::Start)?;
    let guessed = EMPTY_MARKS.into_iter().find(|mark| words.contains(mark)).filter(|_| !words.contains(&"."));
    let empty = options
        .empty
        .as_deref()
        .or_else(|| guessed.inspect(|mark| notes.assume(fact!(AssumedBlocksEmptyMark { mark: *mark }))));
    Board::from_marks(size, rules, &marks(&words, empty))
}

/// The board with the goal that a text gives, in place of its own. An empty text gives none.
pub(super) fn read_goal(board: Board, text: &str) -> Result<Board> {
    let text = prefix(text.trim()).map_or(text, |(_, rest)| rest);
    if text.trim().is_empty() {
        let size = board.size;
        return board.with_goal(size, &vec![Sign::Free; size.cells()]);
    }
    if ["rows", "blank-first", "snail"].contains(&text.trim()) {
        return Err(Error::Input(fact!(TileGoalForBlocks)));
    }
    let (size, words) = rectangle(text, Side::Goal)?;
    let is_stranger =
        |mark: &&str| words.contains(mark) && board.pieces.iter().all(|piece| piece.name != *mark);
    let marks = marks(&words, EMPTY_MARKS.into_iter().find(is_stranger));
    board.with_goal(size, &marks)
}

/// Where `o` is the empty cell, `x` is a wall, as in Fogleman's strings.
pub(super) fn marks<'a>(words: &[&'a str], empty: Option<&str>) -> Vec<Sign<'a>> {
    let mark = |&word: &&'a str| match word {
        _ if Some(word) == empty => Sign::Empty,
        "." | "" => Sign::Empty,
        "#" => Sign::Wall,
        "x" if empty == Some("o") => Sign::Wall,
        "?" => Sign::Free,
        name => Sign::Name(name),
    };
    words.iter().map(mark).collect()
}

/// The words of a row. Between commas or tabs, nothing is an empty cell.
pub(super) fn cells(row: &str) -> Vec<&str> {
    let bare =
        |word| str::trim_matches(word, |sign: char| sign.is_whitespace() || "\"'`[]{}|".contains(sign));
    let row = bare(row.trim_end_matches(|sign| sign == ',' && row.contains([']', '}', '"', '\''])));
    match [',', ';', '\t', '|'].into_iter().find(|&separator| row.contains(separator)) {
        Some(separator) => row.split(separator).map(bare).take(limits::BLOCK_CELLS + 1).collect(),
        None => row
            .split_whitespace()
            .map(bare)
            .filter(|word| !word.is_empty())
            .take(limits::BLOCK_CELLS + 1)
            .collect(),
    }
}

pub(super) fn characters(word: &str) -> Vec<&str> {
    word.split_inclusive(|_| true).take(limits::BLOCK_CELLS + 1).collect()
}

/// The size and the words of a grid. `side` is for its refusals.
fn rectangle(text: &str, side: Side) -> Result<(Size, Vec<&str>)> {
    let is_goal = side == Side::Goal;
    let rows = text.split(['/', '\n', '\r']).map(cells).filter(|row| !row.is_empty());
    let mut rows: Vec<Vec<&str>> = rows.take(limits::BLOCK_CELLS + 1).collect();
    // Without separators each character is a cell, unless a row of one shows that this is a column of names.
    let length = |row: &Vec<&str>| row[0].chars().count();
    if !text.contains(" |")
        && rows.iter().all(|row| row.len() == 1)
        && !rows.iter().any(|row| length(row) == 1)
    {
        rows = rows.iter().map(|row| characters(row[0])).collect();
    }
    let Some(cols) = rows.first().map(Vec::len) else {
        return Err(Error::Input(fact!(BlocksWithoutCells { is_goal })));
    };
    let size = checked_size(rows.len(), cols)?;
    match rows.iter().position(|row| row.len() != cols) {
        Some(row) => Err(Error::Input(fact!(BlocksRaggedRow {
            is_goal,
            row: row + 1,
            cells: rows[row].len(),
            wanted: cols
        }))),
        None => Ok((size, rows.concat())),
    }
}
