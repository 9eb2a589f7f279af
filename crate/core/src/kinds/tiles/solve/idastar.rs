//! IDA*: depth-first search that gives up a path once its length plus a lower bound on the rest passes a
//! limit, and raises the limit after each fruitless round (Korf, 1985).
//!
//! Time is exponential in how far the bound of [`Distances`] falls short; memory is linear in the path. The search
//! keeps its own stack, so it can be paused. It is tested against breadth-first search.

use super::{
    Route, SolveMethod,
    distances::{Distances, Estimate},
    effort::Effort,
    patch::{EMPTY, Patch, Piece, apply, empty_cells},
    runner::{Runner, TURN_STEPS},
};
use crate::grid::Move;

#[derive(Clone, Copy)]
struct Step {
    slide: Move,
    /// Which of the empty cells is filled.
    empty: u32,
}

/// A move that passed the guide's test and waits to be followed, after `depth` moves of the path.
struct Branch {
    estimate: Estimate,
    step: Step,
    depth: u32,
}

enum Outcome {
    Found(Vec<Move>),
    /// No solution is within the limit.
    Exhausted,
    Paused,
    OutOfMemory,
}

pub struct IdaStar<'a> {
    patch: &'a Patch,
    guide: Distances<'a>,
    start: Estimate,
    limit: usize,
    pieces: Vec<Piece>,
    empties: Vec<u32>,
    path: Vec<Step>,
    branches: Vec<Branch>,
}

impl<'a> IdaStar<'a> {
    /// The patch must not be solved already.
    pub fn new(patch: &'a Patch, effort: &mut Effort) -> Self {
        let guide = Distances::new(patch, effort);
        let (start, pieces) = (guide.estimate(&patch.start), patch.start.clone());
        let empties = empty_cells(&pieces).map(|cell| cell as u32).collect();
        Self { patch, guide, start, limit: 0, pieces, empties, path: Vec::new(), branches: Vec::new() }
    }

    pub fn first_bound(&self) -> usize {
        self.start.bound()
    }

    /// A shortest solution, without a known one to improve, unless the effort passes `last_step` first.
    pub fn solve(&mut self, last_step: u64, effort: &mut Effort) -> Option<Vec<Move>> {
        let mut limit = self.first_bound();
        while effort.steps() < last_step && !effort.is_late() {
            match self.advance(limit, effort) {
                Outcome::Found(moves) => return Some(moves),
                Outcome::Exhausted => limit += 1,
                Outcome::Paused => {}
                Outcome::OutOfMemory => break,
            }
        }
        None
    }

    /// Looks for one turn for a solution of at most `limit` moves, from where it paused if the limit is the same.
    fn advance(&mut self, limit: usize, effort: &mut Effort) -> Outcome {
        if limit != self.limit {
            self.limit = limit;
            self.branches.clear();
            self.retreat(0);
            self.branch(&{ self.start });
        }
        let pause = effort.steps() + TURN_STEPS;
        let most_branches = effort.work.memory / 24 / size_of::<Branch>();
        let cost = 2 * self.empties.len() * self.guide.cost();
        while let Some(Branch { estimate, step, depth }) = self.branches.pop() {
            self.retreat(depth as usize);
            apply(&mut self.pieces, step.slide);
            self.empties[step.empty as usize] = step.slide.from;
            self.path.push(step);
            if estimate.bound() == 0 {
                return Outcome::Found(self.path.iter().map(|step| step.slide).collect());
            }
            self.branch(&estimate);
            if !effort.spend(cost) || effort.steps() >= pause {
                return if self.branches.len() > most_branches {
                    Outcome::OutOfMemory
                } else {
                    Outcome::Paused
                };
            }
        }
        Outcome::Exhausted
    }

    #[inline(always)]
    fn retreat(&mut self, depth: usize) {
        while self.path.len() > depth {
            let step = self.path.pop().expect("the path is longer than the depth");
            apply(&mut self.pieces, step.slide);
            self.empties[step.empty as usize] = step.slide.to;
        }
    }

    /// Weighs every move from the end of the path. The bound there is at least 1, so a move is left.
    #[inline(always)]
    fn branch(&mut self, estimate: &Estimate) {
        let depth = self.path.len();
        let (allowance, last) = (self.limit - depth - 1, self.path.last().map(|step| step.slide));
        for (empty, &to) in (0..).zip(&self.empties) {
            for from in self.patch.floor.grid().neighbours(to as usize) {
                let slide = Move { from: from as u32, to };
                if self.pieces[from] == EMPTY || last.is_some_and(|last| is_needless(last, slide)) {
                    continue;
                }
                if let Some(estimate) = self.guide.after(estimate, &self.pieces, slide, allowance) {
                    self.branches.push(Branch { estimate, step: Step { slide, empty }, depth: depth as u32 });
                }
            }
        }
    }
}

/// A move never undoes the last one. Two moves that share no cell can be made in either order, so only
/// one order is tried.
#[inline(always)]
fn is_needless(last: Move, next: Move) -> bool {
    if next.to == last.from { next.from == last.to } else { next.from != last.to && next.from < last.from }
}

impl Runner for IdaStar<'_> {
    fn take_turn(&mut self, best: &mut Route, effort: &mut Effort) -> bool {
        let is_bipartite = self.patch.floor.is_bipartite();
        best.raise_bound(self.first_bound(), is_bipartite);
        if best.is_shortest() {
            return false;
        }
        match self.advance(best.lower_bound, effort) {
            Outcome::Found(moves) => *best = Route::shortest(moves, SolveMethod::Distances),
            Outcome::Exhausted => best.raise_bound(self.limit + 1, is_bipartite),
            Outcome::Paused => {}
            Outcome::OutOfMemory => return false,
        }
        true
    }
}
