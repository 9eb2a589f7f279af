//! Verdicts, solutions and the designers' tools.

use std::collections::HashMap;

use super::{
    twin::{Plain, Position},
    *,
};
use crate::{
    Work,
    blocks::{board::Sign, edit::lettered, text::notation},
    contract::{ReasonKind, Request},
    random::seeded,
    search::{self, Layers, Metric, Outcome},
    testing::for_seeds,
};

fn widths(found: &[(Position, usize)]) -> Vec<u32> {
    found.chunk_by(|a, b| a.1 == b.1).map(|layer| layer.len() as u32).collect()
}

#[test]
fn every_search_agrees_with_the_twin_in_each_metric() {
    let (work, mut tally) = (Work::default(), HashMap::<_, usize>::new());
    for_seeds(500, |random| {
        let (board, metric) = (random_board(random), *Metric::ALL.choose(random).unwrap());
        let (plain, space) = (Plain(&board), board.space(metric).unwrap());
        let Some(found) = plain.search(vec![plain.position(&board)], metric) else { return };
        assert_eq!(Layers::new(&*space, &work).unwrap().finish(&work).unwrap(), widths(&found));
        assert_eq!(board.moves().len(), plain.moves(&found[0].0, Metric::Steps).len());
        assert_eq!(board.unpack(&space.start()), board);
        if !board.has_goal() {
            return;
        }
        let goals: Vec<_> = found.iter().filter(|(position, _)| plain.is_goal(position)).collect();
        let shortest = goals.first().map(|goal| goal.1);
        let solution = board.solve(&Request::shortest(metric), &work).unwrap();
        assert_eq!(solution.as_ref().map(|found| (found.length, found.lower_bound)), shortest.zip(shortest));
        assert_eq!(board.reason(&work).unwrap().kind == ReasonKind::Solvable, shortest.is_some());
        *tally
            .entry((shortest.map(|length| length > 1), board.obstacle().map(|proof| proof.kind as u8)))
            .or_default() += 1;
        let Some(solution) = solution else { return };

        let Ok(Outcome::Reached(rough)) = search::any_path(&*space, &work) else { panic!("there is a way") };
        for steps in [solution.moves, rough] {
            assert!(after(&board, &steps).is_at_goal());
            let mut read = Vec::new();
            assert_eq!(
                notation::play(&mut board.clone(), &notation::write(&board, &steps, true), &mut read).ok(),
                Some(())
            );
            assert_eq!(read, steps);
        }
        let farthest = plain.search(goals.iter().map(|goal| goal.0.clone()).collect(), metric).unwrap();
        let sources = search::reachable_goals(&*space, &work).unwrap();
        assert_eq!(
            Layers::from_sources(&*space, &sources, &work).unwrap().finish(&work).unwrap(),
            widths(&farthest)
        );
    });
    let [confined, order] = [ReasonKind::Confined, ReasonKind::Order].map(|kind| Some(kind as u8));
    assert!(
        [(Some(true), None), (None, None), (None, confined)].iter().all(|case| tally[case] > 10),
        "{tally:?}"
    );
    assert!(tally.keys().all(|&(solved, proof)| solved.is_none() || (proof != confined && proof != order)));
}

#[test]
fn all_solved_arrangements_are_found_once() {
    let (work, mut compared) = (Work::default(), 0);
    for_seeds(120, |random| {
        let (board, metric) = (random_board(random), *Metric::ALL.choose(random).unwrap());
        let plain = Plain(&board);
        let Some(found) = plain.solved_arrangements().and_then(|all| plain.search(all, metric)) else {
            return;
        };
        let (roomy, sources) = board.solved_arrangements(&work).unwrap();
        let space = roomy.space(metric).unwrap();
        assert_eq!(sources.len() / space.words(), found.iter().filter(|found| found.1 == 0).count());
        if !sources.is_empty() {
            assert_eq!(
                Layers::from_sources(&*space, &sources, &work).unwrap().finish(&work).unwrap(),
                widths(&found)
            );
            compared += 1;
        }
    });
    assert!(compared > 40);
}

#[test]
fn cars_in_one_lane_are_judged_without_a_search() {
    for_seeds(300, |random| {
        let size = Size::new(1, 9).unwrap();
        let mut board = Board::new(size, Rules::Cars, &[], Vec::new());
        for first in [0, 3, 6].map(|first| first + random.random_range(0..2)) {
            board = board.apply(&Edit::Draw(vec![first, first + 1])).unwrap();
        }
        for _ in 0..4 {
            let edit = Edit::Home(random.random_range(0..9), Some(random.random_range(0..9)));
            board = board.clone().apply(&edit).unwrap_or(board);
        }
        let plain = Plain(&board);
        let found = plain.search(vec![plain.position(&board)], Metric::Steps).unwrap();
        assert_eq!(board.obstacle().is_none(), found.iter().any(|(position, _)| plain.is_goal(position)));
    });
}

#[test]
fn a_verdict_gives_its_reason_and_a_search_over_budget_gives_none() {
    let reason = |text: &str| board(text).reason(&Work::default()).unwrap().text.to_string();
    assert!(reason("blocks: A # . -> ? ? A").starts_with("Walls keep piece A"));
    assert!(reason("cars: A A/. . -> ? ?/A A").contains("another lane"));
    assert!(reason("cars: A A B B . -> ? ? ? A A").contains("B will always be in the way of A"));
    assert!(reason("cars: A A B . ./. . B . . -> ? ? ? A A/? ? ? ? ?").contains("never move"));
    let hopeless =
        board(&KLOTSKI.replace("? ? ? ?/? ? ? ?/? A A ?/? A A ?", ". A A ?/? A A ?/. E E ?/? ? ? ?"));
    assert_eq!(
        hopeless.reason(&Work::default()).unwrap().text.to_string(),
        "All 25,955 positions were tried, and none is the goal."
    );
    assert_eq!(hopeless.reason(&Work { memory: 100_000, ..Work::default() }).unwrap_err().code(), "limit");
}

#[test]
fn klotski_takes_its_known_lengths() {
    let length =
        |metric| board(KLOTSKI).solve(&Request::shortest(metric), &Work::default()).unwrap().unwrap().length;
    assert_eq!(Metric::ALL.map(length), [116, 90, 81]);
}

#[test]
fn a_board_with_too_many_positions_still_gets_a_solution_and_a_bound() {
    let names: Vec<String> = (0..60).map(lettered).collect();
    let marks: Vec<Sign> =
        (0..100).map(|cell| names.get(cell).map_or(Sign::Empty, |name| Sign::Name(name))).collect();
    let crowd = Board::from_marks(Size::new(10, 10).unwrap(), Rules::Blocks, &marks).unwrap();
    let crowd =
        crowd.apply(&Edit::Join(vec![0, 1, 10, 11])).unwrap().apply(&Edit::Home(11, Some(99))).unwrap();
    let work = Work { memory: 16 << 20, ..Work::default() };
    let solution = crowd.solve(&Request::shortest(Metric::Steps), &work).unwrap().unwrap();
    assert!(after(&crowd, &solution.moves).is_at_goal());
    assert!((2..solution.length).contains(&solution.lower_bound));
}

#[test]
fn spare_pieces_are_those_that_change_nothing() {
    let jam = board("cars: . . B C/A A B C/D . . ./D . . . -> ? ? ? ?/? ? A A/? ? ? ?/? ? ? ?");
    let spare = spare_pieces(&jam, Metric::Pieces, &Work::default()).unwrap().unwrap();
    assert_eq!((spare.length, spare.unmoved, spare.removable), (3, vec!["D".into()], vec!["D".into()]));
    let detour = board("blocks: A B ./. . . -> ? ? A/? ? ?");
    let spare = spare_pieces(&detour, Metric::Pieces, &Work::default()).unwrap().unwrap();
    assert_eq!((spare.length, spare.removable), (1, vec!["B".into()]));
}

#[test]
fn each_improvement_is_harder_and_has_the_length_that_it_claims() {
    let (easy, heard) = (
        board("cars: . . . ./A A . ./. . . ./. . . . -> ? ? ? ?/? ? A A/? ? ? ?/? ? ? ?"),
        std::cell::RefCell::new(Vec::new()),
    );
    let listener = |better: &Harder| heard.borrow_mut().push(better.clone());
    let best = crate::work::with_ticking_clock(900.0, |work| {
        harder(&easy, Metric::Pieces, &mut seeded(1), &listener, work)
    });
    let heard = heard.into_inner();
    assert_eq!(best.unwrap().as_ref(), heard.last());
    assert!(heard.is_sorted_by(|a, b| a.length < b.length) && heard.last().unwrap().length >= 4);
    for Harder { board, length } in heard {
        assert_eq!(
            board.solve(&Request::shortest(Metric::Pieces), &Work::default()).unwrap().unwrap().length,
            length
        );
        assert_eq!(text::write_goal(&board), text::write_goal(&easy));
    }
}
