//! Drawing on a board of blocks. A piece that is drawn across falls into its connected parts, of which the
//! largest keeps the name. A piece keeps its place in the goal for as long as it fits there.

use super::board::{Board, Cell, Piece, Rules, check_name, checked_size, parts};
use crate::{
    Error, Result,
    contract::{Brush, Edit},
    fact,
    grid::Size,
};

impl Board {
    pub(super) fn apply(mut self, edit: &Edit) -> Result<Self> {
        // Indices past the last piece stand for new ones.
        let (mut cells, new) = (self.cells.clone(), self.pieces.len());
        match *edit {
            Edit::Paint(brush, ref painted) => {
                for &cell in painted {
                    cells[cell] = match brush {
                        Brush::Wall => Cell::Wall,
                        Brush::Empty => Cell::Empty,
                        Brush::Fill if self.owner(cell).is_none() => Cell::Piece(new + cell),
                        _ => continue,
                    };
                }
            }
            Edit::Draw(ref drawn) => drawn.iter().for_each(|&cell| cells[cell] = Cell::Piece(new)),
            Edit::Join(ref stroke) => {
                let joined = stroke.iter().find_map(|&cell| self.owner(cell)).unwrap_or(new);
                for &cell in stroke.iter().filter(|&&cell| !self.is_wall(cell)) {
                    let whole = self.owner(cell).map_or(&[][..], |index| &self.pieces[index].cells);
                    whole.iter().chain([&cell]).for_each(|&cell| cells[cell] = Cell::Piece(joined));
                }
            }
            Edit::Split(ref stroke) => {
                for (cell, index) in stroke.iter().filter_map(|&cell| Some((cell, self.owner(cell)?))) {
                    let is_whole = self.pieces[index].cells.iter().all(|cell| stroke.contains(cell));
                    if !is_whole || cell != self.pieces[index].first() {
                        cells[cell] = Cell::Piece(new + if is_whole { new + cell } else { index });
                    }
                }
            }
            Edit::Clear => {
                self.pieces.iter().flat_map(|piece| &piece.cells).for_each(|&cell| cells[cell] = Cell::Empty)
            }
            Edit::Resize(rows, cols) => {
                let size = checked_size(rows, cols)?;
                return Ok(self.redrawn(size, &self.size.recut(&cells, size, Cell::Empty)));
            }
            Edit::Reset(rows, cols) => {
                return Ok(Self::new(checked_size(rows, cols)?, self.rules, &[], Vec::new()));
            }
            Edit::Label(cell, ref name) => self.rename(cell, name)?,
            Edit::Carry(held, target) => return self.carried(held, target),
            Edit::Home(held, target) => self.set_home(held, target)?,
            Edit::KeepEmpty(ref marked, is_kept) => {
                self.kept_empty.retain(|cell| !marked.contains(cell));
                self.kept_empty.extend(marked.iter().filter(|_| is_kept));
            }
            Edit::Variant(ref name) => {
                let rules = Rules::ALL.into_iter().find(|rules| rules.as_str() == name);
                self.rules = rules.ok_or_else(|| Error::Input(fact!(BlocksUnknownRules)))?;
            }
            _ => {}
        }
        Ok(self.redrawn(self.size, &cells))
    }

    fn rename(&mut self, cell: usize, name: &str) -> Result<()> {
        let Some(index) = self.owner(cell) else { return Ok(()) };
        check_name(name)?;
        if self.pieces[index].name != name && self.pieces.iter().any(|piece| piece.name == name) {
            return Err(Error::Input(fact!(BlocksNameTaken { name })));
        }
        self.pieces[index].name = name.to_owned();
        Ok(())
    }

    /// The first cell of the piece on `held` when that part of it lies on `target`.
    fn landing(&self, piece: &Piece, held: usize, target: usize) -> Result<usize> {
        let cols = self.size.cols();
        let first = (target + piece.first()).checked_sub(held).filter(|&first| {
            first % cols + held % cols == target % cols + piece.first() % cols && self.fits(piece, first)
        });
        first.ok_or_else(|| Error::Input(fact!(BlocksNoFit { name: &piece.name })))
    }

    fn carried(mut self, held: usize, target: usize) -> Result<Self> {
        let Some(index) = self.owner(held) else { return Ok(self) };
        let piece = &self.pieces[index];
        let first = self.landing(piece, held, target)?;
        if let Some(other) =
            piece.cells_from(first).filter_map(|cell| self.owner(cell)).find(|&other| other != index)
        {
            return Err(Error::Input(fact!(BlocksInTheWay { name: &self.pieces[other].name })));
        }
        self.put(&[(index, first)]);
        Ok(self)
    }

    fn set_home(&mut self, held: usize, target: Option<usize>) -> Result<()> {
        let Some(index) = self.owner(held) else { return Ok(()) };
        self.pieces[index].home = None;
        let (Some(target), piece) = (target, &self.pieces[index]) else { return Ok(()) };
        let home = self.landing(piece, held, target)?;
        let is_wanted = |cell| piece.cells_from(home).any(|own| own == cell);
        if let Some(other) = self.pieces.iter().find(|other| other.home_cells().any(is_wanted)) {
            return Err(Error::Input(fact!(BlocksHomeTaken { name: &other.name })));
        }
        self.pieces[index].home = Some(home);
        Ok(())
    }

    pub(super) fn without(&self, piece: &Piece) -> Self {
        let mut cells = self.cells.clone();
        piece.cells.iter().for_each(|&cell| cells[cell] = Cell::Empty);
        self.redrawn(self.size, &cells)
    }

    /// The board with these cells in place of its own, perhaps at another size, and as much of the goal as still fits.
    pub(super) fn redrawn(&self, size: Size, cells: &[Cell]) -> Self {
        let mut groups: Vec<Vec<usize>> = Vec::new();
        for (cell, &content) in cells.iter().enumerate() {
            if let Cell::Piece(index) = content {
                groups.resize(groups.len().max(index + 1), Vec::new());
                groups[index].push(cell);
            }
        }
        let is_unused = |name: &String| self.pieces.iter().all(|piece| piece.name != *name);
        let (mut unused, mut pieces) = ((0..).map(lettered).filter(is_unused), Vec::new());
        for (index, group) in groups.iter().enumerate().filter(|(_, group)| !group.is_empty()) {
            let mut parts = parts(size, group);
            let largest = (0..parts.len()).rev().max_by_key(|&part| parts[part].len()).unwrap_or(0);
            if let Some(old) = self.pieces.get(index) {
                let cells = parts.remove(largest);
                let home = self.home_of_part(old, size, cells[0]);
                pieces.push(Piece { name: old.name.clone(), cells, home });
            }
            pieces.extend(parts.into_iter().zip(&mut unused).map(|(cells, name)| Piece {
                name,
                cells,
                home: None,
            }));
        }
        let walls: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == Cell::Wall).collect();
        let mut board = Self::new(size, self.rules, &walls, pieces);

        let mut is_free: Vec<bool> = cells.iter().map(|&cell| cell != Cell::Wall).collect();
        for index in 0..board.pieces.len() {
            let piece = &board.pieces[index];
            if piece.home.is_some_and(|home| board.fits(piece, home))
                && piece.home_cells().all(|cell| is_free[cell])
            {
                piece.home_cells().for_each(|cell| is_free[cell] = false);
            } else {
                board.pieces[index].home = None;
            }
        }
        let mut is_kept = vec![false; self.cells.len()];
        self.kept_empty.iter().for_each(|&cell| is_kept[cell] = true);
        let is_kept = self.size.recut(&is_kept, size, false);
        board.kept_empty = (0..cells.len()).filter(|&cell| is_kept[cell] && is_free[cell]).collect();
        board
    }

    /// The home of what is left of a piece after an edit: its first `cell`, shifted as far as `old` is from its home.
    fn home_of_part(&self, old: &Piece, size: Size, cell: usize) -> Option<usize> {
        let (from, to, part) =
            (self.size.row_col(old.first()), self.size.row_col(old.home?), size.row_col(cell));
        let (row, col) = ((part.0 + to.0).checked_sub(from.0)?, (part.1 + to.1).checked_sub(from.1)?);
        (row < size.rows() && col < size.cols()).then(|| size.cell(row, col))
    }
}

/// A to Z, then AA, AB…
pub(super) fn lettered(number: usize) -> String {
    let last = char::from(b'A' + (number % 26) as u8);
    (number / 26).checked_sub(1).map_or(String::new(), lettered) + last.encode_utf8(&mut [0])
}
