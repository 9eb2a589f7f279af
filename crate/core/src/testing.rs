//! Seeded random boards and plain search: the brute-force side of the property tests.

use std::collections::{HashMap, VecDeque};

use rand::{RngExt, seq::SliceRandom};

use crate::{
    grid::{Edge, Edges, Size, edge, wrapping},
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

/// How many of so many random cases are tried: a quarter, unless it is a full run.
pub fn share(count: u64) -> u64 {
    if std::env::var_os("SLIDELAB_FULL").is_some() { count } else { count / 4 }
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

/// Half the time a [`random_grid`], and otherwise one with bridges and fences, or a [`random_graph`].
pub fn random_board(random: &mut Random, cells: usize) -> Board {
    match random.random_range(0..4) {
        0 => random_graph(random, cells),
        1 => with_random_edges(random_grid(random, cells), random),
        _ => random_grid(random, cells),
    }
}

/// A few bridges and fences, and now and then a wrap.
pub fn with_random_edges(board: Board, random: &mut Random) -> Board {
    let (size, open, mut edges) = (board.size(), Vec::from_iter(board.grid().open_cells()), Edges::default());
    for _ in 0..random.random_range(1..=3 + open.len() / 8) {
        let [a, b] = [(); 2].map(|()| open[random.random_range(0..open.len())]);
        match board.floor().neighbours(a).last().filter(|_| random.random_ratio(1, 3)) {
            Some(beside) => edges.set(size, [edge(a, beside)], false),
            None => edges.set(size, (a != b).then(|| edge(a, b)), true),
        }
    }
    edges.set(size, wrapping(size).into_iter().filter(|_| random.random_ratio(1, 6)).flatten(), true);
    board.with_edges(edges).unwrap()
}

/// Grown from a place, a ring or the tricky six by tails and ears, of which some have no inner place.
pub fn random_graph(random: &mut Random, places: usize) -> Board {
    let wanted = random.random_range(places.div_ceil(2)..=places);
    let mut lines: Vec<Edge> = match random.random_range(0..4) {
        0 if places >= 7 => vec![[0, 1], [1, 2], [2, 3], [3, 4], [4, 5], [0, 5], [0, 6], [3, 6]],
        1 if wanted >= 3 => {
            let ring = random.random_range(3..=wanted.min(8));
            (0..ring).map(|place| edge(place, (place + 1) % ring)).collect()
        }
        _ => Vec::new(),
    };
    let mut count = lines.iter().flatten().max().map_or(1, |&last| last as usize + 1);
    while count < wanted || random.random_ratio(1, 4) {
        let [first, last] = [(); 2].map(|()| random.random_range(0..count));
        let inner = random.random_range(0..=4).min(wanted.saturating_sub(count));
        let path =
            [first].into_iter().chain(count..count + inner).chain(random.random_ratio(3, 4).then_some(last));
        lines
            .extend(Vec::from_iter(path).windows(2).filter(|it| it[0] != it[1]).map(|it| edge(it[0], it[1])));
        count += inner;
    }
    let mut order = Vec::from_iter(0..count);
    order.shuffle(random);
    let (size, mut edges) = (Size::new(1, count).unwrap(), Edges { is_graph: true, ..Edges::default() });
    edges.set(size, lines.iter().map(|&[a, b]| edge(order[a as usize], order[b as usize])), true);
    filled(random, size, order, places).with_edges(edges).unwrap()
}

/// A random shape of up to `cells` cells.
pub fn random_grid(random: &mut Random, cells: usize) -> Board {
    let wanted = random.random_range(cells.div_ceil(2)..=cells);
    let (size, open) = random_shape(random, wanted);
    filled(random, size, open, cells)
}

/// With one or several empty cells, and twins one time in three.
fn filled(random: &mut Random, size: Size, mut open: Vec<usize>, cells: usize) -> Board {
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
