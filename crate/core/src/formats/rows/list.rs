//! Lists with one board on each line, perhaps after its name or number.

use super::{Board, Reader, is_sure, may_be_board, placed};
use crate::{
    Result, Setup,
    formats::notation::{self, Letters, lines::pick},
    text::{
        Format, Input, ReadOptions, Role, Side, envelope,
        moves::is_caption,
        source::check_block_boards,
        tokens::{arrow, is_rule},
        words::{labelled, sides_named, words},
    },
};

struct Line<'a> {
    number: usize,
    whole: &'a str,
    name: Option<&'a str>,
    value: &'a str,
    /// Its board, if that is sure.
    board: Option<Board>,
}

/// Lines in which a list must begin.
const GLANCED_LINES: usize = 60;

pub fn find(input: &Input, options: &ReadOptions) -> Result<Option<Vec<Board>>> {
    if input.lines().nth(1).is_none() {
        return Ok(None);
    }
    let (mut lines, mut reader, mut blocks) = (Vec::<Line>::new(), None::<Reader>, 0);
    for (number, whole) in input.lines().filter(|(_, line)| !is_aside(line)) {
        let (name, value) = labelled(whole).map_or((None, whole), |(name, value)| (Some(name), value));
        let (is_link, mut board) = (envelope::is_in(value), None);
        if is_link || may_be_item(whole, value, options) {
            // The words above the first board give the size for all.
            let new_reader = || Reader::new(options, &input.text[..input.place(whole).start]);
            let read = match &reader {
                Some(reader) => reader.read(number, value),
                None => new_reader().read(number, value),
            };
            if is_link || is_sure(&read) {
                reader.get_or_insert_with(new_reader);
                board = Some(read.0);
            }
        }

        blocks += usize::from(matches!(board, Some(Board { puzzle: Ok(Setup::Blocks(_)), .. })));
        check_block_boards(blocks)?;
        lines.push(Line { number, whole, name, value, board });
        if reader.is_none() && lines.len() > GLANCED_LINES {
            break;
        }
    }
    let Some(reader) = reader else { return Ok(None) };
    let is_row = rows(&lines);
    if !is_list(&lines, is_row.iter().filter(|&&is_row| is_row).count()) {
        return Ok(None);
    }
    let row = |line: Line| {
        let board = line.board.unwrap_or_else(|| reader.read(line.number, line.value).0);
        let mut row = placed(board, input, (line.number, line.whole), line.name);
        row.about.spans = vec![(input.place(line.value), Role::Cell)];
        row.about.spans.extend(line.name.map(|name| (input.place(name), Role::Caption)));
        // A goal takes the shape of its start.
        let is_goal = line.name.is_some_and(|name| sides_named(name) == [Side::Goal]);
        row.about.as_goal = is_goal.then(|| line.value.trim_end_matches([',', ';']).to_owned());
        row
    };
    Ok(Some(lines.into_iter().zip(is_row).filter(|&(_, is_row)| is_row).map(|(line, _)| row(line)).collect()))
}

/// A rule, a comment, or an arrow alone.
fn is_aside(line: &str) -> bool {
    let is_comment =
        line.starts_with("//") || line.starts_with('%') || line.starts_with("# ") && !line.contains('/');
    is_comment || is_rule(line) || arrow(line) == line.len()
}

/// Whether a line, with `value` after its name, is worth reading as a board by itself.
fn may_be_item(line: &str, value: &str, options: &ReadOptions) -> bool {
    // When the exact form is asked for, each row of a board would surely read as a board of one row.
    let is_exact_row = options.format == Some(Format::Board) && !line.contains(['/', ':']);
    // A board in code is read with the code around it.
    let is_code = || value.contains('=');
    !is_exact_row && may_be_board(value) && !is_code()
}

/// Whether some lines, of which `rows` would be rows, are a list and not a single board.
fn is_list(lines: &[Line], rows: usize) -> bool {
    let boards = || lines.iter().filter_map(|line| Some((line, line.board.as_ref()?)));
    // One line of numbers may be a row of a wide board, and a link that fails may go on in the next line.
    let stands_alone = |(line, board): (&Line, &Board)| match board.format {
        Format::Loose => rows > 1 && (line.name.is_some() || !line.value.contains([' ', ',', '\t'])),
        _ => board.puzzle.is_ok(),
    };
    // One puzzle may be broken over two lines, after a slash or an arrow.
    let is_broken = || {
        rows < 3
            && lines.iter().any(|line| line.value.ends_with(['>', '/', '→']))
            && !lines.iter().any(|line| envelope::is_in(line.value))
    };
    lines.len() > 1 && (boards().count() > 1 || boards().all(stands_alone)) && !is_broken()
}

/// Whether two thirds of the lines from the `first` board to the `last` are starts, sound or damaged, and other
/// lines do not simply alternate with them as captions.
fn is_dense(lines: &[Line], first: usize, last: usize, starts: usize) -> bool {
    let has_line_above = |at: usize| at > 0 && lines[at - 1].board.is_none();
    let has_captions = (first..=last).filter(|&at| lines[at].board.is_some()).all(has_line_above);
    let is_damaged = |line: &&Line| line.board.is_none() && resembles(line, &lines[first]);
    let damaged = lines[first..last].iter().filter(is_damaged).count();
    starts > 1 && 3 * (starts + damaged) >= 2 * (last + 1 - first) && !has_captions
}

/// Which lines are rows: the boards, and the lines among them or next to them that stand where a board should.
fn rows(lines: &[Line]) -> Vec<bool> {
    let is_board = |line: &Line| line.board.is_some();
    let mut is_row = Vec::from_iter(lines.iter().map(is_board));
    let (Some(first), Some(last)) = (lines.iter().position(is_board), lines.iter().rposition(is_board))
    else {
        return is_row;
    };
    let is_start = |line: &&Line| is_board(line) && line.name.is_none_or(|name| sides_named(name).is_empty());
    let starts = lines.iter().filter(is_start).count();
    let is_dense = is_dense(lines, first, last, starts);
    let touches_next = |at: usize| lines[at].number + 1 == lines[at + 1].number;
    // A blank line stands above it, and none below.
    let is_heading = |at: usize| !touches_next(at - 1) && touches_next(at);
    // The board that a line is compared with: the latest one above it, or else the first.
    let mut model = &lines[first];
    let mut is_damaged = |at: usize, is_inside: bool| {
        let line = &lines[at];
        model = lines[..at].last().filter(|above| is_board(above)).unwrap_or(model);
        let is_title = at < first && line.value.is_empty();
        let is_in_place = match line.name {
            Some(_) => model.name.is_some() && !is_title,
            None => is_inside && !is_heading(at),
        };
        let is_like = resembles(line, model);
        (is_like || is_dense && is_in_place) && !(at > first && is_moves(line, model, is_like))
    };
    let is_spaced = starts > 1 && !touches_next(first);
    let is_next = |at: usize| is_spaced || touches_next(at);
    let above = (0..first).rev().take_while(|&at| is_next(at) && is_damaged(at, false)).collect::<Vec<_>>();
    let inside = (first + 1..last).filter(|&at| !is_row[at] && is_damaged(at, true)).collect::<Vec<_>>();
    let below = (last + 1..lines.len())
        .take_while(|&at| is_next(at - 1) && is_damaged(at, false))
        .collect::<Vec<_>>();
    [above, inside, below].concat().into_iter().for_each(|at| is_row[at] = true);
    is_row
}

/// Whether a line is written as a board is: about as long, in the same characters but for a slip.
fn resembles(line: &Line, model: &Line) -> bool {
    let is_own = |mark: &char| {
        model.value.contains(*mark)
            || mark.is_ascii_digit() && model.value.contains(char::is_numeric)
            || mark.is_ascii_uppercase() && model.value.contains("AA")
    };
    let (length, strangers) =
        (line.value.chars().count(), line.value.chars().filter(|mark| !is_own(mark)).count());
    line.name.is_some() == model.name.is_some()
        && (model.value.len() / 2..=2 * model.value.len()).contains(&line.value.len())
        && strangers <= 1 + length / 20
}

/// Whether a line holds moves for the board `model`. One that `is_like` a board must be called moves, or be legal.
fn is_moves(line: &Line, model: &Line, is_like: bool) -> bool {
    let Some(Board { puzzle: Ok(start), .. }) = &model.board else { return false };
    let moves = pick(start, &[line.whole]).text();
    let is_captioned = line.name.is_some_and(|name| words(name).any(|word| is_caption(&word)));
    let goes_far = |made: notation::Replay| made.moves.len() > 1 && (made.fault.is_none() || !is_like);
    let is_played = line.name.is_none() && notation::play(start, &moves, Letters::Tile).is_ok_and(goes_far);
    let has_directions = moves.contains(|mark: char| mark.is_alphabetic() || !mark.is_ascii());
    is_captioned || is_played || has_directions && !is_like
}
