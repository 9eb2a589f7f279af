//! The methods against each other, and against walking every test of a tiny board.

use std::collections::{HashMap, HashSet};

use super::{cover::Cover, *};
use crate::{
    Setup, Work,
    explore::{census::graph_of, tests::plain_search},
    grid::Move,
    kinds::tests::{after, key, random_setup, with_tiles},
    math::modular::Field,
    random::seeded,
    testing::{board, for_seeds},
};

/// Every way to go on without a repeat until `left` more moves are made.
fn every_test(position: &Setup, used: &mut Vec<(Setup, Move)>, left: usize) -> Vec<Vec<Move>> {
    if left == 0 {
        return vec![used.iter().map(|step| step.1).collect()];
    }
    let mut tests = Vec::new();
    for slide in position.moves() {
        if !used.iter().any(|step| step.1 == slide && step.0 == *position) {
            used.push((position.clone(), slide));
            tests.extend(every_test(&after(position, slide), used, left - 1));
            used.pop();
        }
    }
    tests
}

#[test]
fn the_count_is_that_of_walking_every_test() {
    let work = Work::default();
    for_seeds(300, |random| {
        let setup = random_setup(random, 5);
        let Some(found) = plain_search(&setup, 12) else { return };
        let length = found.iter().map(|(position, _)| position.moves().len()).sum();
        if length <= 20 {
            let tests = every_test(&setup, &mut Vec::new(), length).len();
            let count = Plan::new(&setup, &work).unwrap().count(true, &work).unwrap();
            assert_eq!((count.moves, count.tests.exact), (length as u64, Some(tests.into())));
            assert!((count.tests.log10.unwrap() - (tests as f64).log10()).abs() < 1e-9);
            assert_eq!(count_modular(&setup, &work), Ok(tests as u32));
        }
    });
}

#[test]
fn the_methods_agree_with_small_primes_too() {
    let (work, mut symmetric) = (Work::default(), 0);
    let chosen = ["1 2 3/4 5 .", "1 2 3 #/4 5 . 6", "1 1 2/2 3 .", "1 2 . # 3 4/. . 1 # 5 ."];
    let mut chosen = chosen.into_iter().map(|text| with_tiles(board(text)));
    for_seeds(250, |random| {
        let setup = chosen.next().unwrap_or_else(|| random_setup(random, 8));
        let plan = Plan::new(&setup, &work).unwrap();
        if plan.census.positions > 2200 {
            return;
        }
        symmetric += usize::from(plan.dense_method() == TestMethod::Symmetry);
        let whole = Cover::new(graph_of(&setup, plan.census, &work).unwrap(), None);
        let sizes = plan.cover.sizes(&work).unwrap();
        assert!((plan.cover.log10(&sizes) - whole.log10(&whole.sizes(&work).unwrap())).abs() < 1e-7);
        let exact = plan.cover.exact(&sizes, &work).unwrap();
        for field in [Field::new(23), Field::new(139), Field::CONTEST] {
            let expected = Ok(&exact % field.prime());
            assert_eq!(whole.residue(field, &work), expected);
            assert_eq!(plan.trees_modulo(plan.dense_method(), field, &work), expected);
            assert_eq!(plan.trees_modulo(TestMethod::Sparse, field, &work), expected);
        }
    });
    assert!(symmetric > 30);
}

#[test]
fn a_random_test_makes_each_move_once() {
    let work = Work::default();
    for_seeds(120, |random| {
        let start = random_setup(random, 7);
        let Some(found) = plain_search(&start, 300) else { return };
        let test = random_test(&start, random, &work).unwrap();
        assert_eq!(test.len(), found.iter().map(|(position, _)| position.moves().len()).sum::<usize>());
        let (mut position, mut used) = (start.clone(), HashSet::new());
        for &slide in &test {
            assert!(used.insert((key(&position), slide)) && position.slide(slide));
        }
        let report = check_walk(&start, &test, &work).unwrap();
        assert!(report.is_complete() && !report.is_stuck() && report.first_repeat.is_none());
    });
}

#[test]
fn every_test_is_drawn_equally_often() {
    for (text, length) in [("1 2/3 .", 24), (". ./. ./1 .", 14), ("1 . . #/# . . .", 12)] {
        let (setup, each) = (with_tiles(board(text)), 40);
        let tests = every_test(&setup, &mut Vec::new(), length);
        let mut times: HashMap<Vec<Move>, f64> = tests.iter().map(|test| (test.clone(), 0.0)).collect();
        for seed in 0..each * tests.len() as u64 {
            *times.get_mut(&random_test(&setup, &mut seeded(seed), &Work::default()).unwrap()).unwrap() +=
                1.0;
        }
        let chi_square: f64 = times.values().map(|times| (times - each as f64).powi(2) / each as f64).sum();
        assert!(chi_square < tests.len() as f64 + 5.0 * (2.0 * tests.len() as f64).sqrt());
    }
}

#[test]
fn a_walk_is_told_when_it_repeats_or_is_stuck() {
    let (start, work) = (with_tiles(board("1 . 2")), Work::default());
    let (right, left) = (Move::new(0, 1), Move::new(2, 1));
    let report = |start: &Setup, moves: &[Move]| check_walk(start, moves, &work).unwrap();
    let expected = WalkReport { used: 2, total: 4, first_repeat: None, unused_exits: vec![left] };
    assert_eq!(report(&start, &[right, right.reversed()]), expected);
    assert_eq!(report(&start, &[right, right.reversed(), right]).first_repeat, Some(2));
    assert!(report(&after(&start, right), &[right.reversed(), right]).is_stuck());
    assert_eq!(check_walk(&start, &[right, right], &work).unwrap_err().code(), "input");
}

#[test]
fn plans_choose_by_cost_and_refuse_with_the_size() {
    let method = |text: &str| Plan::new(&with_tiles(board(text)), &Work::default()).map(|plan| plan.method());
    assert_eq!(method("1 2 3 4 5/6 7 8 9 ."), Ok(TestMethod::Symmetry));
    assert_eq!(method("1 2 3/4 # 5/6 7 ."), Ok(TestMethod::Elimination));
    assert_eq!(method("1 1 1 1/1 1 1 1/. . . ./. . . ."), Ok(TestMethod::Sparse));
    let refusal = method("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .").unwrap_err();
    assert!(refusal.code() == "limit" && refusal.to_string().contains("10,461,394,944,000 positions"));
}
