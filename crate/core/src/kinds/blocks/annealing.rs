//! Help for designers: a search for a harder puzzle, by simulated annealing.

use rand::{RngExt, seq::IndexedRandom};

use super::board::{Board, Cell, Piece, Rules};
use crate::{
    Error, Kind, Result, Work, fact, limits,
    random::Random,
    search::{self, Layers, Metric, Outcome, shortest_path},
};

/// A board, and the length of its shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Harder {
    pub board: Board,
    pub length: usize,
}

/// The memory for appraising one candidate. Those with more positions take too long to be worth it.
const CANDIDATE_BYTES: usize = 3 * limits::MEBIBYTE;

/// The starting temperature, as a share of the best length so far. It falls to zero at the deadline.
const FIRST_TEMPERATURE: f64 = 0.15;

/// The hardest puzzle that can be found before the deadline by adding, removing and moving the pieces that
/// the goal does not name; nothing if no solvable one was. `listener` hears each improvement on the board.
///
/// A candidate's worth is the length of its hardest start. Changes are made to a solved
/// position, so that most candidates can be solved.
pub fn harder(
    board: &Board,
    metric: Metric,
    random: &mut Random,
    listener: &dyn Fn(&Harder),
    work: &Work,
) -> Result<Option<Harder>> {
    board.goal_layout()?;
    let work = &if work.deadline.is_some() { *work } else { work.within(1000.0 * limits::HARDER_SECONDS) };
    let (time, frugal) =
        (work.time_left(), Work { memory: work.memory.min(CANDIDATE_BYTES), listener: &|_| {}, ..*work });
    let mut best = match shortest_path(&*board.space(metric)?, work)? {
        Outcome::Reached(steps) => {
            Some(Harder { board: board.clone(), length: board.grouping(metric).moves(&steps).count() })
        }
        Outcome::Exhausted(_) => None,
    };
    let (mut present, mut worth) = (board.clone(), 0);
    let mut appraised = appraise(board, metric, random, work);
    loop {
        match appraised {
            Ok(Some((solved, hardest))) => {
                let record = best.as_ref().map(|best| best.length);
                let temperature = FIRST_TEMPERATURE * record.unwrap_or(0) as f64 * work.time_left() / time;
                if hardest.length as f64 >= worth as f64 + temperature * random.random::<f64>().ln() {
                    (present, worth) = (solved, hardest.length);
                }
                if record < Some(hardest.length) {
                    listener(best.insert(hardest));
                }
            }
            Ok(None) | Err(Error::Limit(_)) => {}
            Err(refusal) => return Err(refusal),
        }
        if work.checkpoint(fact!(TryingOtherBoards), 1.0 - work.time_left() / time).is_err() {
            return Ok(best);
        }
        let changes = random.random_range(1..=3);
        let candidate = (0..changes).fold(present.clone(), |board, _| changed(board, random));
        appraised = appraise(&candidate, metric, random, &frugal);
        if worth == 0 && !matches!(appraised, Ok(Some(_))) {
            present = candidate;
        }
    }
}

/// One of the solved positions that a board can reach, and its hardest start.
fn appraise(
    board: &Board,
    metric: Metric,
    random: &mut Random,
    work: &Work,
) -> Result<Option<(Board, Harder)>> {
    let (goals, space) =
        (search::reachable_goals(&*board.space(Metric::Steps)?, work)?, board.space(metric)?);
    if goals.is_empty() {
        return Ok(None);
    }
    let mut layers = Layers::from_sources(&*space, &goals, work)?;
    layers.finish(work)?;
    let chosen = random.random_range(0..(goals.len() / space.words()) as u32) as usize;
    let hardest = Harder { board: board.unpack(layers.position(0)), length: layers.depth };
    Ok(Some((board.unpack(&goals[chosen * space.words()..][..space.words()]), hardest)))
}

/// Takes a piece away, adds one, or both, which may be the same piece in another place.
fn changed(board: Board, random: &mut Random) -> Board {
    let size = board.size;
    let bars = if board.rules == Rules::Cars { [2, 2, 2, 3] } else { [1, 1, 2, 2] };
    let (length, stride) =
        (*bars.choose(random).unwrap_or(&2), *[1, size.cols()].choose(random).unwrap_or(&1));
    let bar =
        Piece { name: String::new(), cells: (0..length).map(|part| part * stride).collect(), home: None };
    let is_bar = length <= if stride == size.cols() { size.rows() } else { size.cols() };

    let unnamed: Vec<&Piece> = board.pieces.iter().filter(|piece| piece.home.is_none()).collect();
    let (removed, is_added) = match random.random_range(0..6) {
        0 => (unnamed.choose(random), false),
        1 | 2 => (None, true),
        _ => (unnamed.choose(random), true),
    };
    let rest = removed.map_or_else(|| board.clone(), |piece| board.without(piece));
    let like = removed.or(unnamed.choose(random)).copied();
    let Some(piece) = if random.random() { like } else { is_bar.then_some(&bar) }.filter(|_| is_added) else {
        return rest;
    };
    let is_vacant = |cell| rest.is_empty_cell(cell) && !rest.kept_empty.contains(&cell);
    let places: Vec<usize> = (0..size.cells())
        .filter(|&first| rest.fits(piece, first) && piece.cells_from(first).all(is_vacant))
        .collect();
    let Some(&first) = places.choose(random) else { return rest };
    let mut cells = rest.cells.clone();
    piece.cells_from(first).for_each(|cell| cells[cell] = Cell::Piece(rest.pieces.len()));
    rest.redrawn(size, &cells)
}
