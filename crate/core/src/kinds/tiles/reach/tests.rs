//! The closed forms against plain search.

use std::collections::{HashMap, HashSet};

use rand::RngExt;

use super::*;
use crate::{
    random::Random,
    testing::{board, for_seeds, problem, random_board, search},
    tiles::{Board, Cell, Label},
};

/// A random board, with few enough positions to search.
pub fn small_board(random: &mut Random) -> Board {
    loop {
        let cells = random.random_range(4..=16);
        let board = random_board(random, cells);
        if total(&board).log10() < 3.3 {
            return board;
        }
    }
}

/// A reachable position with up to two swaps made on it, so that each kind of verdict is common.
pub fn nearby_goal(start: &Board, random: &mut Random) -> Board {
    let mut goal = scramble(start, random);
    let open: Vec<usize> = start.grid().open_cells().collect();
    for _ in 0..random.random_range(0..=2) {
        goal.swap(open[random.random_range(0..open.len())], open[random.random_range(0..open.len())]);
    }
    goal
}

/// Some of a goal's cells made free: now a few, now nearly all.
pub fn with_free_cells(goal: &Board, random: &mut Random) -> Board {
    let (share, free) = (random.random_range(1..=7), Cell::Tile(Label::new(Label::FIRST_NAME)));
    let mut cell =
        |cell: Cell| if cell != Cell::Wall && random.random_ratio(share, 10) { free } else { cell };
    let cells = goal.cells().map(&mut cell).collect();
    Board::new(goal.size(), cells, vec![crate::tiles::FREE.into()])
}

/// The same board with each tile labelled by its cell.
pub fn told_apart(board: &Board) -> Board {
    let cells = (0..).zip(board.cells()).map(|(index, cell)| cell.map_label(|_| Label::new(index)));
    board.rebuilt(cells)
}

#[test]
fn totals_lengths_and_verdicts_agree_with_search() {
    for_seeds(1500, |random| {
        let start = small_board(random);
        let reached = search(&start);
        assert_eq!(total(&start).to_u64(), Some(reached.len() as u64));
        let moves: usize = reached.keys().map(|position| position.moves().len()).sum();
        assert_eq!(test_length(&start).to_u64(), Some(moves as u64));
        for _ in 0..20 {
            let goal = nearby_goal(&start, random);
            assert_eq!(is_solvable(&problem(&start, &goal)), reached.contains_key(&goal));
            assert!(reached.contains_key(&scramble(&start, random)));
        }
    });
}

#[test]
fn the_reason_is_confined_exactly_when_some_tile_cannot_get_there() {
    let mut kinds = Vec::new();
    for_seeds(1200, |random| {
        let start = told_apart(&small_board(random));
        if total(&start).log10() > 3.3 {
            return;
        }
        let reached = search(&start);
        for _ in 0..10 {
            let goal = nearby_goal(&start, random);
            // With the empty cells where the goal has them, can each tile be on its own goal cell?
            let alike = reached.keys().filter(|position| position.empty_cells().eq(goal.empty_cells()));
            let visits: HashSet<(usize, Cell)> =
                alike.flat_map(|position| position.cells().enumerate()).collect();
            let is_confined = !goal.cells().enumerate().all(|visit| visits.contains(&visit));
            let kind = reason_kind(&problem(&start, &goal));
            assert_eq!(kind == ReasonKind::Confined, is_confined);
            kinds.push(kind);
        }
    });
    assert!([ReasonKind::Order, ReasonKind::Parity].iter().all(|kind| kinds.contains(kind)));
}

#[test]
fn a_goal_with_free_cells_is_solvable_exactly_when_a_reachable_position_meets_it() {
    let mut kinds = HashSet::new();
    for_seeds(2500, |random| {
        let mut cells = small_board(random);
        if random.random_ratio(1, 3) {
            // Few labels, so that twins in different rooms compete for the named cells.
            let few = cells.cells().map(|cell| cell.map_label(|_| Label::new(random.random_range(1..=3))));
            cells = cells.rebuilt(few);
        }
        if total(&cells).log10() > 3.3 {
            return;
        }
        let mut start = cells.clone();
        if let Some(cell) =
            Some(random.random_range(0..cells.cells().len())).filter(|_| random.random_ratio(1, 6))
        {
            let mut glued = Vec::from_iter(cells.cells());
            glued[cell] = glued[cell].label().map_or(glued[cell], Cell::Glued);
            start = cells.rebuilt(glued);
        }
        let reached = search(&start);
        for _ in 0..12 {
            let problem = problem(&start, &with_free_cells(&nearby_goal(&cells, random), random));
            let is_met = reached.keys().any(|position| problem.is_met_by(position));
            assert_eq!(is_solvable(&problem), is_met);
            assert!(problem.is_met_by(problem.goal()));
            assert_eq!(reached.contains_key(problem.goal()), is_met);
            let verdict = explain::verdict(&problem);
            if let (true, true, Some(&target)) = (
                verdict.has_free_cells,
                verdict.reason.text.id() == crate::Id::FREE_GOAL_CELL_OUT_OF_REACH,
                verdict.culprits.last(),
            ) {
                let wanted = problem.goal().cell(target as usize);
                assert!(reached.keys().all(|position| position.cell(target as usize) != wanted));
            }
            assert!(!explain::why(&problem, true).is_empty());
            assert!(is_solvable(&crate::testing::problem(&repair(&problem).board, problem.shown_goal())));
            kinds.insert(verdict.reason.kind as u8);
        }
    });
    assert_eq!(kinds.len(), 4);
}

#[test]
fn a_reachable_position_with_free_cells_is_solvable_on_larger_boards() {
    for_seeds(600, |random| {
        let start = random_board(random, 80);
        assert!(is_solvable(&problem(&start, &with_free_cells(&scramble(&start, random), random))));
    });
}

#[test]
fn the_gravest_reason_is_given() {
    let kind = |start, goal| reason_kind(&problem(&board(start), &board(goal)));
    let goal = "1 2 # 3 4 5/6 7 8 9 10 .";
    assert_eq!(kind("1 2 # 4 3 5/6 7 8 9 10 .", goal), ReasonKind::Parity);
    assert_eq!(kind("2 1 # 4 3 5/6 7 8 9 10 .", goal), ReasonKind::Order);
    assert_eq!(kind("2 1 # 4 3 5/6 8 7 9 10 .", goal), ReasonKind::Confined);
    assert_eq!(kind("#1 2 3/4 5 .", "#2 1 3/4 5 ."), ReasonKind::Confined);
    assert_eq!(kind("#1 2 3/4 5 .", ". 2 3/4 5 1"), ReasonKind::Confined);
    assert_eq!(kind("99999999 a 3/16 32 .", "a 3 99999999/16 32 ."), ReasonKind::Solvable);
}

#[test]
fn scrambles_and_arrangements_are_uniform() {
    type Draw = fn(&Board, &mut Random) -> Board;
    for_seeds(150, |random| {
        let start = small_board(random);
        for (draw, count) in [(scramble as Draw, total(&start)), (any_arrangement, arrangements(&start))] {
            let Some(count) = count.to_u64().filter(|&count| count <= 400) else { continue };
            let mut seen = HashMap::<Board, f64>::new();
            (0..count * 30).for_each(|_| *seen.entry(draw(&start, random)).or_default() += 1.0);
            assert_eq!(seen.len() as u64, count);
            let chi_square: f64 = seen.values().map(|times| (times - 30.0).powi(2) / 30.0).sum();
            assert!(chi_square < count as f64 + 7.0 * (2.0 * count as f64).sqrt());
        }
    });
}

#[test]
fn labels_of_any_size_give_the_same_answers() {
    for_seeds(500, |random| {
        let start = random_board(random, 40);
        let goal = nearby_goal(&start, random);
        let relabelled = |board: &Board| {
            let label = |old: Label| match old.bits() % 3 {
                0 => Label::new(Label::FIRST_NAME + old.bits()),
                1 => Label::new(old.bits() << 20),
                _ => old,
            };
            let cells = board.cells().map(|cell| cell.map_label(label)).collect();
            let relabelled =
                Board::new(board.size(), cells, (0..50).map(|index| format!("n{index}")).collect());
            relabelled.with_edges(board.floor().edges().clone()).unwrap()
        };
        let other = problem(&relabelled(&start), &relabelled(&goal));
        assert_eq!(reason_kind(&other), reason_kind(&problem(&start, &goal)));
        assert_eq!(
            total(other.start()).value(&crate::Work::default()),
            total(&start).value(&crate::Work::default())
        );
    });
}
