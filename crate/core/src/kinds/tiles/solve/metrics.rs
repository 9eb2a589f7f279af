//! Solutions in any metric. The solvers of single steps give the first one, and the metric decides what improves it.

use super::{
    Effort, PROMPT_STEPS, PROVABLE_CELLS, Patch, Tables, prove,
    shorten::{beam::MOST_CELLS, shorten_pushes},
    solve_in_steps,
};
use crate::{
    Kind, Result, Work,
    contract::{Request, Route, by_search},
    grid::Forest,
    search::Metric,
    tiles::{Problem, TilePuzzle, reach},
};

/// Up to so many positions, breadth-first search is quicker than building tables.
const FEW_POSITIONS: u64 = 400_000;

/// A proof of a solution of up to so many moves often takes less than shortening it.
const SOON_PROVEN: usize = 24;

/// A solution, or nothing if the goal cannot be reached. Pattern tables that get built stay in `tables`.
pub fn solve(
    puzzle: &TilePuzzle,
    request: &Request,
    tables: &mut Tables,
    work: &Work,
) -> Result<Option<Route>> {
    let work = &work.for_solving();
    let (problem, grouping) = (puzzle.problem()?, puzzle.grouping(request.metric));
    if request.metric == Metric::Steps {
        return solve_in_steps(&problem, request, tables, work);
    }
    let recounted = |found: Route| Route { length: grouping.moves(&found.moves).count(), ..found };
    // With one empty cell a tile's second step can only go back, so the shortest solutions are those in steps.
    if request.metric == Metric::Pieces && puzzle.pushes_rows() {
        let listener = |found: &Route| (request.listener)(&recounted(found.clone()));
        let in_steps = Request { metric: Metric::Steps, listener: &listener, ..*request };
        return Ok(solve_in_steps(&problem, &in_steps, tables, work)?.map(recounted));
    }
    if has_one_way(&problem) {
        let found = solve_in_steps(&problem, &Request::prompt(Metric::Steps), tables, work)?;
        return Ok(found.map(recounted).map(|only| Route { lower_bound: only.length, ..only }));
    }
    let are_few = reach::total(&puzzle.board).to_u64().is_some_and(|positions| positions <= FEW_POSITIONS);
    let is_tabled = !are_few && Tables::suit(&problem, request.metric);
    let recounted_steps = |work: &Work| -> Result<Option<Route>> {
        let found = solve_in_steps(&problem, &Request::prompt(Metric::Steps), &mut Tables::default(), work)?;
        Ok(found
            .map(|found| recounted(Route { lower_bound: grouping.fewest_moves(found.lower_bound), ..found })))
    };
    let shortened = |mut best: Route, work: &Work| {
        if grouping.pushes_rows && problem.pattern().is_none() && puzzle.size().cells() <= MOST_CELLS {
            (request.listener)(&best);
            // Where a proof is unlikely, a short solution is what the time can buy.
            let last_step = match (request.shortest, is_tabled) {
                (true, false) => u64::MAX,
                (true, true) if puzzle.size().cells() > PROVABLE_CELLS => 20 * PROMPT_STEPS,
                _ => PROMPT_STEPS,
            };
            let (patch, share) =
                (Patch::whole(problem.start(), problem.goal()), work.within(work.time_left() / 2.0));
            shorten_pushes(&patch, &mut best, last_step, &mut Effort::new(&share), request.listener);
        }
        recounted(best)
    };
    if !is_tabled {
        let first = |work: &Work| Ok(recounted_steps(work)?.map(|found| shortened(found, work)));
        return by_search(puzzle, request, work, first);
    }
    let Some(mut best) = recounted_steps(work)? else { return Ok(None) };
    if request.shortest && best.length <= SOON_PROVEN {
        prove(&problem, &mut best, request, Some(PROMPT_STEPS), tables, work)?;
    }
    let mut best = shortened(best, work);
    (request.listener)(&best);
    prove(&problem, &mut best, request, None, tables, work)?;
    Ok(Some(best))
}

/// A lone empty cell with no loop to go round has one way to the goal that takes no move back.
fn has_one_way(problem: &Problem) -> bool {
    let (grid, mut empties) = (problem.start().grid(), problem.start().empty_cells());
    let (Some(empty), None, None) = (empties.next(), empties.next(), problem.pattern()) else { return false };
    let mut forest = Forest::new(grid);
    let part = forest.grow(grid, empty);
    forest.edges(part.clone()) < part.len()
}
