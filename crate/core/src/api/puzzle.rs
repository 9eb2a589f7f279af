use std::{fmt, str::FromStr};

use super::{Budget, Count, Solution, Tilings, Verdict};
use crate::{
    Error, Fact, Metric, Move, ReadOptions, ReasonKind, Result, Setup, Work,
    contract::Request,
    depth::at_distance,
    dominoes::tilings,
    explore::{self, tours},
    limits,
    random::seeded,
    text::{self, Letters, Reading, link, notation},
};

/// How hard [`Puzzle::solve`] tries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// A good solution, for a small and fixed effort.
    Quick,
    /// A solution that is proven shortest or, when the budget's time is up, the best so far.
    Shortest,
}

/// A board of tiles, blocks or dominoes, with its goal.
///
/// It is parsed from any text that the page can read, and prints in the canonical form, which reads back as it.
/// Two are equal if their boards and goals are.
#[derive(Clone)]
pub struct Puzzle {
    setup: Setup,
    metric: Metric,
    notes: Vec<Fact>,
    budget: Budget,
}

impl Puzzle {
    /// Parses with options, such as those of a [doubt](Error::Doubt)'s choice.
    pub fn read(text: &str, options: &ReadOptions) -> Result<Self> {
        let Reading { setup, notes, .. } = text::read(text, options)?;
        let metric = notes.metric.unwrap_or(setup.metric());
        Ok(Self {
            setup,
            metric,
            notes: [notes.assumptions, notes.warnings].concat(),
            budget: Budget::default(),
        })
    }

    /// What was assumed in reading the text, and what in it looks like a slip.
    pub fn notes(&self) -> &[Fact] {
        &self.notes
    }

    /// The same puzzle, counted in another metric. Unless a link says otherwise, blocks begin in
    /// [`Metric::Pieces`] and all else in [`Metric::Steps`].
    pub fn with_metric(self, metric: Metric) -> Self {
        Self { metric, ..self }
    }

    /// The same puzzle, with another budget for each question that is asked of it.
    pub fn with_budget(self, budget: Budget) -> Self {
        Self { budget, ..self }
    }

    /// Its rows and columns.
    pub fn size(&self) -> (usize, usize) {
        (self.setup.size().rows(), self.setup.size().cols())
    }

    /// Whether it can be finished, and why. That takes linear time for tiles of any shape, and a search for blocks.
    /// Blocks with no goal are refused.
    pub fn verdict(&self) -> Result<Verdict> {
        let reason = self.count(Setup::reason)?;
        if reason.kind == ReasonKind::NoGoal {
            return Err(Error::Input(reason.text));
        }
        Ok(Verdict { kind: reason.kind, reason: reason.text })
    }

    /// Moves that reach the goal. Where there are none, the error is [`Error::Impossible`].
    pub fn solve(&self, aim: Aim) -> Result<Solution> {
        let request = Request { shortest: aim == Aim::Shortest, ..Request::shortest(self.metric) };
        let Some(found) =
            self.budget.spend(limits::SOLVE_SECONDS, |work| self.setup.solve(&request, work))?
        else {
            return Err(Error::Impossible(self.verdict()?.reason));
        };
        let notation = notation::write(&self.setup, &found.moves, Letters::Tile)?;
        Ok(Solution { notation, length: found.length, lower_bound: found.lower_bound, steps: found.moves })
    }

    /// The position after some steps. An illegal one is refused.
    pub fn after(&self, steps: &[Move]) -> Result<Self> {
        let mut setup = self.setup.clone();
        setup.play(steps)?;
        Ok(self.at(setup))
    }

    /// Every legal step.
    pub fn legal_steps(&self) -> Vec<Move> {
        self.setup.moves()
    }

    /// Whether it is at its goal.
    pub fn is_solved(&self) -> bool {
        self.setup.is_at_goal()
    }

    /// A position drawn evenly from those that it can reach. A seed gives the same one on every machine.
    pub fn scrambled(&self, seed: u64) -> Result<Self> {
        self.count(|setup, work| setup.scramble(&mut seeded(seed), work)).map(|setup| self.at(setup))
    }

    /// A random position whose shortest solution has exactly so many moves.
    pub fn at_distance(&self, moves: usize, seed: u64) -> Result<Self> {
        let found =
            self.count(|setup, work| at_distance(setup, moves, self.metric, &mut seeded(seed), work))?;
        Ok(self.at(found))
    }

    /// How many positions slides can reach, this one included. Tiles are counted by a formula, and all else by search.
    pub fn positions(&self) -> Result<Count> {
        self.count(explore::count_positions).map(Count)
    }

    /// How many positions lie 0, 1, 2… moves away.
    pub fn distances(&self) -> Result<Vec<u32>> {
        Ok(self.count(|setup, work| explore::distances_in(setup, self.metric, work))?.counts)
    }

    /// How many shortest walks from here make every move from every reachable position.
    pub fn thorough_tests(&self) -> Result<Count> {
        let counted = self.count(|setup, work| tours::Plan::new(setup, work)?.count(true, work))?;
        Ok(Count(counted.tests.exact.expect("every digit was asked for")))
    }

    /// The ways to finish a board of dominoes. Any other kind is refused.
    pub fn tilings(&self) -> Result<Tilings> {
        let counts = self.count(|setup, work| tilings::count_exact(&setup.clone().into_dominoes()?, work))?;
        Ok(Tilings { all: Count(counts.all), movable: Count(counts.movable), frozen: Count(counts.frozen) })
    }

    /// A fragment, starting with `#`, that opens it when added to the page's address.
    pub fn link(&self) -> Result<String> {
        let metric =
            (self.metric != self.setup.metric()).then(|| ("metric".into(), self.metric.name().into()));
        link::write(&link::Link { setup: Some(self.setup.clone()), extras: metric.into_iter().collect() })
    }

    fn at(&self, setup: Setup) -> Self {
        Self { setup, metric: self.metric, notes: Vec::new(), budget: self.budget.clone() }
    }

    fn count<T>(&self, task: impl FnOnce(&Setup, &Work) -> T) -> T {
        self.budget.spend(limits::COUNT_SECONDS, |work| task(&self.setup, work))
    }
}

impl FromStr for Puzzle {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Self::read(text, &ReadOptions::default())
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        let [board, goal] = text::canonical(&self.setup).expect("a puzzle that was read can be written");
        if goal.is_empty() { out.write_str(&board) } else { write!(out, "{board} -> {goal}") }
    }
}

impl fmt::Debug for Puzzle {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_tuple("Puzzle").field(&self.to_string()).finish()
    }
}

impl PartialEq for Puzzle {
    fn eq(&self, other: &Self) -> bool {
        self.to_string() == other.to_string()
    }
}

impl Eq for Puzzle {}

/// As its link, which has a version and keeps the metric.
#[cfg(feature = "serde")]
impl serde::Serialize for Puzzle {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
        self.link().map_err(serde::ser::Error::custom)?.serialize(serializer)
    }
}

/// From any text that can be parsed.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Puzzle {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
