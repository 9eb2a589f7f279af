//! Solving a goal with free cells.
//!
//! 1. Tiles whose labels the goal does not name become twins, so that no move is spent on their order.
//! 2. The named tiles are [`fetch`]ed one by one, and construction does whatever that leaves.
//! 3. The way to the position reached is shortened, like any other.
//! 4. A* ([`astar`]) looks for a shorter way to any position that meets the goal, and gives a bound.
//! 5. On a small board with one empty cell, [`tables`](super::tables) give the proof. Elsewhere A* goes on.
//!
//! Tested against breadth-first search.

mod astar;
mod fetch;
#[cfg(test)]
mod tests;

use astar::AStar;

use super::{
    Request, Route, SolveMethod, Tables, construct, effort::Effort, parts::Parts, prove, report_time,
    solver::Solver,
};
use crate::{
    Result, Work,
    grid::Move,
    search::Metric,
    tiles::{Board, Cell, Label, Pattern, Problem, reach},
};

/// On a board of up to this many cells, the first solution is made both with and without fetching.
const SMALL_BOARD: usize = 400;

/// The steps of search that a solution gets when no proof is asked for.
const PROMPT_STEPS: u64 = 4_000_000;

/// What each run of A* multiplies its guide by, in quarters. Those before the last are quick, and prove nothing.
const WEIGHTS: [usize; 3] = [16, 8, astar::EXACT];

pub fn solve(
    problem: &Problem,
    pattern: &Pattern,
    request: &Request,
    tables: &mut Tables,
    work: &Work,
) -> Result<Option<Route>> {
    if !reach::is_solvable(problem) {
        return Ok(None);
    }
    let (time, wants) = (work.time_left(), pattern.wants());
    let start = with_unnamed_alike(problem.start(), wants);
    let mut moves = first_solution(&start, wants, work)?;
    stop_at_goal(&start, wants, &mut moves);
    let mut search = AStar::new(&start, wants, work);
    let lower_bound = moves.len().min(1).max(search.first_bound());
    let mut best = Route::in_steps(moves, lower_bound, SolveMethod::Construction);
    let announce = request.listener;
    announce(&best);

    let shorten = |best: &mut Route, shortest: bool| {
        let mut end = start.clone();
        assert!(best.moves.iter().all(|&slide| end.slide(slide)));
        let (exact, lower_bound) = (Problem::between(start.clone(), end)?, best.lower_bound);
        let adopted = |found: &Route| {
            let mut moves = found.moves.clone();
            stop_at_goal(&start, wants, &mut moves);
            Route::in_steps(moves, lower_bound, found.method.min(SolveMethod::Shortening))
        };
        let shortest_told = std::cell::Cell::new(best.length);
        let listener = |found: &Route| {
            let found = adopted(found);
            if found.length < shortest_told.get() {
                shortest_told.set(found.length);
                announce(&found);
            }
        };
        let request = Request { shortest, listener: &listener, on_built: &|_, _| {}, ..*request };
        let parts = Parts::unsolved(&exact);
        let found =
            adopted(&Solver::new(&parts, best.moves.clone(), &request, work).run(&mut Tables::default()));
        if found.length < best.length {
            *best = found;
        }
        Result::Ok(())
    };
    if !best.is_shortest() {
        shorten(&mut best, false)?;
    }
    let is_tabled =
        request.shortest && start.empty_cells().count() == 1 && Tables::suit(problem, Metric::Steps);
    for weight in WEIGHTS {
        let is_proof = request.shortest && !is_tabled && weight == astar::EXACT;
        let steps = if is_proof { u64::MAX } else { PROMPT_STEPS / WEIGHTS.len() as u64 };
        let mut effort = Effort::new(work);
        search.improve(&mut best, weight, steps, &mut effort, &|best| {
            if request.shortest {
                report_time(work, time);
            }
            announce(best);
        });
    }
    if is_tabled {
        prove(problem, &mut best, request, None, tables, work)?;
    }
    if request.shortest && !best.is_shortest() {
        shorten(&mut best, true)?;
    }
    let mut end = problem.start().clone();
    super::vouch(best.moves.iter().all(|&slide| end.slide(slide)) && pattern.is_met_by(&end))?;
    Ok(Some(best))
}

fn with_unnamed_alike(start: &Board, wants: &[Option<Cell>]) -> Board {
    let mut named: Vec<u32> = wants.iter().filter_map(|want| Some(want.as_ref()?.label()?.bits())).collect();
    named.sort_unstable();
    let mut filler: Option<Label> = None;
    let mut alike = |cell: Cell| match cell {
        Cell::Tile(label) if named.binary_search(&label.bits()).is_err() => {
            Cell::Tile(*filler.get_or_insert(label))
        }
        other => other,
    };
    start.rebuilt(start.cells().map(&mut alike))
}

fn first_solution(start: &Board, wants: &[Option<Cell>], work: &Work) -> Result<Vec<Move>> {
    let is_small = wants.len() <= SMALL_BOARD;
    let count = |is_counted: fn(&Option<Cell>) -> bool| wants.iter().filter(|want| is_counted(want)).count();
    if !is_small && count(|want| matches!(want, Some(Cell::Tile(_)))) > count(Option::is_none) {
        return constructed(start, wants, work);
    }
    let fetched = fetch::solve(start, wants, work)?;
    let direct = is_small.then(|| constructed(start, wants, work)).transpose()?;
    Ok(direct.filter(|direct| direct.len() < fetched.len()).unwrap_or(fetched))
}

/// Moves to one position that meets `wants`, which are within reach.
fn constructed(start: &Board, wants: &[Option<Cell>], work: &Work) -> Result<Vec<Move>> {
    let problem = Problem::between(start.clone(), reach::complete(start, wants)?)?;
    let mut moves = construct::solve(&problem, work)?.expect("the goal is within reach");
    stop_at_goal(start, wants, &mut moves);
    Ok(moves)
}

/// Drops the moves after the first position that meets the goal.
fn stop_at_goal(start: &Board, wants: &[Option<Cell>], moves: &mut Vec<Move>) {
    let mut board = start.clone();
    let is_wrong =
        |board: &Board, cell: usize| usize::from(wants[cell].is_some_and(|want| want != board.cell(cell)));
    let mut wrong: usize = (0..wants.len()).map(|cell| is_wrong(&board, cell)).sum();
    let needed = moves.iter().take_while(|slide| {
        let (from, to, was_wrong) = (slide.from as usize, slide.to as usize, wrong > 0);
        wrong -= is_wrong(&board, from) + is_wrong(&board, to);
        board.swap(from, to);
        wrong += is_wrong(&board, from) + is_wrong(&board, to);
        was_wrong
    });
    moves.truncate(needed.count());
}
