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
    text::MoveFault,
};

/// Both in the order of [`Direction::ALL`].
const WORDS: [&str; 4] = ["up", "right", "down", "left"];
const SIGNS: [&str; 4] = ["Uu↑⬆", "Rr→➡", "Dd↓⬇", "Ll←⬅"];

/// The steps must be legal.
pub fn write(start: &Board, steps: &[Move]) -> String {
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
                (None, 1) => write!(text, "{}", &SIGNS[way][..1]),
                (None, count) => write!(text, "{}{count}", &SIGNS[way][..1]),
            };
        }
        board.put(&[(index, whole[whole.len() - 1].to as usize)]);
    }
    text
}

/// Makes the moves of a text on a board, as far as they are legal, and adds their steps to a list. Words or
/// arrows will do for letters, a list may be numbered, and a car's count may stand alone, as in `A,-2`.
pub fn read(board: &mut Board, text: &str, steps: &mut Vec<Move>) -> Result<(), MoveFault> {
    let is_gap = |sign: char| sign.is_whitespace() || ",;.[](){}\"'`|\u{feff}\u{fe0f}".contains(sign);
    let header = text.lines().next().filter(|line| line.to_lowercase().replace(is_gap, "") == "carmove");
    let (mut rest, mut held) = (&text[header.map_or(0, str::len)..], None);
    loop {
        rest = rest.trim_start_matches(is_gap);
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
        let is_word = WORDS.iter().any(|word| strip_word(rest, word).is_some());
        if unnumbered.len() < rest.len() && unnumbered.starts_with(['.', ')']) {
            rest = &unnumbered[1..];
            continue;
        }
        let chosen = if is_word && held.is_some() { None } else { named(true).or_else(|| named(false)) };
        let Some((index, mut runs)) =
            chosen.or(held.filter(|_| run(rest, false).is_some()).map(|index| (index, rest)))
        else {
            let word = rest.split(is_gap).next().unwrap_or(rest);
            return Err((
                begin..begin + word.len(),
                "cannot be read. Name a piece and its way, as in AR2 or A+2.".into(),
            ));
        };
        let mut may_be_bare = true;
        while let Some((way, count, after)) = run(runs, std::mem::take(&mut may_be_bare)) {
            slide(board, index, way, count, steps)
                .map_err(|cause| (begin..text.len() - after.len(), cause))?;
            runs = after;
            // In `A+1D-2` the D is the next car.
            if matches!(way, Way::Along(_)) && !runs.starts_with(['+', '-', '−']) {
                break;
            }
        }
        (rest, held) = (runs, Some(index));
    }
}

#[derive(Clone, Copy)]
enum Way {
    Towards(Direction),
    /// Forwards along a lane, or backwards.
    Along(bool),
}

fn strip_word<'a>(text: &'a str, word: &str) -> Option<&'a str> {
    text.get(..word.len()).filter(|start| start.eq_ignore_ascii_case(word)).map(|_| &text[word.len()..])
}

/// A way and a count at the start of a text, and what follows. A bare count goes forwards.
fn run(text: &str, may_be_bare: bool) -> Option<(Way, usize, &str)> {
    let first = text.chars().next()?;
    let after_sign = &text[first.len_utf8()..];
    let (way, after) = match (first, SIGNS.iter().position(|signs| signs.contains(first))) {
        (_, Some(way)) => {
            (Way::Towards(Direction::ALL[way]), strip_word(text, WORDS[way]).unwrap_or(after_sign))
        }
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
) -> Result<(), String> {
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
        (Way::Along(_), None) => {
            return Err(format!("is not clear: {name} is not a car, so it needs U, R, D or L."));
        }
    };
    for _ in 0..count {
        if steps.len() == limits::MOVES {
            return Err("is past the limit on the number of moves.".into());
        }
        let Some(step) = board.move_of(index, way) else {
            let piece = &board.pieces[index];
            let ahead = piece
                .cells
                .iter()
                .filter_map(|&cell| board.owner(board.size.step(cell, way)?))
                .find(|&other| other != index);
            let cause = match ahead {
                _ if !board.ways(piece).any(|allowed| allowed == way) => {
                    "it only slides along its length".into()
                }
                Some(other) => format!("{} is in the way", board.pieces[other].name),
                None => "a wall or the edge is in the way".into(),
            };
            return Err(format!("is not legal: {name} cannot slide {}, as {cause}.", WORDS[way as usize]));
        };
        board.put(&[(index, step.to as usize)]);
        steps.push(step);
    }
    Ok(())
}
