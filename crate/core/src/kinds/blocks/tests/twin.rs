//! The brute-force twin of blocks, which moves cells about on a plain grid.

use std::collections::{BTreeSet, VecDeque};

use crate::{
    blocks::{Board, Piece, Rules},
    search::Metric,
};

pub struct Plain<'a>(pub &'a Board);

/// The cells of each piece, as rows and columns.
pub type Position = Vec<Vec<(isize, isize)>>;

/// The cells of each piece, and which piece it is if that matters.
type Key = BTreeSet<(Option<usize>, Vec<(isize, isize)>)>;

impl Plain<'_> {
    pub fn position(&self, board: &Board) -> Position {
        let place =
            |&cell: &usize| ((cell / board.size.cols()) as isize, (cell % board.size.cols()) as isize);
        board.pieces.iter().map(|piece| piece.cells.iter().map(place).collect()).collect()
    }

    fn cell(&self, (row, col): (isize, isize)) -> Option<usize> {
        let (rows, cols) = (self.0.size.rows() as isize, self.0.size.cols() as isize);
        ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| (row * cols + col) as usize)
    }

    /// Twins are told apart only by where they are.
    fn key(&self, position: &Position) -> Key {
        position
            .iter()
            .enumerate()
            .map(|(index, cells)| (self.0.pieces[index].home.map(|_| index), cells.clone()))
            .collect()
    }

    pub fn is_goal(&self, position: &Position) -> bool {
        let is_home = |(piece, cells): (&Piece, &Vec<_>)| {
            piece.home.is_none_or(|home| self.cell(cells[0]) == Some(home))
        };
        let is_spared = |&place| !self.0.kept_empty.contains(&self.cell(place).unwrap());
        self.0.pieces.iter().zip(position).all(is_home) && position.iter().flatten().all(is_spared)
    }

    fn shifted(&self, position: &Position, index: usize, (down, right): (isize, isize)) -> Option<Position> {
        let mut after = position.clone();
        after[index].iter_mut().for_each(|place| *place = (place.0 + down, place.1 + right));
        let is_open = |&place| self.cell(place).is_some_and(|cell| !self.0.is_wall(cell));
        after[index].iter().all(is_open).then_some(after)
    }

    fn has_no_overlap(pieces: &[Vec<(isize, isize)>]) -> bool {
        BTreeSet::from_iter(pieces.concat()).len() == pieces.concat().len()
    }

    fn step(&self, position: &Position, index: usize, way: (isize, isize)) -> Option<Position> {
        let cells = &position[index];
        let (is_row, is_column) =
            (cells.iter().all(|cell| cell.0 == cells[0].0), cells.iter().all(|cell| cell.1 == cells[0].1));
        let is_sideways = self.0.rules == Rules::Cars && is_row != is_column && is_row == (way.0 != 0);
        self.shifted(position, index, way).filter(|after| !is_sideways && Self::has_no_overlap(after))
    }

    pub fn moves(&self, position: &Position, metric: Metric) -> Vec<Position> {
        let (ways, mut all) = ([(-1, 0), (0, 1), (1, 0), (0, -1)], Vec::new());
        for index in 0..position.len() {
            let (mut found, mut seen) = (vec![position.clone()], 0);
            while seen < found.len() && (seen == 0 || metric == Metric::Pieces) {
                for way in ways {
                    let line =
                        std::iter::successors(Some(found[seen].clone()), |at| self.step(at, index, way));
                    for after in line.skip(1).take(if metric == Metric::Lines { usize::MAX } else { 1 }) {
                        found.extend((!found.contains(&after)).then_some(after));
                    }
                }
                seen += 1;
            }
            all.extend(found.into_iter().skip(1));
        }
        all
    }

    /// Every position with its distance, nearest first, unless there are too many.
    pub fn search(&self, sources: Vec<Position>, metric: Metric) -> Option<Vec<(Position, usize)>> {
        let (mut pending, mut known, mut found) =
            (VecDeque::from_iter(sources.into_iter().map(|at| (at, 0))), BTreeSet::new(), Vec::new());
        while let Some((position, distance)) = pending.pop_front().filter(|_| found.len() <= 300) {
            if known.insert(self.key(&position)) {
                pending.extend(self.moves(&position, metric).into_iter().map(|after| (after, distance + 1)));
                found.push((position, distance));
            }
        }
        (found.len() <= 300).then_some(found)
    }

    /// Tries every place for every piece.
    pub fn solved_arrangements(&self) -> Option<Vec<Position>> {
        let mut all = vec![self.position(self.0)];
        for index in 0..self.0.pieces.len() {
            let shifts = (-4..=4).flat_map(|down| (-4..=4).map(move |right| (down, right)));
            let placed = all
                .iter()
                .flat_map(|at| shifts.clone().filter_map(move |shift| self.shifted(at, index, shift)));
            let is_home = |at: &Position| {
                self.0.pieces[index].home.is_none_or(|home| self.cell(at[index][0]) == Some(home))
            };
            all =
                placed.filter(|at| is_home(at) && Self::has_no_overlap(&at[..=index])).take(2_000).collect();
            if all.len() == 2_000 {
                return None;
            }
        }
        Some(all.into_iter().filter(|position| self.is_goal(position)).collect())
    }
}
