//! A coach that solves as people do: row by row, and then the last two rows column by column.
//!
//! The next step depends on the position alone, so the coach carries on from whatever a learner has done. The one
//! exception is [`Technique::Free`], whose middle looks like the start of other steps.
//!
//! Cost: about as much as the moves, of which an n × n board takes some 3n³. Tested on every position of small boards.

mod hint;
mod position;
mod stages;
#[cfg(test)]
mod tests;

pub use hint::reason_for;
use position::Position;
use stages::{Aim, Corner, Stage};

use super::{
    Problem,
    reach::{self, explain::label},
};
use crate::{Error, Fact, Result, Work, fact, grid::Move, limits};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Technique {
    /// Bring one tile home.
    Bring,
    /// Put the first of a pair on the home of the second.
    Park,
    /// Take the second out of the dead end beside the parked one.
    Free,
    /// Bring the second next to the parked one.
    Join,
    /// Slide both into place.
    Turn,
    /// Go round the last square.
    Circle,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Step {
    pub technique: Technique,
    /// What to do, and why.
    pub text: Fact,
    /// At least one.
    pub moves: Vec<Move>,
    /// The cells of the tiles that it is about, before its moves. The first of them is going to `target`.
    pub cells: Vec<usize>,
    pub target: usize,
}

/// The steps that bring some tiles home for good. There are none if those are home already.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoachedStage {
    pub title: Fact,
    pub tiles: Vec<String>,
    pub steps: Vec<Step>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Coaching {
    /// If not, the stages end with just two tiles exchanged.
    pub solved: bool,
    pub stages: Vec<CoachedStage>,
}

/// What to do next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Advice {
    /// From 0, of `stages`.
    pub stage: usize,
    pub stages: usize,
    pub title: Fact,
    /// The cells that are done with.
    pub finished: Vec<usize>,
    /// Nothing once the last stage is over.
    pub step: Option<Step>,
    /// Then, on an impossible board, the cells of the two tiles that are left exchanged.
    pub exchanged: Vec<usize>,
    /// On an impossible board, two neighbours whose exchange mends it, and leaves them nearest their homes.
    pub mending: Option<[usize; 2]>,
}

/// Every step from the start to the end.
pub fn coach(problem: &Problem, work: &Work) -> Result<Coaching> {
    let (mut position, all) = begin(problem)?;
    let mut stages = Vec::new();
    for (index, stage) in all.iter().enumerate() {
        work.checkpoint(fact!(Coaching), index as f64 / all.len() as f64)?;
        let steps = std::iter::from_fn(|| step(problem, &mut position, stage, false)).collect();
        let homes = stage.homes().into_iter().filter(|&home| position.is_home(home)).collect::<Vec<_>>();
        position.finish(&homes);
        let tiles = homes.iter().filter_map(|&home| problem.goal().tile(home));
        let tiles = tiles.map(|tile| problem.goal().text(tile).to_string()).collect();
        stages.push(CoachedStage { title: stage.title(problem.goal()), tiles, steps });
    }
    Ok(Coaching { solved: position.misplaced().is_empty(), stages })
}

/// The next step. `freeing` is the stage of the last advice, if that was to free a tile.
pub fn advise(problem: &Problem, freeing: Option<usize>) -> Result<Advice> {
    let (mut position, all) = begin(problem)?;
    let mending = if reach::is_solvable(problem) { None } else { position.best_neighbours() };
    let (mut finished, mut next) = (Vec::new(), None);
    let stage = (0..all.len()).find(|&index| {
        next = step(problem, &mut position, &all[index], freeing == Some(index));
        if next.is_none() {
            finished.extend(all[index].homes().into_iter().filter(|&home| position.is_home(home)));
            position.finish(&all[index].homes());
        }
        next.is_some()
    });
    let exchanged = if next.is_none() { position.misplaced() } else { Vec::new() };
    let stage = stage.unwrap_or(all.len() - 1);
    let title = all[stage].title(problem.goal());
    Ok(Advice { stage, stages: all.len(), title, finished, step: next, exchanged, mending })
}

fn begin(problem: &Problem) -> Result<(Position, Vec<Stage>)> {
    let board = problem.start();
    let cells = board.size().cells();
    if cells > limits::COACH_CELLS {
        return Err(Error::Limit(fact!(CoachTooLarge { cells, most: limits::COACH_CELLS })));
    }
    let refused = |cause: &str| Error::Input(fact!(CoachUnsuited { cause }));
    let size = board.floor().rectangle().ok_or_else(|| refused("floor"))?;
    let position = match board.empty_cells().count() {
        _ if problem.pattern().is_some() => return Err(refused("goal")),
        1 if cells > 1 => Position::of(problem).ok_or_else(|| refused("twins"))?,
        _ => return Err(refused("empty")),
    };
    if size.rows().min(size.cols()) == 1 && !reach::is_solvable(problem) {
        return Err(refused("line"));
    }
    let stages = stages::of(size, position.empty_home());
    Ok((position, stages))
}

/// Makes a stage's next step, unless the stage is over. A tile is known by its home.
fn step(problem: &Problem, position: &mut Position, stage: &Stage, is_freeing: bool) -> Option<Step> {
    let (name, place) = (|home| label(problem.goal(), home), |cell| problem.goal().size().place(cell));
    let before = stage.homes().into_iter().map(|home| (home, position.cell_of(home))).collect::<Vec<_>>();
    let (technique, text, tiles, target) = match stage.aim {
        Aim::One(home) if position.is_home(home) => return None,
        Aim::One(home) => {
            position.bring(home, home, &[]);
            let text =
                fact!(CoachBring { tile: name(home), place: place(home), first: !position.has_finished() });
            (Technique::Bring, text, vec![home], home)
        }
        Aim::Pair(corner) => {
            let Corner { first, second, inward, .. } = corner;
            let (a, b) = (name(first), name(second));
            let astray = Vec::from_iter([first, second].into_iter().filter(|&home| !position.is_home(home)));
            let is_parked = position.cell_of(first) == second;
            match astray[..] {
                [] => return None,
                [home] if position.slides_home(home) => {
                    position.bring(home, home, &[]);
                    (Technique::Turn, fact!(CoachSlideHome { tile: name(home) }), vec![home], home)
                }
                _ if is_parked && position.cell_of(second) == corner.behind() => {
                    position.bring(first, first, &[corner.behind()]);
                    position.bring(second, second, &[first]);
                    let text = fact!(CoachTurn { first: a, second: b, place: place(first) });
                    (Technique::Turn, text, vec![first, second], first)
                }
                _ if position.is_shut_in(corner)
                    || is_freeing && position.cell_of(second) != corner.aside() =>
                {
                    position.bring(second, corner.aside(), &[]);
                    let text = fact!(CoachFree { first: a, second: b, place: place(corner.aside()) });
                    (Technique::Free, text, vec![second], corner.aside())
                }
                _ if is_parked => {
                    position.bring(second, corner.behind(), &[second]);
                    let (side, place) = (stages::name_of(inward), place(corner.behind()));
                    let text = fact!(CoachJoin { first: a, second: b, side, place });
                    (Technique::Join, text, vec![second, first], corner.behind())
                }
                _ => {
                    position.park(corner);
                    let text = fact!(CoachPark { first: a, second: b, place: place(second) });
                    (Technique::Park, text, vec![first], second)
                }
            }
        }
        Aim::Square(ring) => {
            let (empty, opposite) = (ring[0], ring[2]);
            if position.is_home(empty) && position.is_home(opposite) {
                return None;
            }
            position.circle(ring);
            let text =
                fact!(CoachCircle { tile: name(opposite), place: place(opposite), empty: place(empty) });
            (Technique::Circle, text, vec![opposite], opposite)
        }
    };
    let cell_before = |home: &usize| before.iter().find(|(own, _)| own == home).map(|&(_, cell)| cell);
    let cells = tiles.iter().filter_map(cell_before).collect();
    Some(Step { technique, text, moves: position.take_moves(), cells, target })
}
