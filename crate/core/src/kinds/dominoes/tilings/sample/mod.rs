//! Uniformly random tilings, and the rough counts on which they rest.
//!
//! Each part is drawn alone, by the sweep or by Kasteleyn's matrix. A frozen tiling is any tiling of the
//! graph without slides. Movable ones can be too rare to wait for, so after a few tries they are drawn
//! by Karp and Luby's method: lay a domino on a slide, chosen in proportion to its tilings; finish at
//! random; and keep a tiling that uses `k` slides one time in `k`. Tested by chi-square.

mod backward_sweep;
mod frontal;
mod kenyon;
mod real;
#[cfg(test)]
mod tests;

use rand::RngExt;

use super::{
    kasteleyn::Matrix,
    movable::{self, TilingKind},
    region::Region,
    schedule::{Purpose, Schedule, TilingMethod},
};
use crate::{
    Result, Work,
    dominoes::{Board, Cell},
    random::Random,
};

/// Tilings of any kind that are drawn in the hope of a movable one.
const TRIES: usize = 3;

/// The board finished by a tiling of a kind, each as likely as any other; none if there is no such tiling.
///
/// ```
/// use slidelab_core::internal::{Work, dominoes::tilings::{TilingKind, sample}, random::seeded, text};
/// let board = text::dominoes::read("...../..O../.....").unwrap();
/// let drawn = sample(&board, TilingKind::Any, &mut seeded(1), &Work::default()).unwrap();
/// assert!(drawn.is_none(), "the hole is on the wrong colour");
/// ```
pub fn sample(board: &Board, kind: TilingKind, random: &mut Random, work: &Work) -> Result<Option<Board>> {
    let Some(all) = Region::new(board.free_grid(), work)? else { return Ok(None) };
    match kind {
        TilingKind::Any => finish(board, &all, random, work).map(Some),
        TilingKind::Frozen => {
            movable::frozen(board, &all, work)?.map(|frozen| finish(board, &frozen, random, work)).transpose()
        }
        TilingKind::Movable if !movable::can_move(board, &all) => Ok(None),
        TilingKind::Movable => {
            for _ in 0..TRIES {
                let tiling = finish(board, &all, random, work)?;
                if !tiling.moves().is_empty() {
                    return Ok(Some(tiling));
                }
            }
            finish_on_a_slide(board, &all, random, work).map(Some)
        }
    }
}

/// The common logarithm of the number of tilings, to about six decimal places; −∞ if there are none.
pub fn magnitude(board: &Board, work: &Work) -> Result<f64> {
    let Some(all) = Region::new(board.free_grid(), work)? else { return Ok(f64::NEG_INFINITY) };
    let mut total = 0.0;
    Schedule::new(Purpose::Magnitude, &[&all], work)?.run(work, &mut |part, method, work| {
        total += match method {
            TilingMethod::Sweep => backward_sweep::log10(part, work)?,
            _ => kenyon::log10(&Matrix::new(part), work)?,
        };
        Ok(())
    })?;
    Ok(total)
}

fn finish(board: &Board, region: &Region, random: &mut Random, work: &Work) -> Result<Board> {
    let mut mates = region.mates.clone();
    Schedule::new(Purpose::Sample, &[region], work)?.run(work, &mut |part, method, work| {
        let dominoes = match method {
            TilingMethod::Sweep => backward_sweep::sample(part, random, work)?,
            _ => kenyon::sample(&Matrix::new(part), random, work)?,
        };
        dominoes.into_iter().for_each(|[a, b]| (mates[a as usize], mates[b as usize]) = (b, a));
        Ok(())
    })?;
    let mut board = board.clone();
    for cell in region.grid.open_cells() {
        assert!(
            board[cell] != Cell::Free || board.lay(cell, mates[cell] as usize),
            "mates are free neighbours"
        );
    }
    Ok(board)
}

/// A movable tiling of a board on which nothing slides yet.
fn finish_on_a_slide(board: &Board, all: &Region, random: &mut Random, work: &Work) -> Result<Board> {
    let slides = movable::slides(board, &all.grid);
    Schedule::new(Purpose::Magnitude, &[all], work)?.afford(slides.len(), work)?;
    let started = |index: usize| {
        let (mut board, (near, side)) = (board.clone(), slides[index]);
        assert!(all.grid.neighbour(near, side).is_some_and(|far| board.lay(near, far)), "a slide is free");
        board
    };
    let magnitudes =
        (0..slides.len()).map(|index| magnitude(&started(index), work)).collect::<Result<Vec<_>>>()?;
    let largest = magnitudes.iter().copied().fold(0.0, f64::max);
    let weights: Vec<f64> =
        magnitudes.iter().map(|magnitude| ((magnitude - largest) * std::f64::consts::LN_10).exp()).collect();
    loop {
        let tiling = sample(&started(choose(&weights, random)), TilingKind::Any, random, work)?;
        let tiling = tiling.expect("some tiling uses each edge of a region");
        if random.random_ratio(1, tiling.moves().len() as u32) {
            return Ok(tiling);
        }
    }
}

/// An index, in proportion to weights that are not negative. It always takes one number from `random`.
fn choose(weights: &[f64], random: &mut Random) -> usize {
    let mut left = random.random::<f64>() * weights.iter().sum::<f64>();
    let passes = |&weight: &f64| {
        left -= weight;
        left < 0.0
    };
    // Rounding can leave a little over.
    let last = || weights.iter().rposition(|&weight| weight > 0.0);
    weights.iter().position(passes).or_else(last).unwrap_or(0)
}
