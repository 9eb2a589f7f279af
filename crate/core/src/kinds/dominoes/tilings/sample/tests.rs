use std::collections::HashMap;

use super::*;
use crate::{
    dominoes::tilings::{count_exact, testing::*},
    random::seeded,
    testing::for_seeds,
    text::dominoes::read,
};

/// Pearson's test, which a fair sampler fails about once in 30,000 seeds.
fn assert_uniform(tilings: &[Board], mut draw: impl FnMut(&mut Random) -> Board) {
    const EACH: usize = 40;
    assert!(tilings.len() > 10);
    let mut tallies: HashMap<&Board, usize> = tilings.iter().map(|tiling| (tiling, 0)).collect();
    let mut random = seeded(7);
    for _ in 0..EACH * tilings.len() {
        *tallies.get_mut(&draw(&mut random)).expect("a tiling of the kind asked for") += 1;
    }
    let chi_square =
        tallies.values().map(|tally| tally.abs_diff(EACH).pow(2)).sum::<usize>() as f64 / EACH as f64;
    // Wilson and Hilferty: the cube root is close to normal.
    let freedom = (tilings.len() - 1) as f64;
    let variance = 2.0 / (9.0 * freedom);
    let deviations = ((chi_square / freedom).cbrt() - 1.0 + variance) / variance.sqrt();
    assert!(deviations < 4.0, "chi-square is {chi_square} with {freedom} degrees of freedom");
}

fn laid(board: &Board, dominoes: Vec<[u32; 2]>) -> Board {
    let mut board = board.clone();
    assert!(dominoes.into_iter().all(|[a, b]| board.lay(a as usize, b as usize)));
    board
}

const HOLED: &str = "....../.O..../....../....O./......";

#[test]
fn both_samplers_are_uniform() {
    for board in [
        aztec(3),
        read("...../...../..X../...../.....").unwrap(),
        read("......../......../........").unwrap(),
    ] {
        let (all, tilings, work) =
            (region(&board).unwrap(), every_tiling(&board, TilingKind::Any), Work::default());
        let part = all.parts().next().unwrap();
        assert_uniform(&tilings, |random| laid(&board, backward_sweep::sample(part, random, &work).unwrap()));
        let matrix = Matrix::new(part);
        assert_uniform(&tilings, |random| laid(&board, kenyon::sample(&matrix, random, &work).unwrap()));
    }
}

#[test]
fn each_kind_is_uniform() {
    let board = read(HOLED).unwrap();
    for kind in KINDS {
        let draw = |random: &mut Random| sample(&board, kind, random, &Work::default()).unwrap().unwrap();
        assert_uniform(&every_tiling(&board, kind), draw);
    }
}

#[test]
fn starting_on_a_slide_is_uniform() {
    let board = read(HOLED).unwrap();
    let all = region(&board).unwrap();
    let draw = |random: &mut Random| finish_on_a_slide(&board, &all, random, &Work::default()).unwrap();
    assert_uniform(&every_tiling(&board, TilingKind::Movable), draw);
}

#[test]
fn a_tiling_is_drawn_just_when_there_is_one() {
    for_seeds(500, |random| {
        let board = small_board(random);
        for kind in KINDS {
            let tilings = every_tiling(&board, kind);
            let drawn = sample(&board, kind, random, &Work::default()).unwrap();
            assert!(drawn.map_or(tilings.is_empty(), |drawn| tilings.contains(&drawn)));
        }
    });
}

#[test]
fn a_movable_tiling_is_found_where_one_in_millions_is() {
    // Only an upright domino at the tip of the diamond can slide, and just 1 tiling in 2²⁴ has it.
    let diamond = aztec(24);
    let board = shaped(49, 48, |row, col| match row {
        48 if col == 23 => Cell::Hole,
        48 => Cell::Wall,
        _ => diamond[row * 48 + col],
    });
    let drawn = sample(&board, TilingKind::Movable, &mut seeded(1), &Work::default()).unwrap().unwrap();
    assert!(drawn.is_laid() && drawn.moves().len() == 1);
}

#[test]
fn magnitudes_agree_with_exact_counts() {
    for_seeds(60, |random| {
        let (rows, cols) = (random.random_range(2..24), random.random_range(2..60));
        let (board, work) = (tileable_board(random, rows, cols), Work::default());
        let exact = count_exact(&board, &work).unwrap().all.to_f64().value().log10();
        assert!((magnitude(&board, &work).unwrap() - exact).abs() < 1e-6);
    });
    let expected = f64::from(40 * 41 / 2) * std::f64::consts::LOG10_2;
    assert!((magnitude(&aztec(40), &Work::default()).unwrap() - expected).abs() < 1e-6);
}
