//! Where the tiles should end up.

use super::{Board, Cell, Filling, Label, Pattern, fit, pattern::free_label};
use crate::{
    Result,
    grid::{Direction, Ground, Size},
    order::Order,
};

/// A goal that fits any board: its tiles in natural order, over the cells that are neither walls nor glued.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "kebab-case")
)]
pub enum GoalName {
    /// In reading order, empty cells last.
    #[default]
    Rows,
    /// In reading order, empty cells first.
    BlankFirst,
    /// Clockwise inwards from the top left, empty cells last.
    Snail,
}

impl GoalName {
    pub const ALL: [Self; 3] = [Self::Rows, Self::BlankFirst, Self::Snail];

    pub fn as_str(self) -> &'static str {
        match self {
            Self::Rows => "rows",
            Self::BlankFirst => "blank-first",
            Self::Snail => "snail",
        }
    }

    pub(super) fn follows_reading_order(self) -> bool {
        self != Self::Snail
    }

    /// The first of them that a board is at.
    pub(crate) fn met_by(board: &Board) -> Option<Self> {
        Self::ALL.into_iter().find(|name| name.is_met_by(board))
    }

    /// It stops at the first tile that is out of order, which on a mixed board is at once.
    fn is_met_by(self, board: &Board) -> bool {
        let cells: &mut dyn Iterator<Item = usize> = match self {
            Self::Snail => &mut spiral(board.size()),
            _ => &mut (0..board.size().cells()),
        };
        let contents = cells.filter(|&cell| board.floor().is_open(cell)).map(|cell| board.tile(cell));
        contents.is_sorted_by(|&first, &next| match (first, next) {
            (Some(first), Some(next)) => board.compare(first, next).is_le(),
            (None, None) => true,
            _ => first.is_none() == (self == Self::BlankFirst),
        })
    }

    pub fn lay_over(self, board: &Board) -> Board {
        let mut contents = sorted_contents(board);
        if self == Self::BlankFirst {
            contents.rotate_right(board.empty_cells().count());
        }
        if self.follows_reading_order() && contents.len() == board.size().cells() {
            return board.rearranged(contents);
        }
        let (mut tiles, is_open) = (board.tiles().to_vec(), |cell: &usize| board.floor().is_open(*cell));
        let place = |(cell, content): (usize, _)| tiles[cell] = content;
        match self {
            Self::Snail => spiral(board.size()).filter(is_open).zip(contents).for_each(place),
            _ => (0..board.size().cells()).filter(is_open).zip(contents).for_each(place),
        }
        board.rearranged(tiles)
    }
}

/// The movable tiles in natural order, and then the empty cells. Small numbers are counted, in linear time.
fn sorted_contents(board: &Board) -> Vec<Option<Label>> {
    let (mut counts, mut others, mut open) = (vec![0u32; board.size().cells() + 1], Vec::new(), 0);
    for cell in board.cells() {
        open += usize::from(cell.is_open());
        let Cell::Tile(label) = cell else { continue };
        match counts.get_mut(label.bits() as usize) {
            Some(count) => *count += 1,
            None => others.push(label),
        }
    }
    let (mut contents, mut filled) = (vec![None; open], 0);
    for (number, &count) in (0..).zip(&counts) {
        match count {
            1 => contents[filled] = Some(Label::new(number)),
            _ => contents[filled..][..count as usize].fill(Some(Label::new(number))),
        }
        filled += count as usize;
    }
    if !others.is_empty() {
        others.extend(contents[..filled].iter().flatten());
        others.order_by(|&a, &b| board.compare(a, b));
        contents.iter_mut().zip(others).for_each(|(content, label)| *content = Some(label));
    }
    contents
}

fn spiral(size: Size) -> impl Iterator<Item = usize> {
    let mut visited = vec![false; size.cells()];
    let mut heading = Direction::Right as usize;
    std::iter::successors(Some(0), move |&cell| {
        visited[cell] = true;
        let (turned, next) = [heading, (heading + 1) % 4].into_iter().find_map(|way| {
            Some((way, size.step(cell, Direction::ALL[way]).filter(|&next| !visited[next])?))
        })?;
        heading = turned;
        Some(next)
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Goal {
    Named(GoalName),
    /// A second filling of the start's floor. It may have free cells: see [`Pattern`].
    Drawn(Filling),
}

impl Default for Goal {
    fn default() -> Self {
        Self::Named(GoalName::default())
    }
}

impl Goal {
    /// The tiles of a goal that was written as a board. It must have the start's size and walls, and its glue is
    /// passed over.
    pub fn drawn(start: &Board, goal: Board) -> Result<Self> {
        fit::same_walls(start.floor(), goal.floor())?;
        Ok(Self::Drawn(goal.into_filling()))
    }

    /// Refuses a drawn goal whose tiles are not the board's.
    pub fn check(&self, board: &Board) -> Result<()> {
        match self {
            Self::Named(_) => Ok(()),
            Self::Drawn(goal) => fit::same_tiles(board, goal),
        }
    }

    /// The goal as a board of its own, free cells and all. It is refused unless it has the board's tiles.
    pub fn lay_over(&self, board: &Board) -> Result<Board> {
        self.check(board).map(|()| self.as_board(board))
    }

    /// The same, whatever its tiles. A board's glue always holds a tile, so a glued cell that the goal leaves
    /// empty or free is open in it.
    pub fn as_board(&self, board: &Board) -> Board {
        let goal = match self {
            Self::Named(name) => return name.lay_over(board),
            Self::Drawn(goal) => board.refilled(goal.clone()),
        };
        let free = free_label(board, &goal);
        let is_loose =
            |(&ground, &tile): (_, &Option<_>)| ground == Ground::Glued && (tile.is_none() || tile == free);
        if !board.floor().ground().iter().zip(goal.tiles()).any(is_loose) {
            return goal;
        }
        goal.rebuilt(
            goal.cells().map(|cell| free.filter(|&free| cell == Cell::Glued(free)).map_or(cell, Cell::Tile)),
        )
    }

    /// Nothing unless the goal has free cells.
    pub fn pattern(&self, board: &Board) -> Result<Option<Pattern>> {
        let Self::Drawn(goal) = self else { return Ok(None) };
        free_label(board, goal).map(|free| Ok(Pattern::new(board, self.lay_over(board)?, free))).transpose()
    }

    /// False also if the goal does not fit.
    pub fn is_met_by(&self, board: &Board) -> bool {
        match self {
            Self::Named(name) => name.is_met_by(board),
            Self::Drawn(goal) => {
                *goal == **board
                    || self
                        .pattern(board)
                        .is_ok_and(|found| found.is_some_and(|pattern| pattern.is_met_by(board)))
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, seq::IndexedRandom};

    use super::*;
    use crate::{
        testing::{board, for_seeds},
        tiles::Problem,
    };

    #[test]
    fn named_goals_skip_walls_and_glue() {
        let start = board("10 2 #/#9 b 5/a10 a2 .");
        assert_eq!(GoalName::Rows.lay_over(&start), board("2 5 #/#9 10 a2/a10 b ."));
        assert_eq!(GoalName::BlankFirst.lay_over(&start), board(". 2 #/#9 5 10/a2 a10 b"));
        assert_eq!(GoalName::Snail.lay_over(&start), board("2 5 #/#9 . 10/b a10 a2"));
        assert_eq!(GoalName::Snail.lay_over(&board("2/./1")), board("1/2/."));
    }

    #[test]
    fn a_named_goal_is_its_tiles_sorted_and_is_met_only_there() {
        for_seeds(2000, |random| {
            let cols = random.random_range(1..4);
            let labels = ["1", "2", "2", "10", "70", "07", "7", "a", "a2", ".", ".", "#", "#5"];
            let mut row = |_| Vec::from_iter((0..cols).map(|_| *labels.choose(random).unwrap())).join(" ");
            let start = board(&format!("{}/{}", row(0), row(1)));
            let mut tiles =
                Vec::from_iter(start.cells().filter(|cell| cell.is_open()).filter_map(Cell::label));
            tiles.sort_by(|&a, &b| start.compare(a, b));
            let rows = GoalName::Rows.lay_over(&start);
            assert!(rows.cells().filter(|cell| cell.is_open()).filter_map(Cell::label).eq(tiles));
            for name in GoalName::ALL {
                let goal = name.lay_over(&start);
                assert!(name.is_met_by(&goal));
                assert_eq!(name.is_met_by(&start), start == goal);
            }
        });
    }

    #[test]
    fn a_goal_that_does_not_fit_is_refused_by_its_cause() {
        let refusal = |goal| Problem::between(board("1 2/3 ."), board(goal)).unwrap_err().to_string();
        assert!(refusal("1 2 3 .").contains("1 × 4"));
        assert!(refusal("1 #/3 .").contains("row 1, column 2"));
        assert!(refusal("1 2/9 .").contains("extra 3, and the goal has an extra 9"));
        assert!(refusal("1 8/9 .").contains("extra 2 and 3, and the goal has an extra 8 and 9."));
        assert!(refusal("1 1/? ?").contains("2 tiles marked 1, but the board has 1."));
        assert!(refusal("a ?/? ?").contains("1 tile marked a, but the board has none."));
        assert!(refusal(". ./? ?").contains("2 empty cells, but the board has 1."));
    }

    #[test]
    fn a_question_mark_is_free_unless_a_tile_has_it() {
        let meets = |position, goal| Goal::Drawn(board(goal).into_filling()).is_met_by(&board(position));
        assert!(meets("b a/c .", "? a/? ?") && !meets("a b/c .", "? a/? ?"));
        assert!(meets("b a/c .", "? ?/? .") && !meets("b a/. c", "? ?/? ."));
        assert!(meets("? a/c .", "? a/c .") && !meets("? a/c .", "c a/? ."));
        assert!(Goal::Drawn(board("? a/? ?").into_filling()).check(&board("? a/c .")).is_err());
    }
}
