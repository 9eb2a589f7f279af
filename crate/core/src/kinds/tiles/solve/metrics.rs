//! Solutions in any metric. The solvers of steps give the first one, and the last where steps are what counts.

use super::{News, Tables, meter::Meter, multi_tile::MultiTile};
use crate::{
    Kind, Result, Work,
    kind::{Request, Solution, SolveMethod, by_search},
    search::Metric,
    tiles::Puzzle,
};

/// The effort for a multi-tile solution when no proof is asked for: enough for any 3 × 3.
const PROMPT_STEPS: u64 = 3_000_000;

impl Puzzle {
    pub(in crate::kinds::tiles) fn solve_with(
        &self,
        request: &Request,
        tables: &mut Tables,
        work: &Work,
    ) -> Result<Option<Solution>> {
        let work = &work.for_solving();
        let (challenge, grouping) = (self.challenge()?, self.grouping(request.metric));
        let solution = |moves: Vec<_>, lower_bound, method| Solution {
            length: grouping.moves(&moves).count(),
            moves,
            lower_bound,
            method,
        };
        // With one empty cell a tile can only step back, which no shortest solution does.
        if request.metric == Metric::Steps || (request.metric == Metric::Pieces && self.pushes_rows()) {
            let listener = |news: News| match news {
                News::Better(found) => {
                    (request.listener)(&solution(found.moves, found.lower_bound, found.method))
                }
                News::Built(database) => (request.on_built)(database.key(), &database.to_bytes()),
            };
            let in_steps =
                super::Request { shortest: request.shortest, variant: request.variant, listener: &listener };
            let found = super::solve(&challenge, &in_steps, tables, work)?;
            return Ok(found.map(|found| solution(found.moves, found.lower_bound, found.method)));
        }
        let mut rough = |work: &Work| {
            let found = super::solve(&challenge, &super::Request::default(), tables, work)?;
            Ok(found.map(|found| (found.moves, found.method)))
        };
        let Some(mut search) = grouping.pushes_rows.then(|| MultiTile::new(&challenge, work)).flatten()
        else {
            return by_search(self, request, work, rough);
        };
        let Some((moves, method)) = rough(work)? else { return Ok(None) };
        let first = solution(moves, 0, method);
        (request.listener)(&first);
        let effort = if request.shortest { u64::MAX } else { PROMPT_STEPS };
        Ok(Some(match search.solve(effort, &mut Meter::new(work)) {
            Some(moves) => solution(moves, search.bound, SolveMethod::Distances),
            None => Solution { lower_bound: search.bound, ..first },
        }))
    }
}
