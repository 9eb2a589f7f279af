//! A goal as text: one of the names, or a board.

use crate::{
    Error, Result, fact,
    text::{
        escape::excerpt,
        source::{is_space, trim},
    },
    tiles::{Board, Goal, GoalName},
};

/// The goal with this name, in any case and with any joiner: `Blank first`.
pub fn named(text: &str) -> Option<GoalName> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    GoalName::ALL.into_iter().find(|name| letters(name.as_str()).eq(letters(trim(text))))
}

/// Reads a goal for `board`. Whatever is not a name goes to `read_board`.
pub fn read(text: &str, board: &Board, read_board: &dyn Fn(&str) -> Result<Board>) -> Result<Goal> {
    if let Some(name) = named(text) {
        return Ok(Goal::Named(name));
    }
    let drawn = read_board(text).map_err(unreadable);
    let is_words = trim(text)
        .chars()
        .all(|letter| letter.is_alphabetic() || letter == '-' || letter != '\n' && is_space(letter));
    if is_words && !drawn.as_ref().is_ok_and(|goal| goal.size() == board.size()) {
        return Err(unknown(trim(text)));
    }
    Goal::drawn(board, drawn?)
}

fn unreadable(error: Error) -> Error {
    match error {
        Error::Input(cause) => Error::Input(fact!(GoalUnreadable { cause })),
        // The options of any other choice would apply to the start, and not to the goal.
        Error::Doubt(cause, mut choices) => {
            choices.retain(|choice| choice.options.gap.is_some());
            Error::doubt(fact!(GoalUnreadable { cause }), choices)
        }
        other => other,
    }
}

fn unknown(name: &str) -> Error {
    let names = Vec::from(GoalName::ALL.map(GoalName::as_str));
    Error::Input(fact!(NoSuchGoal { name: excerpt(name), names }))
}
