//! Moves of blocks as text: a piece's name, and where it goes.
//!
//! ```text
//! A+2 B-1      cars: + is right or down, and - is left or up
//! AR2D GL      A goes two cells right and one down; then G goes one left
//! AB:R2        a colon follows each name, on a board that has names of several letters
//! ```

use std::fmt::Write;

use crate::{
    Kind,
    blocks::Board,
    grid::{Direction, Move},
    limits,
    search::Metric,
    text::{
        MoveFault,
        moves::{LETTERS, Objection, WORDS, direction, is_filler, objection},
    },
};

/// The steps must be legal. Without `repeats`, a block's letter stands once for each cell that it goes.
pub fn write(start: &Board, steps: &[Move], repeats: bool) -> String {
    let (mut board, mut text) = (start.clone(), String::new());
    let colon = if start.pieces.iter().any(|piece| piece.name.chars().count() > 1) { ":" } else { "" };
    for whole in start.grouping(Metric::Pieces).moves(steps) {
        let Some(index) = board.owner(whole[0].from as usize) else { break };
        let lane = board.lane(&board.pieces[index]);
        let _ = write!(text, "{}{}{colon}", if text.is_empty() { "" } else { " " }, board.pieces[index].name);
        for line in start.grouping(Metric::Lines).moves(whole) {
            let way = board
                .size
                .direction(line[0].from as usize, line[0].to as usize)
                .map_or(0, |way| way as usize);
            let _ = match (lane, line.len()) {
                (Some(lane), count) => {
                    write!(text, "{}{count}", if way == lane as usize { '+' } else { '-' })
                }
                (None, count @ 2..) if repeats => write!(text, "{}{count}", LETTERS[way]),
                (None, count) => write!(text, "{}", LETTERS[way].repeat(count)),
            };
        }
        board.put(&[(index, whole[whole.len() - 1].to as usize)]);
    }
    text
}

/// Makes the moves of a text on a board, as far as they are legal, and adds their steps to a list. Words or
/// arrows will do for letters, a list may be numbered, and a car's count may stand alone, as in `A,-2`.
pub fn play(board: &mut Board, text: &str, steps: &mut Vec<Move>) -> Result<(), MoveFault> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;.[](){}\"'`|\u{feff}\u{fe0f}".contains(sign);
    let text = &without_fillers(board, text);
    let (mut rest, mut held) = (text.as_str(), None);
    loop {
        rest = rest.trim_start_matches(|sign| sign == ':' || is_gap(sign));
        let begin = text.len() - rest.len();
        let unnumbered = rest.trim_start_matches(|digit: char| digit.is_ascii_digit());
        if rest.is_empty() {
            return Ok(());
        }
        let after_name = |name: &str, is_exact: bool| {
            let is_named = |start: &&str| *start == name || (!is_exact && start.eq_ignore_ascii_case(name));
            let after = rest.get(..name.len()).filter(is_named).map(|_| &rest[name.len()..])?;
            let spaced = after.trim_start_matches(|sign| sign == ':' || is_gap(sign));
            run(spaced, spaced.len() < after.len()).map(|_| spaced)
        };
        let named = |is_exact| {
            let known = board.pieces.iter().enumerate().rev();
            known.filter_map(|(index, piece)| Some((index, after_name(&piece.name, is_exact)?))).next()
        };
        let is_word =
            direction(rest).is_some_and(|(way, after)| rest.len() - after.len() == WORDS[way as usize].len());
        if unnumbered.len() < rest.len() && unnumbered.starts_with(['.', ')', ':']) && named(true).is_none() {
            rest = &unnumbered[1..];
            continue;
        }
        let chosen = if is_word && held.is_some() { None } else { named(true).or_else(|| named(false)) };
        let Some((index, mut runs)) =
            chosen.or(held.filter(|_| run(rest, false).is_some()).map(|index| (index, rest)))
        else {
            let word = rest.split(is_gap).next().unwrap_or(rest);
            return Err((begin..begin + word.len(), objection!(BlockMoveUnreadable)));
        };
        let (mut may_be_bare, made) = (true, steps.len());
        while let Some((way, count, after)) = run(runs, std::mem::take(&mut may_be_bare)) {
            if let Err(cause) = slide(board, index, way, count, steps) {
                // A move that gets only part of the way is not made.
                steps.truncate(made);
                return Err((begin..text.len() - after.len(), cause));
            }
            runs = after;
            // In `A+1D-2` the D is the next car.
            if matches!(way, Way::Along(_)) && !runs.starts_with(['+', '-', '−']) {
                break;
            }
        }
        (rest, held) = (runs, Some(index));
    }
}

/// The text with spaces in place of words such as `move`, `car` and `by`, and of the arrows between moves.
fn without_fillers(board: &Board, text: &str) -> String {
    let is_name = |word: &str| board.pieces.iter().any(|piece| piece.name == word);
    let blanked = |part: &str| {
        let word = part.trim_end_matches(|sign: char| !sign.is_alphabetic());
        let length = if is_filler(word) && !is_name(word) { word.len() } else { 0 };
        " ".repeat(length) + &part[length..]
    };
    text.replace("->", "  ").split_inclusive(|sign: char| !sign.is_alphabetic()).map(blanked).collect()
}

#[derive(Clone, Copy)]
enum Way {
    Towards(Direction),
    /// Forwards along a lane, or backwards.
    Along(bool),
}

/// A way and a count at the start of a text, and what follows. A bare count goes forwards.
fn run(text: &str, may_be_bare: bool) -> Option<(Way, usize, &str)> {
    let first = text.chars().next()?;
    let after_sign = &text[first.len_utf8()..];
    let (way, after) = match (first, direction(text)) {
        (_, Some((way, after))) => (Way::Towards(way), after),
        ('+' | '-' | '−', _) => (Way::Along(first == '+'), after_sign),
        ('1'..='9', _) if may_be_bare => (Way::Along(true), text),
        _ => return None,
    };
    let counted = after.trim_start_matches([' ', ',', '\t']);
    let beyond = counted.trim_start_matches(|digit: char| digit.is_ascii_digit());
    // After a gap, digits may instead number the next move, or name its piece.
    let is_own = counted.len() == after.len()
        || !beyond.starts_with(|sign: char| sign.is_alphabetic() || ".):+-".contains(sign));
    Some(match &counted[..counted.len() - beyond.len()] {
        digits if is_own && !digits.is_empty() => (way, digits.parse().unwrap_or(usize::MAX), beyond),
        _ => (way, 1, after),
    })
}

fn slide(
    board: &mut Board,
    index: usize,
    way: Way,
    count: usize,
    steps: &mut Vec<Move>,
) -> Result<(), Objection> {
    let (name, lane) = (board.pieces[index].name.clone(), board.lane(&board.pieces[index]));
    let way = match (way, lane) {
        (Way::Towards(way), _) => way,
        (Way::Along(is_forwards), Some(lane)) => {
            if is_forwards {
                lane
            } else {
                lane.opposite()
            }
        }
        (Way::Along(_), None) => return Err(objection!(BlockMoveNeedsLetter { name })),
    };
    for _ in 0..count {
        if steps.len() == limits::MOVES {
            return Err(objection!(BlockMovePastLimit));
        }
        let Some(step) = board.move_of(index, way) else {
            let piece = &board.pieces[index];
            let ahead = piece
                .cells
                .iter()
                .filter_map(|&cell| board.owner(board.size.step(cell, way)?))
                .find(|&other| other != index);
            let is_allowed = board.ways(piece).any(|allowed| allowed == way);
            let way = WORDS[way as usize];
            return Err(match ahead {
                _ if !is_allowed => objection!(BlockMoveAcrossLane { name, way }),
                Some(other) => objection!(BlockMoveIntoPiece { name, way, other: &board.pieces[other].name }),
                None if board.has_goal() && board.is_at_goal() => objection!(BlockMovePastExit { name, way }),
                None => objection!(BlockMoveIntoWall { name, way }),
            });
        };
        board.put(&[(index, step.to as usize)]);
        steps.push(step);
    }
    Ok(())
}
