//! Drawing on a tile board. Walls, glue and the size belong to the cells, so a drawn goal shares them. No
//! edit moves or relabels a drawn goal's tiles: the two sides may come to differ, as [`Goal::check`] tells.

use std::collections::HashMap;

use super::{Board, Cell, FREE, Goal, GoalName, Label, Names, pattern::free_label};
use crate::{
    Error, Result,
    grid::Size,
    kind::{Brush, Edit},
};

pub fn edited(board: &Board, goal: &Goal, edit: &Edit) -> Result<(Board, Goal)> {
    let mut draft = Draft::new(board);
    match *edit {
        Edit::Paint(Brush::Free, _) if matches!(goal, Goal::Drawn(start) if start.label(FREE).is_some()) => {
            return Err(Error::input(
                "A goal marks its free cells with ?, so give the tile marked ? another label first.",
            ));
        }
        Edit::Paint(Brush::Unfree, ref cells) => {
            if let Goal::Drawn(start) = goal {
                draft.unfree(cells, start);
            }
        }
        Edit::Paint(brush, ref cells) => draft.paint(brush, cells),
        Edit::Label(cell, ref text) => draft.relabel(cell, text)?,
        Edit::Swap(ref pairs) => pairs.iter().try_for_each(|&(a, b)| draft.swap(a, b))?,
        Edit::Renumber => draft = Draft::renumbered(board, board),
        Edit::Resize(rows, cols) => return Ok(resized(board, goal, Size::new(rows, cols)?)),
        Edit::Reset(rows, cols) => return Ok((numbered(Size::new(rows, cols)?), Goal::default())),
        _ => {}
    }
    let after = draft.finish();
    let goal = match (goal, edit) {
        (Goal::Drawn(goal), Edit::Renumber) => {
            goal_fits(board, goal)?;
            Goal::Drawn(Draft::renumbered(goal, board).finish())
        }
        (Goal::Drawn(goal), _) => {
            let mut draft = Draft::new(goal);
            draft.share_floor(&after, free_label(board, goal));
            if let Edit::Paint(brush @ (Brush::Glue | Brush::Unglue), cells) = edit {
                draft.paint(*brush, cells);
            }
            Goal::Drawn(draft.finish())
        }
        // A named goal leaves a glued tile where it is, so glue can change what the name means.
        (Goal::Named(name), Edit::Paint(Brush::Glue | Brush::Unglue, _) | Edit::Swap(_))
            if has_glue(board) || has_glue(&after) =>
        {
            let (shown, named) = (name.lay_over(board), name.lay_over(&after));
            let is_kept = shown.cells().iter().zip(named.cells()).all(|(a, b)| a.label() == b.label());
            if is_kept { goal.clone() } else { Goal::Drawn(shown) }
        }
        (Goal::Named(_), _) => goal.clone(),
    };
    Ok((after, goal))
}

fn goal_fits(board: &Board, goal: &Board) -> Result<()> {
    Goal::Drawn(goal.clone()).check(board)
}

fn has_glue(board: &Board) -> bool {
    board.cells().iter().any(|cell| matches!(cell, Cell::Glued(_)))
}

/// Tiles 1, 2, 3… and one empty cell.
pub(super) fn numbered(size: Size) -> Board {
    let tiles = (1..size.cells() as u32).map(|number| Cell::Tile(Label::new(number)));
    Board::new(size, tiles.chain([Cell::Empty]).collect(), Vec::new())
}

/// New cells get tiles, and a board that had an empty cell keeps one. Under a named goal, a board that was
/// numbered 1 to n stays so, and one that was solved stays solved.
fn resized(board: &Board, goal: &Goal, size: Size) -> (Board, Goal) {
    let mut draft = Draft::new(board);
    let was_complete = draft.is_complete();
    draft.recut(size);
    let added: Vec<usize> = (0..size.cells()).filter(|&cell| size.is_outside(cell, board.size())).collect();
    draft.paint(Brush::Fill, &added);
    draft.keep_empty_cell(board);
    match goal {
        Goal::Named(name) => {
            let needs_numbers = was_complete && !draft.is_complete();
            let mut after = draft.finish();
            if needs_numbers {
                after = Draft::renumbered(&after, &after).finish();
            }
            (if name.lay_over(board) == *board { name.lay_over(&after) } else { after }, goal.clone())
        }
        Goal::Drawn(goal) => {
            let (after, mut draft) = (draft.finish(), Draft::new(goal));
            draft.recut(size);
            draft.share_floor(&after, free_label(board, goal));
            draft.keep_empty_cell(goal);
            (after, Goal::Drawn(draft.finish()))
        }
    }
}

/// One side in the middle of an edit.
struct Draft {
    size: Size,
    cells: Vec<Cell>,
    names: Names,
}

impl Draft {
    fn new(board: &Board) -> Self {
        Self { size: board.size(), cells: board.cells().to_vec(), names: Names::continuing(board.names()) }
    }

    /// A side's tiles numbered 1, 2, 3… in the natural order of the board's. Free cells stay free.
    fn renumbered(side: &Board, board: &Board) -> Self {
        let mut labels: Vec<Label> = board.cells().iter().filter_map(|cell| cell.label()).collect();
        labels.sort_unstable_by(|&a, &b| board.compare(a, b));
        labels.dedup();
        let number = |label| match board.same_label(side, label) {
            Some(own) => {
                Label::new(labels.partition_point(|&other| board.compare(other, own).is_le()) as u32)
            }
            None => label,
        };
        Self { cells: side.cells().iter().map(|cell| cell.map_label(number)).collect(), ..Self::new(side) }
    }

    fn finish(self) -> Board {
        Board::new(self.size, self.cells, self.names.into_list())
    }

    fn paint(&mut self, brush: Brush, cells: &[usize]) {
        let mut unused = (brush == Brush::Fill).then(|| self.unused_numbers()).into_iter().flatten();
        for &cell in cells {
            self.cells[cell] = match (brush, self.cells[cell]) {
                (Brush::Wall, _) => Cell::Wall,
                (Brush::Empty, _) => Cell::Empty,
                (Brush::Fill, Cell::Wall | Cell::Empty) => {
                    Cell::Tile(unused.next().expect("a number for each cell"))
                }
                (Brush::Glue, Cell::Tile(label)) => Cell::Glued(label),
                (Brush::Unglue, Cell::Glued(label)) => Cell::Tile(label),
                (Brush::Free, Cell::Empty | Cell::Tile(_)) => Cell::Tile(self.names.label(FREE)),
                _ => continue,
            };
        }
    }

    /// Each free cell asks for what the goal "rows" has there, or else for the first thing not yet asked for.
    fn unfree(&mut self, cells: &[usize], start: &Board) {
        let (rows, free) = (GoalName::Rows.lay_over(start), self.names.label(FREE));
        let mut own =
            |cell: &Cell| cell.label().map(|label| self.names.label(&start.text(label).to_string()));
        let usual: Vec<Option<Label>> = rows.cells().iter().map(&mut own).collect();
        let mut spare = HashMap::<Option<Label>, isize>::new();
        for cell in (0..usual.len()).filter(|&cell| start[cell] != Cell::Wall) {
            *spare.entry(usual[cell]).or_default() += 1;
            *spare.entry(self.cells[cell].label()).or_default() -= 1;
        }
        let mut others = (0..usual.len()).filter(|&cell| start[cell].is_open()).peekable();
        for &cell in cells {
            if self.cells[cell].label() != Some(free) || start.label(FREE).is_some() {
                continue;
            }
            while others.next_if(|&other| spare[&usual[other]] <= 0).is_some() {}
            let source = Some(cell).filter(|&cell| spare[&usual[cell]] > 0).or(others.peek().copied());
            if let Some(label) = source.map(|source| usual[source]) {
                *spare.entry(label).or_default() -= 1;
                self.cells[cell] = label.map_or(Cell::Empty, Cell::Tile);
            }
        }
    }

    fn relabel(&mut self, cell: usize, text: &str) -> Result<()> {
        if text.is_empty() {
            return Err(Error::input(format!("The tile at {} needs a label.", self.size.place(cell))));
        }
        let tile = if matches!(self.cells[cell], Cell::Glued(_)) { Cell::Glued } else { Cell::Tile };
        self.cells[cell] = tile(self.names.label(text));
        Ok(())
    }

    /// Glue belongs to the cell, so it stays behind, and holds whichever tile arrives.
    fn swap(&mut self, a: usize, b: usize) -> Result<()> {
        let (at_a, at_b) = (self.cells[a], self.cells[b]);
        match (at_a, at_b) {
            (Cell::Wall, _) | (_, Cell::Wall) => {}
            (Cell::Glued(_), Cell::Empty) | (Cell::Empty, Cell::Glued(_)) => {
                return Err(Error::input("A glued cell cannot be empty. Take the glue away first."));
            }
            _ => {
                for (cell, leaving, arriving) in [(a, at_a, at_b), (b, at_b, at_a)] {
                    let tile = if leaving.is_open() { Cell::Tile } else { Cell::Glued };
                    self.cells[cell] = arriving.label().map_or(Cell::Empty, tile);
                }
            }
        }
        Ok(())
    }

    /// New cells are walls.
    fn recut(&mut self, size: Size) {
        (self.size, self.cells) = (size, self.size.recut(&self.cells, size, Cell::Wall));
    }

    fn keep_empty_cell(&mut self, before: &Board) {
        if before.empty_cells().next().is_some() && !self.cells.contains(&Cell::Empty) {
            let last_tile = self.cells.iter().rposition(|cell| cell.is_open());
            self.paint(Brush::Empty, last_tile.as_slice());
        }
    }

    /// Takes the other side's walls, and whatever that side has put in the place of a wall. A goal that has
    /// free cells leaves those free too.
    fn share_floor(&mut self, other: &Board, free: Option<Label>) {
        for (own, &theirs) in self.cells.iter_mut().zip(other.cells()) {
            if let (Cell::Wall, true, Some(free)) = (*own, theirs.is_open(), free) {
                *own = Cell::Tile(free);
            } else if *own == Cell::Wall || theirs == Cell::Wall {
                *own = theirs.map_label(|label| self.names.label(&other.text(label).to_string()));
            }
        }
    }

    /// In rising order, and at least one for each cell without a tile.
    fn unused_numbers(&self) -> impl Iterator<Item = Label> + use<> {
        let mut is_used = vec![false; self.cells.len() + 2];
        for label in self.cells.iter().filter_map(|cell| cell.label()) {
            if let Some(used) = is_used.get_mut(label.bits() as usize) {
                *used = true;
            }
        }
        (1..is_used.len()).filter(move |&number| !is_used[number]).map(|number| Label::new(number as u32))
    }

    /// Whether the tiles are exactly 1 to n.
    fn is_complete(&self) -> bool {
        let tiles = self.cells.iter().filter_map(|cell| cell.label()).count();
        self.unused_numbers().next() == Some(Label::new(tiles as u32 + 1))
    }
}

#[cfg(test)]
mod free_cells {
    use super::*;
    use crate::testing::board;

    fn after(side: &str, other: &str, edit: Edit) -> (Board, Goal) {
        edited(&board(side), &Goal::Drawn(board(other)), &edit).unwrap()
    }

    #[test]
    fn cells_of_a_goal_are_freed_and_named_again() {
        assert_eq!(after("a b/c .", "c b/a .", Edit::Paint(Brush::Free, vec![2, 3])).0, board("a b/? ?"));
        assert_eq!(after("a ?/? ?", "c b/a .", Edit::Paint(Brush::Unfree, vec![2, 3])).0, board("a ?/c ."));
        assert_eq!(after("c ?/? ?", "c b/a .", Edit::Paint(Brush::Unfree, vec![2])).0, board("c ?/a ?"));
        assert!(
            edited(&board("1 ?"), &Goal::Drawn(board("? 1")), &Edit::Paint(Brush::Free, vec![0])).is_err()
        );
    }

    #[test]
    fn free_cells_outlast_edits_of_the_start() {
        assert_eq!(after("c b/a .", "? c/? ?", Edit::Renumber).1, Goal::Drawn(board("? 3/? ?")));
        assert_eq!(after("1 2/3 .", "1 ?/? ?", Edit::Resize(2, 3)).1, Goal::Drawn(board("1 ? ?/? ? ?")));
    }
}
