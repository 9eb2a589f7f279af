//! Draws a wide part's tiling from the inverse of Kasteleyn's matrix.
//!
//! A domino on dark `d` and light `l` has probability `K(d, l) × K⁻¹(l, d)` (Kenyon), and once it is laid
//! the inverse changes by rank one. The whole inverse is never needed: going back through the windows of
//! the elimination, each gives the little of it that its own batch uses. That takes `cells × width²`
//! multiplications, and `cells × width` memory.
//!
//! Rounding could bend the odds, so each draw is checked: the chances that were really taken must
//! multiply to one over the determinant, which is the same for every tiling. If they do not, the draw is
//! repeated with twice the digits and the same random numbers, and after that it is refused.

use super::{
    choose,
    frontal::{Window, triangulate},
    real::{Double, Real, subtract},
};
use crate::{Error, Result, Work, dominoes::tilings::kasteleyn::Matrix, fact, random::Random};

/// How far apart two common logarithms of one number may be.
const TOLERANCE: f64 = 4e-7;

pub fn sample(matrix: &Matrix, random: &mut Random, work: &Work) -> Result<Vec<[u32; 2]>> {
    let (start, weights) = (random.clone(), weights(matrix, work)?);
    if let Some(dominoes) = draw::<f64>(matrix, &weights, random, work)? {
        return Ok(dominoes);
    }
    *random = start;
    let refusal = || Error::Limit(fact!(TilingsDrawImprecise { cells: 2 * matrix.dark.len() }));
    draw::<Double>(matrix, &weights, random, work)?.ok_or_else(refusal)
}

/// The logarithm of the count, if two eliminations that round differently agree on it.
pub fn log10(matrix: &Matrix, work: &Work) -> Result<f64> {
    let weights = weights(matrix, work)?;
    if let Some(log10) = log10_twice::<f64>(matrix, &weights, work)? {
        return Ok(log10);
    }
    let refusal = || Error::Limit(fact!(TilingsEstimateImprecise { cells: 2 * matrix.dark.len() }));
    log10_twice::<Double>(matrix, &weights, work)?.ok_or_else(refusal)
}

/// A factor for each row. Scaling rows changes no probability, but it decides the pivots. Sinkhorn's
/// balancing, which brings each row and column towards a sum of 1, makes an entry roughly its domino's
/// probability; without it, frozen corners cost digits in proportion to their size.
fn weights(matrix: &Matrix, work: &Work) -> Result<Vec<f64>> {
    let order = matrix.dark.len();
    let (mut rows, mut columns) = (vec![1.0; order], vec![0.0; order]);
    // Balancing needs about width² rounds to cross the part. So many cost a small share of the elimination.
    for _ in 0..(matrix.skyline.multiplications() / order as f64 / 8.0) as usize {
        work.check_time()?;
        columns.fill(0.0);
        for (row, weight) in rows.iter().enumerate() {
            matrix.row(row).iter().for_each(|entry| columns[entry.column as usize] += weight);
        }
        columns.iter_mut().for_each(|sum| *sum = 1.0 / *sum);
        for (row, weight) in rows.iter_mut().enumerate() {
            let sum: f64 = matrix.row(row).iter().map(|entry| columns[entry.column as usize]).sum();
            *weight = sum.recip().clamp(1e-100, 1e100);
        }
    }
    Ok(rows)
}

fn log10_twice<R: Real>(matrix: &Matrix, weights: &[f64], work: &Work) -> Result<Option<f64>> {
    let [first, second] = [(0.0, 1.0), (0.5, 1.1)].map(|(before, factor)| {
        let weights: Vec<f64> = weights.iter().map(|weight| weight * factor).collect();
        let mut window = Window::<R>::default();
        while let Some(next) = window.next(matrix, &weights) {
            let done = before + window.batch(matrix).end as f64 / (2 * weights.len()) as f64;
            work.checkpoint(fact!(EstimatingTilings), done)?;
            window = next;
        }
        Ok(window.log10)
    });
    let (first, second) = (first?, second?);
    Ok(((first - second).abs() < TOLERANCE).then_some(first))
}

/// The dominoes of one draw; none if it fails the check.
fn draw<R: Real>(
    matrix: &Matrix,
    weights: &[f64],
    random: &mut Random,
    work: &Work,
) -> Result<Option<Vec<[u32; 2]>>> {
    let order = matrix.dark.len();
    let (mut windows, mut last, mut bytes) = (Vec::new(), Window::<R>::default(), 0.0);
    while let Some(next) = last.next(matrix, weights) {
        work.checkpoint(fact!(DrawingRandomTiling), 0.25 * last.batch(matrix).end as f64 / order as f64)?;
        bytes += next.bytes();
        work.afford(bytes, || fact!(TilingsWorkDrawCells { cells: 2 * order }))?;
        windows.push(std::mem::replace(&mut last, next));
    }

    // The columns in the window that have no mate yet, in order.
    let mut open: Vec<usize> = Vec::new();
    let (mut dominoes, mut log10_chance) = (Vec::with_capacity(order), 0.0);
    for window in windows.iter().rev() {
        let batch = window.batch(matrix);
        work.checkpoint(fact!(DrawingRandomTiling), 1.0 - 0.75 * batch.end as f64 / order as f64)?;
        open.splice(0..0, window.leaving(matrix));
        let mut inverse = last_columns_of_inverse(window.with_batch(matrix, &open, weights), batch.len());
        for row in batch.clone().rev() {
            let (entries, mut chances) = (matrix.row(row), [0.0; 4]);
            let place = |index: usize| open.binary_search(&(entries.get(index)?.column as usize)).ok();
            for (index, entry) in entries.iter().enumerate() {
                let value = place(index).map_or(0.0, |place| inverse[place][row - batch.start].rounded());
                chances[index] = if entry.is_negative { -value } else { value }.max(0.0);
            }
            let chosen = choose(&chances, random);
            let Some(place) = place(chosen) else { return Ok(None) };
            log10_chance += (chances[chosen] / chances.iter().sum::<f64>()).log10();
            dominoes.push([matrix.dark[row], matrix.light[open.remove(place)]]);
            strike_out(&mut inverse, place);
        }
    }
    Ok(((log10_chance + last.log10).abs() < TOLERANCE).then_some(dominoes))
}

fn last_columns_of_inverse<R: Real>(mut rows: Vec<Vec<R>>, count: usize) -> Vec<Vec<R>> {
    let order = rows.len();
    for (index, row) in rows.iter_mut().enumerate() {
        row.extend((order - count..order).map(|column| R::from(f64::from(column == index))));
    }
    triangulate(&mut rows, order);
    let mut inverse: Vec<Vec<R>> = Vec::with_capacity(order);
    for (index, row) in rows.iter().enumerate().rev() {
        let mut solved = row[order..].to_vec();
        for (&factor, later) in row[..order].iter().rev().zip(&inverse) {
            subtract(&mut solved, factor, later);
        }
        solved.iter_mut().for_each(|entry| *entry = entry.over(row[index]));
        inverse.push(solved);
    }
    inverse.reverse();
    inverse
}

/// Turns the inverse into that of the matrix without its last row and one of its columns.
fn strike_out<R: Real>(inverse: &mut Vec<Vec<R>>, column: usize) {
    let mut struck = inverse.remove(column);
    let pivot = struck.pop().unwrap_or_default();
    for row in inverse {
        let factor = row.pop().unwrap_or_default().over(pivot);
        subtract(row, factor, &struck);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        dominoes::tilings::testing::{aztec, region},
        random::seeded,
    };

    #[test]
    fn the_check_catches_lost_digits_and_more_digits_draw_the_same_tiling() {
        let (all, work) = (region(&aztec(60)).unwrap(), Work::default());
        let matrix = Matrix::new(all.parts().next().unwrap());
        let unbalanced = vec![1.0; matrix.dark.len()];
        assert_eq!(draw::<f64>(&matrix, &unbalanced, &mut seeded(1), &work), Ok(None));
        assert_eq!(log10_twice::<f64>(&matrix, &unbalanced, &work), Ok(None));
        let balanced =
            draw::<f64>(&matrix, &weights(&matrix, &work).unwrap(), &mut seeded(1), &work).unwrap();
        assert!(balanced.is_some());
        assert_eq!(draw::<Double>(&matrix, &unbalanced, &mut seeded(1), &work), Ok(balanced));
    }
}
