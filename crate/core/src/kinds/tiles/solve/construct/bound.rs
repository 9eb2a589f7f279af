//! Refusing solutions that are too long, before any work where distances alone show it.

use crate::{
    Error, Result, Work, fact,
    grid::Move,
    limits,
    tiles::{Board, Problem},
};

/// A solution is held up to three times over: while its list grows, and while it is handed on.
pub const BYTES_PER_MOVE: usize = 3 * size_of::<Move>();

/// The most moves that a solution may have.
#[derive(Clone, Copy)]
pub struct MoveLimit {
    pub moves: usize,
    /// The budget in MiB.
    memory: usize,
}

impl MoveLimit {
    /// What is left of the memory beside `held` bytes, and at most [`limits::MOVES`].
    pub fn new(work: &Work, held: usize) -> Self {
        let moves = limits::MOVES.min(work.holding(held).memory / BYTES_PER_MOVE);
        Self { moves, memory: work.memory / limits::MEBIBYTE }
    }

    pub fn at_most(self, moves: usize) -> Self {
        Self { moves: self.moves.min(moves), ..self }
    }

    pub fn refusal(self) -> Error {
        Error::Limit(fact!(SolutionFoundTooLong {
            limit: self.moves,
            memory: self.memory,
            by_memory: self.is_by_memory()
        }))
    }

    fn is_by_memory(self) -> bool {
        self.moves < limits::MOVES
    }
}

pub fn refuse_if_too_far(problem: &Problem, limit: MoveLimit) -> Result<()> {
    let size = problem.start().size();
    let step = moves_per_step(problem.start());
    let is_small = (size.cells() as u64) * (size.rows() + size.cols()) as u64 * step <= limit.moves as u64;
    let least = if is_small { 0 } else { least_moves(problem, 0..size.cells()) };
    if least * step <= limit.moves as u64 {
        return Ok(());
    }
    let (by_memory, MoveLimit { moves: limit, memory }) = (limit.is_by_memory(), limit);
    Err(Error::Limit(if least > limit as u64 {
        fact!(SolutionProvenTooLong { need: least, limit, memory, by_memory })
    } else {
        fact!(SolutionEstimatedTooLong { need: least * step, limit, memory, by_memory })
    }))
}

/// On an open rectangle a lone empty cell goes round a tile for each of its steps. Elsewhere whole rows of
/// tiles may advance together.
fn moves_per_step(board: &Board) -> u64 {
    if board.floor().rectangle().is_some() && board.empty_cells().count() == 1 { 3 } else { 1 }
}

/// The rows and the columns that the tiles on some whole parts must cross. Twins are paired in order along
/// each axis, which is the cheapest pairing on a line. Over a bridge, any tile may be one move from home.
pub fn least_moves(problem: &Problem, cells: impl Iterator<Item = usize> + Clone) -> u64 {
    let (start, goal) = (problem.start(), problem.goal());
    let wrong = cells.filter(|&cell| start.cell(cell) != goal.cell(cell));
    if start.floor().edges().has_shortcuts() {
        return wrong.filter(|&cell| start.tile(cell).is_some()).count() as u64;
    }
    let along = |axis| {
        let (have, want) = (places(start, wrong.clone(), axis), places(goal, wrong.clone(), axis));
        have.into_iter().zip(want).map(|(from, to)| from.abs_diff(to)).sum::<u64>()
    };
    along(0) + along(1)
}

/// Each tile's label above its row (axis 0) or column (axis 1), sorted.
fn places(board: &Board, cells: impl Iterator<Item = usize>, axis: usize) -> Vec<u64> {
    let place = |cell: usize| {
        let coordinates: [usize; 2] = board.size().row_col(cell).into();
        Some(u64::from(board.tile(cell)?.bits()) << 32 | coordinates[axis] as u64)
    };
    let mut places: Vec<u64> = cells.filter_map(place).collect();
    places.sort_unstable();
    places
}
