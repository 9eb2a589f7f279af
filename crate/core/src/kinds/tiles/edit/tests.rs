use rand::RngExt;

use super::*;
use crate::{
    Kind,
    random::Random,
    testing::{board, for_seeds, random_board},
    tiles::{GoalName, reach},
};

fn named(start: &str) -> TilePuzzle {
    TilePuzzle { board: board(start), goal: Goal::default() }
}

fn drawn(start: &str, goal: &str) -> TilePuzzle {
    TilePuzzle { goal: Goal::drawn(&board(start), board(goal)).unwrap(), board: board(start) }
}

fn paint(puzzle: &TilePuzzle, side: Side, brush: Brush, cells: &[usize]) -> TilePuzzle {
    edited(puzzle, side, &Edit::Paint(brush, cells.to_vec())).unwrap()
}

fn on_start(puzzle: TilePuzzle, edit: Edit) -> TilePuzzle {
    edited(&puzzle, Side::Start, &edit).unwrap()
}

#[test]
fn new_tiles_take_the_smallest_unused_numbers() {
    assert_eq!(paint(&named("1 # 4/# # ."), Side::Start, Brush::Fill, &[4, 0, 1, 3]), named("1 3 4/5 2 ."));
}

#[test]
fn a_drawn_goal_shares_the_floor_but_keeps_its_tiles() {
    let after = |edit| on_start(drawn("1 2/3 .", "3 ./2 1"), edit);
    assert_eq!(after(Edit::Paint(Brush::Wall, vec![0])), drawn("# 2/3 .", "# ./2 1"));
    assert_eq!(after(Edit::Paint(Brush::Glue, vec![0])), drawn("#1 2/3 .", "3 ./2 1"));
    assert_eq!(after(Edit::Label(0, "a".into())), drawn("a 2/3 .", "3 ./2 1"));
    assert_eq!(after(Edit::Resize(2, 3)), drawn("1 2 4/3 . 5", "3 . 4/2 1 5"));
}

#[test]
fn a_wall_that_is_taken_away_gives_each_side_what_it_lost() {
    for puzzle in [drawn("4 1 3/7 2 5/8 . 6", "1 2 3/4 5 6/7 8 ."), drawn("d a/b .", "a b/. d")] {
        for side in [Side::Start, Side::Goal] {
            assert_eq!(paint(&paint(&puzzle, side, Brush::Wall, &[0]), side, Brush::Fill, &[0]), puzzle);
        }
    }
}

#[test]
fn a_wall_taken_from_a_goal_with_free_cells_gives_the_start_no_twin() {
    let opened = paint(&drawn("1 # 3/4 5 .", "1 # 3/? ? ."), Side::Goal, Brush::Fill, &[1]);
    assert_eq!(opened.board, board("1 2 3/4 5 ."));
    assert!(opened.goal.check(&opened.board).is_ok());
}

#[test]
fn a_goal_takes_the_tiles_of_the_start_in_one_edit() {
    assert_eq!(on_start(drawn("# 2/3 .", "# ./2 1"), Edit::MatchGoal), drawn("# 2/3 .", "# ./2 3"));
    assert_eq!(on_start(drawn("# 2/3 .", "# ?/2 1"), Edit::MatchGoal), drawn("# 2/3 .", "# ?/2 ?"));
}

#[test]
fn a_goal_from_before_an_edit_of_the_floor_takes_the_new_one() {
    let start = board("1 # 3/4 5 .");
    assert_eq!(moved_goal(&start, board("# 2 3/5 4 .")), Ok(drawn("1 # 3/4 5 .", "1 # 3/5 4 .").goal));
}

#[test]
fn glue_keeps_the_goal_that_was_shown_and_needs_a_tile_of_the_start() {
    assert_eq!(paint(&named("2 1/3 ."), Side::Start, Brush::Glue, &[0]), drawn("#2 1/3 .", "1 2/3 ."));
    assert_eq!(paint(&named("1 3/2 ."), Side::Start, Brush::Glue, &[0]), named("#1 3/2 ."));
    assert!(edited(&named("#1 3/2 ."), Side::Start, &Edit::Swap(vec![(0, 3)])).is_err());
    assert!(edited(&named(". 3/2 1"), Side::Goal, &Edit::Paint(Brush::Glue, vec![0])).is_err());
}

#[test]
fn glue_on_a_free_cell_is_seen_on_both_sides() {
    let glued = paint(&drawn("1 2/3 .", "? 1/? ?"), Side::Goal, Brush::Glue, &[0]);
    for layout in [glued.layout(), glued.goal_layout().unwrap()] {
        assert!(!Board::from_layout(layout).unwrap().floor().is_open(0));
    }
}

#[test]
fn another_size_keeps_an_empty_cell_a_full_set_of_numbers_and_a_solved_board() {
    assert_eq!(on_start(named("1 2/3 ."), Edit::Resize(3, 3)), named("1 2 3/4 5 6/7 8 ."));
    assert_eq!(on_start(named("1 2 3/4 5 6/7 8 ."), Edit::Resize(2, 3)), named("1 2 3/4 5 ."));
    assert_eq!(on_start(named("2 1 3/4 5 6/7 8 ."), Edit::Resize(2, 2)), named("2 1/3 ."));
    assert_eq!(on_start(named("2 1/3 ."), Edit::Resize(2, 3)), named("2 1 4/3 . 5"));
}

#[test]
fn cells_of_a_goal_are_freed_and_named_again() {
    let after = |goal, brush, cells: &[usize]| paint(&drawn("c b/a .", goal), Side::Goal, brush, cells);
    assert_eq!(after("a b/c .", Brush::Free, &[2, 3]), drawn("c b/a .", "a b/? ?"));
    assert_eq!(after("a ?/? ?", Brush::Unfree, &[2, 3]), drawn("c b/a .", "a ?/c ."));
    assert_eq!(after("c ?/? ?", Brush::Unfree, &[2]), drawn("c b/a .", "c ?/a ?"));
    assert!(edited(&drawn("? 1", "1 ?"), Side::Goal, &Edit::Paint(Brush::Free, vec![0])).is_err());
}

#[test]
fn free_cells_outlast_edits_of_the_start() {
    assert_eq!(on_start(drawn("c b/a .", "? c/? ?"), Edit::Renumber), drawn("3 2/1 .", "? 3/? ?"));
    assert_eq!(
        on_start(drawn("1 2/3 .", "1 ?/? ?"), Edit::Resize(2, 3)),
        drawn("1 2 4/3 . 5", "1 ? ?/? ? ?")
    );
}

fn random_edit(random: &mut Random, size: Size) -> Edit {
    use Brush::*;
    let [a, b] = [(); 2].map(|()| random.random_range(0..size.cells()));
    match random.random_range(0..10) {
        0 => Edit::Label(a, ["a", "b", "7"][b % 3].into()),
        1 => Edit::Swap(vec![(a, b)]),
        2 => Edit::Resize(a % 5 + 1, b % 5 + 1),
        brush => Edit::Paint([Wall, Empty, Fill, Glue, Unglue, Free, Unfree][brush - 3], vec![a, b, a]),
    }
}

/// Each side as the page gets it.
fn pictures(puzzle: &TilePuzzle) -> [Board; 2] {
    let plain = puzzle.to_plain();
    let goal = plain.drawn_goal.unwrap_or_else(|| puzzle.goal_layout().unwrap());
    [plain.board, goal].map(|layout| Board::from_layout(layout).unwrap())
}

#[test]
fn an_edit_reaches_the_other_side_through_the_floor_alone() {
    for_seeds(400, |random| {
        let start = random_board(random, 12);
        let goal = match random.random() {
            true => Goal::Drawn(reach::any_arrangement(&start, random).into_filling()),
            false => Goal::Named(GoalName::Snail),
        };
        let mut puzzle = TilePuzzle { board: start, goal };
        for _ in 0..30 {
            let (side, edit) =
                ([Side::Start, Side::Goal][random.random_range(0..2)], random_edit(random, puzzle.size()));
            let Ok(after) = edited(&puzzle, side, &edit) else { continue };
            let ([start, goal], size) = (pictures(&after), after.size());
            for cell in 0..size.cells() {
                let [on_start, on_goal] = [&start, &goal].map(|side| side.floor().ground()[cell]);
                // An empty cell has no tile to show its glue on.
                assert!(on_start == on_goal || (on_start == Ground::Glued && goal.cell(cell) == Cell::Empty));
            }
            // A named goal is whatever the start's tiles make it, and another size may take a tile for an empty cell.
            let follows_start = side == Side::Start && matches!(puzzle.goal, Goal::Named(_));
            if !follows_start && !matches!(edit, Edit::Resize(..)) {
                let [old, new] =
                    [&puzzle, &after].map(|it| pictures(it)[usize::from(side == Side::Start)].clone());
                let text = |side: &Board, cell| side.tile(cell).map(|label| side.text(label).to_string());
                for cell in
                    (0..size.cells()).filter(|&cell| ![old.cell(cell), new.cell(cell)].contains(&Cell::Wall))
                {
                    assert_eq!(text(&old, cell), text(&new, cell), "{edit:?} on the {side:?} of {puzzle:?}");
                }
            }
            assert_eq!(TilePuzzle::from_plain(after.to_plain()).as_ref(), Ok(&after));
            let matched = edited(&after, side, &Edit::MatchGoal).unwrap();
            assert_eq!(
                (matched.goal.check(&matched.board), &matched.board),
                (Ok(()), &after.board),
                "{after:?}"
            );
            puzzle = after;
        }
    });
}
