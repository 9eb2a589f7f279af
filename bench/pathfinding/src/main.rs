//! Prints the milliseconds that `bfs_reach` takes over the 2×5 puzzle, and the positions it finds.
//! Given a jam, it prints the milliseconds and the moves of its hardest start.

mod jam;

use pathfinding::prelude::bfs_reach;
use std::time::Instant;

const COLS: u64 = 5;
/// Four bits a cell, and the empty cell's number above them, so that the peer hashes a single word.
const EMPTY_SHIFT: u64 = 8 * COLS;

fn successors(&position: &u64) -> impl Iterator<Item = u64> + use<> {
    let empty = position >> EMPTY_SHIFT;
    let left = (empty % COLS > 0).then(|| empty - 1);
    let right = (empty % COLS < COLS - 1).then_some(empty + 1);
    [left, right, Some((empty + COLS) % (2 * COLS))].into_iter().flatten().map(move |from| {
        let tile = position >> (4 * from) & 15;
        position ^ tile << (4 * from) ^ tile << (4 * empty) ^ (empty ^ from) << EMPTY_SHIFT
    })
}

fn main() {
    let mut runs = [(); 5].map(|()| {
        let began = Instant::now();
        let tiles = || bfs_reach(0x9_09876_54321, successors).count();
        let result = std::env::args().nth(1).map_or_else(tiles, |jam| jam::hardest(&jam));
        (began.elapsed(), result)
    });
    runs.sort();
    let (median, result) = runs[2];
    println!("{} {result}", median.as_secs_f64() * 1000.0);
}
