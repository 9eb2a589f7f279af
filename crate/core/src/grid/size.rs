//! The geometry of a rectangle of cells.

use crate::{Error, Fact, Result, Value, fact, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Direction {
    Up,
    Right,
    Down,
    Left,
}

impl Direction {
    /// Clockwise from the top.
    pub const ALL: [Self; 4] = [Self::Up, Self::Right, Self::Down, Self::Left];

    pub fn opposite(self) -> Self {
        Self::ALL[(self as usize + 2) % 4]
    }
}

/// One slide: the piece on `from` goes one step towards the empty cell `to`, and `from` is left empty.
/// For a tile the two are neighbours; for a domino, `from` is its far half.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Move {
    /// Cells are numbered from 0 in reading order, walls included.
    pub from: u32,
    /// The empty cell.
    pub to: u32,
}

impl Move {
    /// The step between two cells.
    pub fn new(from: usize, to: usize) -> Self {
        Self { from: from as u32, to: to as u32 }
    }

    /// The step that takes this one back.
    pub fn reversed(self) -> Self {
        Self { from: self.to, to: self.from }
    }
}

/// Rows × columns: at least one of each, and within [`limits::CELLS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    rows: usize,
    cols: usize,
}

impl Size {
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Error::Input(fact!(NoCells)));
        }
        if rows.checked_mul(cols).is_none_or(|cells| cells > limits::CELLS) {
            return Err(Error::Limit(fact!(TooManyCells { rows, columns: cols, limit: limits::CELLS })));
        }
        Ok(Self { rows, cols })
    }

    pub fn rows(self) -> usize {
        self.rows
    }

    pub fn cols(self) -> usize {
        self.cols
    }

    pub fn cells(self) -> usize {
        self.rows * self.cols
    }

    pub fn cell(self, row: usize, col: usize) -> usize {
        row * self.cols + col
    }

    pub fn row_col(self, cell: usize) -> (usize, usize) {
        (cell / self.cols, cell % self.cols)
    }

    /// The next cell in a direction, unless that is off the board.
    pub fn step(self, cell: usize, direction: Direction) -> Option<usize> {
        let (row, col) = self.row_col(cell);
        match direction {
            Direction::Up => (row > 0).then(|| cell - self.cols),
            Direction::Right => (col + 1 < self.cols).then_some(cell + 1),
            Direction::Down => (row + 1 < self.rows).then_some(cell + self.cols),
            Direction::Left => (col > 0).then(|| cell - 1),
        }
    }

    /// The direction in which `to` lies from `from`, if they are different cells of one row or column.
    pub fn direction(self, from: usize, to: usize) -> Option<Direction> {
        let ((from_row, from_col), (to_row, to_col)) = (self.row_col(from), self.row_col(to));
        match (from_row == to_row, from_col == to_col) {
            (true, false) => Some(if to > from { Direction::Right } else { Direction::Left }),
            (false, true) => Some(if to > from { Direction::Down } else { Direction::Up }),
            _ => None,
        }
    }

    /// Steps along rows and columns, as if there were no walls.
    pub fn distance(self, a: usize, b: usize) -> usize {
        let ((a_row, a_col), (b_row, b_col)) = (self.row_col(a), self.row_col(b));
        a_row.abs_diff(b_row) + a_col.abs_diff(b_col)
    }

    /// Cells of this size in another, with the top left corner kept and new cells filled.
    pub fn recut<C: Copy>(self, cells: &[C], to: Self, filling: C) -> Vec<C> {
        let mut recut = vec![filling; to.cells()];
        let kept = self.cols.min(to.cols);
        for (old, new) in cells.chunks(self.cols).zip(recut.chunks_mut(to.cols)) {
            new[..kept].copy_from_slice(&old[..kept]);
        }
        recut
    }

    /// Whether a cell of this size lies outside a rectangle laid over the top left corner.
    pub fn is_outside(self, cell: usize, rectangle: Self) -> bool {
        let (row, col) = self.row_col(cell);
        row >= rectangle.rows || col >= rectangle.cols
    }

    /// The cell's colour on a checkerboard whose top left cell is light.
    pub fn is_dark(self, cell: usize) -> bool {
        self.distance(0, cell) % 2 == 1
    }

    /// A cell as messages name it, counted from 1.
    pub fn place(self, cell: usize) -> Fact {
        let (row, col) = self.row_col(cell);
        fact!(Place { row: row + 1, column: col + 1 })
    }
}

impl From<Size> for Value {
    fn from(Size { rows, cols }: Size) -> Self {
        fact!(Size { rows, columns: cols }).into()
    }
}
