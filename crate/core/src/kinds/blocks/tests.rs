//! Blocks against a twin that moves letters about on a plain grid, on random shapes.

use std::collections::{BTreeSet, HashMap, VecDeque};

use rand::{RngExt, seq::IndexedRandom};

use super::{
    board::Mark,
    edit::lettered,
    text::{self, notation},
    *,
};
use crate::{
    Kind, Setup, Work,
    grid::{Direction, Move, Size},
    kind::{Brush, Edit, ReasonKind, Request},
    random::{Random, seeded},
    search::{self, Layers, Metric, Outcome},
    testing::for_seeds,
    text::{Format, Found, ReadOptions, Style, link},
};

const KLOTSKI: &str =
    "blocks: B A A C/B A A C/D E E F/D G H F/I . . J -> ? ? ? ?/? ? ? ?/? ? ? ?/? A A ?/? A A ?";

fn read_all(text: &str, is_blocks: bool) -> Vec<Result<String, String>> {
    let options = ReadOptions { format: is_blocks.then_some(Format::Blocks), ..ReadOptions::default() };
    let boards = crate::text::read_all(text, &options)
        .boards
        .unwrap_or_else(|refusal| vec![Found::new(1, Err(refusal))]);
    let spelt = |found: Found<Setup>| Ok(spelt(&found.puzzle?.try_into()?));
    boards
        .into_iter()
        .map(|found| spelt(found).map_err(|refusal: crate::Error| refusal.to_string()))
        .collect()
}

fn board(text: &str) -> Board {
    crate::text::read(text, &ReadOptions::default()).unwrap().setup.try_into().unwrap()
}

fn spelt(board: &Board) -> String {
    format!("{} -> {}", text::write(board), text::write_goal(board)).trim_end_matches(" -> ").to_owned()
}

/// Pieces grown at random, now and then in the corner of a board too large for one word.
fn random_board(random: &mut Random) -> Board {
    let size = Size::new(random.random_range(2..=4), random.random_range(2..=4)).unwrap();
    let mut board = Board::new(size, *Rules::ALL.choose(random).unwrap(), &[], Vec::new());
    let anywhere = |random: &mut Random| random.random_range(0..size.cells());
    for _ in 0..random.random_range(2..=7) {
        let mut cells = vec![anywhere(random)];
        for _ in 0..random.random_range(0..4) {
            cells.extend(size.step(*cells.choose(random).unwrap(), *Direction::ALL.choose(random).unwrap()));
        }
        let brush = [Brush::Wall, Brush::Empty, Brush::Empty].get(random.random_range(0..9));
        let edit = brush.map_or(Edit::Draw(cells.clone()), |&brush| Edit::Paint(brush, vec![cells[0]]));
        board = board.edited(&edit).unwrap();
    }
    for _ in 0..random.random_range(2..9) {
        let (a, b) = (anywhere(random), anywhere(random));
        let edit =
            if random.random_ratio(1, 8) { Edit::KeepEmpty(vec![a], true) } else { Edit::Home(a, Some(b)) };
        board = board.clone().edited(&edit).unwrap_or(board);
    }
    if random.random_ratio(3, 4) {
        return board;
    }
    let large = Size::new(5, 21).unwrap();
    let outside = (0..large.cells()).filter(|&cell| large.is_outside(cell, size)).collect();
    board.edited(&Edit::Resize(5, 21)).unwrap().edited(&Edit::Paint(Brush::Wall, outside)).unwrap()
}

/// The twin. A position is the cells of each piece, as rows and columns.
struct Plain<'a>(&'a Board);

type Position = Vec<Vec<(isize, isize)>>;

/// The cells of each piece, and which piece it is if that matters.
type Key = BTreeSet<(Option<usize>, Vec<(isize, isize)>)>;

impl Plain<'_> {
    fn position(&self, board: &Board) -> Position {
        let place =
            |&cell: &usize| ((cell / board.size.cols()) as isize, (cell % board.size.cols()) as isize);
        board.pieces.iter().map(|piece| piece.cells.iter().map(place).collect()).collect()
    }

    fn cell(&self, (row, col): (isize, isize)) -> Option<usize> {
        let (rows, cols) = (self.0.size.rows() as isize, self.0.size.cols() as isize);
        ((0..rows).contains(&row) && (0..cols).contains(&col)).then(|| (row * cols + col) as usize)
    }

    /// Twins are told apart only by where they are.
    fn key(&self, position: &Position) -> Key {
        position
            .iter()
            .enumerate()
            .map(|(index, cells)| (self.0.pieces[index].home.map(|_| index), cells.clone()))
            .collect()
    }

    fn is_goal(&self, position: &Position) -> bool {
        let is_home = |(piece, cells): (&Piece, &Vec<_>)| {
            piece.home.is_none_or(|home| self.cell(cells[0]) == Some(home))
        };
        let is_spared = |&place| !self.0.kept_empty.contains(&self.cell(place).unwrap());
        self.0.pieces.iter().zip(position).all(is_home) && position.iter().flatten().all(is_spared)
    }

    fn shifted(&self, position: &Position, index: usize, (down, right): (isize, isize)) -> Option<Position> {
        let mut after = position.clone();
        after[index].iter_mut().for_each(|place| *place = (place.0 + down, place.1 + right));
        let is_open = |&place| self.cell(place).is_some_and(|cell| !self.0.is_wall(cell));
        after[index].iter().all(is_open).then_some(after)
    }

    fn has_no_overlap(pieces: &[Vec<(isize, isize)>]) -> bool {
        BTreeSet::from_iter(pieces.concat()).len() == pieces.concat().len()
    }

    fn step(&self, position: &Position, index: usize, way: (isize, isize)) -> Option<Position> {
        let cells = &position[index];
        let (is_row, is_column) =
            (cells.iter().all(|cell| cell.0 == cells[0].0), cells.iter().all(|cell| cell.1 == cells[0].1));
        let is_sideways = self.0.rules == Rules::Cars && is_row != is_column && is_row == (way.0 != 0);
        self.shifted(position, index, way).filter(|after| !is_sideways && Self::has_no_overlap(after))
    }

    fn moves(&self, position: &Position, metric: Metric) -> Vec<Position> {
        let (ways, mut all) = ([(-1, 0), (0, 1), (1, 0), (0, -1)], Vec::new());
        for index in 0..position.len() {
            let (mut found, mut seen) = (vec![position.clone()], 0);
            while seen < found.len() && (seen == 0 || metric == Metric::Pieces) {
                for way in ways {
                    let line =
                        std::iter::successors(Some(found[seen].clone()), |at| self.step(at, index, way));
                    for after in line.skip(1).take(if metric == Metric::Lines { usize::MAX } else { 1 }) {
                        found.extend((!found.contains(&after)).then_some(after));
                    }
                }
                seen += 1;
            }
            all.extend(found.into_iter().skip(1));
        }
        all
    }

    /// Every position with its distance, nearest first, unless there are too many.
    fn search(&self, sources: Vec<Position>, metric: Metric) -> Option<Vec<(Position, usize)>> {
        let (mut pending, mut known, mut found) =
            (VecDeque::from_iter(sources.into_iter().map(|at| (at, 0))), BTreeSet::new(), Vec::new());
        while let Some((position, distance)) = pending.pop_front().filter(|_| found.len() <= 300) {
            if known.insert(self.key(&position)) {
                pending.extend(self.moves(&position, metric).into_iter().map(|after| (after, distance + 1)));
                found.push((position, distance));
            }
        }
        (found.len() <= 300).then_some(found)
    }

    /// Tries every place for every piece.
    fn solved_arrangements(&self) -> Option<Vec<Position>> {
        let mut all = vec![self.position(self.0)];
        for index in 0..self.0.pieces.len() {
            let shifts = (-4..=4).flat_map(|down| (-4..=4).map(move |right| (down, right)));
            let placed = all
                .iter()
                .flat_map(|at| shifts.clone().filter_map(move |shift| self.shifted(at, index, shift)));
            let is_home = |at: &Position| {
                self.0.pieces[index].home.is_none_or(|home| self.cell(at[index][0]) == Some(home))
            };
            all =
                placed.filter(|at| is_home(at) && Self::has_no_overlap(&at[..=index])).take(2_000).collect();
            if all.len() == 2_000 {
                return None;
            }
        }
        Some(all.into_iter().filter(|position| self.is_goal(position)).collect())
    }
}

fn widths(found: &[(Position, usize)]) -> Vec<u32> {
    found.chunk_by(|a, b| a.1 == b.1).map(|layer| layer.len() as u32).collect()
}

fn after(board: &Board, steps: &[Move]) -> Board {
    let mut board = board.clone();
    assert!(steps.iter().all(|&step| board.slide(step)));
    board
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
                notation::read(&mut board.clone(), &notation::write(&board, &steps), &mut read),
                Ok(())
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
            board = board.edited(&Edit::Draw(vec![first, first + 1])).unwrap();
        }
        for _ in 0..4 {
            let edit = Edit::Home(random.random_range(0..9), Some(random.random_range(0..9)));
            board = board.clone().edited(&edit).unwrap_or(board);
        }
        let plain = Plain(&board);
        let found = plain.search(vec![plain.position(&board)], Metric::Steps).unwrap();
        assert_eq!(board.obstacle().is_none(), found.iter().any(|(position, _)| plain.is_goal(position)));
    });
}

#[test]
fn a_verdict_gives_its_reason_and_a_search_over_budget_gives_none() {
    let reason = |text: &str| board(text).reason(&Work::default()).unwrap().text;
    assert!(reason("blocks: A # . -> ? ? A").starts_with("Walls keep piece A"));
    assert!(reason("cars: A A/. . -> ? ?/A A").contains("another lane"));
    assert!(reason("cars: A A B B . -> ? ? ? A A").contains("B will always be in the way of A"));
    assert!(reason("cars: A A B . ./. . B . . -> ? ? ? A A/? ? ? ? ?").contains("never move"));
    let hopeless =
        board(&KLOTSKI.replace("? ? ? ?/? ? ? ?/? A A ?/? A A ?", ". A A ?/? A A ?/. E E ?/? ? ? ?"));
    assert_eq!(
        hopeless.reason(&Work::default()).unwrap().text,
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
    let marks: Vec<Mark> =
        (0..100).map(|cell| names.get(cell).map_or(Mark::Empty, |name| Mark::Name(name))).collect();
    let crowd = Board::from_marks(Size::new(10, 10).unwrap(), Rules::Blocks, &marks).unwrap();
    let crowd =
        crowd.edited(&Edit::Join(vec![0, 1, 10, 11])).unwrap().edited(&Edit::Home(11, Some(99))).unwrap();
    let work = Work { memory: 16 << 20, ..Work::default() };
    let solution = crowd.solve(&Request::shortest(Metric::Steps), &work).unwrap().unwrap();
    assert!(after(&crowd, &solution.moves).is_at_goal());
    assert!((2..solution.length).contains(&solution.lower_bound));
}

#[test]
fn a_finger_pushes_rows_of_pieces_and_leads_one_round_corners() {
    let start = board("blocks: A B B ./A C . ./# # . #");
    assert_eq!(after(&start, &start.push(4, Direction::Right)), board("blocks: . A B B/. A C ./# # . #"));
    assert_eq!(start.push(1, Direction::Left), []);
    assert_eq!(start.route(5, 10), [Move::new(5, 6), Move::new(6, 10)]);
    assert_eq!(start.route(1, 11), [Move::new(1, 2), Move::new(2, 6)]);
}

#[test]
fn edits_keep_pieces_whole_and_the_goal_where_it_fits() {
    let edited = |edit| board("blocks: A A A/B . C -> ? ? ?/A A A").edited(&edit).map(|board| spelt(&board));
    assert_eq!(edited(Edit::Paint(Brush::Wall, vec![1])).unwrap(), "blocks: A # D/B . C -> ? # ?/A ? ?");
    assert_eq!(edited(Edit::Join(vec![3, 4, 5])).unwrap(), "blocks: A A A/B B B -> ? ? ?/A A A");
    assert_eq!(edited(Edit::Split(vec![0])).unwrap(), "blocks: D A A/B . C -> ? ? ?/? A A");
    assert_eq!(edited(Edit::Split(vec![0, 1, 2])).unwrap(), "blocks: A D E/B . C -> ? ? ?/A ? ?");
    assert_eq!(edited(Edit::Resize(1, 4)).unwrap(), "blocks: A A A .");
    assert!(edited(Edit::Home(3, Some(4))).unwrap_err().to_string().contains("piece A there already"));
    assert!(edited(Edit::Home(0, Some(1))).unwrap_err().to_string().contains("does not fit"));
    for_seeds(200, |random| {
        let mut edited = random_board(random);
        for _ in 0..8 {
            let [a, b] = [(); 2].map(|()| random.random_range(0..edited.size.cells()));
            let edits = [
                Edit::Join(vec![a, b]),
                Edit::Split(vec![a, b]),
                Edit::Carry(a, b),
                Edit::Resize(a % 3 + 2, b % 3 + 2),
            ];
            edited = edited.clone().edited(edits.choose(random).unwrap()).unwrap_or(edited);
            assert_eq!(board(&spelt(&edited)), edited);
            let setup = Setup::from(edited.clone());
            assert_eq!(board(&crate::text::write(&setup, Style::Text).unwrap()), edited);
            let shared = link::Link { setup: Some(setup), extras: Vec::new() };
            assert_eq!(link::read(&link::write(&shared).unwrap()), Ok(shared));
            assert_eq!(Board::from_plain(edited.to_plain()).as_ref(), Ok(&edited));
        }
    });
}

#[test]
fn files_give_the_same_boards_however_they_were_saved() {
    let jam = "cars: . . B . . ./. . B . . ./A A B . . ./. . . . . ./. . . . . ./. . . . . . -> \
               ? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? A A/? ? ? ? ? ?/? ? ? ? ? ?/? ? ? ? ? ?";
    let string = "ooBoooooBoooAABooooooooooooooooooooo";
    let (file, csv) = (
        "6\n0 2 h 2\n2 0 V 3\n.\n",
        "Row;Col;Car;Length;Orientation\r\n3;1;X;2;h\r\n\r\n1;3;B;3;V\r\n;;;;\r\n",
    );
    for (text, count) in [
        (format!("02 {string} 17\n"), 1),
        (format!("moves,board\n2,\"{string}\"\n2,{}", string.replace('o', ".")), 2),
        (format!("Jam-1\n{file}\n2\n{file}"), 2),
        (format!("Easy one\n{csv}Another\n{csv}"), 2),
        ("X,H,1,3,2\nB,V,3,1,3".into(), 1),
        (
            format!(
                "First jam\n{jam}\nSecond jam\n{}",
                jam.replace('/', "\n").replace(" -> ", "\n\nGoal:\n").replace("cars", "Cars")
            ),
            2,
        ),
    ] {
        let read: Vec<_> = read_all(&text, false)
            .into_iter()
            .map(|board| board.map(|board| board.replace('X', "A")))
            .collect();
        assert_eq!(read, vec![Ok(jam.to_owned()); count], "{text}");
    }
    let letters = "BAAC\nBAAC\nDEEF\nDGHF\nI..J\n";
    for text in [format!("Huarong Dao\n{letters}\n{letters}"), format!("{0}\n{0}", letters.replace('.', "_"))]
    {
        assert_eq!(read_all(&text, true), vec![Ok(KLOTSKI.to_owned()); 2]);
    }
}

#[test]
fn a_letter_grid_is_never_silently_twin_tiles() {
    for text in [
        "BAAC\nBAAC\nDEEF\nDGHF\nI..J",
        "B A A C\nB A A C\nD E E F\nD G H F\nI . . J",
        "1,2,2,3\n1,2,2,3\n4,5,5,6\n4,7,8,6\n9,0,0,10",
    ] {
        let offer = crate::text::read_all(text, &ReadOptions::default());
        assert!(offer.boards.unwrap_err().to_string().contains("format blocks"), "{text}");
        assert!(offer.choices.iter().all(|choice| crate::text::read(text, &choice.options).is_ok()));
    }
    let exact =
        crate::text::read("B A A C/B A A C/D E E F/D G H F/I . . J", &ReadOptions::default()).unwrap();
    assert!(matches!(exact.setup, Setup::Tiles(_)) && exact.notes.warnings[0].contains("blocks"));
}

#[test]
fn what_cannot_be_meant_is_refused_by_name() {
    for (text, cause) in [
        ("blocks: A . A/. B .", "Piece A is in separate parts"),
        ("blocks: A A ./. . . -> ? ? A/A ? ?", "Piece A has another shape"),
        ("blocks: A A ./. . . -> ? ? Z/? ? ?", "a piece Z"),
        ("blocks: A A ./. .", "Row 2 of the board has 2 cells"),
        ("car,orientation,col,row,length\nX,H,1,3,2\nB,V,2,2,3", "Line 3 puts car B on car X"),
        ("Jam\n6\n5 2 h 2\n.", "Line 3 puts car A outside"),
    ] {
        let read = read_all(text, false);
        assert!(read[0].as_ref().is_err_and(|message| message.contains(cause)), "{read:?}");
    }
}

#[test]
fn moves_are_read_as_people_write_them() {
    let start = board("cars: A A . ./. D . ./R . . B/. . . B");
    let read = |text: &str| {
        let mut steps = Vec::new();
        notation::read(&mut start.clone(), text, &mut steps).map(|()| notation::write(&start, &steps))
    };
    for text in [
        "A+2 DDR B-1",
        "a+2, DDR, BU",
        "1. A right 2\n2. D down right\n3. B ↑",
        "car,move\nA,2\nD:D1R1\nB,-1",
        "A+2DDR B-",
    ] {
        assert_eq!(read(text), Ok("A+2 DDR B-1".into()), "{text}");
    }
    assert_eq!(
        read("A+1 AD").unwrap_err(),
        (4..6, "is not legal: A cannot slide down, as it only slides along its length.".into())
    );
    assert_eq!(read("RU ZL").unwrap_err().0, 3..5);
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
