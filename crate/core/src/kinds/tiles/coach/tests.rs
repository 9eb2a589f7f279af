use rand::{RngExt, seq::SliceRandom};

use super::*;
use crate::{
    random::Random,
    testing::{board, for_seeds, problem, search},
    tiles::Board,
};

fn shuffled(rows: usize, cols: usize, random: &mut Random) -> Board {
    let mut labels = Vec::from_iter((1..rows * cols).map(|number| number.to_string()).chain([".".into()]));
    labels.shuffle(random);
    board(&Vec::from_iter(labels.chunks(cols).map(|row| row.join(" "))).join("/"))
}

/// Plays every step, and holds it to its word. Gives the end, and the number of moves.
fn follow(start: &Board, goal: &Board) -> (Board, usize) {
    let coaching = coach(&problem(start, goal), &Work::default()).unwrap();
    let (mut now, mut finished, mut count) = (start.clone(), Vec::new(), 0);
    for stage in &coaching.stages {
        for step in &stage.steps {
            let tile = now.tile(step.cells[0]);
            assert!(!step.moves.is_empty());
            for slide in &step.moves {
                assert!(!finished.contains(&(slide.from as usize)) && now.slide(*slide), "{start:?}");
            }
            assert_eq!(now.tile(step.target), tile);
            count += step.moves.len();
        }
        let homes = (0..goal.size().cells()).filter(|&home| stage.tiles.contains(&label(goal, home)));
        finished.extend(homes.inspect(|&home| assert_eq!(now.tile(home), goal.tile(home))));
    }
    let wrong = Vec::from_iter((0..goal.size().cells()).filter(|&cell| now.tile(cell) != goal.tile(cell)));
    assert_eq!(wrong.len(), if coaching.solved { 0 } else { 2 });
    assert!(wrong.iter().all(|&cell| now.tile(cell).is_some()));
    (now, count)
}

/// Asks again after each slide, as a learner who takes every hint does. Gives the last advice.
fn take_hints(start: &Board, goal: &Board) -> (Board, Advice) {
    let (mut now, mut freeing) = (start.clone(), None);
    for _ in 0..20 * start.size().cells().pow(2) {
        let advice = advise(&problem(&now, goal), freeing).unwrap();
        let Some(step) = &advice.step else { return (now, advice) };
        freeing = (step.technique == Technique::Free).then_some(advice.stage);
        assert!(now.slide(step.moves[0]) && !advice.finished.contains(&(step.moves[0].from as usize)));
    }
    panic!("the hints go round in a circle from {start:?}");
}

#[test]
fn every_position_of_a_small_board_is_solved_exactly_if_search_reaches_it() {
    for (goal, swapped) in
        [("1 2/3 4/5 .", "2 1/3 4/5 ."), (". 1 2/3 4 5", ". 2 1/3 4 5"), ("1 . 2/3 4 5", "2 . 1/3 4 5")]
    {
        let goal = board(goal);
        let reachable = search(&goal);
        for start in reachable.keys().chain(search(&board(swapped)).keys()) {
            let (end, _) = follow(start, &goal);
            assert_eq!(end == goal, reachable.contains_key(start));
            assert_eq!(take_hints(start, &goal).0, end);
        }
    }
}

#[test]
fn any_rectangle_reaches_any_goal_or_all_but_two_tiles_of_it() {
    for_seeds(300, |random| {
        let (rows, cols) = (random.random_range(2..7), random.random_range(2..7));
        let (start, goal) = (shuffled(rows, cols, random), shuffled(rows, cols, random));
        let (end, count) = follow(&start, &goal);
        assert_eq!(end == goal, reach::is_solvable(&problem(&start, &goal)));
        assert!(count <= 4 * rows * cols * rows.max(cols), "{count} moves for {start:?}");

        let (hinted, last) = take_hints(&start, &goal);
        assert_eq!((&hinted, last.exchanged.len()), (&end, if end == goal { 0 } else { 2 }));
        let mending = advise(&problem(&start, &goal), None).unwrap().mending;
        assert_eq!(mending.is_none(), end == goal);
        if let Some([a, b]) = mending {
            let mut mended = start.clone();
            mended.swap(a, b);
            assert!(start.floor().adjoin(a, b) && reach::is_solvable(&problem(&mended, &goal)));
        }
    });
}

#[test]
fn a_pair_is_parked_joined_and_turned_and_freed_first_if_need_be() {
    use Technique::*;
    let goal = board("1 2 3/4 5 6/7 8 .");
    let techniques = |start| {
        let coaching = coach(&problem(&board(start), &goal), &Work::default()).unwrap();
        Vec::from_iter(coaching.stages[1].steps.iter().map(|step| step.technique))
    };
    assert_eq!(techniques("1 5 6/4 . 2/3 7 8"), [Park, Join, Turn]);
    assert_eq!(techniques("1 3 2/4 5 6/7 8 ."), [Free, Park, Join, Turn]);
    assert_eq!(techniques("1 2 ./4 5 3/7 8 6"), [Turn]);
    let famous = problem(&board("1 2 3/4 5 6/8 7 ."), &goal);
    assert_eq!(advise(&famous, None).unwrap().mending, Some([6, 7]));
}

#[test]
fn a_single_line_is_only_slid_along_and_other_boards_are_refused_by_their_cause() {
    assert_eq!(follow(&board(". 1 2 3"), &board("1 2 . 3")).1, 2);
    assert_eq!(follow(&board("1/2/."), &board("./1/2")).1, 2);
    for (start, cause) in [
        ("1 #/2 .", "no walls"),
        ("1 1/2 .", "all different"),
        ("1 ./2 .", "one empty"),
        (".", "needs tiles"),
    ] {
        let refusal = advise(&problem(&board(start), &board(start)), None).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{start}");
    }
    assert!(advise(&problem(&board("2 1 ."), &board("1 2 .")), None).is_err());
}

#[test]
fn a_hint_says_what_its_slide_is_for() {
    let reason = |start: &str, cells: &[usize]| {
        let moves = Vec::from_iter(cells.windows(2).map(|pair| Move::new(pair[1], pair[0])));
        reason_for(&problem(&board(start), &board("1 2 3/4 5 .")), &moves).unwrap().to_string()
    };
    assert_eq!(reason("1 2 3/4 . 5", &[4, 5]), "That brings 5 home for good.");
    assert_eq!(reason("2 . 3/4 1 5", &[1, 4]), "That takes 1 nearer its home.");
    assert_eq!(
        reason("4 . 3/2 1 5", &[1, 0, 3]),
        "That takes 4 away from its home, but clears the way for 2."
    );
}
