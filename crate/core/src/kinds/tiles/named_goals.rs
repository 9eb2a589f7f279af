//! What a verdict says of the named goals: which one it is about, and which others are within reach.

use super::{Board, Challenge, Goal, GoalName, reach::is_solvable};

/// Each named goal costs a verdict of its own, so a larger board is asked about them only on request.
const SURVEYED_CELLS: usize = 40_000;

/// The named goals that slides can reach.
pub fn reachable_goals(board: &Board) -> Vec<GoalName> {
    let reaches = |name| Challenge::new(board.clone(), Goal::Named(name)).is_ok_and(|it| is_solvable(&it));
    GoalName::ALL.into_iter().filter(|&name| reaches(name)).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct GoalNote {
    /// One or two sentences. A drawn goal needs none.
    pub text: Option<String>,
    /// The named goals within reach, unless the board is too large to ask unbidden.
    pub reachable: Option<Vec<GoalName>>,
    /// Those of them that the note suggests: none unless a named goal is out of reach.
    pub others: Vec<GoalName>,
}

impl GoalNote {
    pub fn new(board: &Board, goal: &Goal) -> Self {
        let reachable = (board.size().cells() <= SURVEYED_CELLS).then(|| reachable_goals(board));
        let Goal::Named(name) = goal else { return Self { reachable, ..Self::default() } };
        let others = reachable.clone().filter(|names| !names.contains(name)).unwrap_or_default();
        let order = match name {
            GoalName::Rows => "in order, with the empty cell last",
            GoalName::BlankFirst => "in order, with the empty cell first",
            GoalName::Snail => "in a spiral from the top left",
        };
        let mut text = format!("The goal is “{}”: {order}.", name.as_str());
        if !others.is_empty() {
            let names: Vec<&str> = others.iter().map(|name| name.as_str()).collect();
            text += &format!(" This board can reach “{}” instead.", names.join("” or “"));
        }
        Self { text: Some(text), reachable, others }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_named_goal_is_named_and_another_suggested_only_when_it_fails() {
        let note = |text, goal| GoalNote::new(&board(text), &goal).text.unwrap_or_default();
        let rows = "The goal is “rows”: in order, with the empty cell last.";
        assert_eq!(note("1 2 3/4 5 6/7 . 8", Goal::default()), rows);
        assert_eq!(
            note("1 2 3/4 5 6/8 7 .", Goal::default()),
            format!("{rows} This board can reach “snail” instead.")
        );
        assert_eq!(note("2 1 .", Goal::default()), rows);
        assert_eq!(note("2 1/3 .", Goal::Drawn(board("1 2/3 ."))), "");
    }
}
