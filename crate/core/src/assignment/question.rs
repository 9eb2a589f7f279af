//! How a question is put, and whether it has an answer on its board.

use super::Task;
use crate::{
    Error, Fact, Result, Setup, Work,
    contract::{Askable, Question, ReasonKind},
    fact,
    kinds::dispatch,
};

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
    pub label: Fact,
    pub prompt: Fact,
    pub form: Form,
    /// What `yes` and `no` are called, for a choice.
    pub choices: [Fact; 2],
}

impl Question {
    pub const ALL: [Self; 8] = {
        use Question::*;
        [Possible, Movable, Inversions, Positions, Tilings, Solve, Swap, Explain]
    };

    /// Its key in an assignment's code.
    pub fn name(self) -> &'static str {
        ["possible", "movable", "inversions", "positions", "tilings", "solve", "swap", "explain"]
            [self as usize]
    }

    /// The questions that make sense of a board, whatever their answers. A quiz asks the first.
    pub fn about(setup: &Setup) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|question| question.suits(setup))
    }

    fn suits(self, setup: &Setup) -> bool {
        dispatch!(setup, puzzle => puzzle.suits(self))
    }

    /// Refuses a question that has no answer on this board.
    pub fn check(self, setup: &Setup, work: &Work) -> Result<()> {
        Err(Error::Input(match self {
            _ if !self.suits(setup) => fact!(QuestionUnsuited),
            Self::Solve if setup.is_at_goal() => fact!(QuestionAtGoal),
            Self::Solve if !is_possible(setup, work)? => fact!(QuestionUnsolvable),
            Self::Swap if is_possible(setup, work)? => fact!(QuestionNeedsNoSwap),
            Self::Swap if dispatch!(setup, puzzle => puzzle.mending_swap()).is_none() => {
                fact!(QuestionNoSwapMends)
            }
            _ => return Ok(()),
        }))
    }

    pub(super) fn form(self) -> Form {
        match self {
            Self::Possible | Self::Movable => Form::Choice,
            Self::Inversions | Self::Positions | Self::Tilings => Form::Number,
            Self::Solve => Form::Moves,
            Self::Swap => Form::Cells,
            Self::Explain => Form::Words,
        }
    }

    /// The keys of what `yes` and `no` mean here.
    pub(super) fn choices(self, setup: &Setup) -> [&'static str; 2] {
        match self {
            Self::Movable => ["movable", "frozen"],
            _ if Self::Tilings.suits(setup) => ["possible", "impossible"],
            _ => ["solvable", "impossible"],
        }
    }

    /// `within` is the most moves that a solution may have.
    pub fn wording(self, setup: &Setup, within: Option<usize>) -> Wording {
        let (label, prompt) = match self {
            Self::Possible if Self::Tilings.suits(setup) => {
                (fact!(QuestionLabelPossible), fact!(QuestionCover))
            }
            Self::Possible => (fact!(QuestionLabelPossible), fact!(QuestionReachGoal)),
            Self::Movable => (fact!(QuestionLabelMovable), fact!(QuestionMovable)),
            Self::Inversions => (fact!(QuestionLabelInversions), fact!(QuestionInversions)),
            Self::Positions => (fact!(QuestionLabelPositions), fact!(QuestionPositions)),
            Self::Tilings => (fact!(QuestionLabelTilings), fact!(QuestionTilings)),
            Self::Solve => (
                fact!(QuestionLabelSolve),
                within.map_or(fact!(QuestionSolve), |most| fact!(QuestionSolveWithin { most })),
            ),
            Self::Swap => (fact!(QuestionLabelSwap), fact!(QuestionSwap)),
            Self::Explain => (fact!(QuestionLabelExplain), fact!(QuestionExplain)),
        };
        let choices = self.choices(setup).map(|choice| fact!(QuestionChoice { choice }));
        Wording { question: self, label, prompt, form: self.form(), choices }
    }
}

impl Task {
    pub fn wording(&self) -> Result<Wording> {
        Ok(self.question.wording(&self.setup()?, self.within))
    }
}

pub(super) fn is_possible(setup: &Setup, work: &Work) -> Result<bool> {
    Ok(setup.reason(work)?.kind == ReasonKind::Solvable)
}
