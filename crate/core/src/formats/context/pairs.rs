//! Which boards are starts, and which is the goal of each.

use super::{Board, Context, goal};
use crate::{
    Error, Result, Setup, fact,
    formats::notation::lines::pick,
    text::{
        Choice, Side,
        source::last_line,
        words::{says_goal, sides_named},
    },
    tiles::GoalName,
};

/// The indices of a start and of its goal.
#[derive(Clone, Copy)]
pub struct Pair {
    pub start: usize,
    pub goal: Option<usize>,
    /// The goal is the next board and the last, so it may also be where a list of positions ends.
    pub ends_in_goal: bool,
}

impl Context<'_> {
    /// A goal follows its arrow or its caption. One goal with a caption serves every start.
    pub(super) fn pairs(&self) -> Result<Vec<Pair>> {
        let count = self.boards.len();
        let is_chained = self.captions.windows(2).any(|pair| pair[0].follows_arrow && pair[1].follows_arrow);
        let is_pointed_at = |index: usize| {
            self.captions.get(index).is_some_and(|caption| caption.follows_arrow && !is_chained)
        };
        // In a list that names no start, "Solved" is only one board's name.
        let is_list = count > 2 && self.captions.iter().all(|caption| caption.side != Some(Side::Start));
        let is_called_goal = |index: usize| {
            let (about, caption) =
                (&self.boards[index].about, &self.input.text[self.captions[index].place.clone()]);
            let is_plain = about.side == Some(Side::Goal)
                || says_goal(caption)
                || about.name.as_deref().is_some_and(says_goal);
            self.side(index) == Some(Side::Goal) && (is_plain || !is_list)
        };
        let is_goal = |&index: &usize| {
            is_pointed_at(index) || is_called_goal(index) && !is_pointed_at(index + 1) && !is_chained
        };
        let (goals, starts): (Vec<usize>, Vec<usize>) = (0..count).partition(is_goal);
        if goals.is_empty() && self.is_goal_first() {
            return Ok(vec![Pair { start: 1, goal: Some(0), ends_in_goal: false }]);
        }
        if goals.is_empty() && self.is_plain_pair()? {
            return Ok(vec![Pair { start: 0, goal: Some(1), ends_in_goal: true }]);
        }
        // Goals come before their starts, or after them. Two in a row would leave it open which is meant.
        let is_open = goals.windows(2).any(|pair| pair[0] + 1 == pair[1]);
        if starts.is_empty() || is_open {
            return Ok((0..count).map(|start| Pair { start, goal: None, ends_in_goal: false }).collect());
        }
        let pair = |&start: &usize| {
            let next = goals.partition_point(|&goal| goal < start);
            let index =
                if goals.first() == Some(&0) || goals.len() == 1 { next.saturating_sub(1) } else { next };
            let goal = goals.get(index).copied().filter(|&goal| !is_pointed_at(goal) || goal == start + 1);
            let goal = goal.filter(|_| self.boards[start].about.goal.is_none());
            Pair {
                start,
                goal,
                ends_in_goal: starts.len() > 1 && start + 2 == count && goal == Some(start + 1),
            }
        };
        Ok(starts.iter().map(pair).collect())
    }

    /// The rows of a list have been blanked out of the text.
    fn is_row(&self, index: usize) -> bool {
        self.input.text[self.boards[index].place.clone()].trim().is_empty()
    }

    fn has_moves_between(&self) -> bool {
        let between = Vec::from_iter(self.rest.iter().filter(|line| line.before == 1).map(|line| line.text));
        self.boards[0].puzzle.as_ref().is_ok_and(|start| !pick(start, &between).parts.is_empty())
    }

    /// A row of a list has no caption, and its name stands for one.
    fn side(&self, index: usize) -> Option<Side> {
        let about = &self.boards[index].about;
        match (&about.name, about.side) {
            (Some(name), None) if self.is_row(index) && self.captions[index].place.is_empty() => {
                sides_named(name).pop()
            }
            _ => self.captions[index].side.or(about.side),
        }
    }

    /// Of two boards, the first is the goal if it is in order and the words say as much of either.
    fn is_goal_first(&self) -> bool {
        let [first, second] = &self.boards[..] else { return false };
        let size = |board: &Board| board.puzzle.as_ref().ok().map(Setup::size);
        let lead = last_line(&self.input.text[..first.place.start]);
        let is_said = self.side(1) == Some(Side::Start) && second.about.side.is_none() || says_goal(lead);
        is_said
            && self.side(0).is_none()
            && self.options.second.is_none()
            && size(first) == size(second)
            && order_of(first).is_some()
            && second.about.goal.is_none()
    }

    /// Two boards of one size with nothing else to go by are a start and its goal. On two neighbouring lines they
    /// are as likely a list, unless the second is in order. With words between them they are a list, unless it is.
    fn is_plain_pair(&self) -> Result<bool> {
        let [first, second] = &self.boards[..] else { return Ok(false) };
        if let Some(side) = self
            .options
            .second
            .filter(|_| !self.is_row(1) || second.about.name.is_none() || second.about.side.is_none())
        {
            return Ok(side == Side::Goal);
        }
        let cells = |puzzle: &Result<Setup>| puzzle.as_ref().ok().map(|setup| setup.size().cells());
        if cells(&first.puzzle) != cells(&second.puzzle)
            || second.about.side.is_some()
            || first.about.goal.is_some()
        {
            return Ok(false);
        }
        let is_in_order = |board: &Board| order_of(board).is_some();
        let name = second.about.name.as_deref().unwrap_or_default();
        let are_parted =
            !name.is_empty() || self.rest.iter().any(|line| line.before == 1 && line.text.len() > 1);
        let are_lines =
            first.lines.len() == 1 && first.lines.end == second.lines.start && self.side(0).is_none();
        if are_parted {
            let is_numbered = name.contains(char::is_numeric) && name.split(' ').count() < 5;
            let is_listed = self.is_row(1) || is_numbered || self.has_moves_between();
            if is_listed || !is_in_order(second) || is_in_order(first) {
                return Ok(false);
            }
        } else if !are_lines || is_in_order(second) {
            return Ok(true);
        }
        let has_goal = self.rest.iter().any(|line| goal::stated(line.text).is_some());
        if has_goal || self.options.pick.is_some() || first.puzzle.is_err() {
            return Ok(false);
        }
        Err(Error::doubt(fact!(SecondMayBeGoal), choices()))
    }
}

/// The named goal that a board is at.
pub fn order_of(board: &Board) -> Option<GoalName> {
    let Ok(Setup::Tiles(puzzle)) = &board.puzzle else { return None };
    GoalName::met_by(&puzzle.board)
}

/// What the second of two boards may be.
pub fn choices() -> Vec<Choice> {
    let choice = |(label, side)| Choice::of(label, |it| it.second = Some(side));
    [(fact!(ChoiceTwoBoards), Side::Start), (fact!(ChoiceStartAndGoal), Side::Goal)].map(choice).into()
}
