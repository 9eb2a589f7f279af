//! A position exactly so many moves from the goal.
//!
//! A move changes the distance by one at most. So a walk as long as the distance that is still missing cannot
//! go too far, and the solver says how far it went. Walks are repeated until one arrives. Near the greatest
//! distance they seldom do, and there a search settles it. Both use only distances, never the solver's route or
//! the search's order, so a seed gives the same position in every release. Tested against plain search.

use std::collections::HashSet;

use rand::RngExt;

use crate::{
    Error, Result, Setup, Work, explore, fact,
    grid::Move,
    kind::Request,
    limits,
    random::{Random, seeded},
    search::{Layers, Metric, Space},
    text::link,
};

/// A puzzle of at most so many positions is searched once so many walks have failed.
const SEARCHABLE: u64 = 25_000_000;
const WALKS_BEFORE_SEARCH: usize = 150;

/// Refused if there is no such position, or if none is proven within the time limit.
///
/// ```
/// use slidelab_core::{Work, depth::at_distance, random::seeded, search::Metric, text};
///
/// let square = text::read("1 2/3 .", &Default::default())?.setup;
/// let farthest = at_distance(&square, 6, Metric::Steps, &mut seeded(1), &Work::default())?;
/// assert_eq!(farthest, text::read(". 3/2 1", &Default::default())?.setup);
/// assert!(at_distance(&square, 7, Metric::Steps, &mut seeded(1), &Work::default()).is_err());
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn at_distance(
    setup: &Setup,
    distance: usize,
    metric: Metric,
    random: &mut Random,
    work: &Work,
) -> Result<Setup> {
    let mut find = || {
        let Some(home) = setup.solved()? else { return search(setup, distance, metric, random, work) };
        let walks = match metric {
            Metric::Steps if explore::has_at_most(&home, SEARCHABLE) => WALKS_BEFORE_SEARCH,
            Metric::Steps => usize::MAX,
            _ => 0,
        };
        climb(&home, distance, walks, random, work)?
            .map_or_else(|| search(&home, distance, metric, random, work), Ok)
    };
    find().map_err(|refusal| match refusal {
        Error::Limit(cause) => Error::limit(fact!(DepthUnproven { distance, cause })),
        _ => refusal,
    })
}

/// So many different positions: at a distance from the goal, or else from all that can be reached. Where there
/// are fewer, it gives them all.
pub fn different(
    setup: &Setup,
    distance: Option<usize>,
    metric: Metric,
    mut count: usize,
    random: &mut Random,
    work: &Work,
) -> Result<Vec<Setup>> {
    if count > limits::DEALT {
        return Err(Error::limit(fact!(DepthTooManyBoards { count, limit: limits::DEALT })));
    }
    let cells = setup.size().cells() as f64;
    work.afford(count as f64 * (24.0 * cells + 200.0), || fact!(TaskDealing { count }))?;
    let home = setup.solved().ok().flatten();
    let is_searched =
        metric != Metric::Steps || home.as_ref().is_none_or(|home| explore::has_at_most(home, 1_000_000));
    let (mut dealt, mut seen, mut repeats) = (Vec::new(), HashSet::new(), 0);
    let quiet = &Work { listener: &|_| {}, ..*work };
    while dealt.len() < count {
        work.checkpoint(fact!(DealingBoards), dealt.len() as f64 / count as f64)?;
        let next = match distance {
            // Many repeats mean that the layer is small, and then a search lists it soon.
            Some(distance) if count > 1 && (is_searched || repeats > 20 + dealt.len() / 2) => {
                let home = home.as_ref().unwrap_or(setup);
                let space = home.space(metric)?;
                let layer = layer(home, &*space, distance, work)?;
                let drawn = rand::seq::index::sample(random, layer.width(), count.min(layer.width()));
                return Ok(drawn.into_iter().map(|index| home.unpack(layer.position(index))).collect());
            }
            Some(distance) => at_distance(setup, distance, metric, random, quiet)?,
            None => setup.scramble(random, quiet)?,
        };
        if seen.insert(next.layout().codes) {
            dealt.push(next);
            continue;
        }
        repeats += 1;
        if distance.is_none() && repeats == 1 {
            let all = usize::try_from(&explore::count_positions(setup, quiet)?).unwrap_or(usize::MAX);
            count = count.min(all);
        }
    }
    Ok(dealt)
}

fn climb(
    home: &Setup,
    distance: usize,
    walks: usize,
    random: &mut Random,
    work: &Work,
) -> Result<Option<Setup>> {
    /// Keeps the work between two measurements small, whatever distance is asked for.
    const LONGEST_WALK: usize = 100;
    let (mut here, mut depth) = (home.clone(), 0);
    for _ in 0..walks {
        if depth == distance {
            break;
        }
        work.checkpoint(fact!(LookingPosition), depth as f64 / distance as f64)?;
        let there = walk(&here, (distance - depth).min(LONGEST_WALK), random);
        let (moves, is_shortest) = best_solution(&there, &Work { listener: &|_| {}, ..*work })?;
        if !is_shortest {
            work.check_time()?;
            return Err(Error::limit(fact!(DepthBoardTooLarge)));
        }
        // Going back now and then leads away from a dead end.
        if moves.len() >= depth || random.random_range(0..4u32) == 0 {
            (here, depth) = (there, moves.len());
        }
    }
    Ok((depth == distance).then_some(here))
}

/// Never takes a move straight back, except in a dead end.
fn walk(start: &Setup, length: usize, random: &mut Random) -> Setup {
    let (mut position, mut back) = (start.clone(), None::<Move>);
    for _ in 0..length {
        let mut moves = position.moves();
        moves.retain(|&slide| Some(slide) != back);
        moves.sort_by_key(|slide| (slide.from, slide.to));
        let drawn = random.random_range(0..moves.len().max(1) as u32) as usize;
        let Some(slide) = moves.get(drawn).copied().or(back) else { break };
        assert!(position.slide(slide));
        back = Some(slide.reversed());
    }
    position
}

/// Every position at a distance from the goal.
fn layer<'a>(setup: &Setup, space: &'a dyn Space, distance: usize, work: &Work) -> Result<Layers<'a>> {
    let goals = explore::reachable_goals(setup, work)?;
    if goals.is_empty() {
        return Err(no_way());
    }
    let mut layers = Layers::from_sources(space, &goals, work)?;
    while layers.depth < distance {
        if !layers.advance(work)? {
            return Err(Error::input(fact!(DepthBeyondFarthest { distance, farthest: layers.depth })));
        }
    }
    Ok(layers)
}

fn search(setup: &Setup, distance: usize, metric: Metric, random: &mut Random, work: &Work) -> Result<Setup> {
    let space = setup.space(metric)?;
    let layers = layer(setup, &*space, distance, work)?;
    // Each position draws a lot from its own link, so their order does not matter.
    let (seed, mut best) = (random.random::<u32>(), (u64::MAX, 0));
    for (index, position) in layers.iter().enumerate() {
        work.check_time()?;
        let link = link::write(&link::Link { setup: Some(setup.unpack(position)), extras: Vec::new() })?;
        let own = u64::from(crc32fast::hash(link.rsplit_once('&').unwrap_or_default().0.as_bytes()));
        best = best.min((seeded(own << 32 | u64::from(seed)).random(), index));
    }
    Ok(setup.unpack(layers.position(best.1)))
}

fn no_way() -> Error {
    Error::input(fact!(DepthNoReachableGoal))
}

/// The steps of the best solution that is found in the time left, and whether it is proven shortest.
pub(crate) fn best_solution(setup: &Setup, work: &Work) -> Result<(Vec<Move>, bool)> {
    let solution = setup.solve(&Request::shortest(setup.metric()), work);
    solution?.map(|solution| (solution.moves.clone(), solution.is_shortest())).ok_or_else(no_way)
}
