//! One task's right answer, and the mark for a student's.

use super::{
    Form, Question, Task, link_to, mistakes,
    question::{countable, is_possible, mending_swap, mends},
};
use crate::{
    Error, Result, Setup, Work,
    depth::best_solution,
    dominoes::tilings,
    error::counted,
    explore, grouped,
    text::notation::{self, Letters, Remark},
    tiles::{Challenge, Puzzle, reach::explain},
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

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Key {
    /// In a few words; empty where the teacher is the judge.
    pub answer: String,
    /// The reason and the working, a paragraph each.
    pub why: Vec<String>,
    /// Each cell's room, or a negative number; empty unless the reason may name rooms.
    pub rooms: Vec<i32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "lowercase"))]
pub enum Outcome {
    Right,
    Wrong,
    Blank,
    /// Words, for the teacher to read.
    Written,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Mark {
    pub outcome: Outcome,
    /// The answer in a few words: `impossible`, `7`, `23 moves`.
    pub answer: String,
    pub words: String,
    /// A usual mistake that leads to this wrong answer: `counted the empty cell as 0`.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub mistake: Option<String>,
    /// Opens the board that was asked about, with the student's moves to replay.
    pub link: String,
}

impl Task {
    /// Refuses a task that has no right answer, or none that can be found.
    pub fn key(&self, work: &Work) -> Result<Key> {
        let setup = self.setup()?;
        self.question.check(&setup, work)?;
        let mut answer = self.in_words(&setup, &self.truth(&setup, work)?);
        let (mut why, mut rooms) = (Vec::new(), Vec::new());
        let challenge = setup.clone().into_challenge().ok();
        match (self.question, challenge) {
            (Question::Possible, _) => {
                why.push(setup.reason(work)?.text.to_string());
                if let Some(challenge) = countable(&setup) {
                    why.extend(working(&challenge, true));
                    let verdict = explain::verdict(&challenge);
                    if verdict.rooms.len() > 1 || verdict.trapped.is_some() {
                        rooms = verdict.owners;
                    }
                }
            }
            (Question::Inversions, Some(challenge)) => why.extend(working(&challenge, false)),
            (Question::Swap, Some(challenge)) => {
                let [a, b] = mending_swap(&challenge).unwrap_or_default();
                answer = format!("for example, {}", self.in_words(&setup, &format!("{a} {b}")));
            }
            (Question::Solve, _) => return self.solution_key(&setup, work),
            _ => {}
        }
        Ok(Key { answer, why, rooms })
    }

    fn solution_key(&self, setup: &Setup, work: &Work) -> Result<Key> {
        let (steps, is_shortest) = best_solution(setup, &work.within(SOLVING_TIME))?;
        let length = setup.length(&steps, setup.metric());
        let answer = counted(length, "move") + if is_shortest { " at the fewest" } else { ", perhaps fewer" };
        if self.within.is_some_and(|most| most < length) {
            return Err(Error::input(format!("This board takes {answer}. Allow more moves.")));
        }
        let moves = notation::write(setup, &steps, Letters::Tile)?;
        Ok(Key { answer, why: vec![format!("Slide {moves}.")], rooms: Vec::new() })
    }

    pub fn mark(&self, answer: &Answer, work: &Work) -> Result<Mark> {
        let setup = self.setup()?;
        self.mark_against(&setup, &self.truth(&setup, work)?, answer)
    }

    /// The one right answer to a choice or a count; empty for any other question.
    pub(super) fn truth(&self, setup: &Setup, work: &Work) -> Result<String> {
        let choice = |is_so: bool| if is_so { "yes" } else { "no" }.to_owned();
        let truth = match self.question {
            Question::Possible => choice(is_possible(setup, work)?),
            Question::Movable => choice(!setup.moves().is_empty()),
            Question::Inversions => {
                explain::inversions(&setup.clone().into_challenge()?).working.sum.to_string()
            }
            Question::Positions => explore::count_positions(setup, work)?.to_string(),
            Question::Tilings => tilings::count_exact(&setup.clone().into_dominoes()?, work)?.all.to_string(),
            Question::Solve | Question::Swap | Question::Explain => String::new(),
        };
        if truth.len() > MOST_DIGITS {
            let digits = grouped(truth.len());
            return Err(Error::limit(format!(
                "The answer has {digits} digits, over the limit of {MOST_DIGITS}."
            )));
        }
        Ok(truth)
    }

    pub(super) fn mark_against(&self, setup: &Setup, truth: &str, answer: &Answer) -> Result<Mark> {
        let (given, words) = (answer.given.trim(), answer.words.trim().to_owned());
        let (answer, link) = (self.in_words(setup, given), self.board.clone());
        let mut mark = Mark { outcome: Outcome::Blank, answer, words, mistake: None, link };
        let is_right = match self.question.wording(setup, None).form {
            Form::Words if !mark.words.is_empty() => return Ok(Mark { outcome: Outcome::Written, ..mark }),
            Form::Words => return Ok(mark),
            _ if given.is_empty() => return Ok(mark),
            Form::Choice | Form::Number => {
                let given = digits(given).unwrap_or(given.into());
                mark.mistake =
                    (given != truth).then(|| mistakes::behind(self.question, setup, &given)).flatten();
                given == truth
            }
            Form::Moves => {
                mark.mistake = self.replay(setup, given, &mut mark)?;
                mark.mistake.is_none()
            }
            Form::Cells => {
                let challenge = setup.clone().into_challenge()?;
                let verdict = two_cells(given).and_then(|cells| mends(&challenge, cells));
                mark.mistake = verdict.is_none().then(|| "did not swap two loose tiles".into());
                verdict == Some(true)
            }
        };
        Ok(Mark { outcome: if is_right { Outcome::Right } else { Outcome::Wrong }, ..mark })
    }

    /// Fills in a solution's length and link, and gives what is wrong with it.
    fn replay(&self, setup: &Setup, given: &str, mark: &mut Mark) -> Result<Option<String>> {
        let Ok(replay) = notation::read(setup, given, Letters::Tile) else {
            return Ok(Some("made an illegal move".into()));
        };
        let length = setup.length(&replay.moves, setup.metric());
        let written = notation::write(setup, &replay.moves, Letters::Tile)?;
        (mark.answer, mark.link) =
            (counted(length, "move"), link_to(setup.clone(), [("moves".into(), written)])?);
        Ok(match self.within {
            _ if replay.fault.is_some() => Some("made an illegal move".into()),
            _ if matches!(replay.remark, Some(Remark::PassedGoal(_))) => Some("went on past the goal".into()),
            _ if !replay.end.is_at_goal() => Some("stopped short of the goal".into()),
            Some(most) if length > most => Some(format!("solved it in more than {}", counted(most, "move"))),
            _ => None,
        })
    }

    fn in_words(&self, setup: &Setup, given: &str) -> String {
        let wording = self.question.wording(setup, None);
        let words = match (wording.form, setup) {
            (Form::Choice, _) => ["yes", "no"]
                .iter()
                .position(|&said| said == given)
                .map(|said| wording.choices[said].to_lowercase()),
            (Form::Number, _) => digits(given).map(grouped),
            (Form::Cells, Setup::Tiles(Puzzle { board, .. })) => two_cells(given).and_then(|cells| {
                let [a, b] =
                    cells.map(|cell| board.cells().get(cell)?.label().map(|label| board.text(label)));
                Some(format!("swap {} and {}", a?, b?))
            }),
            _ => None,
        };
        let words =
            words.or((wording.form == Form::Cells && !given.is_empty()).then(|| "another swap".into()));
        words.unwrap_or_else(|| given.chars().take(2 * MOST_DIGITS).collect())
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

fn two_cells(text: &str) -> Option<[usize; 2]> {
    let (a, b) = text.split_once(' ')?;
    Some([a.parse().ok()?, b.parse().ok()?])
}

/// The inversions tile by tile. With the rule, only where that rule decides the board.
fn working(challenge: &Challenge, with_rule: bool) -> Option<String> {
    let explain::Inversions { counts, working } = explain::inversions(challenge);
    let tiles = counts.iter().zip(challenge.start().cells()).filter(|(_, cell)| cell.label().is_some());
    let terms: Vec<String> = tiles.map(|(count, _)| count.to_string()).collect();
    let sum = format!("Inversions, tile by tile: {} = {}.", terms.join(" + "), working.sum);
    if with_rule { working.caveat.is_none().then(|| format!("{sum} {}", working.text)) } else { Some(sum) }
}
