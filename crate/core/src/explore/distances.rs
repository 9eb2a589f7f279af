//! How many positions lie at each distance, from a board or from its goal.

use super::census::counted_by_formula;
use crate::{
    Kind, Result, Setup, Work, fact,
    kinds::dispatch,
    limits,
    search::{self, Layers, Metric},
};

/// The layers of a search.
pub struct Distances {
    /// How many positions lie 0, 1, 2… moves away.
    pub counts: Vec<u32>,
    /// Some of the farthest: up to a dozen, and fewer on a huge board.
    pub hardest: Vec<Setup>,
}

/// Searches every position from the board, in its kind's own metric. Too many are refused, before the search
/// where a formula counts them.
pub fn distances(setup: &Setup, work: &Work) -> Result<Distances> {
    distances_in(setup, setup.metric(), work)
}

pub fn distances_in(setup: &Setup, metric: Metric, work: &Work) -> Result<Distances> {
    distances_from(setup, None, metric, work)
}

/// Each reachable position's distance from the nearest that meets the goal; nothing if none does.
pub fn distances_to_goal(setup: &Setup, metric: Metric, work: &Work) -> Result<Option<Distances>> {
    let goals = reachable_goals(setup, work)?;
    (!goals.is_empty()).then(|| distances_from(setup, Some(goals), metric, work)).transpose()
}

/// The reachable positions that meet the goal, packed and end to end.
pub fn reachable_goals(setup: &Setup, work: &Work) -> Result<Vec<u64>> {
    search::reachable_goals(&*setup.space(Metric::Steps)?, work)
}

/// Where [`hardest`] looks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Deserialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Among {
    /// The positions that the board can reach.
    Reachable,
    /// Every arrangement of the same pieces.
    All,
}

/// A position that is farthest from the goal, and that distance; nothing if none can reach it. It is the
/// last layer of one search from all the solved positions at once.
pub fn hardest(setup: &Setup, among: Among, metric: Metric, work: &Work) -> Result<Option<(Setup, usize)>> {
    setup.goal_layout()?;
    let (puzzle, goals) = match among {
        Among::Reachable => (setup.clone(), reachable_goals(setup, work)?),
        Among::All => {
            dispatch!(setup, puzzle => puzzle.solved_arrangements(work).map(|(puzzle, goals)| (puzzle.into(), goals)))?
        }
    };
    let found =
        (!goals.is_empty()).then(|| distances_from(&puzzle, Some(goals), metric, work)).transpose()?;
    Ok(found.map(|Distances { counts, mut hardest }| (hardest.swap_remove(0), counts.len() - 1)))
}

fn distances_from(
    setup: &Setup,
    sources: Option<Vec<u64>>,
    metric: Metric,
    work: &Work,
) -> Result<Distances> {
    let (census, space) =
        (counted_by_formula(setup, |size| fact!(TaskSearch { size }))?, setup.space(metric)?);
    let sources = sources.unwrap_or_else(|| space.start());
    let work = &work.holding(2 * size_of_val(&sources[..]));
    let mut layers = Layers::from_sources(&*space, &sources, work)?.expecting(census, work)?;
    drop(sources);
    let counts = layers.finish(work)?;
    let shown = 12.min(limits::CELLS / setup.size().cells());
    Ok(Distances { counts, hardest: layers.iter().take(shown).map(|last| setup.unpack(last)).collect() })
}
