//! A solution for every solvable board, built in polynomial time. It is seldom the shortest.
//!
//! Moves can be undone, so the start and the goal are both moved until they are equal; the solution is
//! the start's moves and then the goal's, backwards.
//!
//! 1. The empty cells go where the goal has them.
//! 2. Each room in turn borrows all the empty cells, and becomes a puzzle of its own ([`areas`]).
//! 3. That is taken apart into a short ring, ears and leaves ([`plan`]).
//! 4. Ears and leaves are filled and closed from the outside in ([`peel`], [`ear`]), tile by tile ([`mover`]).
//! 5. The ring is put in order ([`ring`]). Where a graph leaves an order that it cannot take, [`stir`] tries again.
//!
//! Sources: Surynek's BIBOX for ears, and Kornhauser, Miller and Spirakis (1984) for junctions.
//! Cost: `O(n³)` moves at worst on `n` cells, and `O(n^1.5)` on open squares. Tested by replaying its
//! solutions on random shapes, and on families of rings, thetas, combs and corridors.

mod areas;
mod bound;
mod decomposition;
mod ear;
mod exchange;
mod mover;
mod peel;
mod position;
mod ring;
mod stir;
#[cfg(test)]
mod tests;
mod workspace;

use bound::MoveLimit;
pub(super) use bound::{BYTES_PER_MOVE, least_moves};
use position::Position;
use workspace::Workspace;

use crate::{
    Error, Result, Work, fact,
    grid::{Forest, Move},
    tiles::{Cell, Pattern, Problem, reach},
};

const BYTES_PER_CELL: usize = 64;

/// Some hundredths of a second of construction, and more moves than anyone follows by hand.
const OPENING: usize = 50_000;

/// From so many moves away, no search comes near a shortest solution.
const FAR: u64 = 2_000;

/// Moves that lead from the start to the goal, or `None` if there are none. A solution of more than
/// [`limits::MOVES`](crate::limits::MOVES) moves, or too long for the memory, is refused.
///
/// ```
/// use slidelab_core::internal::{Work, text, tiles::{Problem, Goal, solve::construct}};
///
/// let mut board = text::board::read("4 3 # 1/2 . . 5/# # # 6")?;
/// let problem = Problem::between(board.clone(), text::board::read("2 3 # 1/4 . . 5/# # # 6")?)?;
/// let moves = construct::solve(&problem, &Work::default())?.unwrap();
/// assert!(moves.into_iter().all(|slide| board.slide(slide)));
/// assert_eq!(&board, problem.goal());
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub fn solve(problem: &Problem, work: &Work) -> Result<Option<Vec<Move>>> {
    if !reach::is_solvable(problem) {
        return Ok(None);
    }
    let limit = limit_for(problem, work)?;
    bound::refuse_if_too_far(problem, limit)?;
    let mut builder = Builder::new(problem, limit, work);
    builder.build()?;
    let moves = builder.start.into_moves();

    let mut board = problem.start().clone();
    super::vouch(moves.iter().all(|&slide| board.slide(slide)) && board == *problem.goal())?;
    Ok(Some(moves))
}

/// The first [`OPENING`] moves of [`solve`]'s solution, for a board so far from its goal that the rest is not worth
/// waiting for. Nothing for any other board.
pub fn opening(problem: &Problem, work: &Work) -> Result<Option<Vec<Move>>> {
    let (start, cells) = (problem.start(), 0..problem.start().size().cells());
    // Free cells may be filled in a nearer way than the problem's, so there only the named tiles count.
    let least = || match problem.pattern().map(Pattern::wants) {
        None => least_moves(problem, cells.clone()),
        Some(wants) => {
            let lacks =
                |&cell: &usize| matches!(wants[cell], Some(tile @ Cell::Tile(_)) if tile != start.cell(cell));
            cells.clone().filter(lacks).count() as u64
        }
    };
    if !reach::is_solvable(problem) || least() < FAR {
        return Ok(None);
    }
    let mut builder = Builder::new(problem, limit_for(problem, work)?.at_most(OPENING), work);
    match builder.build() {
        Err(Error::Limit(_)) => Ok(Some(builder.start.into_moves()).filter(|moves| !moves.is_empty())),
        built => built.map(|()| None),
    }
}

fn limit_for(problem: &Problem, work: &Work) -> Result<MoveLimit> {
    let cells = problem.start().size().cells();
    work.afford((cells * BYTES_PER_CELL) as f64, || fact!(TaskSolving { cells }))?;
    Ok(MoveLimit::new(work, cells * BYTES_PER_CELL))
}

/// The two positions on their way towards each other.
struct Builder<'a> {
    workspace: Workspace,
    start: Position,
    goal: Position,
    work: &'a Work<'a>,
}

impl<'a> Builder<'a> {
    fn new(problem: &Problem, limit: MoveLimit, work: &'a Work<'a>) -> Self {
        let (start, goal) = (Position::new(problem.start(), limit), Position::new(problem.goal(), limit));
        Self { workspace: Workspace::new(problem.start().floor().clone()), start, goal, work }
    }

    /// Leaves the solution in `start`.
    fn build(&mut self) -> Result<()> {
        let grid = self.workspace.grid().clone();
        let mut forest = Forest::new(&grid);
        for root in grid.open_cells() {
            if forest.covers(root) || !self.differs(root) {
                continue;
            }
            let nodes = forest.grow(&grid, root);
            self.workspace.learn_cut_edges(&forest, nodes.clone());
            let part: Vec<usize> = nodes.clone().map(|node| forest.cell(node)).collect();
            self.send_tiles_home(&part)?;
            self.match_empty_cells(&part)?;
            let mut empties = self.start.empty_cells(&part);
            let areas = match empties.len() {
                1 => areas::blocks(&forest, nodes),
                count => areas::between_barriers(&mut self.workspace, &part, count),
            };
            for area in areas {
                self.solve_room(&area, &mut empties)?;
            }
            self.start.undo_moves_of(&mut self.goal)?;
        }
        Ok(())
    }

    fn differs(&self, cell: usize) -> bool {
        self.start[cell] != self.goal[cell]
    }

    /// Makes every move that puts a tile on its goal. Near the goal, this is often all that is needed.
    fn send_tiles_home(&mut self, part: &[usize]) -> Result<()> {
        for mut empty in self.start.empty_cells(part) {
            loop {
                let belongs = |&cell: &usize| self.differs(cell) && self.start[cell] == self.goal[empty];
                let tile = self.workspace.grid().neighbours(empty).find(belongs);
                let Some(tile) = tile.filter(|_| self.differs(empty)) else { break };
                self.start.slide(tile, empty)?;
                empty = tile;
            }
        }
        Ok(())
    }

    fn match_empty_cells(&mut self, part: &[usize]) -> Result<()> {
        for cell in self.goal.empty_cells(part) {
            if self.differs(cell) {
                let is_stray = |other| self.start.is_empty(other) && self.differs(other);
                let path = self.workspace.search(cell, |_, _| true, is_stray);
                self.start.pull(&path.expect("a solvable part has the goal's number of empty cells"))?;
            }
        }
        Ok(())
    }

    /// Both positions have their empty cells on `empties`, before and after.
    fn solve_room(&mut self, area: &[usize], empties: &mut Vec<usize>) -> Result<()> {
        if !area.iter().any(|&cell| self.differs(cell)) {
            return Ok(());
        }
        self.workspace.open(area);
        // The same moves in both positions keep the rooms that are finished equal.
        for &empty in empties.iter().filter(|&&cell| !self.workspace.is_open(cell)) {
            let is_inside = |cell| self.workspace.is_open(cell) && !self.start.is_empty(cell);
            let path = self.workspace.search(empty, |_, _| true, is_inside);
            let mut path = path.expect("an area has space for every empty cell");
            path.reverse();
            self.start.pull(&path)?;
            self.goal.pull(&path)?;
        }
        self.solve_area(area, empties.len())?;
        self.workspace.close(area);
        *empties = self.start.empty_cells(area);
        Ok(())
    }
}
