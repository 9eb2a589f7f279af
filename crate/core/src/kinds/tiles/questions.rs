//! What a student can be asked about tiles. Each usual mistake is a faulty method, worked out on the board to see
//! whether it gives the student's answer.

use dashu_int::UBig;

use super::{
    Board, Cell, Challenge, Goal, Puzzle,
    reach::{self, explain},
};
use crate::{
    Error, Fact, Result, Work, fact,
    kind::{Askable, Kind, Mistake, Question, SMALL_BOARD, Swap, mistake, yes_or_no},
    random::Random,
};

impl Askable for Puzzle {
    fn suits(&self, question: Question) -> bool {
        match question {
            Question::Possible | Question::Positions | Question::Solve | Question::Explain => true,
            Question::Swap => self.size().cells() <= SMALL_BOARD,
            // Twins can be paired with their homes in several ways, each with its own count.
            Question::Inversions => countable(self).is_some_and(|challenge| {
                let labels: Vec<_> =
                    challenge.start().cells().iter().filter_map(|cell| cell.label()).collect();
                (1..labels.len()).all(|end| !labels[..end].contains(&labels[end]))
            }),
            Question::Movable | Question::Tilings => false,
        }
    }

    fn count(&self, question: Question, _: &Work) -> Result<UBig> {
        match question {
            Question::Inversions => Ok(explain::inversions(&self.challenge()?).working.sum.into()),
            _ => Err(Error::input(fact!(QuestionUnsuited))),
        }
    }

    /// The inversions tile by tile. A verdict has them only where their rule decides the board.
    fn working(&self, question: Question) -> Option<Fact> {
        let challenge = countable(self)?;
        let explain::Inversions { counts, working } = explain::inversions(&challenge);
        let tiles = counts.iter().zip(challenge.start().cells()).filter(|(_, cell)| cell.label().is_some());
        let terms: Vec<String> = tiles.map(|(count, _)| count.to_string()).collect();
        let sum = fact!(KeyInversions { terms: terms.join(" + "), sum: working.sum });
        match question {
            Question::Inversions => Some(sum),
            Question::Possible if working.caveat.is_none() => Some(sum.then(working.text)),
            _ => None,
        }
    }

    fn rooms(&self) -> Vec<i32> {
        let verdict = countable(self).map(|challenge| explain::verdict(&challenge));
        let with_rooms = verdict.filter(|verdict| verdict.rooms.len() > 1 || verdict.trapped.is_some());
        with_rooms.map_or(Vec::new(), |verdict| verdict.owners)
    }

    fn faulty_methods(&self, question: Question) -> Vec<(Mistake, String)> {
        match (question, countable(self)) {
            (Question::Positions, _) => faulty_totals(&self.board),
            (Question::Possible, Some(challenge)) => faulty_verdicts(&challenge),
            (Question::Inversions, Some(challenge)) => faulty_inversions(&challenge),
            _ => Vec::new(),
        }
    }

    fn try_swap(&self, cells: [usize; 2]) -> Option<Swap> {
        swapped(&self.challenge().ok()?, cells)
    }

    /// The repair's own swap is tried first, since it puts tiles home.
    fn mending_swap(&self) -> Option<Swap> {
        let challenge = self.challenge().ok()?;
        let repairs =
            reach::repair(&challenge).swaps.into_iter().map(|cells| cells.map(|cell| cell as usize));
        let pairs = (0..self.size().cells()).flat_map(|b| (0..b).map(move |a| [a, b]));
        repairs.chain(pairs).filter_map(|cells| swapped(&challenge, cells)).find(|swap| swap.mends)
    }

    fn half_solvable(&self, count: usize, random: &mut Random) -> Result<Vec<Self>> {
        let challenge = self.challenge()?;
        if challenge.pattern().is_some() {
            return Err(Error::input(fact!(DealMixedNeedsWholeGoal)));
        }
        let dealt = reach::exercises(&challenge, count, random)?;
        Ok(dealt.iter().map(|one| Self { board: one.start().clone(), goal: self.goal.clone() }).collect())
    }
}

/// Tiles whose inversions can be counted by hand: few of them, and a goal that gives each a home.
fn countable(puzzle: &Puzzle) -> Option<Challenge> {
    let challenge = (puzzle.size().cells() <= SMALL_BOARD).then(|| puzzle.challenge())?;
    challenge.ok().filter(|challenge| challenge.pattern().is_none())
}

fn swapped(challenge: &Challenge, [a, b]: [usize; 2]) -> Option<Swap> {
    let mut board = challenge.start().clone();
    let label = |cell: usize| match *board.cells().get(cell)? {
        Cell::Tile(label) => Some(board.text(label).to_string()),
        _ => None,
    };
    let labels = [label(a)?, label(b)?];
    board.swap(a, b);
    let after = Challenge::new(board, Goal::Drawn(challenge.shown_goal().clone()));
    Some(Swap { labels, mends: after.is_ok_and(|after| reach::is_solvable(&after)) })
}

/// The same start, with the usual goal.
fn in_order(challenge: &Challenge) -> Option<Challenge> {
    Challenge::new(challenge.start().clone(), Goal::default()).ok()
}

/// The inversions that the empty cells would add as the smallest tile, and as the largest.
fn empty_pairs(board: &Board) -> [u64; 2] {
    let tiles = |cells: &[Cell]| cells.iter().filter(|cell| cell.label().is_some()).count() as u64;
    let sides = board.empty_cells().map(|empty| board.cells().split_at(empty));
    sides.fold([0, 0], |[low, high], (before, after)| [low + tiles(before), high + tiles(after)])
}

fn faulty_inversions(challenge: &Challenge) -> Vec<(Mistake, String)> {
    let (start, goal) = (challenge.start(), challenge.goal());
    let sum = explain::inversions(challenge).working.sum;
    let [as_zero, as_last] = empty_pairs(start);
    let tiles: Vec<usize> = (0..start.size().cells()).filter(|&cell| start[cell].label().is_some()).collect();
    let is_inverted =
        |pair: &&[usize]| explain::inversion_pairs(challenge, pair[0]).contains(&(pair[1] as u32));
    let by_number = in_order(challenge).map_or(sum, |plain| explain::inversions(&plain).working.sum);
    let methods = [
        (mistake!(MistakeEmptyAsZero), sum + as_zero),
        (mistake!(MistakeEmptyAsLast), sum + as_last),
        (mistake!(MistakeByNumbers), by_number),
        (mistake!(MistakePairsTwice), 2 * sum),
        (mistake!(MistakeOnlyNeighbours), tiles.windows(2).filter(is_inverted).count() as u64),
        (mistake!(MistakeOutOfPlace), tiles.iter().filter(|&&cell| start[cell] != goal[cell]).count() as u64),
    ];
    methods.map(|(mistake, count)| (mistake, count.to_string())).into()
}

fn faulty_verdicts(challenge: &Challenge) -> Vec<(Mistake, String)> {
    let working = explain::inversions(challenge).working;
    let mut methods = Vec::new();
    methods.extend(
        in_order(challenge).map(|plain| (mistake!(MistakeUsualGoal), yes_or_no(reach::is_solvable(&plain)))),
    );
    if working.caveat.is_some() {
        methods.push((mistake!(MistakeTrustedInversions), yes_or_no(working.passes)));
    } else {
        let as_zero = empty_pairs(challenge.start())[0];
        methods.push((mistake!(MistakeNoRow), yes_or_no(working.sum.is_multiple_of(2))));
        methods.push((mistake!(MistakeEmptyAsZero), yes_or_no(working.passes == as_zero.is_multiple_of(2))));
    }
    methods
}

fn faulty_totals(board: &Board) -> Vec<(Mistake, String)> {
    let (Some(total), Some(all)) = (reach::total(board).to_u64(), reach::arrangements(board).to_u64()) else {
        return Vec::new();
    };
    let open = board.cells().iter().filter(|cell| cell.is_open()).count().max(1) as u64;
    let methods = [
        (mistake!(MistakeEveryArrangement), all),
        (mistake!(MistakeHalfOfAll), all / 2),
        (mistake!(MistakeEmptyFixed), total / open),
        (mistake!(MistakeNoStart), total - 1),
    ];
    methods.map(|(mistake, count)| (mistake, count.to_string())).into()
}
