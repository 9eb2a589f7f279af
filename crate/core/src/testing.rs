//! Seeded random boards and plain search: the brute-force side of the property tests.

use std::collections::{HashMap, VecDeque};

use rand::{RngExt, seq::SliceRandom};

use crate::{
    grid::Size,
    random::{Random, seeded},
    text,
    tiles::{Board, Cell, Label, Problem},
};

pub fn board(text: &str) -> Board {
    text::board::read(text).unwrap()
}

pub fn problem(start: &Board, goal: &Board) -> Problem {
    Problem::between(start.clone(), goal.clone()).unwrap()
}

/// Runs a property once for each seed, and names the seed on which it fails.
pub fn for_seeds(count: u64, mut property: impl FnMut(&mut Random)) {
    struct Witness(u64);
    impl Drop for Witness {
        fn drop(&mut self) {
            if std::thread::panicking() {
                eprintln!("failed with seed {}", self.0);
            }
        }
    }
    for seed in 0..count {
        let _witness = Witness(seed);
        property(&mut seeded(seed));
    }
}

/// Up to `cells` open cells, dug out of walls as corridors, blocks and rings, now and then in separate parts.
pub fn random_shape(random: &mut Random, cells: usize) -> (Size, Vec<usize>) {
    let side = cells.isqrt() * 2 + 1;
    let size = Size::new(random.random_range(2..=side), random.random_range(2..=side)).unwrap();
    let mut open = Vec::new();
    for _ in 0..cells * 4 {
        let is_joined = !open.is_empty() && random.random_ratio(15, 16);
        let anchor = if is_joined {
            open[random.random_range(0..open.len())]
        } else {
            random.random_range(0..size.cells())
        };
        let long = random.random_range(2..=4);
        let (rows, cols) =
            [(1, long), (long, 1), (1, 2), (2, 1), (2, 2), (2, 3), (3, long)][random.random_range(0..7)];
        let (row, col) = size.row_col(anchor);
        let (top, left) = (
            row.saturating_sub(random.random_range(0..rows)),
            col.saturating_sub(random.random_range(0..cols)),
        );
        for (down, right) in (0..rows).flat_map(|down| (0..cols).map(move |right| (down, right))) {
            let is_edge = down == 0 || right == 0 || down == rows - 1 || right == cols - 1;
            let is_inside = top + down < size.rows() && left + right < size.cols();
            let cell = size.cell(top + down, left + right);
            if is_edge && is_inside && open.len() < cells && !open.contains(&cell) {
                open.push(cell);
            }
        }
    }
    (size, open)
}

/// A random shape of up to `cells` cells with one or several empty cells, and twins one time in three.
pub fn random_board(random: &mut Random, cells: usize) -> Board {
    let wanted = random.random_range(cells.div_ceil(2)..=cells);
    let (size, mut open) = random_shape(random, wanted);
    open.shuffle(random);
    let empties = [1, 1, 1, 2, 2, 3, 4, 5][random.random_range(0..8)];
    let kinds = random.random_ratio(1, 3).then(|| random.random_range(2..=cells as u32 + 1));
    let mut contents = vec![Cell::Wall; size.cells()];
    for (index, &cell) in open.iter().enumerate() {
        let number = kinds.map_or(index as u32, |kinds| random.random_range(1..=kinds));
        contents[cell] = if index < empties { Cell::Empty } else { Cell::Tile(Label::new(number)) };
    }
    Board::new(size, contents, Vec::new())
}

/// Every position that a board reaches, with its distance.
pub fn search(start: &Board) -> HashMap<Board, usize> {
    let mut distances = HashMap::from([(start.clone(), 0)]);
    let mut queue = VecDeque::from([(start.clone(), 0)]);
    while let Some((position, distance)) = queue.pop_front() {
        for slide in position.moves() {
            let mut next = position.clone();
            assert!(next.slide(slide));
            distances.entry(next.clone()).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    distances
}
