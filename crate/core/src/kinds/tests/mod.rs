//! Every packed form against the rules of its board.

use std::collections::HashMap;

use rand::{RngExt, seq::IndexedRandom};

use super::*;
use crate::{
    dominoes::{self, Cell},
    grid::Size,
    random::Random,
    search::Successors,
    testing::{for_seeds, random_board},
    tiles::{self, Goal, Label},
};

pub fn with_tiles(board: tiles::Board) -> Setup {
    Setup::tiles(board, Goal::default())
}

/// Dominoes dropped at random. Up to `holes` of the cells left over are holes, and the rest are walls.
pub fn random_laid(random: &mut Random, side: usize, holes: usize) -> Setup {
    let size = Size::new(random.random_range(1..=side), random.random_range(3..=side)).unwrap();
    let mut cells = vec![Cell::Free; size.cells()];
    for _ in 0..holes {
        cells[random.random_range(0..size.cells())] = Cell::Hole;
    }
    let mut board = dominoes::Board::new(size, cells).unwrap();
    for _ in 0..size.cells() * size.cells() {
        let _ = board.lay(random.random_range(0..size.cells()), random.random_range(0..size.cells()));
    }
    let cells = board.cells().iter().map(|&cell| if cell == Cell::Free { Cell::Wall } else { cell });
    Setup::Dominoes(dominoes::Board::new(size, cells.collect()).unwrap())
}

/// Tiles or dominoes with few enough positions for any brute force.
pub fn random_setup(random: &mut Random, cells: usize) -> Setup {
    let holes = random.random_range(1..=3);
    if random.random_ratio(1, 3) {
        random_laid(random, cells, holes)
    } else {
        with_tiles(random_board(random, cells))
    }
}

pub fn after(setup: &Setup, slide: Move) -> Setup {
    let mut next = setup.clone();
    assert!(next.slide(slide));
    next
}

/// Stands for a board in a hash map.
pub fn key(setup: &Setup) -> String {
    format!("{setup:?}")
}

fn walk_beside_the_rules(mut setup: Setup, random: &mut Random) {
    let (space, start) = (setup.space(Metric::Steps).unwrap(), setup.clone());
    let (mut position, mut next) = (space.start(), Successors::default());
    let mut words_of = HashMap::new();
    for _ in 0..60 {
        assert_eq!(Setup::from_plain(setup.mode(), setup.to_plain()).as_ref(), Ok(&setup));
        assert_eq!(position.len(), space.words());
        assert_eq!(start.unpack(&position), setup);
        assert_eq!(*words_of.entry(key(&setup)).or_insert(position.clone()), position);
        space.expand(&position, &mut next);
        let legal = setup.moves();
        assert_eq!(next.moves().len(), legal.len());
        assert!(legal.iter().all(|slide| next.moves().contains(slide)));
        let Some(&slide) = legal.choose(random) else { return };
        position = next.iter().find(|step| step.0 == slide).unwrap().1.to_vec();
        setup = after(&setup, slide);
    }
}

#[test]
fn packed_tiles_move_as_their_board_does() {
    for_seeds(200, |random| walk_beside_the_rules(with_tiles(random_board(random, 40)), random));
}

#[test]
fn a_few_exceptions_on_a_large_board_fit_in_one_word() {
    for_seeds(60, |random| {
        let kinds = [tiles::Cell::Empty, tiles::Cell::Tile(Label::new(1)), tiles::Cell::Tile(Label::new(2))];
        let mut cells = vec![*kinds.choose(random).unwrap(); 100];
        for cell in [0, 1, 2, 10, 11, 12] {
            cells[cell] = *kinds.choose(random).unwrap();
        }
        let setup = with_tiles(tiles::Board::new(Size::new(10, 10).unwrap(), cells, Vec::new()));
        assert_eq!(setup.space(Metric::Steps).unwrap().words(), 1);
        walk_beside_the_rules(setup, random);
    });
}

#[test]
fn packed_dominoes_move_as_their_board_does() {
    for_seeds(400, |random| {
        let holes = random.random_range(0..=6);
        walk_beside_the_rules(random_laid(random, 8, holes), random);
    });
}

#[test]
fn an_unfinished_domino_board_is_refused() {
    let setup = Setup::Dominoes(crate::text::dominoes::read("<>O../XXXXX").unwrap());
    assert!(
        matches!(setup.space(Metric::Steps), Err(Error::Input(message)) if message.to_string().contains("row 1, column 4"))
    );
}

#[test]
fn a_long_corridor_of_different_tiles_fits_in_one_word() {
    let mut cells: Vec<_> = (0..1000).map(|number| tiles::Cell::Tile(Label::new(number))).collect();
    cells[500] = tiles::Cell::Empty;
    let setup = with_tiles(tiles::Board::new(Size::new(1, 1000).unwrap(), cells, Vec::new()));
    assert_eq!(setup.space(Metric::Steps).unwrap().words(), 1);
    walk_beside_the_rules(setup, &mut crate::random::seeded(0));
}
