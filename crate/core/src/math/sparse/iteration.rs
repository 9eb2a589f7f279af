//! A Laplacian's determinant modulo a prime without its matrix: [`lanczos`] needs only to multiply by
//! `D − A D′⁻¹ Aᵀ`, which is one pass over the arcs, out to the eliminated side and back.
//!
//! With `n` rows that costs `n` passes, in linear memory. Tested against elimination.

use super::{
    Laplacian, lanczos,
    lists::{Lists, Scratch},
};
use crate::{
    Result, Work,
    math::modular::{Field, kernels},
};

/// Estimated seconds of [`spanning_trees`], as WebAssembly, for a graph of this size.
pub fn plain_seconds(vertices: f64, arcs: f64) -> f64 {
    vertices / 2.0 * (arcs * 1.0e-9 + vertices * 5.0e-9)
}

/// Nothing if Lanczos's method is unlucky.
pub fn spanning_trees(laplacian: &Laplacian, field: Field, work: &Work) -> Result<Option<u32>> {
    // Vertices of one degree stand together, so that their lists need little padding.
    let by_degree = |side: &[u32]| {
        let key = |&vertex: &u32| u64::from(laplacian.degrees[vertex as usize]) << 32 | u64::from(vertex);
        let mut keys: Vec<u64> = side.iter().map(key).collect();
        keys.sort_unstable();
        keys.into_iter().map(|key| key as u32).collect::<Vec<_>>()
    };
    let sides = [by_degree(&laplacian.eliminated), by_degree(&laplacian.kept)];
    let places = laplacian.places([&sides[0], &sides[1]]);
    let [outward, inward] = [0, 1].map(|side| {
        let list = |row: usize| {
            laplacian.live_arcs(sides[side][row] as usize).map(|(_, head)| places[head]).collect()
        };
        Lists::new(sides[side].len(), &list, sides[1 - side].len())
    });
    let [shares, mut diagonal] = [outward.lengths(), inward.lengths()].map(<[u32]>::to_vec);
    let shares: Vec<u32> = shares.into_iter().map(|degree| field.neg(field.inverse(degree))).collect();
    diagonal[0] += 1;

    let (rows, others) = (diagonal.len(), shares.len());
    let (mut halfway, mut own, mut scratch) =
        (vec![0; others], vec![0; rows], Scratch::new(rows.max(others)));
    let mut multiply = |vector: &[u32], image: &mut [u32]| {
        outward.gather(field, vector, &mut scratch, &mut halfway);
        kernels::multiply(field, &mut halfway, &shares);
        inward.gather(field, &halfway, &mut scratch, image);
        own.copy_from_slice(vector);
        kernels::multiply(field, &mut own, &diagonal);
        add(field, image, &own);
    };
    let remaining = lanczos::determinant(field, rows, &mut multiply, work)?;
    Ok(remaining.map(|remaining| field.mul(remaining, laplacian.eliminated_residue(field))))
}

/// The determinant with a matrix on each arc, which `twist` multiplies by. The matrices must keep the form
/// `Σ w x y` with these weights, none of them zero; weighting its rows then makes the Laplacian symmetric.
/// Nothing if Lanczos's method is unlucky.
pub fn twisted(
    laplacian: &Laplacian,
    field: Field,
    weights: &[u32],
    twist: &dyn Fn(usize, &mut [u32]),
    work: &Work,
) -> Result<Option<u32>> {
    let (Laplacian { kept, eliminated, degrees, .. }, order) = (laplacian, weights.len());
    let places = laplacian.places([kept, eliminated]);
    let share = |&vertex: &u32| field.neg(field.inverse(degrees[vertex as usize]));
    let shares: Vec<u32> = eliminated.iter().map(share).collect();
    let (mut halfway, mut term) = (vec![0; eliminated.len() * order], vec![0; order]);
    // Adds each vertex's part of `source` to its neighbours' parts of `target`.
    let mut spread = |side: &[u32], source: &[u32], target: &mut [u32]| {
        for (&vertex, part) in side.iter().zip(source.chunks_exact(order)) {
            for (arc, head) in laplacian.live_arcs(vertex as usize) {
                term.copy_from_slice(part);
                twist(arc, &mut term);
                add(field, &mut target[places[head] as usize * order..][..order], &term);
            }
        }
    };
    let mut multiply = |vector: &[u32], image: &mut [u32]| {
        halfway.fill(0);
        spread(kept, vector, &mut halfway);
        for (part, &share) in halfway.chunks_exact_mut(order).zip(&shares) {
            kernels::scale(field, part, share);
        }
        image.copy_from_slice(vector);
        for (part, &vertex) in image.chunks_exact_mut(order).zip(kept) {
            kernels::scale(field, part, degrees[vertex as usize]);
        }
        spread(eliminated, &halfway, image);
        image.chunks_exact_mut(order).for_each(|part| kernels::multiply(field, part, weights));
    };
    let weighted = lanczos::determinant(field, kept.len() * order, &mut multiply, work)?;
    let scale = field.mul(
        field.pow(laplacian.eliminated_residue(field), order as u64),
        field.inverse(field.pow(field.product(weights), kept.len() as u64)),
    );
    Ok(weighted.map(|weighted| field.mul(weighted, scale)))
}

#[inline]
fn add(field: Field, target: &mut [u32], source: &[u32]) {
    target.iter_mut().zip(source).for_each(|(target, &source)| *target = field.add(*target, source));
}
