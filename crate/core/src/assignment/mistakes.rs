//! The usual mistakes. Each is a faulty method, worked out to see whether it gives the student's answer.

use super::{Question, SMALL_BOARD, question::countable};
use crate::{
    Setup,
    dominoes::{self, tilings},
    tiles::{
        Board, Cell, Challenge, Goal,
        reach::{self, explain},
    },
};

/// A faulty method, and the answer that it gives.
type Slip = (&'static str, String);

/// The first usual mistake that leads to a wrong answer.
pub fn behind(question: Question, setup: &Setup, given: &str) -> Option<String> {
    let slips = match (question, setup) {
        _ if setup.size().cells() > SMALL_BOARD => return None,
        (Question::Possible, Setup::Dominoes(board)) => in_covering(board),
        (Question::Positions, Setup::Tiles(puzzle)) => in_positions(&puzzle.board),
        (Question::Possible, _) => in_verdict(&countable(setup)?),
        (Question::Inversions, _) => in_inversions(&countable(setup)?),
        _ => return None,
    };
    slips.into_iter().find(|slip| slip.1 == given).map(|slip| slip.0.into())
}

fn said(is_so: bool) -> String {
    if is_so { "yes" } else { "no" }.into()
}

fn in_order(challenge: &Challenge) -> Option<Challenge> {
    Challenge::new(challenge.start().clone(), Goal::default()).ok()
}

/// The pairs that the empty cells would add as the smallest tile, and as the largest.
fn empty_pairs(board: &Board) -> [u64; 2] {
    let tiles = |cells: &[Cell]| cells.iter().filter(|cell| cell.label().is_some()).count() as u64;
    let sides = board.empty_cells().map(|empty| board.cells().split_at(empty));
    sides.fold([0, 0], |[low, high], (before, after)| [low + tiles(before), high + tiles(after)])
}

fn in_inversions(challenge: &Challenge) -> Vec<Slip> {
    let (start, goal) = (challenge.start(), challenge.goal());
    let sum = explain::inversions(challenge).working.sum;
    let [as_zero, as_last] = empty_pairs(start);
    let tiles: Vec<usize> = (0..start.size().cells()).filter(|&cell| start[cell].label().is_some()).collect();
    let is_inverted =
        |pair: &&[usize]| explain::inversion_pairs(challenge, pair[0]).contains(&(pair[1] as u32));
    let by_number = in_order(challenge).map_or(sum, |plain| explain::inversions(&plain).working.sum);
    let slips = [
        ("counted the empty cell as 0", sum + as_zero),
        ("counted the empty cell as the last tile", sum + as_last),
        ("went by the numbers, not by this goal", by_number),
        ("counted each pair twice", 2 * sum),
        ("counted only neighbours", tiles.windows(2).filter(is_inverted).count() as u64),
        (
            "counted the tiles out of place",
            tiles.iter().filter(|&&cell| start[cell] != goal[cell]).count() as u64,
        ),
    ];
    slips.map(|(slip, count)| (slip, count.to_string())).into()
}

fn in_verdict(challenge: &Challenge) -> Vec<Slip> {
    let working = explain::inversions(challenge).working;
    let mut slips = Vec::new();
    slips.extend(
        in_order(challenge).map(|plain| ("went by the usual goal", said(reach::is_solvable(&plain)))),
    );
    if working.caveat.is_some() {
        slips.push(("trusted the inversions, which do not decide here", said(working.passes)));
    } else {
        let as_zero = empty_pairs(challenge.start())[0];
        slips.push(("left out the empty cell's row", said(working.sum.is_multiple_of(2))));
        slips.push(("counted the empty cell as 0", said(working.passes == as_zero.is_multiple_of(2))));
    }
    slips
}

fn in_positions(board: &Board) -> Vec<Slip> {
    let (Some(total), Some(all)) = (reach::total(board).to_u64(), reach::arrangements(board).to_u64()) else {
        return Vec::new();
    };
    let open = board.cells().iter().filter(|cell| cell.is_open()).count().max(1) as u64;
    let slips = [
        ("counted every arrangement, reachable or not", all),
        ("took half of all arrangements, which does not hold here", all / 2),
        ("kept the empty cell in one place", total / open),
        ("left out the starting position", total - 1),
    ];
    slips.map(|(slip, count)| (slip, count.to_string())).into()
}

fn in_covering(board: &dominoes::Board) -> Vec<Slip> {
    let is_balanced =
        tilings::obstacle(board).is_none_or(|found| found.kind != tilings::ObstacleKind::Imbalance);
    let free = board.cells().iter().filter(|&&cell| cell == dominoes::Cell::Free).count();
    vec![
        ("trusted the colours, which balance", said(is_balanced)),
        ("only checked that the number of cells is even", said(free.is_multiple_of(2))),
    ]
}
