//! The boards of a text, each with its solution: the moves under it or beside it, or the positions that follow it.

use crate::{
    Error, Fact, Result, Setup, fact,
    formats::{self, choices},
    search::Metric,
    text::{
        Choice, Found, Letters, Moves, ReadOptions, Reading,
        escape::excerpt,
        notation::{
            self, Replay,
            positions::{one_move, spelt},
        },
    },
};

/// A board and its moves, which are still text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Submission {
    pub line: usize,
    /// Whose it is, which is empty unless the text says, and its number if the board has several.
    pub name: Fact,
    pub reading: Result<Reading>,
    /// Empty if none were found.
    pub moves: String,
    /// Whose directions they are, if the text says.
    pub letters: Option<Letters>,
}

/// Boards that show whether a list is one of positions.
const SAMPLE: usize = 12;

/// Every submission of a text. One that cannot be read says why, and the rest go on.
pub fn submissions(text: &str, options: &ReadOptions) -> Result<Vec<Submission>> {
    choices::asked(text, options, &|options| {
        let mut found = formats::find(text, options).boards?;
        let all: Vec<Submission> = match are_positions(&found) {
            true => found.chunk_by(goes_on).map(|positions| from_positions(positions, options)).collect(),
            false => {
                found.dedup_by(|end, start| is_outcome(start, end));
                found.into_iter().flat_map(|found| from_moves(found, options)).collect()
            }
        };
        match &all[..] {
            [Submission { reading: Err(error), .. }] => Err(error.clone()),
            _ => Ok(all
                .into_iter()
                .map(|it| Submission { reading: it.reading.map_err(|error| plain(error, options)), ..it })
                .collect()),
        }
    })
}

/// Whether the boards of a text come with moves, or are the positions of a solution.
pub fn has_solutions(found: &[Found]) -> bool {
    found.iter().any(|it| !it.moves.text.is_empty()) || are_positions(found)
}

/// One submission's doubt, with choices that can be passed as they are.
fn plain(error: Error, options: &ReadOptions) -> Error {
    let Error::Doubt(message, choices) = error else { return error };
    Error::doubt(
        message,
        choices.into_iter().map(|it| Choice::new(it.label, it.options.or(options))).collect(),
    )
}

fn from_moves(
    Found { line, name, format, puzzle, notes, moves, ends_in_goal }: Found,
    options: &ReadOptions,
) -> Vec<Submission> {
    let Moves { mut text, letters, unclear } = moves;
    // Two positions are one move apart.
    if let (Ok(start), true) = (&puzzle, ends_in_goal && text.is_empty()) {
        text = to_goal(start).map_or(text, |end| format!("{}\n{}", spelt(start), spelt(&end)));
    }
    let reading = puzzle.and_then(|setup| match unclear.filter(|_| !options.ignores_rest()) {
        None => Ok(Reading { setup, format, notes }),
        Some((line, words)) => Err(Error::doubt(
            fact!(LineMayHoldMoves { line, text: excerpt(&words) }),
            vec![Choice::ignoring_rest(fact!(ChoiceWithoutLine))],
        )),
    });
    line_by_line(
        Submission { line, name: fact!(Verbatim { text: &name }), reading, moves: text, letters },
        &name,
    )
}

/// Some moves made with the letters as the piece's directions, and then as the empty cell's.
fn either_way(start: &Setup, moves: &str) -> impl Iterator<Item = Replay> {
    [Letters::Tile, Letters::Empty].into_iter().flat_map(move |letters| notation::play(start, moves, letters))
}

/// Lines that each solve the board are several solutions of it, or one that is spelt several times.
fn line_by_line(whole: Submission, name: &str) -> Vec<Submission> {
    let solves = |line: &str| {
        let start = &whole.reading.as_ref().ok()?.setup;
        either_way(start, line)
            .find(|made| made.fault.is_none() && made.end.is_at_goal() && !start.is_at_goal())
            .map(|made| made.moves)
    };
    let each = whole.moves.lines().map(|line| Some((solves(line)?, line)));
    let Some(mut lines) = whole.moves.contains('\n').then(|| each.collect::<Option<Vec<_>>>()).flatten()
    else {
        return vec![whole];
    };
    lines.dedup_by(|a, b| a.0 == b.0);
    let name = |number: usize| match (name, lines.len()) {
        (_, 1) => whole.name.clone(),
        ("", _) => fact!(NumberedSolution { number }),
        _ => fact!(NamedSolution { name, number }),
    };
    (1..)
        .zip(&lines)
        .map(|(number, &(_, line))| Submission { name: name(number), moves: line.into(), ..whole.clone() })
        .collect()
}

/// Whether a board with no moves of its own is only where those above it end.
fn is_outcome(above: &Found, below: &Found) -> bool {
    let (Ok(start), Ok(end)) = (&above.puzzle, &below.puzzle) else { return false };
    below.moves.text.is_empty()
        && spelt(start) != spelt(end)
        && either_way(start, &above.moves.text).any(|made| spelt(&made.end) == spelt(end))
}

/// The position at the goal, if that is one move away.
fn to_goal(from: &Setup) -> Option<Setup> {
    let (steps, mut end) = (one_move(from, &Setup::is_at_goal)?, from.clone());
    end.play(&steps).ok().map(|()| end)
}

/// How many steps lead from a board to the next, if they are one move or none.
fn steps_between(above: &Found, below: &Found) -> Option<usize> {
    let (above, wanted) = (above.puzzle.as_ref().ok()?, spelt(below.puzzle.as_ref().ok()?));
    one_move(above, &|position| spelt(position) == wanted).map(|steps| steps.len())
}

/// Whether most boards follow the one before by a move, as far as the goal. Pupils may have such boards by chance,
/// but then with whole solutions between them.
fn are_positions(found: &[Found]) -> bool {
    let links = Vec::from_iter(found.windows(2).take(SAMPLE).map(|pair| steps_between(&pair[0], &pair[1])));
    let moves = links.iter().filter(|&&steps| steps > Some(0)).count();
    let jumps = links.iter().filter(|steps| steps.is_none()).count();
    let is_solution = |found: &&Found| {
        let Ok(start) = &found.puzzle else { return false };
        either_way(start, &found.moves.text).any(|made| start.length(&made.moves, Metric::Lines) > 1)
    };
    let is_solved =
        |found: Option<&Found>| found.is_some_and(|it| it.puzzle.as_ref().is_ok_and(Setup::is_at_goal));
    let has_ending = is_solved(found.last()) || found.last().is_some_and(|last| last.ends_in_goal);
    let is_chain =
        if has_ending { moves > 0 && moves >= jumps } else { moves > jumps + 1 && !is_solved(found.first()) };
    is_chain && 2 * found[..links.len()].iter().filter(is_solution).count() <= links.len()
}

/// A jump is a fault, unless the goal was reached before it or another puzzle begins.
fn goes_on(above: &Found, below: &Found) -> bool {
    let (Ok(start), Ok(next)) = (&above.puzzle, &below.puzzle) else { return true };
    start.size() == next.size() && (!start.is_at_goal() || steps_between(above, below).is_some())
}

fn from_positions(found: &[Found], options: &ReadOptions) -> Submission {
    let Found { line, name, format, notes, .. } = found[0].clone();
    let read = || {
        let mut positions: Vec<Setup> = found.iter().map(|it| it.puzzle.clone()).collect::<Result<_>>()?;
        let last = &positions[positions.len() - 1];
        positions.extend(found[found.len() - 1].ends_in_goal.then(|| to_goal(last)).flatten());
        let text = Vec::from_iter(positions.iter().map(spelt)).join("\n");
        let setup = positions.swap_remove(0);
        if !options.ignores_rest() && !agree(&setup, &text, found)? {
            let message = fact!(MovesAgainstPositions { line });
            return Err(Error::doubt(message, vec![Choice::ignoring_rest(fact!(ChoiceByPositions))]));
        }
        Ok((Reading { setup, format, notes }, text))
    };
    let (reading, moves) =
        read().map_or_else(|error| (Err(error), String::new()), |(reading, moves)| (Ok(reading), moves));
    Submission { line, name: fact!(Verbatim { text: name }), reading, moves, letters: None }
}

/// Whether the directions between some positions, and those after them, are the positions' own. Numbers alone
/// may count the steps.
fn agree(start: &Setup, positions: &str, found: &[Found]) -> Result<bool> {
    let made = notation::read(start, positions, Letters::Tile)?;
    let is_right = |found: &[Found]| {
        let texts = found.iter().map(|it| &*it.moves.text).filter(|text| {
            text.contains(|mark: char| !mark.is_numeric() && !mark.is_whitespace() && mark != ',')
        });
        let text = Vec::from_iter(texts).join("\n");
        text.is_empty() || either_way(start, &text).any(|it| it.fault.is_none() && it.end == made.end)
    };
    let (between, after) = found.split_at(found.len() - 1);
    let (before, others) = found.split_at(1);
    Ok(made.fault.is_some()
        || is_right(found)
        || is_right(between) && is_right(after)
        || is_right(before) && is_right(others))
}
