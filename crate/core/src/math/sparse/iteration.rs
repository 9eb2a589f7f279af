//! A Laplacian's determinant modulo a prime without its matrix: [`lanczos`] needs only to multiply by
//! `K − A D′⁻¹ Aᵀ`, which is one pass over the entries of `A`, out to the eliminated side and back.
//!
//! Rows and columns are scaled at random, so that no eigenvalue repeats (a preconditioner, as in Eberly and
//! Kaltofen). With `n` rows the cost is `n` passes, in linear memory. Tested against elimination.

use rand::RngExt;

use super::{Laplacian, SparseRow, Twist, lanczos};
use crate::{
    Result, Work, fact,
    math::modular::{
        Field,
        kernels::{self, SLICE, Sliced},
    },
    random::seeded,
};

const ATTEMPTS: u64 = 4;

/// Estimated seconds of [`residue`], as WebAssembly, for a Laplacian of this order with so many entries off
/// its diagonal.
pub fn seconds(order: f64, entries: f64) -> f64 {
    1e-9 * order / 2.0 * (300.0 + 0.8 * entries + 3.0 * order)
}

/// The most memory that it holds.
pub fn bytes(order: f64, entries: f64) -> f64 {
    1000.0 + 56.0 * order + 8.5 * entries
}

/// Each vertex has a row for each of `weights`. None is zero, and weighting its rows by them must make the
/// Laplacian symmetric. Nothing if every attempt was unlucky, which takes a prime not far above the rows.
pub fn residue(
    laplacian: &Laplacian,
    field: Field,
    weights: &[u32],
    twist: Twist<u32>,
    work: &Work,
) -> Result<Option<u32>> {
    let (order, degrees) = (weights.len(), &laplacian.degrees);
    // A row of `A` less the edges within `K`, times a factor. Rows and columns are numbered `vertex × order + line`.
    let row_of = |row: usize, factor: u32| {
        let mut entries = SparseRow::new();
        for (arc, head) in laplacian.live_arcs(row / order) {
            let is_within = !laplacian.is_eliminated[row / order] && !laplacian.is_eliminated[head];
            let mut term = vec![(row % order, if is_within { field.neg(factor) } else { factor })];
            twist.inspect(|twist| twist(arc, &mut term));
            entries.extend(term.into_iter().map(|(line, value)| (head * order + line, value)));
        }
        entries
    };
    // Rows of one length stand together, so that they need little padding.
    let mut entries = 0;
    let [kept, eliminated] = [&laplacian.kept, &laplacian.eliminated].map(|side| {
        let rows = side.iter().flat_map(|&vertex| vertex as usize * order..(vertex as usize + 1) * order);
        let mut keys = Vec::from_iter(rows.map(|row| (row_of(row, 1).len() as u64) << 32 | row as u64));
        keys.sort_unstable();
        entries += keys.iter().map(|key| key >> 32).sum::<u64>();
        Vec::from_iter(keys.iter().map(|&key| key as u32 as usize))
    });
    let (rows, all) = (kept.len(), kept.len() + eliminated.len());
    work.afford(bytes(all as f64, entries as f64), || fact!(TaskDeterminant { rows }))?;
    let mut places = vec![0u32; degrees.len() * order];
    (0..).zip(kept.iter().chain(&eliminated)).for_each(|(place, &row)| places[row] = place);

    for seed in 0..ATTEMPTS {
        let random = &mut seeded(seed);
        let scales = Vec::from_iter((0..rows).map(|_| random.random_range(1..field.prime())));
        let row_scale = |place: usize| field.mul(scales[place], weights[kept[place] % order]);
        let placed = |entries: SparseRow<u32>| {
            let entries = entries.into_iter().map(|(column, value)| (places[column] as usize, value));
            Vec::from_iter(
                entries.map(|(place, value)| (place, field.mul(value, *scales.get(place).unwrap_or(&1)))),
            )
        };
        let outward =
            eliminated.iter().map(|&row| row_of(row, field.neg(field.inverse(degrees[row / order]))));
        let inward = kept.iter().enumerate().map(|(place, &row)| {
            let diagonal = degrees[row / order] + u32::from(twist.is_none() && place == 0);
            let mut entries = row_of(row, row_scale(place));
            entries.push((row, field.mul(row_scale(place), diagonal)));
            entries
        });
        let (outward, inward) = (Sliced::new(outward.map(placed)), Sliced::new(inward.map(placed)));

        let (mut both_sides, mut product) = (vec![0; all + SLICE], vec![0; rows + SLICE]);
        let mut multiply = |vector: &[u32], image: &mut [u32]| {
            both_sides[..rows].copy_from_slice(vector);
            kernels::multiply(field, &outward, vector, &mut both_sides[rows..]);
            kernels::multiply(field, &inward, &both_sides, &mut product);
            image.copy_from_slice(&product[..rows]);
        };
        if let Some(scaled) = lanczos::determinant(field, rows, &mut multiply, random, work)? {
            let scale =
                (0..rows).fold(1, |scale, place| field.product(&[scale, scales[place], row_scale(place)]));
            let eliminated = field.pow(laplacian.eliminated_residue(field), order as u64);
            return Ok(Some(field.product(&[scaled, field.inverse(scale), eliminated])));
        }
    }
    Ok(None)
}
