//! Grids of names. With a prefix and slashes, that is the exact form:
//!
//! ```text
//! cars: . . B/A A B/. . . -> ? ? ?/? A A/? ? ?
//! ```
//!
//! Rows may also be lines. Cells are set apart by spaces, commas or tabs, or else are one character each.

use super::{Asked, Boards, Found, Line, lines};
use crate::{
    Error, Result,
    blocks::board::{Board, Mark, Rules, checked_size},
    error::counted,
    grid::Size,
    grouped, limits,
};

const ARROWS: [&str; 3] = ["->", "=>", "→"];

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

fn spell(size: Size, marks: &[Mark]) -> String {
    let word = |&mark| match mark {
        Mark::Wall => "#",
        Mark::Empty => ".",
        Mark::Free => "?",
        Mark::Name(name) => name,
    };
    let rows = marks.chunks(size.cols()).map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join("/")
}

/// The rules that a line starts with, and the rest of it.
fn prefix(line: &str) -> Option<(Rules, &str)> {
    let (word, rest) = line.trim_start_matches(['"', '\'', '`']).split_once(':')?;
    let rules = Rules::ALL.into_iter().find(|rules| word.trim_end().eq_ignore_ascii_case(rules.as_str()))?;
    Some((rules, rest))
}

/// The rest of a line that starts a goal.
fn goal_start(line: &str) -> Option<&str> {
    let caption =
        line.get(..4).filter(|word| word.eq_ignore_ascii_case("goal")).map(|_| line[4..].trim_start());
    let after_caption = caption.and_then(|rest| rest.strip_prefix(':').or(rest.is_empty().then_some(rest)));
    after_caption.or_else(|| ARROWS.iter().find_map(|arrow| line.strip_prefix(arrow)))
}

fn is_comment(line: &str) -> bool {
    line.starts_with("//") || line.starts_with("```")
}

/// Boards that each start with `blocks:` or `cars:`. A line above one is its title.
pub(super) fn prefixed<'a>(text: &'a str, asked: Asked<'a>) -> Option<Boards<'a>> {
    if !text.contains(':') || !lines(text).any(|(_, line)| prefix(line).is_some()) {
        return None;
    }
    let mut lines = lines(text).filter(|(_, line)| !is_comment(line)).peekable();
    Some(Box::new(std::iter::from_fn(move || {
        let mut above = None;
        while let Some(line) = lines.next_if(|(_, line)| prefix(line).is_none()) {
            // Passing over a row would give the answer for another board.
            if line.1.contains(['?', '/'])
                && line
                    .1
                    .split_whitespace()
                    .all(|word| word.chars().filter(|sign| sign.is_alphabetic()).count() < 3)
            {
                return Some(Err(Error::input(format!(
                    "Line {} looks like part of a board, but follows no `blocks:`, `cars:` or `->`.",
                    grouped(line.0)
                ))));
            }
            above = Some(line.1);
        }
        let (line, first) = lines.next()?;
        let (rules, rest) = prefix(first)?;
        let (mut rows, mut last, mut width) = (vec![rest], line, None);
        while let Some((number, row)) = lines.next_if(|&(number, row)| {
            let previous = rows[rows.len() - 1].trim();
            let is_awaited = previous.is_empty()
                || goal_start(previous) == Some("")
                || previous.ends_with(['/', '>', '→']);
            let is_row = !previous.contains('/')
                && (number == last + 1 || width == Some(cells(row).len()))
                && !is_title(row);
            prefix(row).is_none() && (is_awaited || is_row || goal_start(row).is_some())
        }) {
            (last, width) = (number, Some(cells(row).len()));
            rows.push(row);
        }
        Some(board(&rows, rules, asked).map(|found| Found { line, title: above.map(str::to_owned), ..found }))
    })))
}

/// A line with a word in it, rather than a row.
fn is_title(line: &str) -> bool {
    let has_word = line.as_bytes().windows(4).any(|four| {
        four.iter().all(u8::is_ascii_alphabetic)
            && four[1..].iter().all(u8::is_ascii_lowercase)
            && four[1..].windows(2).all(|pair| pair[0] != pair[1])
    });
    goal_start(line).is_none()
        && (has_word && line.contains(char::is_uppercase) && !line.contains(['.', '?'])
            || line.ends_with(':'))
}

/// Grids with no prefix, set apart by blank lines or titles. Each gets the goal of Klotski unless it has one.
pub(super) fn bare<'a>(text: &'a str, asked: Asked<'a>) -> Boards<'a> {
    let mut lines = lines(text).filter(|(_, line)| !is_comment(line)).peekable();
    // Some files have a blank line after every row.
    let is_spaced = lines.clone().zip(lines.clone().skip(1)).all(|(a, b)| b.0 > a.0 + 1);
    Box::new(std::iter::from_fn(move || {
        let mut title = None;
        while let Some((_, line)) = lines.next_if(|(_, line)| is_title(line)) {
            title = Some(line.to_owned());
        }
        let (line, first): Line = lines.next()?;
        let (mut rows, mut last) = (vec![first], line);
        while let Some((number, row)) = lines.next_if(|&(number, row)| {
            let is_row =
                (number == last + 1 || is_spaced) && !rows[rows.len() - 1].contains('/') && !is_title(row);
            let is_goal = row.contains('?') && !rows.iter().any(|row| row.contains('?'));
            is_row || is_goal || goal_start(row).is_some() || goal_start(rows[rows.len() - 1]) == Some("")
        }) {
            if number > last + 1
                && row.contains('?')
                && !rows.iter().any(|row| row.contains('?') || goal_start(row).is_some())
            {
                rows.push(ARROWS[0]);
            }
            last = number;
            rows.push(row);
        }
        Some(
            board(&rows, Rules::Blocks, asked)
                .and_then(|found| with_klotski_goal(Found { line, title, ..found }, asked)),
        )
    }))
}

fn with_klotski_goal(mut found: Found, asked: Asked) -> Result<Found> {
    let Board { size, ref pieces, .. } = found.board;
    let Some(most) = pieces.iter().map(|piece| piece.cells.len()).max() else { return Ok(found) };
    if found.board.has_goal() || asked.goal.is_some() {
        return Ok(found);
    }
    let mut largest = (0..pieces.len()).filter(|&index| pieces[index].cells.len() == most);
    let (Some(index), None) = (largest.next(), largest.next()) else {
        found.assumptions.push("goal: none, as no one piece is the largest".into());
        return Ok(found);
    };
    let piece = &pieces[index];
    let (top, first_col) = size.row_col(piece.first());
    let (left, right) = piece.cells.iter().fold((usize::MAX, 0), |(left, right), cell| {
        (left.min(cell % size.cols()), right.max(cell % size.cols()))
    });
    let (height, margin) = (piece.cells[most - 1] / size.cols() - top + 1, size.cols() - (right - left + 1));
    // A frame of walls may lie under the bottom row.
    let floor = (1..=size.rows())
        .rfind(|row| (0..size.cols()).any(|col| !found.board.is_wall(size.cell(row - 1, col))));
    let home = size.cell(floor.unwrap_or(height) - height, margin / 2 + first_col - left);
    if !found.board.fits(piece, home) {
        let name = &piece.name;
        return Err(Error::input(format!(
            "Piece {name} does not fit at the bottom in the middle. Give a goal."
        )));
    }
    let side = if margin % 2 == 0 { "in the middle" } else { "just left of the middle" };
    found.assumptions.push(format!("goal: {} at the bottom, {side}", piece.name));
    found.board.pieces[index].home = Some(home);
    Ok(found)
}

/// A board from its lines, with its goal if an arrow or a caption brings one.
fn board(lines: &[&str], rules: Rules, asked: Asked) -> Result<Found> {
    let joined =
        lines.iter().map(|line| goal_start(line).map_or(line.to_string(), |rest| format!("->{rest}")));
    let joined = joined.collect::<Vec<_>>().join("\n");
    let (start, goal) = match ARROWS.iter().find_map(|arrow| joined.split_once(arrow)) {
        Some((start, goal)) => (start, Some(goal)),
        None => (&joined[..], None),
    };
    let (size, words) = rectangle(start, "board")?;
    let mut assumptions = Vec::new();
    let guessed = EMPTY_MARKS.into_iter().find(|mark| words.contains(mark)).filter(|_| !words.contains(&"."));
    let empty = asked
        .empty
        .or_else(|| guessed.inspect(|mark| assumptions.push(format!("read {mark} as an empty cell"))));
    let mut board = Board::from_marks(size, rules, &marks(&words, empty))?;
    if let Some(goal) = goal.filter(|_| asked.goal.is_none()) {
        let (size, words) = rectangle(goal, "goal")?;
        board = board.with_goal(size, &marks(&words, empty))?;
    }
    Ok(Found { board, line: 1, title: None, assumptions })
}

/// The board with the goal that a text gives, in place of its own. An empty text gives none.
pub fn read_goal(board: Board, text: &str) -> Result<Board> {
    let text = prefix(text.trim()).map_or(text, |(_, rest)| rest);
    if text.trim().is_empty() {
        let size = board.size;
        return board.with_goal(size, &vec![Mark::Free; size.cells()]);
    }
    if ["rows", "blank-first", "snail"].contains(&text.trim()) {
        return Err(Error::input(
            "That goal is for tiles. A goal for blocks is a grid, with ? for any cell.",
        ));
    }
    let (size, words) = rectangle(text, "goal")?;
    let is_stranger =
        |mark: &&str| words.contains(mark) && board.pieces.iter().all(|piece| piece.name != *mark);
    let marks = marks(&words, EMPTY_MARKS[..4].iter().copied().find(is_stranger));
    board.with_goal(size, &marks)
}

/// Where `o` is the empty cell, `x` is a wall, as in Fogleman's strings.
pub(super) fn marks<'a>(words: &[&'a str], empty: Option<&str>) -> Vec<Mark<'a>> {
    let mark = |&word: &&'a str| match word {
        _ if Some(word) == empty => Mark::Empty,
        "." | "" => Mark::Empty,
        "#" => Mark::Wall,
        "x" if empty == Some("o") => Mark::Wall,
        "?" => Mark::Free,
        name => Mark::Name(name),
    };
    words.iter().map(mark).collect()
}

/// The words of a row. Between commas or tabs, nothing is an empty cell.
fn cells(row: &str) -> Vec<&str> {
    let bare = |word| str::trim_matches(word, |sign: char| sign.is_whitespace() || "\"'`[]|".contains(sign));
    let row = bare(row.trim_end_matches(|sign| sign == ',' && row.contains([']', '"', '\''])));
    match [',', ';', '\t'].into_iter().find(|&separator| row.contains(separator)) {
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

/// The size and the words of a grid. `what` names it in a refusal.
fn rectangle<'a>(text: &'a str, what: &str) -> Result<(Size, Vec<&'a str>)> {
    let rows = text.split(['/', '\n', '\r']).map(cells).filter(|row| !row.is_empty());
    let mut rows: Vec<Vec<&str>> = rows.take(limits::BLOCK_CELLS + 1).collect();
    // Without separators each character is a cell, unless a row of one shows that this is a column of names.
    let length = |row: &Vec<&str>| row[0].chars().count();
    if rows.iter().all(|row| row.len() == 1) && !rows.iter().any(|row| length(row) == 1) {
        rows = rows.iter().map(|row| characters(row[0])).collect();
    }
    let Some(cols) = rows.first().map(Vec::len) else {
        return Err(Error::input(format!("The {what} has no cells.")));
    };
    let size = checked_size(rows.len(), cols)?;
    match rows.iter().position(|row| row.len() != cols) {
        Some(row) => Err(Error::input(format!(
            "Row {} of the {what} has {}, but row 1 has {cols}.",
            row + 1,
            counted(rows[row].len(), "cell")
        ))),
        None => Ok((size, rows.concat())),
    }
}

/// Whether some cells, each a name or nothing, could well be meant as blocks rather than as twin tiles: each
/// name is one connected piece, and there is a large piece or several long ones.
pub fn resembles_letters(size: Size, names: impl Iterator<Item = Option<String>>) -> bool {
    if size.cells() > limits::BLOCK_CELLS || size.rows() == 1 || size.cols() == 1 {
        return false;
    }
    let names: Vec<Option<String>> = names.collect();
    let marks: Vec<Mark> = names.iter().map(|name| name.as_deref().map_or(Mark::Empty, Mark::Name)).collect();
    Board::from_marks(size, Rules::Blocks, &marks).is_ok_and(|board| {
        let beyond_first: usize = board.pieces.iter().map(|piece| piece.cells.len() - 1).sum();
        beyond_first >= 2 && board.pieces.len() >= 2
    })
}
