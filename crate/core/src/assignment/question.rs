//! What can be asked of a board, and in which words.

use super::{SMALL_BOARD, Task};
use crate::{
    Error, Result, Setup, Work,
    error::counted,
    kind::ReasonKind,
    search::Metric,
    tiles::{Cell, Challenge, Goal, reach},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum Question {
    /// Can the goal be reached, or the board covered?
    #[default]
    Possible,
    /// Can any piece slide?
    Movable,
    Inversions,
    Positions,
    Tilings,
    Solve,
    /// Make it possible with one swap.
    Swap,
    /// Words, which the teacher reads.
    Explain,
}

/// What [`Answer::given`](super::Answer::given) holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Form {
    /// `yes` or `no`.
    Choice,
    Number,
    /// Moves as text, in the piece's direction.
    Moves,
    /// Two cells, numbered from 0 in reading order: `6 7`.
    Cells,
    /// Nothing; the answer is its words.
    Words,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Wording {
    pub question: Question,
    /// The question in a word or three, for a menu or a table's head.
    pub label: &'static str,
    pub prompt: String,
    pub form: Form,
    /// What `yes` and `no` are called, for a choice.
    pub choices: [&'static str; 2],
}

impl Question {
    pub const ALL: [Self; 8] = {
        use Question::*;
        [Possible, Movable, Inversions, Positions, Tilings, Solve, Swap, Explain]
    };

    pub fn name(self) -> &'static str {
        ["possible", "movable", "inversions", "positions", "tilings", "solve", "swap", "explain"]
            [self as usize]
    }

    /// The questions that make sense of a board, whatever their answers. A quiz asks the first.
    pub fn about(setup: &Setup) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|question| question.suits(setup))
    }

    fn suits(self, setup: &Setup) -> bool {
        let tiles = if let Setup::Tiles(puzzle) = setup { Some(&puzzle.board) } else { None };
        let is_laid = if let Setup::Dominoes(board) = setup { Some(board.is_laid()) } else { None };
        let has_goal = || {
            let has_goals = || setup.space(Metric::Steps).is_ok_and(|space| space.known_goals() != Some(&[]));
            tiles.is_some() || is_laid.is_none() && has_goals()
        };

        match self {
            Self::Possible => is_laid == Some(false) || has_goal(),
            Self::Movable => is_laid == Some(true),
            Self::Tilings => is_laid == Some(false),
            Self::Positions => is_laid != Some(false),
            Self::Solve => has_goal(),
            Self::Swap => tiles.is_some() && setup.size().cells() <= SMALL_BOARD,
            // Twins can be paired with their homes in several ways, each with its own count.
            Self::Inversions => countable(setup).is_some_and(|challenge| {
                let labels: Vec<_> =
                    challenge.start().cells().iter().filter_map(|cell| cell.label()).collect();
                (1..labels.len()).all(|end| !labels[..end].contains(&labels[end]))
            }),
            Self::Explain => true,
        }
    }

    /// Refuses a question that has no answer on this board.
    pub fn check(self, setup: &Setup, work: &Work) -> Result<()> {
        let cause = match self {
            _ if !self.suits(setup) => "This question cannot be asked of this board.",
            Self::Solve if setup.is_at_goal() => "This board is at its goal already.",
            Self::Solve if !is_possible(setup, work)? => "This board is impossible, so nobody can solve it.",
            Self::Swap if is_possible(setup, work)? => "This board can be solved without a swap.",
            Self::Swap if mending_swap(&setup.clone().into_challenge()?).is_none() => {
                "No one swap makes this board solvable."
            }
            _ => return Ok(()),
        };
        Err(Error::input(format!("{cause} Pick another question.")))
    }

    pub fn wording(self, setup: &Setup, within: Option<usize>) -> Wording {
        let (label, form, prompt) = match self {
            Self::Possible if Self::Tilings.suits(setup) => {
                ("Is it possible?", Form::Choice, "Can dominoes cover every free cell?")
            }
            Self::Possible => ("Is it possible?", Form::Choice, "Can this board reach its goal?"),
            Self::Movable => ("Can it move?", Form::Choice, "Can any domino slide?"),
            Self::Inversions => (
                "Count inversions",
                Form::Number,
                "How many inversions are there? Read row by row, and count the pairs of tiles that the goal \
                 has the other way round.",
            ),
            Self::Positions => {
                ("Count positions", Form::Number, "How many positions can slides reach, this one included?")
            }
            Self::Tilings => {
                ("Count tilings", Form::Number, "In how many ways can dominoes cover the free cells?")
            }
            Self::Solve => ("Solve it", Form::Moves, "Slide your way to the goal."),
            Self::Swap => {
                ("Mend with one swap", Form::Cells, "Swap two tiles so that the goal can be reached.")
            }
            Self::Explain => ("Explain in words", Form::Words, "Answer in your own words."),
        };
        let prompt = match within.filter(|_| self == Self::Solve) {
            Some(moves) => format!("Reach the goal in at most {}.", counted(moves, "move")),
            None => prompt.into(),
        };
        let choices = match self {
            Self::Movable => ["Movable", "Frozen"],
            _ if Self::Tilings.suits(setup) => ["Possible", "Impossible"],
            _ => ["Solvable", "Impossible"],
        };
        Wording { question: self, label, prompt, form, choices }
    }
}

impl Task {
    pub fn wording(&self) -> Result<Wording> {
        Ok(self.question.wording(&self.setup()?, self.within))
    }
}

/// Tiles whose inversions can be counted by hand: few of them, and a goal that gives each a home.
pub(super) fn countable(setup: &Setup) -> Option<Challenge> {
    let small = (setup.size().cells() <= SMALL_BOARD).then(|| setup.clone())?;
    small.into_challenge().ok().filter(|challenge| challenge.pattern().is_none())
}

pub(super) fn is_possible(setup: &Setup, work: &Work) -> Result<bool> {
    Ok(setup.reason(work)?.kind == ReasonKind::Solvable)
}

/// Whether swapping two cells makes the board solvable; nothing unless both hold loose tiles.
pub(super) fn mends(challenge: &Challenge, [a, b]: [usize; 2]) -> Option<bool> {
    let mut board = challenge.start().clone();
    [a, b].iter().all(|&cell| matches!(board.cells().get(cell), Some(Cell::Tile(_)))).then(|| {
        board.swap(a, b);
        Challenge::new(board, Goal::Drawn(challenge.shown_goal().clone()))
            .is_ok_and(|after| reach::is_solvable(&after))
    })
}

/// The repair's own swap is tried first, since it puts tiles home.
pub(super) fn mending_swap(challenge: &Challenge) -> Option<[usize; 2]> {
    let repairs = reach::repair(challenge).swaps.into_iter().map(|cells| cells.map(|cell| cell as usize));
    let pairs = (0..challenge.start().size().cells()).flat_map(|b| (0..b).map(move |a| [a, b]));
    repairs.chain(pairs).find(|&cells| mends(challenge, cells) == Some(true))
}
