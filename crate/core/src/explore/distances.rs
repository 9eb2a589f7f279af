//! How many positions lie at each distance, from a board or from its goal.

use super::census::counted_by_formula;
use crate::{
    Result, Setup, Work, limits,
    search::{Layers, Metric},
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
    let space = setup.space(Metric::Steps)?;
    if let Some(goals) = space.known_goals() {
        return Ok(goals.to_vec());
    }
    // The layers leave room for the goals, which may be nearly all of the positions.
    let (half, mut goals) = (Work { memory: work.memory / 2, ..*work }, Vec::new());
    let mut layers = Layers::new(&*space, &half)?;
    loop {
        goals.extend(layers.iter().filter(|position| space.is_goal(position)).flatten());
        work.afford(8.0 * size_of_val(&goals[..]) as f64, || "Listing the solved positions".into())?;
        if !layers.advance(&half)? {
            return Ok(goals);
        }
    }
}

fn distances_from(
    setup: &Setup,
    sources: Option<Vec<u64>>,
    metric: Metric,
    work: &Work,
) -> Result<Distances> {
    let (census, space) = (counted_by_formula(setup, "A search of")?, setup.space(metric)?);
    let sources = sources.unwrap_or_else(|| space.start());
    let mut layers = Layers::from_sources(&*space, &sources, work)?.expecting(census, work)?;
    drop(sources);
    let counts = layers.finish(work)?;
    let shown = 12.min(limits::CELLS / setup.size().cells());
    Ok(Distances { counts, hardest: layers.iter().take(shown).map(|last| setup.unpack(last)).collect() })
}
