//! What a verdict says of the named goals: which one it is about, and which others are within reach.

use super::{Board, Goal, GoalName, Problem, TilePuzzle, reach::is_solvable};
use crate::{Fact, contract::GoalNote, fact};

/// Each named goal costs a verdict of its own, so a note suggests others only on boards of up to so many cells.
const LARGEST_SURVEYED: usize = 40_000;

/// The named goals that slides can reach.
pub fn reachable_goals(board: &Board) -> Vec<&'static str> {
    reachable_among(board, GoalName::ALL)
}

fn reachable_among(board: &Board, names: impl IntoIterator<Item = GoalName>) -> Vec<&'static str> {
    let reaches = |name| Problem::whole(board.clone(), &Goal::Named(name)).is_ok_and(|it| is_solvable(&it));
    names.into_iter().filter(|&name| reaches(name)).map(GoalName::as_str).collect()
}

/// A goal's name as it stands in a sentence, from [`GoalName::as_str`].
pub(crate) fn quoted(name: &str) -> Fact {
    fact!(QuotedGoalName { name })
}

pub(super) fn note(TilePuzzle { board, goal }: &TilePuzzle, is_solvable: bool) -> GoalNote {
    let Goal::Named(name) = goal else { return GoalNote::default() };
    let reachable = (!is_solvable && board.size().cells() <= LARGEST_SURVEYED)
        .then(|| reachable_among(board, GoalName::ALL.into_iter().filter(|other| other != name)));
    let goals: Vec<Fact> = reachable.iter().flatten().map(|name| quoted(name)).collect();
    let instead = (!goals.is_empty()).then(|| fact!(GoalsWithinReach { goals }));
    let text = match board.floor().edges().is_graph {
        true => fact!(GoalDescribedOnGraph { first: *name == GoalName::BlankFirst }),
        false => fact!(GoalDescribed { name: name.as_str(), goal: quoted(name.as_str()) }),
    };
    GoalNote { text: Some(text.then(instead)), reachable }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::board;

    #[test]
    fn a_named_goal_is_named_and_another_suggested_only_when_it_fails() {
        let note = |text, goal| {
            let puzzle = TilePuzzle { board: board(text), goal };
            note(&puzzle, is_solvable(&puzzle.problem().unwrap()))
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
        assert_eq!(
            note("graph 1-2 2-3: 1 2 .", Goal::default()),
            "The goal has the tiles in order, with the last place empty."
        );
        assert_eq!(note("2 1/3 .", Goal::Drawn(board("1 2/3 .").into_filling())), "");
    }
}
