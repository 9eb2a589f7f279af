//! One task's right answer, and the mark for a student's.

use super::{Form, Question, Task, link_to, question::is_possible};
use crate::{
    Error, Fact, Result, Setup, Value, Work,
    contract::{Askable, Mistake, SMALL_BOARD, Swap, mistake, yes_or_no},
    depth::best_solution,
    explore, fact,
    kinds::dispatch,
    text::notation::{self, Letters, Remark},
};

/// Milliseconds spent on a key's solution. After them the key says that it may not be the shortest.
const SOLVING_TIME: f64 = 4000.0;

/// Digits of the largest number that a student can be asked for.
const MOST_DIGITS: usize = 30;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Answer {
    /// `yes` or `no`, a number, moves such as `R2ULD`, or two cells such as `6 7`; empty for no answer.
    #[cfg_attr(feature = "wire", serde(default))]
    pub given: String,
    /// The student's reason or explanation.
    #[cfg_attr(feature = "wire", serde(default))]
    pub words: String,
}

/// A task's right answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Key {
    /// In a few words; empty where the teacher is the judge.
    pub answer: Fact,
    /// The reason and the working, a paragraph each.
    pub why: Vec<Fact>,
    /// Each cell's room, or a negative number; empty unless the reason may name rooms.
    pub rooms: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum Outcome {
    Right,
    Wrong,
    Blank,
    /// The student asked to be shown the answer.
    GaveUp,
    /// Words, for the teacher to read.
    Written,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Mark {
    pub outcome: Outcome,
    /// The answer in a few words: `impossible`, `7`, `23 moves`.
    pub answer: Fact,
    pub words: String,
    /// For the teacher, a usual mistake that leads to this wrong answer: "Counted the empty cell as 0."
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub mistake: Option<Fact>,
    /// The same mistake, as the student is told it: "Perhaps you counted the empty cell as 0."
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub feedback: Option<Fact>,
    /// Opens the board that was asked about, with the student's moves to replay.
    pub link: String,
}

impl Task {
    /// Refuses a task that has no right answer, or none that can be found.
    pub fn key(&self, work: &Work) -> Result<Key> {
        let setup = self.setup()?;
        self.question.check(&setup, work)?;
        let answer = self.in_words(&setup, &self.truth(&setup, work)?);
        let mut key = Key { answer, why: Vec::new(), rooms: Vec::new() };
        match self.question {
            Question::Solve => return self.solution_key(&setup, work),
            Question::Possible => {
                key.why.push(setup.reason(work)?.text);
                key.rooms = dispatch!(&setup, puzzle => puzzle.rooms());
            }
            Question::Swap => {
                let swap = dispatch!(&setup, puzzle => puzzle.mending_swap());
                let [first, second] = swap.expect("the check has found one").labels;
                key.answer = fact!(KeySwap { first, second });
            }
            _ => {}
        }
        key.why.extend(dispatch!(&setup, puzzle => puzzle.working(self.question)));
        Ok(key)
    }

    fn solution_key(&self, setup: &Setup, work: &Work) -> Result<Key> {
        let (steps, shortest) = best_solution(setup, &work.within(SOLVING_TIME))?;
        let count = setup.length(&steps, setup.metric());
        if self.within.is_some_and(|most| most < count) {
            return Err(Error::Input(fact!(QuestionTooFewMoves { count, shortest })));
        }
        let moves = notation::write(setup, &steps, Letters::Tile)?;
        Ok(Key {
            answer: fact!(KeyLength { count, shortest }),
            why: vec![fact!(KeyMoves { moves })],
            rooms: Vec::new(),
        })
    }

    pub fn mark(&self, answer: &Answer, work: &Work) -> Result<Mark> {
        let setup = self.setup()?;
        self.mark_against(&setup, &self.truth(&setup, work)?, answer)
    }

    /// The one right answer to a choice or a count, as a hand-in would hold it; empty for any other question.
    pub(super) fn truth(&self, setup: &Setup, work: &Work) -> Result<String> {
        let truth = match self.question {
            Question::Possible => yes_or_no(is_possible(setup, work)?),
            Question::Movable => yes_or_no(!setup.moves().is_empty()),
            Question::Positions => explore::count_positions(setup, work)?.to_string(),
            Question::Inversions | Question::Tilings => {
                dispatch!(setup, puzzle => puzzle.count(self.question, work))?.to_string()
            }
            Question::Solve | Question::Swap | Question::Explain => String::new(),
        };
        if truth.len() > MOST_DIGITS {
            return Err(Error::Limit(fact!(QuestionAnswerTooLong {
                digits: truth.len(),
                most: MOST_DIGITS
            })));
        }
        Ok(truth)
    }

    pub(super) fn mark_against(&self, setup: &Setup, truth: &str, answer: &Answer) -> Result<Mark> {
        let (given, words) = (answer.given.trim(), answer.words.trim().to_owned());
        let (answer, link) = (self.in_words(setup, given), self.board.clone());
        let mut mark = Mark { outcome: Outcome::Blank, answer, words, mistake: None, feedback: None, link };
        let (is_right, mistake) = match self.question.form() {
            Form::Words if !mark.words.is_empty() => return Ok(Mark { outcome: Outcome::Written, ..mark }),
            Form::Words => return Ok(mark),
            _ if given.is_empty() => return Ok(mark),
            Form::Choice | Form::Number => match digits(given).unwrap_or(given.into()) {
                given if given == truth => (true, None),
                given => (false, self.mistake_behind(setup, &given)),
            },
            Form::Moves => {
                let mistake = self.replay(setup, given, &mut mark)?;
                (mistake.is_none(), mistake)
            }
            Form::Cells => match swap(setup, given) {
                Some(swap) => (swap.mends, None),
                None => (false, Some(mistake!(MistakeNotTwoTiles))),
            },
        };
        let (mistake, feedback) = mistake.map(|found| (found.for_teacher, found.for_student)).unzip();
        Ok(Mark {
            outcome: if is_right { Outcome::Right } else { Outcome::Wrong },
            mistake,
            feedback,
            ..mark
        })
    }

    /// The first usual mistake that leads to a wrong answer.
    fn mistake_behind(&self, setup: &Setup, given: &str) -> Option<Mistake> {
        if setup.size().cells() > SMALL_BOARD {
            return None;
        }
        let methods = dispatch!(setup, puzzle => puzzle.faulty_methods(self.question));
        methods.into_iter().find_map(|(mistake, answer)| (answer == given).then_some(mistake))
    }

    /// Fills in a solution's length and link, and gives what is wrong with it.
    fn replay(&self, setup: &Setup, given: &str, mark: &mut Mark) -> Result<Option<Mistake>> {
        let Ok(replay) = notation::read(setup, given, Letters::Tile) else {
            return Ok(Some(mistake!(MistakeIllegalMove)));
        };
        let count = setup.length(&replay.moves, setup.metric());
        let written = notation::write(setup, &replay.moves, Letters::Tile)?;
        mark.answer = fact!(AnsweredMoves { count });
        mark.link = link_to(setup.clone(), [("moves".into(), written)])?;
        Ok(match self.within {
            _ if replay.fault.is_some() => Some(mistake!(MistakeIllegalMove)),
            _ if matches!(replay.remark, Some(Remark::PassedGoal(_))) => Some(mistake!(MistakePastGoal)),
            _ if !replay.end.is_at_goal() => Some(mistake!(MistakeStoppedShort)),
            Some(most) if count > most => Some(mistake!(MistakeTooManyMoves, most)),
            _ => None,
        })
    }

    /// An answer in a few words. One that is not of the question's form is shown as it was typed.
    fn in_words(&self, setup: &Setup, given: &str) -> Fact {
        let words = match self.question.form() {
            Form::Choice => {
                let index = ["yes", "no"].iter().position(|&said| said == given);
                index.map(|index| fact!(AnsweredChoice { choice: self.question.choices(setup)[index] }))
            }
            Form::Number => digits(given).map(|digits| {
                let number = digits.parse::<u64>().map_or(Value::Digits(digits), Value::from);
                fact!(AnsweredNumber { number })
            }),
            Form::Cells if !given.is_empty() => Some(match swap(setup, given) {
                Some(Swap { labels: [first, second], .. }) => fact!(AnsweredSwap { first, second }),
                None => fact!(AnsweredOtherSwap),
            }),
            _ => None,
        };
        words.unwrap_or_else(|| {
            fact!(Verbatim { text: String::from_iter(given.chars().take(2 * MOST_DIGITS)) })
        })
    }
}

/// A whole number without its leading zeros and the marks between its thousands.
fn digits(text: &str) -> Option<String> {
    let groups: Vec<&str> = text.split([',', '.', '\'', '’', ' ', '\u{a0}', '\u{202f}']).collect();
    let is_grouped =
        groups.len() == 1 || groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let all = groups.concat();
    let is_number = is_grouped && !groups[0].is_empty() && all.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| format!("{:0>1}", all.trim_start_matches('0')))
}

/// The swap that an answer such as `6 7` names.
fn swap(setup: &Setup, given: &str) -> Option<Swap> {
    let (a, b) = given.split_once(' ')?;
    let cells = [a.parse().ok()?, b.parse().ok()?];
    dispatch!(setup, puzzle => puzzle.try_swap(cells))
}
