//! Drawing, on each kind of board.

use rand::RngExt;

use crate::{
    Setup,
    grid::Size,
    kind::{Brush, Edit},
    tiles,
};
use crate::{
    random::Random,
    testing::{board, for_seeds, random_board},
    text,
    tiles::{Goal, GoalName},
};

fn named(start: &str) -> Setup {
    Setup::tiles(board(start), Goal::default())
}

fn drawn(start: &str, goal: &str) -> Setup {
    Setup::tiles(board(start), Goal::Drawn(board(goal)))
}

fn random_edit(random: &mut Random, size: Size) -> Edit {
    let [a, b] = [(); 2].map(|()| random.random_range(0..size.cells()));
    let brushes = [Brush::Wall, Brush::Empty, Brush::Fill, Brush::Glue, Brush::Unglue];
    match random.random_range(0..11) {
        0 => Edit::Label(a, ["a", "b", "7"][b % 3].into()),
        1 => Edit::Swap(vec![(a, b)]),
        2 => Edit::Resize(a % 5 + 1, b % 5 + 1),
        3 => Edit::Renumber,
        4 | 5 => Edit::Lay(a, (a + [1, size.cols()][b % 2]) % size.cells()),
        brush => Edit::Paint(brushes[brush - 6], vec![a, b, a]),
    }
}

#[test]
fn new_tiles_take_the_smallest_unused_numbers() {
    let edited = named("1 # 4/# # .").edited(&Edit::Paint(Brush::Fill, vec![4, 0, 1, 3]));
    assert_eq!(edited, Ok(named("1 3 4/5 2 .")));
}

#[test]
fn a_drawn_goal_shares_walls_and_glue_but_keeps_its_tiles() {
    let edited = |edit| drawn("1 2/3 .", "3 ./2 1").edited(&edit).unwrap();
    assert_eq!(edited(Edit::Paint(Brush::Wall, vec![0])), drawn("# 2/3 .", "# ./2 1"));
    assert_eq!(edited(Edit::Paint(Brush::Glue, vec![0])), drawn("#1 2/3 .", "#3 ./2 1"));
    assert_eq!(edited(Edit::Label(0, "a".into())), drawn("a 2/3 .", "3 ./2 1"));
    assert_eq!(edited(Edit::Resize(2, 3)), drawn("1 2 4/3 . 5", "3 . 4/2 1 5"));
}

#[test]
fn glue_keeps_the_goal_that_was_shown() {
    let glued = |start| named(start).edited(&Edit::Paint(Brush::Glue, vec![0])).unwrap();
    assert_eq!(glued("2 1/3 ."), drawn("#2 1/3 .", "1 2/3 ."));
    assert_eq!(glued("1 3/2 ."), named("#1 3/2 ."));
    assert!(named("#1 3/2 .").edited(&Edit::Swap(vec![(0, 3)])).is_err());
}

#[test]
fn a_solved_board_stays_solved_at_another_size() {
    assert_eq!(named("1 2/3 .").edited(&Edit::Resize(3, 3)), Ok(named("1 2 3/4 5 6/7 8 .")));
    assert_eq!(named("1 2 3/4 5 6/7 8 .").edited(&Edit::Resize(2, 3)), Ok(named("1 2 3/4 5 .")));
}

#[test]
fn shrinking_keeps_an_empty_cell_and_a_full_set_of_numbers() {
    assert_eq!(named("2 1 3/4 5 6/7 8 .").edited(&Edit::Resize(2, 2)), Ok(named("2 1/3 .")));
    assert_eq!(named("2 1/3 .").edited(&Edit::Resize(2, 3)), Ok(named("2 1 4/3 . 5")));
}

#[test]
fn no_edit_moves_a_tile_of_the_goal_or_breaks_a_domino() {
    for_seeds(300, |random| {
        let start = random_board(random, 12);
        let goal = Goal::Drawn(GoalName::Snail.lay_over(&start));
        let dominoes = text::dominoes::read("<>.O/^.../v.X.").unwrap();
        for mut setup in [Setup::tiles(start, goal), Setup::Dominoes(dominoes)] {
            for _ in 0..20 {
                let edit = random_edit(random, setup.size());
                let Ok(edited) = setup.clone().edited(&edit) else { continue };
                match (&setup, &edited) {
                    (
                        Setup::Tiles(tiles::Puzzle { goal: Goal::Drawn(before), .. }),
                        Setup::Tiles(crate::tiles::Puzzle { board, goal: Goal::Drawn(goal) }),
                    ) => {
                        let is_wall = |board: &tiles::Board, cell| board[cell] == tiles::Cell::Wall;
                        let text = |board: &tiles::Board, cell: usize| {
                            board[cell].label().map(|label| board.text(label).to_string())
                        };
                        for cell in 0..board.size().cells() {
                            assert_eq!(is_wall(board, cell), is_wall(goal, cell));
                            if !matches!(edit, Edit::Resize(..) | Edit::Renumber)
                                && !is_wall(before, cell)
                                && !is_wall(goal, cell)
                            {
                                assert_eq!(text(before, cell), text(goal, cell));
                            }
                        }
                    }
                    (_, Setup::Dominoes(board)) => {
                        crate::dominoes::Board::new(board.size(), board.cells().to_vec()).unwrap();
                    }
                    _ => panic!("the goal is no longer drawn"),
                }
                setup = edited;
            }
        }
    });
}
