//! A bound for twins. Draw a line between two rows or two columns: if one side has three more twins of a
//! label than the goal has there, three of them must cross. Each move crosses one such line.

use crate::{
    grid::Move,
    tiles::solve::patch::{Patch, Piece},
};

/// The crossings that all twins need. `places` holds each cell's row and column.
pub fn total(patch: &Patch, places: &[[u32; 2]], pieces: &[Piece]) -> u32 {
    let last = places[places.len() - 1];
    let mut total = 0;
    for twin in (0..).zip(&patch.is_twin).filter_map(|(piece, &is_twin)| is_twin.then_some(piece)) {
        for (axis, lines) in last.into_iter().enumerate() {
            for line in 0..lines {
                total += surplus(patch, places, pieces, twin, axis, line).unsigned_abs();
            }
        }
    }
    total
}

/// What a twin's move adds to the total.
pub fn change(patch: &Patch, places: &[[u32; 2]], pieces: &[Piece], slide: Move) -> i32 {
    let (from, to) = (places[slide.from as usize], places[slide.to as usize]);
    let axis = usize::from(from[0] == to[0]);
    let before = surplus(patch, places, pieces, pieces[slide.from as usize], axis, from[axis].min(to[axis]));
    let after = if from[axis] < to[axis] { before - 1 } else { before + 1 };
    after.abs() - before.abs()
}

/// How many more of these twins there are than in the goal, up to and including a row or column.
fn surplus(patch: &Patch, places: &[[u32; 2]], pieces: &[Piece], twin: Piece, axis: usize, line: u32) -> i32 {
    let cells = places.iter().zip(pieces).zip(&patch.goal);
    cells
        .map(|((place, &piece), &wanted)| {
            i32::from(place[axis] <= line) * (i32::from(piece == twin) - i32::from(wanted == twin))
        })
        .sum()
}
