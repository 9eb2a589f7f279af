//! A board with some, all or none of its dominoes laid, and the rule that slides them.

use crate::{
    Error, Result, fact,
    grid::{Direction, Grid, Move, Size},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Cell {
    Wall,
    /// Stays uncovered, so that dominoes can slide into it.
    Hole,
    /// Still to be covered.
    Free,
    /// Half a domino, whose other half lies in this direction.
    Half(Direction),
}

/// A rectangle of cells, on which every half of a domino has its other half.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub(super) size: Size,
    pub(super) cells: Vec<Cell>,
}

impl Board {
    /// `cells` fill `size` in reading order.
    pub fn new(size: Size, cells: Vec<Cell>) -> Result<Self> {
        assert_eq!(cells.len(), size.cells());
        let board = Self { size, cells };
        let is_alone = |&cell: &usize| matches!(board[cell], Cell::Half(_)) && board.partner(cell).is_none();
        match (0..size.cells()).find(is_alone) {
            Some(cell) => Err(Error::Input(fact!(DominoesLoneHalf { place: size.place(cell) }))),
            None => Ok(board),
        }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    pub fn holes(&self) -> impl Iterator<Item = usize> + '_ {
        (0..self.cells.len()).filter(|&cell| self.cells[cell] == Cell::Hole)
    }

    /// The cells still to be covered.
    pub fn free_grid(&self) -> Grid {
        Grid::new(self.size, |cell| self.cells[cell] == Cell::Free)
    }

    /// Whether no cell is left to cover.
    pub fn is_laid(&self) -> bool {
        !self.cells.contains(&Cell::Free)
    }

    /// The other half of the domino on a cell.
    pub fn partner(&self, cell: usize) -> Option<usize> {
        let Cell::Half(direction) = self.cells[cell] else { return None };
        self.size.step(cell, direction).filter(|&other| self.cells[other] == Cell::Half(direction.opposite()))
    }

    /// Covers two cells with a domino if they are free neighbours, and says whether it did.
    #[must_use]
    pub fn lay(&mut self, a: usize, b: usize) -> bool {
        let fits = self.size.distance(a, b) == 1 && self[a] == Cell::Free && self[b] == Cell::Free;
        let Some(direction) = self.size.direction(a, b).filter(|_| fits) else { return false };
        self.cells[a] = Cell::Half(direction);
        self.cells[b] = Cell::Half(direction.opposite());
        true
    }

    /// Takes away the domino on a cell, if there is one.
    pub fn lift(&mut self, cell: usize) {
        if let Some(other) = self.partner(cell) {
            self.cells[cell] = Cell::Free;
            self.cells[other] = Cell::Free;
        }
    }

    /// The rule of the game: a domino slides along its own length, one cell, into a hole. This is the
    /// move of the domino that lies `side` of the hole, if it can make one.
    pub fn move_into(&self, hole: usize, side: Direction) -> Option<Move> {
        let near = self.size.step(hole, side)?;
        let is_in_line = self.cells[hole] == Cell::Hole && self.cells[near] == Cell::Half(side);
        self.partner(near).filter(|_| is_in_line).map(|far| Move::new(far, hole))
    }

    /// Every legal move.
    pub fn moves(&self) -> Vec<Move> {
        let into = |hole| Direction::ALL.into_iter().filter_map(move |side| self.move_into(hole, side));
        self.holes().flat_map(into).collect()
    }

    /// The moves that push the domino on `cell`, and those in line before it, one step into a hole.
    pub fn push(&self, cell: usize, direction: Direction) -> Vec<Move> {
        let mut moves = Vec::new();
        let is_front = self[cell] == Cell::Half(direction.opposite());
        let mut back = self.partner(cell).filter(|_| is_front).unwrap_or(cell);
        while self[back] == Cell::Half(direction) {
            let Some(to) = self.partner(back).and_then(|front| self.size.step(front, direction)) else {
                break;
            };
            moves.push(Move::new(back, to));
            back = to;
        }
        moves.reverse();
        if self[back] == Cell::Hole { moves } else { Vec::new() }
    }

    /// Makes a move if it is legal, and says whether it was.
    #[must_use]
    pub fn slide(&mut self, slide: Move) -> bool {
        let (far, hole) = (slide.from as usize, slide.to as usize);
        let is_legal =
            |&side: &Direction| hole < self.cells.len() && self.move_into(hole, side) == Some(slide);
        let Some(side) = self.size.direction(hole, far).filter(is_legal) else { return false };
        self.cells[far] = Cell::Hole;
        self.cells[far.midpoint(hole)] = Cell::Half(side.opposite());
        self.cells[hole] = Cell::Half(side);
        true
    }
}

impl std::ops::Index<usize> for Board {
    type Output = Cell;

    fn index(&self, cell: usize) -> &Cell {
        &self.cells[cell]
    }
}
