//! The size of a banded positive definite determinant, by Cholesky's method in floating point.
//!
//! Rows arrive four at a time, and are dropped once no later row reaches back to them: `n b² / 2`
//! multiplications at most, in `b²` memory. The matrix is cut into tiles of 4 × 4, so that each number loaded
//! serves four products. Tiles of zeros are passed over, and a twisted Laplacian's factor has little else: until
//! its last rows, the moves so far have permuted only some of the pieces. No pivoting is needed. Tested against
//! exact determinants.

use std::ops::Range;

use crate::{Result, Work, fact};

const SIDE: usize = 4;

/// A square piece of the matrix, stored column by column.
type Tile = [[f64; SIDE]; SIDE];

const ZERO: Tile = [[0.0; SIDE]; SIDE];

/// The tiles of four rows of the factor that are not zero, each with its column. The last is on the diagonal,
/// and holds its own diagonal as reciprocals.
type Band = Vec<(usize, Tile)>;

/// `fill(row, entries)` writes a row's span over zeros; only the part up to the diagonal is read.
pub fn log10_determinant(
    spans: &[Range<usize>],
    fill: &mut dyn FnMut(usize, &mut [f64]),
    work: &Work,
) -> Result<f64> {
    let mut factor = work.buffer(Band::new(), spans.len().div_ceil(SIDE))?;
    let (mut entries, mut log10, mut dropped) = (Vec::new(), 0.0, 0);
    for (band, rows) in spans.chunks(SIDE).enumerate() {
        let first = rows.iter().fold(band, |first, span| first.min(span.start / SIDE));
        let mut tiles = work.buffer(ZERO, band + 1 - first)?;
        for (line, span) in rows.iter().enumerate() {
            entries.clear();
            entries.resize(span.len(), 0.0);
            fill(band * SIDE + line, &mut entries);
            let columns = &mut tiles.as_flattened_mut()[span.start - first * SIDE..];
            columns.iter_mut().zip(&entries).for_each(|(column, &entry)| column[line] = entry);
        }
        // The identity pads the last band.
        (rows.len()..SIDE).for_each(|line| tiles[band - first][line][line] = 1.0);
        let (row, pivots) = substitute(&factor[first..band], &mut tiles, first);
        (factor[band], log10) = (row, log10 + pivots.log10());
        // By symmetry, a row's span ends with the last row that reaches back to it.
        let is_done = |span: &Range<usize>| span.end <= (band + 1) * SIDE;
        while dropped < band && spans[dropped * SIDE..][..SIDE].iter().all(is_done) {
            factor[dropped] = Vec::new();
            dropped += 1;
        }
        if band % 4 == 0 {
            work.checkpoint(fact!(SizingDeterminant), band as f64 / factor.len() as f64)?;
        }
    }
    Ok(log10)
}

/// Turns the matrix's tiles from column `first` on into a band of the factor, with the product of its pivots. A
/// function of its own, because a WebAssembly engine optimises code only between calls.
#[inline(never)]
fn substitute(bands_above: &[Band], tiles: &mut [Tile], first: usize) -> (Band, f64) {
    let mut is_filled = vec![false; tiles.len()];
    for (index, above) in bands_above.iter().enumerate() {
        let ((_, diagonal), left) = above.split_last().expect("a band ends on the diagonal");
        let shared =
            left.iter().filter(|(column, _)| is_filled.get(column.wrapping_sub(first)) == Some(&true));
        let mut tile = shared
            .fold(tiles[index], |tile, (column, other)| less_product(tile, &tiles[column - first], other));
        if tile != ZERO {
            for column in 0..SIDE {
                tile[column] = cleared(&tile, diagonal, column).map(|entry| entry * diagonal[column][column]);
            }
            (tiles[index], is_filled[index]) = (tile, true);
        }
    }
    let mut band = Band::with_capacity(1 + is_filled.iter().filter(|&&is_filled| is_filled).count());
    band.extend(
        (0..tiles.len()).filter(|&index| is_filled[index]).map(|index| (first + index, tiles[index])),
    );
    let diagonal =
        &mut band.iter().fold(tiles[bands_above.len()], |tile, (_, own)| less_product(tile, own, own));
    let mut pivots = 1.0;
    for column in 0..SIDE {
        let entries = cleared(diagonal, diagonal, column);
        let scale = entries[column].sqrt().recip();
        diagonal[column] = entries.map(|entry| entry * scale);
        diagonal[column][column] = scale;
        pivots *= entries[column];
    }
    band.push((first + bands_above.len(), *diagonal));
    (band, pivots)
}

/// A tile's column, less what its earlier columns account for.
#[inline]
fn cleared(tile: &Tile, diagonal: &Tile, column: usize) -> [f64; SIDE] {
    (0..column).fold(tile[column], |rest, earlier| less(rest, tile[earlier], diagonal[earlier][column]))
}

/// `tile − left × rightᵀ`
#[inline]
fn less_product(mut tile: Tile, left: &Tile, right: &Tile) -> Tile {
    for (&left, right) in left.iter().zip(right) {
        tile = std::array::from_fn(|column| less(tile[column], left, right[column]));
    }
    tile
}

#[inline]
fn less(column: [f64; SIDE], other: [f64; SIDE], factor: f64) -> [f64; SIDE] {
    std::array::from_fn(|line| column[line] - other[line] * factor)
}
