use rand::seq::SliceRandom;

use super::*;
use crate::{
    Work,
    grid::Move,
    random::seeded,
    testing::{board, for_seeds, problem, random_shape, search},
    tiles::{
        Board, Cell, Label, reach,
        solve::{
            Route, SolveMethod, construct,
            idastar::IdaStar,
            leads_to_goal,
            runner::Runner,
            tests::{rectangle, wander, whole_patch},
        },
    },
};

/// Runs the search alone, from a constructed solution that is made too long to be taken for the answer.
fn shortest(mut search: Patterns, patch: &Patch) -> Vec<Move> {
    let (work, problem) = (Work::default(), problem(&patch.board(&patch.start), &patch.board(&patch.goal)));
    let mut moves = construct::solve(&problem, &work).unwrap().unwrap();
    moves.splice(0..0, [moves[0], moves[0].reversed()]);
    let mut best = Route::in_steps(moves, 0, SolveMethod::Construction);
    while !best.is_shortest() {
        search.take_turn(&mut best, &mut Effort::new(&work));
    }
    assert!(leads_to_goal(&problem, &best.moves));
    best.moves
}

/// Holds small tables against the true distances of some positions that reach a connected goal.
fn check_against_search(goal: &Board, largest_group: usize) {
    let (work, mut random) = (Work::default(), seeded(0));
    let (mut effort, distances) = (Effort::new(&work), search(goal));
    let patch_of = |start: &Board| {
        let problem = problem(start, goal);
        let parts = Parts::unsolved(&problem);
        (parts.count() == 1).then(|| parts.patch(0))
    };
    let mut database = None;
    for round in 0..60 {
        let start = reach::scramble(goal, &mut random);
        let Some(patch) = patch_of(&start).filter(|patch| patch.floor.grid().open_cells().count() > 2) else {
            continue;
        };
        let (shape, poses) = Shape::of(&patch).unwrap();
        let database = database
            .get_or_insert_with(|| Rc::new(Database::build(&shape, largest_group, &mut effort).unwrap()));
        let search = Patterns::new(database.clone(), &patch, &poses);
        assert!((1..=distances[&start]).contains(&search.first_bound()));
        if round % 3 == 0 {
            assert_eq!(shortest(search, &patch).len(), distances[&start]);
        }
    }
}

#[test]
fn any_goal_of_a_rectangle_gets_its_true_distances() {
    for goal in [". 8 3/5 1 7/2 6 4", "1 2 3/8 . 4/7 6 5", "4 2 6 1/3 . 7 5", "a b/c d/e ."] {
        check_against_search(&board(goal), 3);
    }
}

#[test]
fn any_shape_gets_its_true_distances() {
    for_seeds(60, |random| {
        let (size, mut open) = random_shape(random, 8);
        open.shuffle(random);
        let mut cells = vec![Cell::Wall; size.cells()];
        for (number, cell) in (0..).zip(open) {
            cells[cell] = if number == 0 { Cell::Empty } else { Cell::Tile(Label::new(number)) };
        }
        check_against_search(&Board::new(size, cells, Vec::new()), 3);
    });
}

#[test]
fn larger_shapes_agree_with_the_search_by_distances() {
    let work = Work::default();
    let mut effort = Effort::new(&work);
    let holed = board("1 2 3 4 5/6 # 7 8 ./9 10 11 12 #");
    for (goal, largest_group) in [(rectangle(4, 4), 5), (board("1 2 3 4/5 . 6 7/8 9 10 11"), 4), (holed, 4)] {
        let (shape, poses) = Shape::of(&whole_patch(&goal, &goal)).unwrap();
        let database = Rc::new(Database::build(&shape, largest_group, &mut effort).unwrap());
        for_seeds(8, |random| {
            let patch = whole_patch(&wander(&goal, 81, random).0, &goal);
            let expected = IdaStar::new(&patch, &mut effort).solve(u64::MAX, &mut effort).unwrap();
            assert_eq!(
                shortest(Patterns::new(database.clone(), &patch, &poses), &patch).len(),
                expected.len()
            );
        });
    }
}

#[test]
fn mirror_images_share_tables_and_only_whole_bytes_come_back() {
    let scrambled = |goal: &str| problem(&reach::scramble(&board(goal), &mut seeded(1)), &board(goal));
    let wide = scrambled("1 2 3 4/5 6 7 8/9 10 11 .");
    let tall = scrambled(". a b/c d e/f g h/i j k");
    let other = scrambled("1 2 3 4/5 . 7 8/9 10 11 6");
    let (work, mut tables) = (Work::default(), Tables::default());
    let patch = whole_patch(wide.start(), wide.goal());
    let keys = tables.missing(&wide);
    assert_eq!(keys, tables.missing(&tall));
    assert_ne!(keys, tables.missing(&other));
    assert!(tables.build(&patch, &mut Effort::new(&work.within(0.0))).is_none());

    let built = tables.build(&patch, &mut Effort::new(&work)).unwrap();
    assert_eq!(keys, [built.key()]);
    let (bytes, mut fresh) = (built.to_bytes(), Tables::default());
    let mut damaged = bytes.clone();
    damaged[bytes.len() / 2] ^= 4;
    for bad in [&damaged[..], &bytes[1..], &bytes[..3], &[]] {
        assert!(!fresh.import(&tall, bad));
    }
    assert!(!fresh.import(&other, &bytes));
    assert!(fresh.import(&tall, &bytes) && fresh.missing(&wide).is_empty());
    assert_eq!(fresh.databases[0].to_bytes(), bytes);
}
