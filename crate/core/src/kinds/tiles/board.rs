//! One position of a tile puzzle, and the rule that moves it.

use std::{cmp::Ordering, sync::Arc};

use super::label::{Label, LabelText, natural_order};
use crate::grid::{Direction, Grid, Move, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Cell {
    Wall,
    Empty,
    Tile(Label),
    /// A tile that never moves: a wall with a label.
    Glued(Label),
}

impl Cell {
    /// Whether tiles can pass through this cell.
    pub fn is_open(self) -> bool {
        matches!(self, Self::Empty | Self::Tile(_))
    }

    pub fn label(self) -> Option<Label> {
        match self {
            Self::Tile(label) | Self::Glued(label) => Some(label),
            Self::Wall | Self::Empty => None,
        }
    }

    pub fn map_label(self, change: impl FnOnce(Label) -> Label) -> Self {
        match self {
            Self::Tile(label) => Self::Tile(change(label)),
            Self::Glued(label) => Self::Glued(change(label)),
            other => other,
        }
    }
}

/// Its names are exactly those in use, in natural order. So two boards with the same tiles give each
/// tile the same [`Label`], and their cells can be compared directly.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    cells: Vec<Cell>,
    names: Arc<[String]>,
}

impl Board {
    /// `cells` fill `size` in reading order, and their labels index `names`, which are distinct.
    pub fn new(size: Size, mut cells: Vec<Cell>, mut names: Vec<String>) -> Self {
        assert_eq!(cells.len(), size.cells());
        if !names.is_empty() {
            let mut used = vec![false; names.len()];
            for index in cells.iter().filter_map(|cell| cell.label()?.name_index()) {
                used[index] = true;
            }
            let mut order: Vec<usize> = (0..names.len()).filter(|&index| used[index]).collect();
            order.sort_unstable_by(|&a, &b| natural_order(&names[a], &names[b]));
            let mut renamed = vec![Label::new(0); names.len()];
            for (new, &old) in order.iter().enumerate() {
                renamed[old] = Label::named(new);
            }
            for cell in &mut cells {
                *cell = cell.map_label(|label| label.name_index().map_or(label, |index| renamed[index]));
            }
            names = order.iter().map(|&index| std::mem::take(&mut names[index])).collect();
        }
        Self { size, cells, names: names.into() }
    }

    /// The same tiles in other places.
    pub fn rearranged(&self, cells: Vec<Cell>) -> Self {
        assert_eq!(cells.len(), self.cells.len());
        Self { size: self.size, cells, names: self.names.clone() }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn names(&self) -> &[String] {
        &self.names
    }

    pub fn text(&self, label: Label) -> LabelText<'_> {
        match label.name_index() {
            Some(index) => LabelText::Name(&self.names[index]),
            None => LabelText::Number(label.bits()),
        }
    }

    /// The label of a name that some tile has.
    pub fn label(&self, name: &str) -> Option<Label> {
        self.names.binary_search_by(|other| natural_order(other, name)).ok().map(Label::named)
    }

    /// This board's label for one of another board's: a number as it is, and a name if some tile has it.
    pub fn same_label(&self, other: &Self, label: Label) -> Option<Label> {
        label.name_index().map_or(Some(label), |index| self.label(&other.names[index]))
    }

    /// Natural order: 2 before 10, and numbers before words.
    pub fn compare(&self, a: Label, b: Label) -> Ordering {
        if a.number().is_some() == b.number().is_some() {
            return a.cmp(&b);
        }
        natural_order(&self.text(a).to_string(), &self.text(b).to_string())
    }

    /// The cells that are neither walls nor glued.
    pub fn grid(&self) -> Grid {
        Grid::new(self.size, |cell| self.cells[cell].is_open())
    }

    pub fn empty_cells(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == Cell::Empty)
    }

    /// The rule of the game: a tile slides into an empty neighbour.
    pub fn allows(&self, slide: Move) -> bool {
        let (from, to) = (slide.from as usize, slide.to as usize);
        matches!((self.cells.get(from), self.cells.get(to)), (Some(Cell::Tile(_)), Some(Cell::Empty)))
            && self.size.distance(from, to) == 1
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        let grid = self.grid();
        let into = |to| grid.neighbours(to).map(move |from| Move::new(from, to));
        self.empty_cells().flat_map(into).filter(|&slide| self.allows(slide)).collect()
    }

    /// The moves that push the tile on `cell`, and the row of tiles before it, one step into an empty cell.
    pub fn push(&self, cell: usize, direction: Direction) -> Vec<Move> {
        let mut moves = Vec::new();
        let mut from = cell;
        while let (Cell::Tile(_), Some(to)) = (self[from], self.size.step(from, direction)) {
            moves.push(Move::new(from, to));
            from = to;
        }
        moves.reverse();
        if self[from] == Cell::Empty { moves } else { Vec::new() }
    }

    /// Makes a move if it is legal, and says whether it was.
    #[must_use]
    pub fn slide(&mut self, slide: Move) -> bool {
        let is_legal = self.allows(slide);
        if is_legal {
            self.swap(slide.from as usize, slide.to as usize);
        }
        is_legal
    }

    /// Lifts two cells' contents and exchanges them, whatever the rule says.
    pub fn swap(&mut self, a: usize, b: usize) {
        self.cells.swap(a, b);
    }
}

impl std::ops::Index<usize> for Board {
    type Output = Cell;

    fn index(&self, cell: usize) -> &Cell {
        &self.cells[cell]
    }
}
