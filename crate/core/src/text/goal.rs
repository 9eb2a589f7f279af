//! A goal as text: one of the names, or a board.

use super::{
    escape::excerpt,
    source::{is_space, trim},
};
use crate::{
    Error, Result,
    tiles::{Board, Goal, GoalName},
};

/// The goal with this name, in any case and with any joiner: `Blank first`.
pub(super) fn named(text: &str) -> Option<GoalName> {
    fn letters(name: &str) -> impl Iterator<Item = u8> {
        name.bytes().filter(|byte| !b" -_".contains(byte)).map(|byte| byte.to_ascii_lowercase())
    }
    GoalName::ALL.into_iter().find(|name| letters(name.as_str()).eq(letters(trim(text))))
}

/// Reads a goal for `board`. Whatever is not a name goes to `read_board`.
pub(super) fn read(text: &str, board: &Board, read_board: &dyn Fn(&str) -> Result<Board>) -> Result<Goal> {
    if let Some(name) = named(text) {
        return Ok(Goal::Named(name));
    }
    let drawn = read_board(text).map_err(|error| match error {
        Error::Input(message) => Error::input(format!("The goal cannot be read. {message}")),
        limit => limit,
    });
    let is_word =
        trim(text).chars().all(|letter| letter.is_alphabetic() || letter == '-' || is_space(letter));
    if is_word && !drawn.as_ref().is_ok_and(|goal| goal.size() == board.size()) && !trim(text).contains('\n')
    {
        let (name, [first, second, third]) = (excerpt(trim(text)), GoalName::ALL.map(GoalName::as_str));
        return Err(Error::input(format!(
            "There is no goal called {name}. Use {first}, {second} or {third}, or write the goal as a board."
        )));
    }
    drawn.map(Goal::Drawn)
}
