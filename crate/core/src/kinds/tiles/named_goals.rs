//! What a verdict says of the named goals: which one it is about, and which others are within reach.

use super::{Board, Challenge, Goal, GoalName, Puzzle, reach::is_solvable};
use crate::kind::GoalNote;

/// Each named goal costs a verdict of its own. So only a board of up to so many cells is asked about them
/// unbidden: if it reaches its own goal, and if it does not.
const SURVEYED_CELLS: [usize; 2] = [1_000, 40_000];

/// The named goals that slides can reach.
pub fn reachable_goals(board: &Board) -> Vec<&'static str> {
    let reaches = |name| Challenge::new(board.clone(), Goal::Named(name)).is_ok_and(|it| is_solvable(&it));
    GoalName::ALL.into_iter().filter(|&name| reaches(name)).map(GoalName::as_str).collect()
}

pub(super) fn note(Puzzle { board, goal }: &Puzzle, is_solvable: bool) -> GoalNote {
    let is_surveyed = board.size().cells() <= SURVEYED_CELLS[usize::from(!is_solvable)];
    let reachable = is_surveyed.then(|| reachable_goals(board));
    let Goal::Named(name) = goal else { return GoalNote { reachable, ..GoalNote::default() } };
    let others = reachable.clone().filter(|_| !is_solvable).unwrap_or_default();
    let order = match name {
        GoalName::Rows => "in order, with the empty cell last",
        GoalName::BlankFirst => "in order, with the empty cell first",
        GoalName::Snail => "in a spiral from the top left",
    };
    let mut text = format!("The goal is “{}”: {order}.", name.as_str());
    if !others.is_empty() {
        text += &format!(" This board can reach “{}” instead.", others.join("” or “"));
    }
    GoalNote { text: Some(text.into()), reachable, others }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_named_goal_is_named_and_another_suggested_only_when_it_fails() {
        let note = |text, goal| {
            let puzzle = Puzzle { board: board(text), goal };
            note(&puzzle, is_solvable(&puzzle.challenge().unwrap()))
                .text
                .map(|text| text.to_string())
                .unwrap_or_default()
        };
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
