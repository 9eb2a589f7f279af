//! Bringing the named tiles to their cells one by one, as a person would, without touching those already there.
//!
//! Where that gets stuck, as at the end of a row, the tile is close by, and construction takes it the rest of the
//! way. Cost: a few floods of the board for each named tile, and three to five moves for each of its steps.

use super::constructed;
use crate::{
    Error, Result, Work, fact,
    grid::{Grid, Move},
    limits,
    math::Flood,
    tiles::{Board, Cell},
};

/// Each rescue by construction looks at the whole board, and together they may look at this many cells.
const RESCUE_CELLS: usize = 8_000_000;

const BYTES_PER_CELL: f64 = 100.0;

/// The goal must be within reach.
pub fn solve(start: &Board, wants: &[Option<Cell>], work: &Work) -> Result<Vec<Move>> {
    let cells = wants.len();
    work.afford(cells as f64 * BYTES_PER_CELL, || fact!(TaskSolving { cells }))?;
    let mut fetcher = Fetcher {
        board: start.clone(),
        grid: start.grid().clone(),
        kept: vec![None; cells],
        to_target: Flood::new(cells),
        to_empty: Flood::new(cells),
        moves: Vec::new(),
    };
    let targets: Vec<usize> = (0..cells).filter(|&cell| matches!(wants[cell], Some(Cell::Tile(_)))).collect();
    let mut rescues = RESCUE_CELLS / cells;
    for (done, &target) in targets.iter().enumerate() {
        work.report(fact!(BuildingSolution), done as f64 / targets.len() as f64);
        let has_arrived = fetcher.fetch(wants[target].expect("a target is named"), target);
        fetcher.kept[target] = wants[target];
        if !has_arrived && rescues > 0 {
            rescues -= 1;
            for slide in constructed(&fetcher.board, &fetcher.kept, work)? {
                fetcher.slide(slide.from as usize, slide.to as usize);
            }
        }
        if fetcher.moves.len() > limits::MOVES {
            return Err(Error::Limit(fact!(SolutionWouldBeTooLong { limit: limits::MOVES })));
        }
    }
    fetcher.moves.extend(constructed(&fetcher.board, wants, work)?);
    Ok(fetcher.moves)
}

struct Fetcher {
    board: Board,
    grid: Grid,
    /// The cells that are done with.
    kept: Vec<Option<Cell>>,
    to_target: Flood,
    to_empty: Flood,
    moves: Vec<Move>,
}

impl Fetcher {
    fn slide(&mut self, from: usize, to: usize) {
        self.board.swap(from, to);
        self.moves.push(Move::new(from, to));
    }

    /// Takes the nearest such tile towards `target`, and says whether it got there.
    fn fetch(&mut self, tile: Cell, target: usize) -> bool {
        let Self { board, grid, kept, to_target, .. } = self;
        let around = |cell| grid.neighbours(cell).filter(|&other| kept[other].is_none());
        let Some(mut cell) = to_target.until([target], around, |cell| board.cell(cell) == tile) else {
            return false;
        };
        while cell != target {
            let steps = self.to_target.steps(cell);
            let ahead: Vec<usize> =
                self.grid.neighbours(cell).filter(|&next| self.to_target.steps(next) < steps).collect();
            let Some(next) = self.clear_one_of(&ahead, cell) else { return false };
            self.slide(cell, next);
            cell = next;
        }
        true
    }

    /// Empties whichever of some cells is nearest to an empty one, round the tile on `avoid`.
    fn clear_one_of(&mut self, cells: &[usize], avoid: usize) -> Option<usize> {
        let Self { board, grid, kept, to_empty, .. } = self;
        let around = |cell| grid.neighbours(cell).filter(|&other| other != avoid && kept[other].is_none());
        let mut empty =
            to_empty.until(cells.iter().copied(), around, |cell| board.cell(cell) == Cell::Empty)?;
        while self.to_empty.steps(empty) > 0 {
            let nearer = self.grid.neighbours(empty).min_by_key(|&cell| self.to_empty.steps(cell))?;
            self.slide(nearer, empty);
            empty = nearer;
        }
        Some(empty)
    }
}
