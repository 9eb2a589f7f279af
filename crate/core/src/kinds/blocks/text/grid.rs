//! Grids of names. With a prefix and slashes, that is the exact form:
//!
//! ```text
//! cars: . . B/A A B/. . . -> ? ? ?/? A A/? ? ?
//! ```
//!
//! Rows may also be lines. Cells are set apart by spaces, commas or tabs, or else are one character each.

use super::{Boards, Read, found, lines};
use crate::{
    Error, Result,
    blocks::board::{Board, Mark, Rules, checked_size},
    error::counted,
    grid::Size,
    grouped, limits,
    text::{ReadOptions, source::has},
};

const ARROWS: [&str; 3] = ["->", "=>", "→"];

/// Bytes of a text in which its first letter grid is looked for: far more than the largest takes.
const GLANCED_BYTES: usize = 32 * limits::BLOCK_CELLS;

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
    let rows = |marks: Vec<Mark>| spell(board.size, &marks).split('/').map(align).collect::<String>();
    let goal = if board.has_goal() { format!("->\n{}", rows(board.goal_marks())) } else { String::new() };
    format!("{}:\n{}{goal}", board.rules.as_str(), rows(board.marks()))
}

fn spell(size: Size, marks: &[Mark]) -> String {
    let word = |&mark| match mark {
        Mark::Wall => "#",
        Mark::Empty => ".",
        Mark::Free => "?",
        Mark::Name(name) => name,
    };
    // Bars keep a column of long names from being read as rows of letters.
    let is_column = size.cols() == 1 && marks.iter().all(|mark| word(mark).chars().count() > 1);
    let end = if is_column { " |" } else { "" };
    let rows = marks.chunks(size.cols()).map(|row| row.iter().map(word).collect::<Vec<_>>().join(" ") + end);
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

/// One board in the exact form; nothing if the text has no prefix.
pub(super) fn read_exact(text: &str) -> Option<Result<Board>> {
    let (rules, rest) = prefix(text)?;
    Some(board(&[rest], rules, &ReadOptions::default()).map(|read| read.board))
}

/// Boards that each start with `blocks:` or `cars:`. A line above one is its title.
pub(super) fn prefixed<'a>(text: &'a str, options: &'a ReadOptions) -> Option<Boards<'a>> {
    if !has(text, b':') || !lines(text).any(|(_, line)| prefix(line).is_some()) {
        return None;
    }
    let mut lines = lines(text).filter(|(_, line)| !is_comment(line)).peekable();
    Some(Box::new(std::iter::from_fn(move || {
        let mut title = None;
        while let Some((line, text)) = lines.next_if(|(_, line)| prefix(line).is_none()) {
            // Passing over a row would give the answer for another board.
            if text.contains(['?', '/']) && !has_word(text) {
                let stray = format!(
                    "Line {} looks like part of a board, but follows no `blocks:`, `cars:` or `->`.",
                    grouped(line)
                );
                return Some(found(line, None, Err(Error::input(stray))));
            }
            title = Some(text.trim_start_matches(['#', ' ']));
        }
        let (line, first) = lines.next()?;
        let (rules, rest) = prefix(first)?;
        let (mut rows, mut last) = (vec![rest.trim()], line);
        while let Some((number, row)) = lines.next_if(|&(number, row)| {
            let previous = rows[rows.len() - 1];
            let is_near = number == last + 1 || cells(previous).len() == cells(row).len();
            let is_row = is_near && !previous.contains('/') && !is_title(row);
            prefix(row).is_none() && (is_open_ended(previous) || is_row || goal_start(row).is_some())
        }) {
            last = number;
            rows.push(row);
        }
        Some(found(line, title, board(&rows, rules, options)))
    })))
}

/// Whether the next line must belong to the same board.
fn is_open_ended(line: &str) -> bool {
    line.is_empty() || goal_start(line) == Some("") || line.ends_with(['/', '>', '→'])
}

/// Three small letters in a row, none doubled, are seldom cells.
fn has_word(line: &str) -> bool {
    line.as_bytes()
        .windows(3)
        .any(|run| run.iter().all(u8::is_ascii_lowercase) && run[0] != run[1] && run[1] != run[2])
}

fn is_title(line: &str) -> bool {
    let is_sentence = has_word(line) && line.contains(char::is_uppercase) && !line.contains(['.', '?']);
    let is_remark = line.starts_with("# ") && has_word(line);
    goal_start(line).is_none() && (is_sentence || is_remark || line.ends_with(':'))
}

/// Grids with no prefix, set apart by blank lines or titles. Each gets the goal of Klotski unless it has one.
pub(super) fn bare<'a>(text: &'a str, options: &'a ReadOptions) -> Boards<'a> {
    let mut lines = lines(text).filter(|(_, line)| !is_comment(line)).peekable();
    // Some files have a blank line after every row.
    let is_spaced = lines.clone().zip(lines.clone().skip(1)).all(|(a, b)| b.0 > a.0 + 1);
    Box::new(std::iter::from_fn(move || {
        let mut title = None;
        while let Some((_, line)) = lines.next_if(|(_, line)| is_title(line)) {
            title = Some(line);
        }
        let (line, first) = lines.next()?;
        let starts_goal = |row: &str| row.contains('?') || goal_start(row).is_some();
        let (mut rows, mut last, mut has_goal) = (vec![first], line, starts_goal(first));
        while let Some((number, row)) = lines.next_if(|&(number, row)| {
            let previous = rows[rows.len() - 1];
            let is_row = (number == last + 1 || is_spaced) && !previous.contains('/') && !is_title(row);
            is_row || is_open_ended(previous) || (!has_goal && starts_goal(row))
        }) {
            if !has_goal
                && row.contains('?')
                && goal_start(row).is_none()
                && (number > last + 1 || first.contains('/'))
            {
                rows.push(ARROWS[0]);
            }
            (last, has_goal) = (number, has_goal || starts_goal(row));
            rows.push(row);
        }
        Some(found(
            line,
            title,
            board(&rows, Rules::Blocks, options).and_then(|read| with_klotski_goal(read, options)),
        ))
    }))
}

fn with_klotski_goal(mut read: Read, options: &ReadOptions) -> Result<Read> {
    let Board { size, ref pieces, .. } = read.board;
    let Some(most) = pieces.iter().map(|piece| piece.cells.len()).max() else { return Ok(read) };
    if read.board.has_goal() || options.goal.is_some() {
        return Ok(read);
    }
    let mut largest = (0..pieces.len()).filter(|&index| pieces[index].cells.len() == most);
    let (Some(index), None) = (largest.next(), largest.next()) else {
        read.assumptions.push("goal: none, as no one piece is the largest".into());
        return Ok(read);
    };
    let piece = &pieces[index];
    let (top, first_col) = size.row_col(piece.first());
    let (left, right) = piece.cells.iter().fold((usize::MAX, 0), |(left, right), cell| {
        (left.min(cell % size.cols()), right.max(cell % size.cols()))
    });
    let (height, margin) = (piece.cells[most - 1] / size.cols() - top + 1, size.cols() - (right - left + 1));
    // A frame of walls may lie under the bottom row.
    let floor = (1..=size.rows())
        .rfind(|row| (0..size.cols()).any(|col| !read.board.is_wall(size.cell(row - 1, col))));
    let home = size.cell(floor.unwrap_or(height) - height, margin / 2 + first_col - left);
    if !read.board.fits(piece, home) {
        let name = &piece.name;
        return Err(Error::input(format!(
            "Piece {name} does not fit at the bottom in the middle. Give a goal."
        )));
    }
    let side = if margin % 2 == 0 { "in the middle" } else { "just left of the middle" };
    read.assumptions.push(format!("goal: {} at the bottom, {side}", piece.name));
    read.board.pieces[index].home = Some(home);
    Ok(read)
}

/// A board from its lines, with its goal if an arrow or a caption brings one.
fn board(lines: &[&str], rules: Rules, options: &ReadOptions) -> Result<Read> {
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
    let empty = options
        .empty
        .as_deref()
        .or_else(|| guessed.inspect(|mark| assumptions.push(format!("read {mark} as an empty cell"))));
    let mut board = Board::from_marks(size, rules, &marks(&words, empty))?;
    if let Some(goal) = goal.filter(|_| options.goal.is_none()) {
        let (size, words) = rectangle(goal, "goal")?;
        board = board.with_goal(size, &marks(&words, empty))?;
    }
    Ok(Read { board, assumptions })
}

/// The board with the goal that a text gives, in place of its own. An empty text gives none.
pub(super) fn read_goal(board: Board, text: &str) -> Result<Board> {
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
    if !text.contains(" |")
        && rows.iter().all(|row| row.len() == 1)
        && !rows.iter().any(|row| length(row) == 1)
    {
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

/// Whether a text that may be twin tiles could as well be blocks: in its first grid each label is one
/// connected piece, and there is a large piece or several long ones. Numbers have to show more of that.
pub(super) fn resembles_letters(text: &str, options: &ReadOptions) -> bool {
    // The goal of Klotski may not fit, which is for the reading to say.
    let options = ReadOptions { goal: Some(String::new()), ..options.clone() };
    let end = (0..=GLANCED_BYTES).rfind(|&end| text.is_char_boundary(end)).unwrap_or(0);
    bare(&text[..end], &options).next().and_then(|found| found.puzzle.ok()).is_some_and(|board| {
        let joints: usize = board.pieces.iter().map(|piece| piece.cells.len() - 1).sum();
        let has_numbers = board.pieces.iter().any(|piece| piece.name.starts_with(char::is_numeric));
        let is_wide = board.size.rows() > 1 && board.size.cols() > 1;
        is_wide && board.pieces.len() >= 2 && joints >= if has_numbers { 5 } else { 2 }
    })
}
