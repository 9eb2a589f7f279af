//! Why a solution makes its next slide, where homes and distances can tell.

use crate::{
    Fact, fact,
    grid::Move,
    tiles::{Board, Problem, reach::explain::label},
};

/// Slides that are looked ahead for the tile to which this one gives way.
const LOOKAHEAD: usize = 6;

/// Nothing where walls or free cells make distance a poor guide, or the tile has a twin.
pub fn reason_for(problem: &Problem, solution: &[Move]) -> Option<Fact> {
    let size = problem.start().floor().rectangle().filter(|_| problem.pattern().is_none())?;
    // Whether a slide takes its tile nearer home, and whether home.
    let effect = |board: &Board, &Move { from, to }: &Move| {
        let [from, to] = [from as usize, to as usize];
        let mut homes = (0..size.cells()).filter(|&cell| problem.goal().tile(cell) == board.tile(from));
        let home = homes.next().filter(|_| homes.next().is_none())?;
        Some((size.distance(to, home) < size.distance(from, home), to == home))
    };
    let (first, mut board) = (solution.first()?, problem.start().clone());
    let tile = label(&board, first.from as usize);
    match effect(&board, first)? {
        (_, true) => {
            Some(fact!(HintHome { tile, stays: solution[1..].iter().all(|later| later.from != first.to) }))
        }
        (true, _) => Some(fact!(HintNearer { tile })),
        _ => solution.iter().take(LOOKAHEAD).find_map(|slide| {
            let (gains, other) =
                (effect(&board, slide).is_some_and(|effect| effect.0), label(&board, slide.from as usize));
            (board.slide(*slide) && gains && other != tile)
                .then(|| fact!(HintGivesWay { tile: tile.clone(), other }))
        }),
    }
}
