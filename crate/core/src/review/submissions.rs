//! Parts the boards of a text from the moves that go with them.
//!
//! ```text
//! 1 2 3/. 5 6/4 7 8        1 2 3/. 5 6/4 7 8        name,board,moves
//! UL2                      Moves: 4 7 8             Ada,1 2 3/. 5 6/4 7 8,UL2
//! ```

use csv_core::{ReadFieldResult, ReaderBuilder};

use crate::{
    Result,
    text::{self, ReadOptions, check_bytes, notation},
};

/// A board and its moves, both still as text.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Submission {
    pub line: usize,
    /// Whose it is, if a table says.
    pub name: String,
    pub board: String,
    /// From a table's column of goals.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub goal: Option<String>,
    /// Empty if none were found.
    pub moves: String,
    /// Why its row cannot be read.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub refusal: Option<String>,
}

const BOARD_WORDS: [&str; 3] = ["board", "start", "puzzle"];
const MOVE_WORDS: [&str; 3] = ["moves", "solution", "path"];

/// Lines in which a table's headings are looked for.
const TITLE_LINES: usize = 20;

/// Lines of one submission that are tried as the start of its moves, since each try reads the board again.
const MOST_TRIES: usize = 50;

pub fn submissions(text: &str, options: &ReadOptions) -> Result<Vec<Submission>> {
    check_bytes(text.len() as u64)?;
    let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
    Ok(from_table(&text).unwrap_or_else(|| from_lines(&text, options)))
}

fn from_table(text: &str) -> Option<Vec<Submission>> {
    let column = |headings: &[String], words: &[&str]| {
        words.iter().find_map(|word| headings.iter().position(|heading| heading.eq_ignore_ascii_case(word)))
    };
    let mut offset = 0;
    for (index, line) in text.split_inclusive('\n').take(TITLE_LINES).enumerate() {
        offset += line.len();
        for separator in *b",;\t|" {
            let Some((_, headings)) = rows(line, separator).pop() else { continue };
            let (Some(board), Some(moves)) =
                (column(&headings, &BOARD_WORDS), column(&headings, &MOVE_WORDS))
            else {
                continue;
            };
            let goal = column(&headings, &["goal"]);
            let is_other = |&at: &usize| {
                ![Some(board), Some(moves), goal].contains(&Some(at)) && !headings[at].is_empty()
            };
            let name = column(&headings, &["name", "student"]).or((0..headings.len()).find(is_other));
            let submission = |(line, row): (usize, Vec<String>)| {
                let field = |at: Option<usize>| row.get(at?).filter(|field| !field.is_empty()).cloned();
                let is_too_long = row.iter().skip(headings.len()).any(|field| !field.is_empty());
                Submission {
                    line: index + 1 + line,
                    name: field(name).unwrap_or_default(),
                    board: field(Some(board)).unwrap_or_default(),
                    goal: field(goal),
                    moves: field(Some(moves)).unwrap_or_default(),
                    refusal: is_too_long.then(|| {
                        let sign = separator as char;
                        format!("This row has more fields than the headings. Put quotes round one that holds “{sign}”.")
                    }),
                }
            };
            // Markdown's rules and fences, and the headings again where files were joined.
            let is_frame = |row: &Vec<String>| {
                row.iter()
                    .all(|field| field.starts_with("```") || field.chars().all(|sign| "-:".contains(sign)))
                    || *row == headings
            };
            let rows = rows(&text[offset..], separator).into_iter();
            return Some(rows.filter(|(_, row)| !is_frame(row)).map(submission).collect());
        }
    }
    None
}

/// Each row's trimmed fields, with the line on which it ends.
fn rows(text: &str, separator: u8) -> Vec<(usize, Vec<String>)> {
    let mut reader = ReaderBuilder::new().delimiter(separator).build();
    let (mut rest, mut buffer, mut filled) = (text.as_bytes(), vec![0; text.len() + 1], 0);
    let (mut rows, mut row) = (Vec::new(), Vec::new());
    loop {
        let (result, read, written) = reader.read_field(rest, &mut buffer[filled..]);
        let is_past_line_end = rest[..read].ends_with(b"\n");
        (rest, filled) = (&rest[read..], filled + written);
        match result {
            ReadFieldResult::End => return rows,
            ReadFieldResult::Field { record_end } => {
                row.push(String::from_utf8_lossy(&buffer[..std::mem::take(&mut filled)]).trim().to_owned());
                if record_end {
                    rows.push((
                        reader.line() as usize - usize::from(is_past_line_end),
                        std::mem::take(&mut row),
                    ));
                }
            }
            _ => {}
        }
    }
}

/// What stands before and after a caption such as `Moves:`.
fn round_caption(line: &str) -> Option<(&str, &str)> {
    let lower = line.to_ascii_lowercase();
    MOVE_WORDS.iter().find_map(|word| {
        let at = lower.find(word)?;
        let (before, after) = (&line[..at], line[at + word.len()..].trim_start());
        let after = after.strip_prefix([':', '=']).or(after.is_empty().then_some("").filter(|_| at == 0))?;
        // "Number of moves: 4" counts them.
        let is_count =
            before.trim_end().ends_with(char::is_alphabetic) && after.trim().parse::<u64>().is_ok();
        let has_board = before.contains(|sign: char| sign.is_numeric() || sign == '/');
        (!is_count).then_some((if has_board { before } else { "" }, after.trim()))
    })
}

fn from_lines(text: &str, options: &ReadOptions) -> Vec<Submission> {
    let lines: Vec<&str> = text.trim_end().lines().collect();
    let (mut found, mut at) = (Vec::<Submission>::new(), 0);
    while at < lines.len() {
        at += lines[at..].iter().take_while(|line| line.trim().is_empty()).count();
        let (mut next, mut tries) = (Submission { line: at + 1, ..Submission::default() }, 0..MOST_TRIES);
        let mut takes_any_line = None;
        while let (None, Some(line)) = (takes_any_line, lines.get(at)) {
            at += 1;
            let is_last = lines.get(at).is_none_or(|line| line.trim().is_empty());
            let is_likely = notation::has_directions(line);
            if let Some((board, moves)) = round_caption(line) {
                next.board += board;
                // A number alone, above the moves, counts them.
                let is_count =
                    moves.parse::<u64>().is_ok() && !is_last && notation::has_directions(lines[at]);
                next.moves += if is_count { "" } else { moves };
                takes_any_line = Some(moves.is_empty());
            } else if (is_likely || is_last)
                && tries.next().is_some()
                && ends_board(&next.board, line, options)
            {
                next.moves += line;
                takes_any_line = Some(false);
            } else {
                next.board += &format!("{line}\n");
            }
        }
        while let Some(line) = lines.get(at) {
            let is_blank = line.trim().is_empty();
            takes_any_line = takes_any_line.filter(|_| !is_blank || next.moves.trim().is_empty());
            if !(is_blank || takes_any_line == Some(true) || notation::has_directions(line)) {
                break;
            }
            next.moves += &format!("\n{line}");
            at += 1;
        }
        next.moves = match next.moves.trim() {
            "" => linked_moves(&next.board).unwrap_or_default(),
            moves => moves.to_owned(),
        };
        match found.last_mut() {
            // Moves under the count of them.
            Some(last) if next.board.trim().is_empty() && last.moves.parse::<u64>().is_ok() => {
                last.moves = next.moves
            }
            // What follows the last moves and is no board is a goal, a remark such as "Time: 2 s", or more moves.
            Some(last) if next.moves.is_empty() && is_goal(&next.board) => {
                last.board += &format!("\n{}", next.board)
            }
            Some(last) if next.moves.is_empty() && text::read(&next.board, options).is_err() => {
                let more =
                    next.board.lines().filter(|line| !line.contains([':', '=']) && !line.starts_with('#'));
                more.for_each(|line| last.moves += &format!("\n{line}"));
            }
            _ => found.push(next),
        }
    }
    found
}

fn is_goal(text: &str) -> bool {
    text.trim_start().get(..4).is_some_and(|word| word.eq_ignore_ascii_case("goal"))
}

/// Whether a text is a whole board, and a line is no part of it.
fn ends_board(board: &str, line: &str, options: &ReadOptions) -> bool {
    let is_remark = line.trim().is_empty() || line.contains(':') && !notation::has_directions(line);
    if is_remark
        || line.trim_start().starts_with(['#', '/'])
        || !line.contains(|sign: char| !sign.is_ascii_punctuation())
    {
        return false;
    }
    let is_only_moves = !board.contains('/') && board.lines().all(notation::has_directions);
    let (false, Ok(alone)) = (is_only_moves, text::read(board, options)) else { return false };
    if notation::has_directions(line) && alone.setup.layout().names.is_empty() {
        return true;
    }
    // A line that spoils the board may be a faulty row, unless it starts with a legal move.
    let is_playable =
        || notation::read(&alone.setup, line, Default::default()).is_ok_and(|made| !made.moves.is_empty());
    match text::read(&format!("{board}{line}"), options) {
        Ok(both) => both.setup == alone.setup,
        Err(_) => notation::has_directions(line) || is_playable(),
    }
}

/// The moves of a link that replays some.
fn linked_moves(text: &str) -> Option<String> {
    text::link::read(text).ok()?.extras.into_iter().find_map(|(key, moves)| (key == "moves").then_some(moves))
}
