//! Each cause has its own message, and the wordings inside a message are chosen rightly.

use super::*;
use crate::Id;

#[test]
fn a_reason_is_named_for_its_cause() {
    let cases = [
        ("#1 2 3/4 5 .", "#2 1 3/4 5 .", Id::TILE_GLUED_WRONGLY),
        ("1 2 # . .", "1 . # 2 .", Id::EMPTY_CELLS_CUT_OFF),
        ("2 1", "1 2", Id::TILE_NEVER_MOVES),
        ("2 1 .", "1 2 .", Id::TILE_TRAPPED),
        ("4 2 # 1 5/3 . # 6 .", "1 2 # 4 5/3 . # 6 .", Id::TILE_IN_WRONG_ROOM),
        ("1 1 # 2 5/3 . # 6 .", "1 2 # 1 5/3 . # 6 .", Id::TOO_MANY_TWINS_IN_ROOM),
        ("2 1/3 .", "1 2/3 .", Id::RING_OUT_OF_ORDER),
        ("2 1 3/4 5 .", "1 2 3/4 5 .", Id::ODD_BOARD),
        ("2 1 3/4 . 5", "1 2 3/4 5 .", Id::ODD_BOARD_ONCE_HOME),
        ("1 . 2", "1 2 .", Id::TRAPPED_IN_ORDER),
        ("1 2/. 3", "1 2/3 .", Id::RING_IN_ORDER),
        ("1 2 3/4 . 5", "1 2 3/4 5 .", Id::EVEN_BOARD),
        ("2 1 3/4 . .", "1 2 3/4 . .", Id::ANY_ORDER_BY_EMPTY_CELLS),
        ("2 1 1/4 5 .", "1 1 2/4 5 .", Id::ANY_ORDER_BY_TWINS),
        ("1 2 # . .", ". ? # ? ?", Id::FREE_GOAL_TOO_FEW_EMPTY_CELLS),
        ("1 2 # . .", "? ? # 1 ?", Id::FREE_GOAL_TOO_MANY_EMPTY_CELLS),
        ("1 2 3 .", "3 ? ? ?", Id::FREE_GOAL_CELL_OUT_OF_REACH),
        ("2 1 3/4 5 .", "1 2 3/4 ? .", Id::FREE_GOAL_ODD_BOARD),
    ];
    for (start, goal, id) in cases {
        assert_eq!(reason(&problem(&board(start), &board(goal))).text.id(), id, "{start}");
    }
}

#[test]
fn odd_rooms_are_named_while_they_are_few() {
    let said = |rooms: usize| {
        let [start, goal] =
            ["2 1 3/4 5 .", "1 2 3/4 5 ."].map(|room| board(&vec![room; rooms].join("/# # #/")));
        reason(&problem(&start, &goal)).text.to_string()
    };
    assert!(said(1).starts_with("This board is 1 swap from the goal, but"));
    assert!(said(3).ends_with("and rooms A, B and C are each an odd number of swaps from the goal."));
    assert!(said(5).ends_with("and 5 rooms are each an odd number of swaps from the goal."));
}

#[test]
fn a_repair_names_what_each_swap_lifts() {
    let said = |start, goal| {
        let problem = problem(&board(start), &board(goal));
        describe_repair(&problem, &repair(&problem)).to_string()
    };
    assert_eq!(
        said(". . # 1 2", ". 1 # . 2"),
        "Swapping tile 1 with an empty cell makes the board solvable."
    );
    assert_eq!(
        said("2 3 1 .", "1 2 3 ."),
        "Swapping tile 3 with tile 1, then tile 2 with tile 1 makes the board solvable."
    );
    assert_eq!(said("2 3 4 5 1 .", "1 2 3 4 5 ."), "Making 4 swaps by hand makes the board solvable.");
}

#[test]
fn counts_and_parities_are_worded_inside_their_sentences() {
    let problem = to_rows("1 2 3 4/5 6 7 8/9 10 11 ./13 15 14 12");
    assert_eq!(
        meters(&problem).rooms[0].text.to_string(),
        "The tiles are 2 swaps from the goal (even), and the empty cell is 1 step from home (odd), so the two disagree."
    );
    assert_eq!(
        inversions(&problem).working.text.to_string(),
        "The empty cell is in row 3 and its home in row 4, 1 row apart: 4 + 1 = 5, which is odd."
    );
    assert_eq!(
        why(&problem, true)[2].text.to_string(),
        "After that, sorting the tiles by hand takes 1 swap. That is odd, and every other way of sorting them is odd too."
    );
}
