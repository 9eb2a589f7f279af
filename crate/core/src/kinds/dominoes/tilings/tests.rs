use std::{cell::RefCell, collections::HashSet};

use dashu_int::UBig;
use rand::RngExt;

use super::{bandwidth::SWEEP_WIDTH, kasteleyn::Matrix, testing::*, *};
use crate::{
    Progress, Work,
    dominoes::{Board, Cell},
    math::modular::Field,
    random::seeded,
    testing::for_seeds,
    text::dominoes::read,
    work::{peak_bytes, stops_in_time},
};

fn open(rows: usize, cols: usize) -> Board {
    shaped(rows, cols, |_, _| Cell::Free)
}

#[test]
fn counts_agree_with_exhaustive_search() {
    for_seeds(1500, |random| {
        let (board, work) = (small_board(random), Work::default());
        let (modular, exact) = (count_modular(&board, &work).unwrap(), count_exact(&board, &work).unwrap());
        for kind in KINDS {
            let expected = every_tiling(&board, kind).len();
            assert_eq!(
                (modular.clone().of(kind) as usize, exact.clone().of(kind)),
                (expected, expected.into())
            );
        }
    });
}

#[test]
fn the_sweep_and_the_determinant_agree_around_walls_and_cut_edges() {
    let (work, mut compared) = (Work::default(), 0);
    for_seeds(800, |random| {
        let mut sides = [random.random_range(3..=9), random.random_range(3..=20)];
        sides.rotate_left(random.random_range(0..2));
        let board = tileable_board(random, sides[0], sides[1]);
        let all = region(&board).unwrap();
        let frozen = movable::frozen(&board, &all, &work).unwrap();
        for part in all.parts().chain(frozen.iter().flat_map(|frozen| frozen.parts())) {
            assert!(part.width <= SWEEP_WIDTH);
            let (matrix, exact) = (Matrix::new(part), broken_profile::count_exact(part, &work).unwrap());
            assert_eq!(matrix.count_exact(&work).unwrap(), exact);
            assert_eq!(matrix.count(Field::CONTEST, &work), broken_profile::count::<u32>(part, &work));
            compared += usize::from(exact > UBig::from(1000u32));
        }
    });
    assert!(compared > 200);
}

#[test]
fn an_island_inside_a_ring_does_not_upset_the_signs() {
    let rings =
        ["......./.XXXXX./.X...X./.X.X.X./.X...X./.XXXXX./.......", "...../.XXX./.X.X./.X.X./.XXX./....."];
    for (text, expected) in rings.into_iter().zip([4, 2]) {
        let all = region(&read(text).unwrap()).unwrap();
        let counts =
            all.parts().map(|part| Matrix::new(part).count(Field::CONTEST, &Work::default()).unwrap());
        assert_eq!(counts.product::<u32>(), expected);
    }
}

#[test]
fn halving_agrees_with_the_plain_sweep() {
    for rows in 2..=5 {
        let is_hole = |row, col| row == 0 && [700, 2101].contains(&col);
        let board = shaped(rows, 2600, |row, col| if is_hole(row, col) { Cell::Hole } else { Cell::Free });
        for part in region(&board).unwrap().parts() {
            assert_eq!(
                broken_profile::count_exact(part, &Work::default()),
                broken_profile::count::<UBig>(part, &Work::default())
            );
        }
    }
}

#[test]
fn an_aztec_diamond_has_a_power_of_two() {
    let counts = count_exact(&aztec(16), &Work::default()).unwrap();
    assert_eq!((counts.all, counts.method), (UBig::ONE << (16 * 17 / 2), TilingMethod::Determinant));
}

#[test]
fn long_thin_shapes_are_swept_whichever_way_they_run() {
    let bend = shaped(300, 300, |row, col| if row < 2 || col < 2 { Cell::Free } else { Cell::Wall });
    for board in [open(3, 2000), open(2000, 3), bend] {
        assert_eq!(count_modular(&board, &Work::default()).unwrap().method, TilingMethod::Sweep);
    }
}

#[test]
fn a_count_over_budget_names_its_limit() {
    let refusal = count_exact(&open(400, 400), &Work::default()).unwrap_err();
    assert!(refusal.code() == "limit" && refusal.to_string().contains("600 seconds"));
    let cost = cost(&open(400, 400), &Work::default()).unwrap();
    assert!(cost.modular.is_finite() && cost.exact.is_infinite());
    let refusal = count_modular(&open(400, 400), &Work { memory: 1 << 20, ..Work::default() }).unwrap_err();
    assert!(refusal.to_string().contains("limit of 1 MiB"));
}

#[test]
fn every_task_stops_when_the_time_is_over() {
    // Each is one part, so a look after the first few is made inside a sweep or an elimination.
    for board in [open(4, 20_000), open(8, 4_000), open(130, 130)] {
        assert!(stops_in_time(12, |work| count_modular(&board, work)));
        assert!(stops_in_time(12, |work| count_exact(&board, work)));
        assert!(stops_in_time(12, |work| magnitude(&board, work)));
        assert!(stops_in_time(12, |work| sample(&board, TilingKind::Any, &mut seeded(1), work)));
    }
    assert!(stops_in_time(12, |work| nth(&open(10, 10), TilingKind::Any, 0, work)));
}

#[test]
fn no_task_holds_more_than_its_memory() {
    let squares =
        shaped(90, 90, |row, col| if row % 3 == 2 || col % 3 == 2 { Cell::Wall } else { Cell::Free });
    let holed = shaped(61, 61, |row, col| if (row, col) == (30, 30) { Cell::Hole } else { Cell::Free });
    for board in [open(3, 3000), open(9, 200), holed, squares] {
        let tasks: [&dyn Fn(&Work) -> bool; 2] = [&|work| count_modular(&board, work).is_ok(), &|work| {
            sample(&board, TilingKind::Any, &mut seeded(1), work).is_ok()
        }];
        for task in tasks {
            let budgets = std::iter::successors(Some(40_000), |memory| Some(memory * 5 / 4));
            let fits = |&memory: &usize| {
                let (is_done, peak) = peak_bytes(|| task(&Work { memory, ..Work::default() }));
                assert!(peak <= memory, "{peak} bytes of {memory} on {:?}", board.size());
                is_done
            };
            assert!(budgets.take(25).find(fits).is_some());
        }
    }
}

#[test]
fn progress_only_rises() {
    let heard = RefCell::new(Vec::new());
    let listener = |progress: Progress| heard.borrow_mut().push(progress.done);
    let board = shaped(21, 21, |row, col| if (row, col) == (10, 10) { Cell::Hole } else { Cell::Free });
    count_exact(&board, &Work { listener: &listener, ..Work::default() }).unwrap();
    let heard = heard.into_inner();
    assert!(heard.len() > 10 && heard.is_sorted() && heard[heard.len() - 1] > 0.999);
}

#[test]
fn obstacles_are_proofs_and_come_just_when_there_is_no_tiling() {
    let mut crowds = 0;
    for_seeds(2000, |random| {
        let side = random.random_range(2..=12);
        let mut board = any_board(random, side, side + 1);
        if random.random_ratio(3, 4) {
            // Dominoes laid carelessly keep the colours in balance.
            board = tileable_board(random, side, side + 1);
            (0..side).for_each(|_| lay_anywhere(&mut board, random));
        }
        let Some(found) = obstacle(&board) else {
            assert!(sample(&board, TilingKind::Any, random, &Work::default()).unwrap().unwrap().is_laid());
            return;
        };
        let (grid, cells) = (board.free_grid(), HashSet::<&u32>::from_iter(&found.cells));
        assert!(cells.len() > found.partners.len());
        for &cell in cells {
            assert!(grid.is_open(cell as usize));
            assert!(grid.neighbours(cell as usize).all(|other| found.partners.contains(&(other as u32))));
        }
        crowds += usize::from(found.kind == ObstacleKind::Crowded);
    });
    assert!(crowds > 50);
}

#[test]
fn the_smaller_obstacle_is_shown() {
    let found = obstacle(&read(".^....../^v....../v......./........").unwrap()).unwrap();
    assert_eq!((found.kind, found.cells), (ObstacleKind::Stranded, vec![0]));
    let found = obstacle(&read("...<>.../<><>..../......../........").unwrap()).unwrap();
    assert_eq!((found.cells.len(), found.partners), (2, vec![1]));
}

#[test]
fn paging_lists_every_tiling_once() {
    for_seeds(150, |random| {
        let board = tileable_board(random, 4, 5);
        for kind in KINDS {
            let pages = (0..).map_while(|index| nth(&board, kind, index, &Work::default()).unwrap());
            assert_eq!(pages.collect::<Vec<_>>(), every_tiling(&board, kind));
        }
    });
    assert_eq!(nth(&open(200, 200), TilingKind::Any, 0, &Work::default()).unwrap_err().code(), "limit");
}

#[test]
fn a_summary_has_every_digit_only_where_that_is_cheap() {
    let work = Work::default();
    let Ok(Summary::Exact(counts)) = summarise(&open(20, 20), &work) else { panic!("not exact") };
    assert_eq!(Ok(counts.residues()), count_modular(&open(20, 20), &work));
    let Ok(Summary::Rough { residues, log10, .. }) = summarise(&aztec(56), &work) else {
        panic!("not rough")
    };
    assert_eq!(residues.all, Field::CONTEST.pow(2, 56 * 57 / 2));
    assert!((log10.unwrap() / std::f64::consts::LOG10_2 - f64::from(56 * 57 / 2)).abs() < 1e-5);
}
