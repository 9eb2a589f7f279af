//! The sweep as it is taught, a whole column at a time, with its counts laid open. The tuned one is in `broken_profile`.
//!
//! After each column, a **profile** says in which rows a domino sticks out into the next. The sweep is made twice:
//! over all tilings, and without the dominoes that could slide, which leaves the frozen ones.
//!
//! TilingCost: `cells × 2^rows`. Tested against the tuned counts.

use super::movable::slides;
use crate::{
    Error, Result, Work,
    dominoes::Board,
    fact,
    grid::{Direction, Grid},
    math::modular::Field,
};

const MOST_ROWS: usize = 6;
const LISTED_COLUMNS: usize = 40;

/// Every count is modulo 1,000,000,007.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct ColumnSweeps {
    pub all: ColumnSweep,
    pub frozen: ColumnSweep,
    pub movable: u32,
    /// The two cells of each place from which a domino could slide.
    pub slides: Vec<[usize; 2]>,
    /// The tilings with a domino on each of those places, added up: a shortcut that counts some twice. It is given
    /// for one hole, while no domino that is laid can move.
    pub added_up: Option<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct ColumnSweep {
    /// After each of the first columns, the ways to each profile. Its lowest bit is the top row.
    pub columns: Vec<Vec<u32>>,
    pub total: u32,
}

pub fn column_sweeps(board: &Board, work: &Work) -> Result<ColumnSweeps> {
    let (size, free) = (board.size(), board.free_grid());
    if size.rows() > MOST_ROWS {
        return Err(Error::Limit(fact!(TilingsTooManyRows { most: MOST_ROWS, rows: size.rows() })));
    }
    let (places, mut still) = (slides(board, &free), free.clone());
    places.iter().for_each(|&(near, side)| still.cut(near, side));
    let can_move = !board.moves().is_empty();
    let (all, frozen) =
        (sweep(&free, work)?, if can_move { ColumnSweep::default() } else { sweep(&still, work)? });
    let slides: Vec<[usize; 2]> =
        places.iter().filter_map(|&(near, side)| Some([near, size.step(near, side)?])).collect();
    let with_domino = |sum, cells: &[usize; 2]| {
        let rest = Grid::new(size, |cell| free.is_open(cell) && !cells.contains(&cell));
        Result::Ok(Field::CONTEST.add(sum, sweep(&rest, work)?.total))
    };
    let added_up = (board.holes().count() == 1 && !can_move)
        .then(|| slides.iter().try_fold(0, with_domino))
        .transpose()?;
    Ok(ColumnSweeps { movable: Field::CONTEST.sub(all.total, frozen.total), all, frozen, slides, added_up })
}

fn sweep(grid: &Grid, work: &Work) -> Result<ColumnSweep> {
    let (size, mut columns) = (grid.size(), Vec::new());
    let mut ways = vec![0; 1 << size.rows()];
    ways[0] = 1;
    for col in 0..size.cols() {
        // Above `row` the bits are about the next column, and from it down about this one.
        for row in 0..size.rows() {
            let (cell, bit, mut next) = (size.cell(row, col), 1 << row, vec![0; ways.len()]);
            for (profile, &count) in ways.iter().enumerate() {
                let is_bare = grid.is_open(cell) && profile & bit == 0;
                let lies = |side| is_bare && grid.neighbour(cell, side).is_some();
                let after = [
                    (!is_bare).then_some(profile & !bit),
                    lies(Direction::Right).then_some(profile | bit),
                    (lies(Direction::Down) && profile & bit << 1 == 0).then_some(profile | bit << 1),
                ];
                after
                    .into_iter()
                    .flatten()
                    .for_each(|after| next[after] = Field::CONTEST.add(next[after], count));
            }
            ways = next;
        }
        if col < LISTED_COLUMNS {
            columns.push(ways.clone());
        } else if col % 1024 == 0 {
            work.checkpoint(fact!(SweepingColumns), col as f64 / size.cols() as f64)?;
        }
    }
    Ok(ColumnSweep { columns, total: ways[0] })
}

#[cfg(test)]
mod tests {
    use rand::RngExt;

    use super::*;
    use crate::{dominoes::tilings::count_modular, testing::for_seeds, text};

    #[test]
    fn the_plain_sweep_agrees_with_the_tuned_counts() {
        let mut is_overcounted = false;
        for_seeds(400, |random| {
            let (rows, cols) = (random.random_range(1..=5), random.random_range(1..=7));
            let mut marks: Vec<char> =
                (0..rows * cols).map(|_| if random.random_ratio(1, 12) { 'X' } else { '.' }).collect();
            (0..random.random_range(1..=2)).for_each(|_| marks[random.random_range(0..rows * cols)] = 'O');
            let rows: Vec<String> = marks.chunks(cols).map(String::from_iter).collect();
            let (board, work) = (text::dominoes::read(&rows.join("/")).unwrap(), Work::default());
            let (plain, tuned) =
                (column_sweeps(&board, &work).unwrap(), count_modular(&board, &work).unwrap());
            assert_eq!(
                (plain.all.total, plain.movable, plain.frozen.total),
                (tuned.all, tuned.movable, tuned.frozen)
            );
            assert!(plain.added_up.is_none_or(|sum| sum >= plain.movable));
            is_overcounted |= plain.added_up.is_some_and(|sum| sum > plain.movable);
        });
        assert!(is_overcounted);
    }
}
