//! Solutions in any metric, and the way to find one that works for every kind.

use super::Kind;
use crate::{
    Error, Result, Work,
    grid::Move,
    limits,
    search::{BreadthFirst, Metric, Outcome},
};

/// How a solution's moves were found, from the roughest way to the most exact.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "kebab-case"))]
pub enum SolveMethod {
    /// Tile by tile, without search.
    Construction,
    /// A search that tries first whatever looks nearest the goal.
    BestFirst,
    /// A constructed solution, with stretches of it replaced by shorter ones.
    Shortening,
    /// Breadth-first search from the start.
    BreadthFirst,
    /// Breadth-first search from the start and from the goal.
    BothEnds,
    /// IDA* guided by the tiles' distances from home.
    Distances,
    /// IDA* guided by additive pattern databases.
    Patterns,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    /// Single steps, whatever the metric.
    pub moves: Vec<Move>,
    /// In the metric that was asked for.
    pub length: usize,
    /// It is proven that no solution is shorter than this.
    pub lower_bound: usize,
    pub method: SolveMethod,
}

impl Solution {
    pub fn is_shortest(&self) -> bool {
        self.lower_bound == self.length
    }
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    pub metric: Metric,
    /// Whether to search until the solution is proven shortest. Otherwise the effort is small and fixed.
    pub shortest: bool,
    /// Hears solutions on the way to the final one.
    pub listener: &'a dyn Fn(&Solution),
    /// Each number tries other ways to a short solution, so that several threads can share the search.
    pub variant: usize,
    /// Hears the key and the bytes of tables that were built on the way, and are worth storing.
    pub on_built: &'a dyn Fn(String, &[u8]),
}

impl Request<'_> {
    pub fn shortest(metric: Metric) -> Self {
        Self { metric, shortest: true, listener: &|_| {}, variant: 0, on_built: &|_, _| {} }
    }
}

/// What breadth-first search may hold before a rough solution is looked for: some tenths of a second.
const PROMPT_BYTES: usize = 8 * limits::MEBIBYTE;

/// Breadth-first search for a moment. If that does not settle it, `rough` gives some solution, or none where
/// there is none, which stands unless a shortest one is asked for and the search goes on to find it.
pub(crate) fn by_search<K: Kind>(
    puzzle: &K,
    request: &Request,
    work: &Work,
    rough: impl FnOnce(&Work) -> Result<Option<(Vec<Move>, SolveMethod)>>,
) -> Result<Option<Solution>> {
    puzzle.goal_layout()?;
    let work = &work.for_solving();
    let (space, grouping) = (puzzle.space(request.metric)?, puzzle.grouping(request.metric));
    if space.known_goals().is_some_and(<[u64]>::is_empty) {
        return Ok(None);
    }
    let solution = |moves: Vec<Move>, bound: usize, method| {
        let length = grouping.moves(&moves).count();
        Solution { moves, length, lower_bound: bound.min(length), method }
    };
    let settled = |outcome| match outcome {
        Outcome::Reached(moves) => Some(solution(moves, usize::MAX, SolveMethod::BreadthFirst)),
        Outcome::Exhausted(_) => None,
    };
    let (mut search, pause) = (BreadthFirst::new(&*space), PROMPT_BYTES.min(work.memory / 32));
    let can_go_on = match search.run(pause, work) {
        Ok(Some(outcome)) => return Ok(settled(outcome)),
        paused => paused.is_ok(),
    };
    let Some((moves, method)) = rough(&work.holding(2 * pause))? else { return Ok(None) };
    let first = solution(moves, search.bound, method);
    if !request.shortest || !can_go_on || first.is_shortest() {
        return Ok(Some(first));
    }
    (request.listener)(&first);
    match search.run(usize::MAX, work) {
        Ok(outcome) => Ok(outcome.and_then(settled)),
        Err(Error::Limit(_)) => Ok(Some(solution(first.moves, search.bound, method))),
        Err(refusal) => Err(refusal),
    }
}
