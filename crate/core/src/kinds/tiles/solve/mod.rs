//! Moves that lead from a board to its goal.
//!
//! [`construct`] gives a first solution of any solvable board. Then each separate part is improved by a race:
//!
//! ```text
//! length  ──────╮ shorten: loops, and windows solved again by beam search
//!               ╰──────╮
//!                      ●  proven shortest
//!               ╭──────╯
//! bound   ──────╯ search from both ends; IDA* by distances on any board, by tables on small ones
//! ```
//!
//! The way in is [`Kind::solve`](crate::Kind::solve). The first solution is always finished. It is improved until
//! the deadline, or for [`SOLVE_SECONDS`](crate::limits::SOLVE_SECONDS) if there is none.
//!
//! ```
//! use slidelab_core::internal::{Work, contract::Request, search::Metric, text};
//!
//! let setup = text::read("8 6 7/2 5 4/3 . 1", &Default::default())?.setup;
//! let solution = setup.solve(&Request::shortest(Metric::Steps), &Work::default())?.unwrap();
//! assert_eq!((solution.length, solution.is_shortest()), (31, true));
//! # Ok::<(), slidelab_core::internal::Error>(())
//! ```

mod bidirectional;
pub mod construct;
mod distances;
mod effort;
mod free;
mod idastar;
mod metrics;
mod parts;
mod patch;
mod race;
mod runner;
mod shorten;
mod solution;
mod solver;
mod tables;
#[cfg(test)]
mod tests;

use distances::Walker;
use effort::Effort;
use idastar::IdaStar;
pub(super) use metrics::solve;
use parts::Parts;
use patch::Patch;
use runner::Runner;
use solver::Solver;
use tables::Prover;
pub use tables::Tables;

use super::Problem;
use crate::{
    Error, Result, Work,
    contract::{Request, Route, SolveMethod},
    fact,
    grid::Move,
};

/// The effort that a whole board gets when no proof is asked for: some hundredths of a second.
const PROMPT_STEPS: u64 = 3_000_000;

/// Up to so many cells, tables prove nearly any solution within seconds.
const PROVABLE_CELLS: usize = 16;

/// The effort spent on a board that is too large to construct a solution for.
const NEAR_GOAL_STEPS: u64 = 50_000_000;

/// Such a board is not searched at all if one of its parts needs more moves than these.
const NEAR_GOAL_MOVES: usize = 100_000;

/// A solution counted in single steps, whatever the request's metric, or nothing if the goal cannot be reached.
fn solve_in_steps(
    problem: &Problem,
    request: &Request,
    tables: &mut Tables,
    work: &Work,
) -> Result<Option<Route>> {
    let work = &work.for_solving();
    if let Some(pattern) = problem.pattern() {
        return free::solve(problem, pattern, request, tables, work);
    }
    let solution = match construct::solve(problem, work) {
        Ok(None) => return Ok(None),
        Ok(Some(first)) => Solver::new(&Parts::unsolved(problem), first, request, work).run(tables),
        Err(refusal @ Error::Limit(_)) => near_goal(problem, &mut Effort::new(work)).ok_or(refusal)?,
        Err(refusal) => return Err(refusal),
    };
    vouch(leads_to_goal(problem, &solution.moves))?;
    Ok(Some(solution))
}

/// Improves a solution in any metric by tables of the whole board, which [suit](Tables::suit) it. Unless a proof is
/// asked for, the effort is small and uses no kept tables, so that the result is the same every time. A proof stops
/// after so many `steps`, if they are given.
fn prove(
    problem: &Problem,
    best: &mut Route,
    request: &Request,
    steps: Option<u64>,
    tables: &mut Tables,
    work: &Work,
) -> Result<()> {
    let (mut fresh, unheard) = (Tables::default(), Request::prompt(request.metric));
    let (tables, asked, last_step) = if request.shortest {
        (tables, request, steps.unwrap_or(u64::MAX))
    } else {
        (&mut fresh, &unheard, PROMPT_STEPS)
    };
    let prover = (!best.is_shortest())
        .then(|| Prover::new(problem.start(), &problem.wants(), asked, tables, work.memory));
    let Some(mut prover) = prover.flatten() else { return Ok(()) };
    let (mut effort, time, mut gap) = (Effort::new(work), work.time_left(), best.gap());
    while effort.steps() < last_step
        && !best.is_shortest()
        && !effort.is_late()
        && prover.take_turn(best, &mut effort)
    {
        if std::mem::replace(&mut gap, best.gap()) > best.gap() {
            (request.listener)(best);
        }
        if request.shortest && !prover.is_building() {
            report_time(work, time);
        }
    }
    let mut end = problem.start().clone();
    vouch(best.moves.iter().all(|&slide| end.slide(slide)) && problem.is_met_by(&end))
}

/// Reports what share of `time` has gone into the search for a shorter way.
fn report_time(work: &Work, time: f64) {
    let done = if time.is_finite() { 1.0 - work.time_left() / time } else { 0.0 };
    work.report(fact!(LookingShorterWay), done.clamp(0.0, 1.0));
}

/// Every solution is played before it is given out.
fn vouch(reaches_goal: bool) -> Result<()> {
    reaches_goal.then_some(()).ok_or_else(|| Error::internal("a solution does not reach its goal"))
}

/// Construction may go a very long way round on a huge board that is only a few moves from its goal.
fn near_goal(problem: &Problem, effort: &mut Effort) -> Option<Route> {
    let fits = problem.start().size().cells() * (Parts::BYTES_PER_CELL + Patch::BYTES_PER_CELL)
        <= effort.work.memory;
    let parts = (fits && super::reach::is_solvable(problem)).then(|| Parts::unsolved(problem))?;
    let mut moves = Vec::new();
    for part in 0..parts.count() {
        let (frame, patch) = (parts.frame(part), parts.patch(part));
        let mut idastar = IdaStar::new(Walker::new(&patch, effort));
        if idastar.first_bound() > NEAR_GOAL_MOVES.min(effort.work.memory / 1024) {
            return None;
        }
        let found = idastar.solve(NEAR_GOAL_STEPS, effort)?;
        moves.extend(found.into_iter().map(|slide| frame.outward(slide)));
    }
    Some(Route::shortest(moves, SolveMethod::Distances))
}

fn leads_to_goal(problem: &Problem, moves: &[Move]) -> bool {
    let mut board = problem.start().clone();
    moves.iter().all(|&slide| board.slide(slide)) && board == *problem.goal()
}
