use rand::{RngExt, seq::SliceRandom};

use super::{OPENING, bound::least_moves, opening, solve};
use crate::{
    Error, Work,
    grid::Size,
    random::{Random, seeded},
    testing::{board, for_seeds, problem, random_board, random_shape, search},
    tiles::{Board, Cell, Label, reach},
};

/// The length of the solution, which must be legal, end at the goal and never take a move back.
fn solved(start: &Board, goal: &Board) -> usize {
    let moves = solve(&problem(start, goal), &Work::default()).unwrap().expect("it is solvable");
    let mut position = start.clone();
    assert!(moves.iter().all(|&slide| position.slide(slide)));
    assert_eq!(&position, goal);
    assert!(moves.windows(2).all(|pair| pair[0] != pair[1].reversed()));
    moves.len()
}

fn solved_scramble(goal: &Board, random: &mut Random) -> usize {
    solved(&reach::scramble(goal, random), goal)
}

/// Tiles in random order on some cells, with labels that repeat after `kinds`.
fn filled(size: Size, mut open: Vec<usize>, empties: usize, kinds: usize, random: &mut Random) -> Board {
    open.shuffle(random);
    let mut cells = vec![Cell::Wall; size.cells()];
    for (index, cell) in open.into_iter().enumerate() {
        let tile = Cell::Tile(Label::new((index % kinds) as u32));
        cells[cell] = if index < empties { Cell::Empty } else { tile };
    }
    Board::new(size, cells, Vec::new())
}

fn shape(rows: usize, cols: usize, is_open: impl Fn(usize, usize) -> bool) -> (Size, Vec<usize>) {
    let size = Size::new(rows, cols).unwrap();
    (size, (0..size.cells()).filter(|cell| is_open(cell / cols, cell % cols)).collect())
}

fn drawn(picture: &str) -> (Size, Vec<usize>) {
    let rows: Vec<&[u8]> = picture.split('/').map(str::as_bytes).collect();
    shape(rows.len(), rows[0].len(), |row, col| rows[row][col] == b'o')
}

fn rectangle(rows: usize, cols: usize, empties: usize, random: &mut Random) -> Board {
    let (size, open) = shape(rows, cols, |_, _| true);
    filled(size, open, empties, usize::MAX, random)
}

/// Opens random cells one by one, but none that would complete a 2 × 2 square, nor most that close a loop.
fn maze(side: usize, loops_in_ten: u32, random: &mut Random) -> (Size, Vec<usize>) {
    let size = Size::new(side, side).unwrap();
    let mut is_open = vec![false; size.cells()];
    is_open[size.cell(side / 2, side / 2)] = true;
    let grid = crate::grid::Grid::new(size, |_| true);
    for _ in 0..size.cells() * side {
        let cell = random.random_range(0..size.cells());
        let around: Vec<usize> = grid.neighbours(cell).filter(|&other| is_open[other]).collect();
        let is_square =
            |&a: &usize| around.iter().any(|&b| a < b && a + b != 2 * cell && is_open[a + b - cell]);
        let closes_loop = around.len() > 1 && !around.iter().any(is_square);
        is_open[cell] |=
            around.len() == 1 || closes_loop && random.random_ratio(loops_in_ten, 10 * side as u32);
    }
    shape(side, side, |row, col| is_open[size.cell(row, col)])
}

/// One empty cell, a few and very many; with all labels different, one pair of twins, and three kinds.
fn solve_variants((size, open): (Size, Vec<usize>), random: &mut Random) {
    let count = open.len();
    for empties in [1, 1, 2, 3, 4, 5, random.random_range(1..=count)] {
        let one_pair = count.saturating_sub(empties + 1).max(1);
        let kinds = [usize::MAX, one_pair, 3][random.random_range(0..3)];
        solved_scramble(&filled(size, open.clone(), empties, kinds, random), random);
    }
}

#[test]
fn finds_a_solution_exactly_where_search_does() {
    for_seeds(600, |random| {
        let start = random_board(random, 7);
        let goal = reach::any_arrangement(&start, random);
        match search(&start).get(&goal) {
            Some(&distance) => {
                assert!(solved(&start, &goal) >= distance);
                assert!(least_moves(&problem(&start, &goal), 0..goal.size().cells()) <= distance as u64);
            }
            None => assert_eq!(solve(&problem(&start, &goal), &Work::default()), Ok(None)),
        }
    });
}

#[test]
fn solves_random_shapes() {
    for (count, cells) in [(2_000, 12), (1_500, 30), (300, 90), (30, 300)] {
        for_seeds(count, |random| {
            solved_scramble(&random_board(random, cells), random);
        });
    }
    for_seeds(300, |random| solve_variants(random_shape(random, 40), random));
}

#[test]
fn solves_trees_and_mazes() {
    for_seeds(300, |random| {
        let (side, loops) = (random.random_range(3..12), random.random_range(0..4) * 3);
        solve_variants(maze(side, loops, random), random);
    });
}

#[test]
fn solves_rings_with_a_chord_or_a_spur() {
    let random = &mut seeded(1);
    for (rows, cols) in [(2, 4), (3, 5), (3, 9), (4, 5), (4, 8), (5, 5), (6, 7), (9, 9)] {
        let is_rim = |row, col| row == 0 || col == 0 || row == rows - 1 || col == cols - 1;
        solve_variants(shape(rows, cols, is_rim), random);
        for chord in 1..cols - 1 {
            solve_variants(shape(rows, cols, |row, col| is_rim(row, col) || col == chord), random);
            solve_variants(
                shape(rows, cols, |row, col| is_rim(row, col) || (row, col) == (1, chord)),
                random,
            );
        }
    }
}

#[test]
fn a_long_ear_on_a_small_room_is_sorted_several_tiles_at_a_time() {
    let random = &mut seeded(4);
    for chord in [1, 2, 3] {
        let (size, open) = shape(3, 50, |row, col| row != 1 || [0, chord, 49].contains(&col));
        solve_variants((size, open.clone()), random);
        let moves = solved_scramble(&filled(size, open, 1, usize::MAX, random), random);
        assert!(moves < 103_usize.pow(3) / 4, "{moves} moves with the chord at {chord}");
    }
}

#[test]
fn solves_rooms_that_barely_meet() {
    let pictures = [
        "ooo##/o#ooo/ooo#o/##ooo",
        "ooo###/o#o###/oooooo/###o#o/###ooo",
        "ooo##/o#o##/ooooo/##o#o/##ooo",
        "oo###/ooo##/#ooo#/##ooo/###oo",
        "ooo#/o#o#/o#oo/oo#o/#o#o/#ooo",
        "#ooo##/#o#o##/#o#ooo/#ooo#o/##o##o/##oooo",
        "##o##/##o##/ooooo/##o##/##o##",
    ];
    for_seeds(20, |random| pictures.into_iter().for_each(|picture| solve_variants(drawn(picture), random)));
}

#[test]
fn solves_corridors_and_combs_of_every_length() {
    for_seeds(5, |random| {
        for length in 1..7 {
            solve_variants(shape(2, length + 3, |row, col| row == 0 || col < 2 || col > length), random);
            solve_variants(shape(3, length + 1, |row, col| row == 1 || col % length == 0), random);
            solve_variants(shape(length + 1, 9, |row, col| row == 0 || col % 2 == 0), random);
            solve_variants(shape(3, 4 * length + 1, |row, col| row == 0 || col % length == 0), random);
        }
    });
}

#[test]
fn squares_take_at_most_three_times_the_side_cubed() {
    for (count, side) in [(50, 2), (1_000, 3), (1_000, 4), (300, 5), (100, 6), (20, 10), (1, 30)] {
        for_seeds(count, |random| {
            let moves = solved_scramble(&rectangle(side, side, 1, random), random);
            assert!(moves <= 3 * side.pow(3), "{moves} moves on a side of {side}");
        });
    }
}

#[test]
fn more_empty_cells_and_thin_boards_are_no_trouble() {
    let random = &mut seeded(2);
    for empties in [2, 5, 200, 395] {
        assert!(solved_scramble(&rectangle(20, 20, empties, random), random) <= (400 - empties) * 60);
    }
    for (rows, cols) in [(1, 9), (2, 3), (2, 60), (60, 2), (3, 40)] {
        solved_scramble(&rectangle(rows, cols, 1, random), random);
    }
}

#[test]
fn a_large_board_near_its_goal_gets_a_short_solution() {
    for_seeds(10, |random| {
        let goal = rectangle(100, 100, 1, random);
        let mut start = goal.clone();
        for _ in 0..20 {
            let moves = start.moves();
            assert!(start.slide(moves[random.random_range(0..moves.len())]));
        }
        assert!(solved(&start, &goal) < 1_000);
    });
}

#[test]
fn glued_tiles_and_separate_parts_stay_put() {
    assert_eq!(solved(&board(". 1 #5 . 3/2 4 # # #"), &board("1 . #5 3 ./2 4 # # #")), 2);
}

#[test]
fn refuses_a_solution_past_the_limit() {
    let refusal = |start: &Board, goal: &Board| match solve(&problem(start, goal), &Work::default()) {
        Err(Error::Limit(message)) => message.to_string(),
        _ => panic!("it should be refused"),
    };
    let random = &mut seeded(3);
    let square = rectangle(260, 260, 1, random);
    assert!(refusal(&reach::scramble(&square, random), &square).contains("at least 11,"));
    let square = rectangle(200, 200, 1, random);
    assert!(refusal(&reach::scramble(&square, random), &square).contains("an estimated"));
    let (size, open) = shape(3, 400, |row, col| row != 1 || [0, 1, 399].contains(&col));
    let ring = filled(size, open, 1, usize::MAX, random);
    assert!(refusal(&reach::scramble(&ring, random), &ring).contains("limit of 10,000,000 moves"));
}

#[test]
fn only_a_board_far_from_its_goal_gets_an_opening_which_starts_its_solution() {
    let (random, work) = (&mut seeded(5), &Work::default());
    let mut scrambled = |side| {
        let square = rectangle(side, side, 1, random);
        problem(&reach::scramble(&square, random), &square)
    };
    for side in [4, 20] {
        assert_eq!(opening(&scrambled(side), work).unwrap(), None);
    }
    let far = scrambled(40);
    let (first, whole) = (opening(&far, work).unwrap().unwrap(), solve(&far, work).unwrap().unwrap());
    // Its last few moves may yet be taken back.
    assert_eq!((first.len(), &first[..OPENING - 100]), (OPENING, &whole[..OPENING - 100]));

    let past_the_limit = scrambled(200);
    let (mut board, first) =
        (past_the_limit.start().clone(), opening(&past_the_limit, work).unwrap().unwrap());
    assert!(first.into_iter().all(|slide| board.slide(slide)));
}

#[test]
fn a_goal_with_free_cells_gets_an_opening_only_if_it_names_many_tiles() {
    let random = &mut seeded(6);
    let square = rectangle(50, 50, 1, random);
    let start = reach::scramble(&square, random);
    let opening_for = |named: usize| {
        let free = Cell::Tile(Label::new(Label::FIRST_NAME));
        let cells = (0..).zip(square.cells()).map(|(at, cell)| if at < named { cell } else { free });
        let goal = Board::new(square.size(), cells.collect(), vec![crate::tiles::FREE.into()]);
        opening(&problem(&start, &goal), &Work::default()).unwrap()
    };
    assert_eq!(opening_for(50), None);
    let mut board = start.clone();
    assert!(opening_for(2_450).unwrap().into_iter().all(|slide| board.slide(slide)));
}
