//! Each kind of evidence against brute force.

mod claims;
mod sentences;
mod whole;

use std::collections::HashSet;

use rand::{RngExt, seq::SliceRandom};

use super::*;
use crate::{
    grid::Size,
    random::{Random, seeded},
    testing::{board, for_seeds, problem, random_board, search},
    tiles::{
        Board, Cell, Goal, GoalName, Label,
        reach::{
            any_arrangement, exercises, is_solvable, repair,
            repair::lift_and_swap,
            scramble,
            tests::{nearby_goal, small_board, told_apart},
            total,
        },
    },
};

const TWO_ROOMS: &str = "2 1 3 # 5 4 6/7 8 9 10 11 12 13/14 15 16 # 17 18 .";
const FOURTEEN_FIFTEEN: &str = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .";

fn to_rows(text: &str) -> Problem {
    Problem::new(board(text), Goal::default()).unwrap()
}

/// Any fault at all: some tiles are glued after the goal was drawn.
fn wild_problem(mut start: Board, random: &mut Random) -> Problem {
    let goal = if random.random() { nearby_goal(&start, random) } else { any_arrangement(&start, random) };
    if random.random_ratio(1, 4) {
        let glue = |cell: Cell| match cell {
            Cell::Tile(label) if random.random_ratio(1, 4) => Cell::Glued(label),
            other => other,
        };
        start = start.rebuilt(start.cells().map(glue));
    }
    problem(&start, &goal)
}

#[test]
fn two_odd_rooms_are_not_one_even_board() {
    let (verdict, totals) = (verdict(&to_rows(TWO_ROOMS)), totals(&to_rows(TWO_ROOMS)));
    assert_eq!(verdict.owners[7..14], [0, 0, owner::TRAPPED, owner::TRAPPED, 1, 1, 1]);
    assert_eq!((verdict.reason.kind, verdict.swapped), (ReasonKind::Parity, vec![[4, 5], [0, 1]]));
    assert!(verdict.rooms.iter().all(|room| (room.tiles, room.swaps, room.in_order) == (8, Some(1), false)));
    assert_eq!(verdict.trapped.unwrap().labels.to_string(), "9, 10");
    let factors: Vec<_> =
        totals.factors.iter().map(|factor| (factor.text.to_string(), factor.room)).collect();
    assert_eq!(factors, [("19".into(), None), ("8!/2".into(), Some(0)), ("8!/2".into(), Some(1))]);
    assert_eq!(totals.one_in.digits.unwrap(), "15752880");
    assert_eq!(totals.test_length.digits.unwrap(), "21134131200");
}

#[test]
fn formulas_gather_equal_factors() {
    let formula = |text: &str| {
        totals(&to_rows(text)).factors.into_iter().map(|factor| factor.text.to_string()).collect::<Vec<_>>()
    };
    assert_eq!(formula("1 1 2/2 3 3/3 . ."), ["C(9, 2)", "7!/((2!)² × 3!)"]);
    assert_eq!(formula(&["1 2/3 ."; 12].join("/# #/")), ["4¹²", "3¹²"]);
    assert_eq!(formula("1 1 2/3 4 ."), ["6", "5!/2!"]);
    assert_eq!(formula(&["1 2 3/4 5 ."; 12].join("/# # #/")), ["6¹²", "(5!/2)¹²"]);
    let twins = "a a b b b c c/c c d d d d d/e e e e e e f/f f f f f f .";
    assert_eq!(formula(twins), ["28", "27!/(2! × 3! × 4! × 5! × 6! × …)"]);
    assert!(formula("1 2/3 4").is_empty());
}

#[test]
fn notes_say_what_a_verdict_hangs_on() {
    let notes = |problem: Problem| -> Vec<_> {
        verdict(&problem).notes.iter().map(|note| (note.kind, note.goal)).collect()
    };
    let pal = problem(&board("R A T E/Y O U R/M I N D/P L A ."), &board("R A T E/Y O U R/M I N D/P A L ."));
    assert_eq!(notes(pal), [(NoteKind::Twins, None)]);
    assert_eq!(notes(to_rows("2 1 3/4 . .")), [(NoteKind::SecondEmpty, None)]);
    assert_eq!(notes(to_rows("2 3 1/4 . .")), []);
    assert_eq!(notes(to_rows("1 2 3/8 . 4/7 6 5")), [(NoteKind::OtherGoal, Some(GoalName::Snail))]);
}

#[test]
fn a_repair_can_be_slid_to_the_goal() {
    assert_eq!(repair(&to_rows(FOURTEEN_FIFTEEN)).swaps, [[13, 14]]);
    assert_eq!(repair(&to_rows("1 2 3 4/5 . 7 8/9 6 10 11/13 15 14 12")).swaps, [[13, 14]]);
    for_seeds(1500, |random| {
        let problem = wild_problem(small_board(random), random);
        let mended = repair(&problem);
        assert_eq!(mended.swaps.is_empty(), is_solvable(&problem));
        let mut cells = Vec::from_iter(problem.start().cells());
        assert!(mended.swaps.iter().all(|&[a, b]| lift_and_swap(&mut cells, a as usize, b as usize)));
        assert_eq!(cells, Vec::from_iter(mended.board.cells()));
        if total(&mended.board).log10() < 3.3 {
            assert!(search(&mended.board).contains_key(problem.goal()));
        }
    });
}

#[test]
fn a_range_is_exactly_where_a_tile_can_stand() {
    for_seeds(1000, |random| {
        let start = told_apart(&small_board(random));
        if total(&start).log10() > 3.3 {
            return;
        }
        let reached = search(&start);
        let visits: HashSet<(u32, Cell)> =
            reached.keys().flat_map(|position| (0..).zip(position.cells())).collect();
        let rooms = Rooms::towards(&start, &any_arrangement(&start, random));
        for (index, room) in rooms.list().iter().enumerate() {
            for (seat, &cell) in rooms.seating().cells(room).iter().enumerate() {
                let own =
                    visits.iter().filter(|visit| visit.1 == start.cell(cell as usize)).map(|visit| visit.0);
                assert_eq!(HashSet::from_iter(rooms.range(index, seat)), own.collect::<HashSet<_>>());
            }
        }
    });
}

#[test]
fn slides_keep_each_tiles_room_and_flip_both_sides_of_a_meter() {
    let mut flips = 0;
    for_seeds(600, |random| {
        let mut start = told_apart(&random_board(random, 30));
        let goal = nearby_goal(&start, random);
        let look = |start: &Board| (verdict(&problem(start, &goal)), meters(&problem(start, &goal)).rooms);
        for _ in 0..8 {
            let moves = start.moves();
            let Some(&slide) = moves.get(random.random_range(0..moves.len().max(1))) else { return };
            let (mut before, old_meters) = look(&start);
            assert!(start.slide(slide));
            let (after, new_meters) = look(&start);
            before.owners.swap(slide.from as usize, slide.to as usize);
            assert_eq!(before.owners, after.owners);
            for ((old, new), row) in old_meters.iter().zip(&new_meters).zip(&after.rooms) {
                let Some((old, new)) = old.reading.zip(new.reading) else { continue };
                let moved = usize::from(after.owners[slide.to as usize] == row.number as i32);
                assert_eq!((old.swaps.abs_diff(new.swaps), old.steps.abs_diff(new.steps)), (moved, moved));
                assert_eq!(new.agree, row.in_order);
                flips += moved;
            }
        }
    });
    assert!(flips > 100);
}

#[test]
fn a_lifted_swap_flips_one_side_of_a_meter() {
    let reading = meters(&to_rows(FOURTEEN_FIFTEEN)).rooms[0].reading.unwrap();
    assert_eq!((reading.swaps, reading.steps, reading.agree), (1, 0, false));
    assert!(meters(&to_rows("1 1 3/4 5 .")).rooms[0].text.to_string().contains("marked 1"));
}

#[test]
fn the_textbook_rule_decides_open_boards_for_any_width_and_goal() {
    for_seeds(400, |random| {
        let size = Size::new(random.random_range(1..6), random.random_range(1..6)).unwrap();
        let mut cells: Vec<Cell> =
            (1..size.cells() as u32).map(|number| Cell::Tile(Label::new(number))).collect();
        cells.push(Cell::Empty);
        cells.shuffle(random);
        let start = Board::new(size, cells, Vec::new());
        let problem = problem(&start, &any_arrangement(&start, random));
        let Inversions { counts, working } = inversions(&problem);
        let home = |cell: usize| problem.goal().cells().position(|content| content == start.cell(cell));
        for (cell, count) in counts.iter().enumerate() {
            let is_inverted = |a: usize, b: usize| a < b && home(a) > home(b);
            let tiles = (0..size.cells())
                .filter(|&other| start.cell(other) != Cell::Empty && start.cell(cell) != Cell::Empty);
            assert_eq!(*count as usize, tiles.clone().filter(|&other| is_inverted(cell, other)).count());
            let pairs = tiles.filter(|&other| is_inverted(cell, other) || is_inverted(other, cell));
            assert!(pairs.map(|other| other as u32).eq(inversion_pairs(&problem, cell)));
        }
        assert_eq!(working.caveat.is_none(), size.rows().min(size.cols()) > 1);
        assert!(working.caveat.is_some() || working.passes == is_solvable(&problem));
    });
}

#[test]
fn cycles_lead_to_the_goal_and_any_board_has_its_evidence() {
    for_seeds(1500, |random| {
        let problem = wild_problem(random_board(random, 40), random);
        let (start, goal) = (problem.start(), problem.goal());
        let CellCycles { cells, ends } = cycles(&problem);
        let mut labels: Vec<_> = start.cells().map(|cell| cell.label()).collect();
        for (&begin, &end) in [0].iter().chain(&ends).zip(&ends) {
            let cycle = &cells[begin as usize..end as usize];
            for (index, &cell) in cycle.iter().enumerate() {
                labels[cycle[(index + 1) % cycle.len()] as usize] = start.tile(cell as usize);
            }
        }
        assert!(labels.into_iter().eq(goal.cells().map(|cell| cell.label())));

        let (verdict, steps) = (verdict(&problem), why(&problem, true));
        assert_eq!(
            (verdict.solvable, verdict.culprits.is_empty()),
            (is_solvable(&problem), verdict.solvable)
        );
        assert_eq!(steps.last().unwrap().arrows.is_empty(), verdict.solvable);
        assert_eq!(meters(&problem).rooms.len(), verdict.rooms.len());
        assert!(inversions(&problem).working.caveat.is_some() || verdict.rooms.len() == 1);
        if let Some(fault::Fault::Stray { .. }) = Case::new(&problem).fault() {
            let Arrow { from, to, .. } = steps[1].arrows.first().copied().unwrap_or_else(|| {
                let cell = steps[1].cells[0];
                Arrow { from: cell, to: cell, kind: ArrowKind::Goal }
            });
            assert_eq!(start.cell(from as usize), goal.cell(to as usize));
        }
    });
}

#[test]
fn the_swaps_of_a_parity_proof_sort_the_board() {
    for_seeds(50, |random| {
        let goal = board("1 2 3/4 5 6/7 8 .");
        let mut start = scramble(&goal, random);
        let empty = start.empty_cells().next().unwrap();
        start.swap(empty, 8);
        let (steps, is_even) = (why(&problem(&start, &goal), true), is_solvable(&problem(&start, &goal)));
        let swaps = &steps[steps.len() - 2].arrows;
        swaps.iter().for_each(|swap| start.swap(swap.from as usize, swap.to as usize));
        assert_eq!((&start, swaps.len().is_multiple_of(2)), (&goal, is_even));
    });
}

#[test]
fn about_half_of_a_worksheet_is_solvable() {
    for (template, least, most) in [(FOURTEEN_FIFTEEN, 5, 7), (TWO_ROOMS, 5, 7), ("1 2 3/4 . .", 12, 12)] {
        let sheet = exercises(&to_rows(template), 12, &mut seeded(1)).unwrap();
        assert!((least..=most).contains(&sheet.iter().filter(|one| is_solvable(one)).count()));
        assert_eq!(sheet.iter().map(Problem::start).collect::<HashSet<_>>().len(), 12);
    }
    assert_eq!(exercises(&to_rows(TWO_ROOMS), 201, &mut seeded(1)).unwrap_err().code(), "limit");
}
