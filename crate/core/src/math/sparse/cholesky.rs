//! The size of a banded positive definite determinant, by Cholesky's method in floating point.
//!
//! Rows arrive four at a time, and are dropped once no later row reaches back to them: `n b² / 2`
//! multiplications in `b²` memory. The matrix is cut into tiles of 4 × 4, so that each number loaded serves
//! four products. No pivoting is needed. Tested against exact determinants.

use std::ops::Range;

use crate::{Result, Work};

const SIDE: usize = 4;

/// By columns.
type Tile = [[f64; SIDE]; SIDE];

const ZERO: Tile = [[0.0; SIDE]; SIDE];

/// `fill(row, entries)` writes a row's span over zeros; only the part up to the diagonal is read.
pub fn log10_determinant(
    spans: &[Range<usize>],
    fill: &mut dyn FnMut(usize, &mut [f64]),
    work: &Work,
) -> Result<f64> {
    // The factor's rows of tiles, each up to the diagonal. Its diagonal entries are held as reciprocals.
    let mut factor: Vec<Vec<Tile>> = work.buffer(Vec::new(), spans.len().div_ceil(SIDE))?;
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
        tiles.drain(..tiles.iter().take_while(|&&tile| tile == ZERO).count());
        log10 += substitute(&factor[band + 1 - tiles.len()..band], &mut tiles).log10();
        factor[band] = tiles;
        // By symmetry, a row's span ends with the last row that reaches back to it.
        let is_done = |span: &Range<usize>| span.end <= (band + 1) * SIDE;
        while dropped < band && spans[dropped * SIDE..][..SIDE].iter().all(is_done) {
            factor[dropped] = Vec::new();
            dropped += 1;
        }
        if band % 4 == 0 {
            work.checkpoint("Sizing a determinant", band as f64 / factor.len() as f64)?;
        }
    }
    Ok(log10)
}

/// Turns a row of the matrix's tiles into one of the factor's, and gives the product of its pivots. A
/// function of its own, because a WebAssembly engine optimises code only between calls.
#[inline(never)]
fn substitute(rows_above: &[Vec<Tile>], tiles: &mut [Tile]) -> f64 {
    for (index, above) in rows_above.iter().enumerate() {
        let (diagonal, left) = above.split_last().expect("a row of tiles ends on the diagonal");
        let shared = index.min(left.len());
        let mut tile =
            less_products(tiles[index], &tiles[index - shared..index], &left[left.len() - shared..]);
        for column in 0..SIDE {
            tile[column] = cleared(&tile, diagonal, column).map(|entry| entry * diagonal[column][column]);
        }
        tiles[index] = tile;
    }
    let (diagonal, left) = tiles.split_last_mut().expect("a row of tiles ends on the diagonal");
    *diagonal = less_products(*diagonal, left, left);
    let mut pivots = 1.0;
    for column in 0..SIDE {
        let entries = cleared(diagonal, diagonal, column);
        let scale = entries[column].sqrt().recip();
        diagonal[column] = entries.map(|entry| entry * scale);
        diagonal[column][column] = scale;
        pivots *= entries[column];
    }
    pivots
}

/// A tile's column, less what its earlier columns account for.
#[inline]
fn cleared(tile: &Tile, diagonal: &Tile, column: usize) -> [f64; SIDE] {
    (0..column).fold(tile[column], |rest, earlier| less(rest, tile[earlier], diagonal[earlier][column]))
}

/// `tile − left × rightᵀ`
#[inline]
fn less_products(mut tile: Tile, left: &[Tile], right: &[Tile]) -> Tile {
    for (&left, right) in left.as_flattened().iter().zip(right.as_flattened()) {
        tile = std::array::from_fn(|column| less(tile[column], left, right[column]));
    }
    tile
}

#[inline]
fn less(column: [f64; SIDE], other: [f64; SIDE], factor: f64) -> [f64; SIDE] {
    std::array::from_fn(|line| column[line] - other[line] * factor)
}
