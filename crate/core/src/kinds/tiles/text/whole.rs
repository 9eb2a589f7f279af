//! A whole text read in the exact form, and how much speaks for that reading.

use super::{
    exact::{self, Scanned, Scanner},
    read_goal, remarks,
    tally::{Fit, LabelCounts},
};
use crate::{
    Error, fact,
    kinds::tiles::{Board, Goal, TilePuzzle},
    text::{
        Claim, Evidence, Format, Input, Offer, ReadOptions, Role, Side, Sighting,
        source::{filled_lines, has, trim},
        words::has_word,
    },
};

/// `is_asked_for` where the caller or the text's own prefix has said that it is in this form.
pub fn offer(input: &Input, is_asked_for: bool, options: &ReadOptions) -> Option<Offer<TilePuzzle>> {
    let (text, body) = (input.text, exact::unprefixed(input.text).unwrap_or(input.text));
    let refusal = |claim, error| Some(Offer::new(Format::Board, claim, Err(error)));
    let Scanned { board, has_dot, goal } = match exact::scan(Scanner::new(body, b' ')) {
        Ok(scanned) => scanned,
        Err(error) if is_asked_for || matches!(error, Error::Limit(_)) => {
            return refusal(Claim::Certain, error);
        }
        Err(error) => {
            let has_dot = body.split([' ', '/']).any(|cell| cell == ".");
            return refusal(Claim::Last, error)
                .filter(|_| has_dot && body.contains('/') && is_one_line(body));
        }
    };
    let goal_start = goal.map_or(text.len(), |goal| input.place(goal).start);
    let claim =
        if is_asked_for { Claim::Certain } else { claim(trim(&text[..goal_start]), &board, has_dot)? };
    let is_goal = |goal| read_goal(goal, &board, options).is_ok_and(|goal| goal.check(&board).is_ok());
    // Over several lines, an arrow may stand between boards that are side by side, or in a list of pairs.
    if !is_asked_for && (!has_dot || !is_one_line(text)) && !goal.is_none_or(is_goal) {
        return None;
    }
    let is_row = board.size().rows() == 1 && board.cells().all(|cell| cell.is_open());
    let has_zero = !has_dot && board.has_empty_cell();
    let mut choices = remarks::other_shapes(if is_row { board.size().cells() } else { 0 }, 1);
    choices.extend(if has_dot { Vec::new() } else { remarks::other_marks(&board, has_zero) });

    let mut found = Sighting::whole(input, Format::Board, Ok(TilePuzzle { board, goal: Goal::default() }));
    found.evidence = if claim == Claim::Last { Evidence::Faint } else { Evidence::Strong };
    let about = &mut found.about;
    (about.goal, about.is_loose) = (goal.map(String::from), !is_asked_for);
    about.side = goal.map(|_| Side::Start);
    about.spans = vec![(0..goal_start, Role::Cell), (goal_start..text.len(), Role::Goal)];
    about
        .notes
        .assumptions
        .extend((has_zero && !is_asked_for).then(|| fact!(AssumedEmptyMark { mark: "0" })));
    Some(Offer { choices, ..Offer::new(Format::Board, claim, Ok(vec![found])) })
}

fn is_one_line(text: &str) -> bool {
    !has(trim(text), b'\n') && !has(trim(text), b'\r')
}

/// Almost any text is an exact board with odd labels, so that reading needs a sign: a `.`, walls, or the tiles 1 to n.
fn claim(text: &str, board: &Board, has_dot: bool) -> Option<Claim> {
    let (size, names, is_one_line) = (board.size(), board.names(), is_one_line(text));
    let is_canonical = || is_one_line && text.starts_with(&exact::write(board));
    let is_punctuation = |mark| ",;:=|&[](){}<>`→⇒".contains(mark) || ('─'..='╿').contains(&mark);
    if names.iter().any(|name| name.contains(is_punctuation)) {
        let is_quoted =
            || !text.replace("\\\"", "").split('"').step_by(2).any(|bare| bare.contains(is_punctuation));
        return (has_dot && (is_canonical() || is_one_line && is_quoted())).then_some(Claim::Certain);
    }
    let (has_empty, is_list) = (board.has_empty_cell(), size.rows() == 1 || size.cols() == 1);
    let is_walled = || board.cells().any(|cell| !cell.is_open());
    let is_numbered =
        || has_empty && !is_list && names.is_empty() && LabelCounts::of_board(board).fit() == Fit::Complete;
    let is_parted = || !is_one_line && (text.contains('/') || text.lines().any(|line| trim(line).is_empty()));
    // A title or a line of moves may happen to be as wide as the board.
    let is_other = |(_, line): (usize, &str)| {
        let is_moves = |mark: char| "UDLRudlr ".contains(mark);
        line.starts_with(|mark: char| mark.is_uppercase() || mark == '#') && has_word(line)
            || line.chars().all(is_moves) && names.iter().all(|name| name.chars().all(is_moves))
    };
    let has_words = names.iter().any(|name| name.matches(char::is_alphabetic).count() > 1);
    let has_signs = names.iter().any(|name| name.contains(|mark: char| mark.is_ascii_punctuation()));
    Some(match () {
        () if is_one_line && remarks::could_be_blocks(board) => Claim::Likely,
        () if is_one_line
            && (has_dot && (names.is_empty() || size.rows() > 1) || has_empty && !is_list && !has_words) =>
        {
            Claim::Certain
        }
        () if is_numbered() => Claim::Certain,
        () if is_parted() => return None,
        () if !is_one_line && !names.is_empty() && filled_lines(text).any(is_other) => {
            return has_dot.then_some(Claim::Last);
        }
        () if names.is_empty() && is_walled() => Claim::Certain,
        () if has_dot || has_empty && size.cols() == 1 && size.rows() < 9 && is_one_line => Claim::Likely,
        () if has_signs || is_list && !is_walled() => return None,
        () if !names.is_empty() && is_canonical() && !has_words => Claim::Possible,
        () => Claim::Last,
    })
}
