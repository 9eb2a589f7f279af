//! Cycles and groups, against moving tiles and searching.

use rand::RngExt;

use super::*;
use crate::{
    Work,
    testing::{board, for_seeds, problem, search},
    tiles::{
        Board, Cell, Label,
        reach::{
            any_arrangement,
            tests::{small_board, told_apart},
            total,
        },
    },
};

fn written(start: &Board, goal: &Board) -> String {
    Permutation::of_position(&problem(start, goal)).unwrap().to_string()
}

fn arranged(cycles: &str, goal: &str) -> crate::Result<Arranged> {
    Cycles::read(cycles)?.arrange(&board(goal))
}

#[test]
fn each_tile_is_followed_by_the_one_whose_home_it_stands_on() {
    let goal = board("1 2 10/a 5 .");
    assert_eq!(written(&goal, &goal), "()");
    assert_eq!(written(&board("2 10 1/a 5 ."), &goal), "(1 10 2)");
    assert_eq!(written(&board("1 10 2/. a 5"), &goal), "(2 10)(5 . a)");
    assert!(Permutation::of_position(&problem(&goal, &board("1 ? ?/? ? ?"))).is_err());
}

#[test]
fn written_cycles_read_back_whatever_the_labels() {
    let names = ["a b", ".", "(", "x\"y", "1,2", "_", "07"].map(String::from);
    let tiles = (0..7).map(|index| Cell::Tile(Label::new(Label::FIRST_NAME + index)));
    let cells = tiles.chain([Cell::Tile(Label::new(0)), Cell::Empty]).collect();
    let goal = Board::new(board("1 2 3/4 5 6/7 8 .").size(), cells, names.into());
    for_seeds(200, |random| {
        let start = any_arrangement(&goal, random);
        let read = Cycles::read(&written(&start, &goal)).unwrap().arrange(&goal).unwrap();
        assert_eq!(read, Arranged { left_first: start, right_first: None });
    });
}

#[test]
fn cycles_are_read_as_books_write_them() {
    let goal = "1 2 3/4 5 .";
    for text in ["(1 2 3)", "(1, 2, 3)", "(123)", " (2 3 1)(4)() "] {
        assert_eq!(arranged(text, goal).unwrap().left_first, board("3 1 2/4 5 ."));
    }
    let product = arranged("(1 2)(2 3)", goal).unwrap();
    assert_eq!(written(&product.left_first, &board(goal)), "(1 3 2)");
    assert_eq!(written(&product.right_first.unwrap(), &board(goal)), "(1 2 3)");
    let refusal = |text, goal| arranged(text, goal).unwrap_err().to_string();
    assert!(refusal("(1 9)", goal).contains("no tile “9”"));
    assert!(refusal("(1 2)(3 4", goal).contains("Cycle 2 has no closing"));
    assert!(refusal("1 2", goal).contains("outside a cycle"));
    assert!(refusal("(1 2 1)", goal).contains("twice"));
    assert!(refusal("(1 .)", "1 . .").contains("any of 2"));
    assert!(refusal("(1 2)", "#1 2 .").contains("glued"));
    assert!(refusal("(12)", "1 2 12 .").contains("(1 2)"));
}

#[test]
fn a_loop_of_moves_comes_back_after_its_order() {
    for_seeds(200, |random| {
        let start = board("1 2 3/4 5 6/7 8 .");
        let (mut position, mut moves) = (start.clone(), Vec::new());
        while moves.len() < 8 || position.cell(8) != Cell::Empty {
            let legal = position.moves();
            moves.push(legal[random.random_range(0..legal.len())]);
            assert!(position.slide(moves[moves.len() - 1]));
        }
        let permutation = Permutation::of_moves(&start, &moves).unwrap();
        assert_eq!(permutation.to_string(), written(&position, &start));
        assert!(permutation.swaps().is_multiple_of(2) && !permutation.moves_an_empty_cell());
        let mut times = 1u32;
        while position != start {
            assert!(moves.iter().all(|&slide| position.slide(slide)));
            times += 1;
        }
        assert_eq!(permutation.order(), times.into());
    });
}

#[test]
fn the_order_of_the_group_counts_the_positions_with_the_empty_cells_back() {
    for_seeds(500, |random| {
        let start = small_board(random);
        let apart = told_apart(&start);
        if total(&apart).log10() < 3.5 {
            let back =
                search(&apart).into_keys().filter(|position| position.empty_cells().eq(start.empty_cells()));
            assert_eq!(group(&start).order.value(&Work::default()).unwrap(), back.count().into());
        }
    });
    let names = |text| group(&board(text)).factors.iter().map(RoomGroup::to_string).collect::<Vec<_>>();
    assert_eq!(names("1 2 # 3 4 5 # a b c/6 . # 7 8 . # d . ."), ["A5", "S4", "C3"]);
    assert_eq!(names("1 1 1/1 1 ."), ["A5"]);
    assert!(names("1 2 3 .").is_empty());
}
