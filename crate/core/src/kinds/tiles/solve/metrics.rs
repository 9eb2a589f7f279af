//! Solutions in any metric. The solvers of single steps give the first one, and the metric decides what improves it.

use super::{Tables, effort::Effort, solve_in_steps, walking_distance::MultiTile};
use crate::{
    Kind, Result, Work,
    contract::{Request, Route, SolveMethod, by_search},
    search::Metric,
    tiles::TilePuzzle,
};

/// The effort for a multi-tile solution when no proof is asked for: enough for any 3 × 3.
const PROMPT_STEPS: u64 = 3_000_000;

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
        let found = solve_in_steps(&problem, &Request { listener: &listener, ..*request }, tables, work)?;
        return Ok(found.map(recounted));
    }
    let mut rough = |work: &Work| {
        let found = solve_in_steps(&problem, &Request::prompt(Metric::Steps), tables, work)?;
        Ok(found.map(|found| (found.moves, found.method)))
    };
    let Some(mut search) = grouping.pushes_rows.then(|| MultiTile::new(&problem, work)).flatten() else {
        return by_search(puzzle, request, work, rough);
    };
    let Some((moves, method)) = rough(work)? else { return Ok(None) };
    let first = recounted(Route::in_steps(moves, 0, method));
    (request.listener)(&first);
    let last_step = if request.shortest { u64::MAX } else { PROMPT_STEPS };
    Ok(Some(match search.solve(last_step, &mut Effort::new(work)) {
        Some(moves) => recounted(Route::in_steps(moves, search.bound, SolveMethod::Distances)),
        None => Route { lower_bound: search.bound, ..first },
    }))
}
