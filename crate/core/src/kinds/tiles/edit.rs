//! Drawing on a tile board. A drawn goal follows, so that it always has the board's walls and tiles.

use std::collections::HashMap;

use super::{Board, Cell, Goal, GoalName, Label, Names};
use crate::{Error, Result, edit::Brush, grid::Size};

/// A board in the middle of an edit.
pub struct Draft {
    size: Size,
    cells: Vec<Cell>,
    names: Names,
    goal: DraftGoal,
}

enum DraftGoal {
    Named(GoalName),
    Drawn(Follower),
}

impl Draft {
    pub fn new(board: &Board, goal: &Goal) -> Self {
        let goal = match goal {
            Goal::Named(name) => DraftGoal::Named(*name),
            Goal::Drawn(goal) => {
                DraftGoal::Drawn(Follower { cells: goal.cells().to_vec(), ..Follower::default() })
            }
        };
        Self {
            size: board.size(),
            cells: board.cells().to_vec(),
            names: Names::continuing(board.names()),
            goal,
        }
    }

    /// Tiles 1, 2, 3… and one empty cell.
    pub fn numbered(size: Size) -> Self {
        let tiles = (1..size.cells() as u32).map(|number| Cell::Tile(Label::new(number)));
        let cells = tiles.chain([Cell::Empty]).collect();
        Self { size, cells, names: Names::default(), goal: DraftGoal::Named(GoalName::Rows) }
    }

    pub fn paint(&mut self, brush: Brush, cells: &[usize]) {
        let mut unused = (brush == Brush::Fill).then(|| self.unused_numbers()).into_iter().flatten();
        for &cell in cells {
            let content = match (brush, self.cells[cell]) {
                (Brush::Wall, _) => Cell::Wall,
                (Brush::Empty, _) => Cell::Empty,
                (Brush::Fill, Cell::Wall | Cell::Empty) => {
                    Cell::Tile(unused.next().expect("a number for each cell"))
                }
                (Brush::Glue, Cell::Tile(label)) => Cell::Glued(label),
                (Brush::Unglue, Cell::Glued(label)) => Cell::Tile(label),
                _ => continue,
            };
            self.set(cell, content);
        }
    }

    pub fn relabel(&mut self, cell: usize, text: &str) -> Result<()> {
        if text.is_empty() {
            return Err(Error::input(format!("The tile at {} needs a label.", self.size.place(cell))));
        }
        let label = self.names.label(text);
        self.set(
            cell,
            if matches!(self.cells[cell], Cell::Glued(_)) { Cell::Glued(label) } else { Cell::Tile(label) },
        );
        Ok(())
    }

    /// Glue belongs to the cell, so it stays behind, and holds whichever tile arrives.
    pub fn swap(&mut self, a: usize, b: usize) {
        let (at_a, at_b) = (self.cells[a], self.cells[b]);
        if at_a == Cell::Wall || at_b == Cell::Wall {
            return;
        }
        for (cell, leaving, arriving) in [(a, at_a, at_b), (b, at_b, at_a)] {
            let tile = if leaving.is_open() { Cell::Tile } else { Cell::Glued };
            self.cells[cell] = arriving.label().map_or(Cell::Empty, tile);
        }
    }

    pub fn renumber(&mut self) {
        let (board, goal) = std::mem::replace(self, Self::numbered(self.size)).finish();
        let mut labels: Vec<Label> = board.cells().iter().filter_map(|cell| cell.label()).collect();
        labels.sort_unstable_by(|&a, &b| board.compare(a, b));
        labels.dedup();
        let number =
            |label| Label::new(labels.partition_point(|&other| board.compare(other, label).is_le()) as u32);
        *self = Self::new(&board, &goal);
        let goal_cells = match &mut self.goal {
            DraftGoal::Named(_) => &mut [][..],
            DraftGoal::Drawn(goal) => &mut goal.cells,
        };
        self.cells.iter_mut().chain(goal_cells).for_each(|cell| *cell = cell.map_label(number));
    }

    /// New cells get tiles. A board that had an empty cell keeps one, and one numbered 1 to n stays so.
    pub fn resize(&mut self, size: Size) {
        let (old, had_empty, was_complete) =
            (self.size, self.cells.contains(&Cell::Empty), self.is_complete());
        let outside = |of: Size, rectangle| {
            (0..of.cells()).filter(|&cell| of.is_outside(cell, rectangle)).collect::<Vec<_>>()
        };
        self.paint(Brush::Wall, &outside(old, size));
        (self.size, self.cells) = (size, old.recut(&self.cells, size, Cell::Wall));
        if let DraftGoal::Drawn(goal) = &mut self.goal {
            goal.cells = old.recut(&goal.cells, size, Cell::Wall);
        }
        self.paint(Brush::Fill, &outside(size, old));
        if had_empty && !self.cells.contains(&Cell::Empty) {
            let last_tile = self.cells.iter().rposition(|cell| cell.is_open());
            self.paint(Brush::Empty, last_tile.as_slice());
        }
        if was_complete && !self.is_complete() {
            self.renumber();
        }
    }

    pub fn finish(self) -> (Board, Goal) {
        let names = self.names.into_list();
        let goal = match self.goal {
            DraftGoal::Named(name) => Goal::Named(name),
            DraftGoal::Drawn(goal) => Goal::Drawn(Board::new(self.size, goal.settle(), names.clone())),
        };
        (Board::new(self.size, self.cells, names), goal)
    }

    fn set(&mut self, cell: usize, content: Cell) {
        let old = std::mem::replace(&mut self.cells[cell], content);
        if let DraftGoal::Drawn(goal) = &mut self.goal {
            goal.follow(cell, old, content);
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

/// A drawn goal, and how its contents have come to differ from the board's.
#[derive(Default)]
struct Follower {
    cells: Vec<Cell>,
    /// How many more of each label the goal has than the board; `None` counts empty cells.
    surplus: HashMap<Option<Label>, i32>,
}

impl Follower {
    fn count(&mut self, content: Cell, change: i32) {
        if content != Cell::Wall {
            *self.surplus.entry(content.label()).or_default() += change;
        }
    }

    /// Walls, glued tiles and whatever replaces a wall are copied at once. The rest waits for [`Self::settle`].
    fn follow(&mut self, cell: usize, old: Cell, new: Cell) {
        self.count(old, 1);
        self.count(new, -1);
        let own = self.cells[cell];
        if !new.is_open() || own == Cell::Wall {
            self.count(own, -1);
            self.count(new, 1);
            self.cells[cell] = new;
        } else if let Cell::Glued(label) = own {
            self.cells[cell] = Cell::Tile(label);
        }
    }

    /// Puts what the goal lacks in the place of what it has too much of, glued tiles last.
    fn settle(mut self) -> Vec<Cell> {
        let lacking = self.surplus.iter().flat_map(|(&label, &count)| (count..0).map(move |_| label));
        let mut lacking: Vec<Option<Label>> = lacking.collect();
        lacking.sort_unstable();
        for is_open in [true, false] {
            for cell in
                self.cells.iter_mut().rev().filter(|cell| **cell != Cell::Wall && cell.is_open() == is_open)
            {
                if lacking.is_empty() {
                    break;
                }
                if let Some(count) = self.surplus.get_mut(&cell.label()).filter(|count| **count > 0) {
                    *count -= 1;
                    *cell = lacking
                        .pop()
                        .flatten()
                        .map_or(Cell::Empty, if is_open { Cell::Tile } else { Cell::Glued });
                }
            }
        }
        self.cells
    }
}
