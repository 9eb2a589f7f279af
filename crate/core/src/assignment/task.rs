//! One task, of a lesson, a quiz, a challenge or an assignment alike.

use super::{Deal, Question, code::Record};
use crate::{
    Result, Setup,
    search::Metric,
    text::{self, envelope, link},
};

/// The fields of a link that are part of what its board is. The page's links take their list from here.
macro_rules! board_fields {
    ($($name:literal),*) => {
        const BOARD_FIELDS: &[&str] = &[$($name),*];

        #[cfg(feature = "wire")]
        #[wasm_bindgen::prelude::wasm_bindgen(typescript_custom_section)]
        const TYPES: &str = concat!("export type BoardField =", $(" | \"", $name, "\"",)* ";");
    };
}
board_fields!("title", "metric", "picture", "numbers");

/// The fields of a task in a code of version 1.
pub(super) const FIRST_FIELDS: usize = 5;

/// A board, some words, and a question that can be judged.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, tsify::Tsify))]
pub struct Task {
    /// The board and its goal, in any form that can be read. Results give it as a link. A link's title, metric
    /// and picture are the task's.
    pub board: String,
    pub question: Question,
    /// What the teacher says about it.
    #[cfg_attr(feature = "wire", serde(default))]
    pub words: String,
    /// The most moves that a solution may have.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub within: Option<usize>,
    /// How the board was dealt, unless the teacher picked it.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub dealt: Option<Deal>,
    /// The lesson's step that it is, such as `swaps/3`, which gives it words and hints on the page.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub step: Option<String>,
    /// A number that the question names, such as that of the swaps to make.
    #[cfg_attr(feature = "wire", tsify(optional))]
    pub count: Option<usize>,
    /// The right answers in their order, where the board does not decide them.
    #[cfg_attr(feature = "wire", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub right: Vec<String>,
    /// The cells that are to match.
    #[cfg_attr(feature = "wire", serde(default, skip_serializing_if = "Vec::is_empty"))]
    pub cells: Vec<usize>,
}

impl Task {
    pub fn setup(&self) -> Result<Setup> {
        Ok(text::read(&self.board, &Default::default())?.setup)
    }

    /// What the board's link says of it.
    pub(super) fn fields(&self) -> Vec<link::Field> {
        let opened = envelope::is_in(&self.board).then(|| envelope::open(&self.board).ok()).flatten();
        let extras = opened.into_iter().flat_map(|opened| opened.extras);
        extras.filter(|(key, _)| BOARD_FIELDS.contains(&key.as_str())).collect()
    }

    pub(super) fn metric(&self, setup: &Setup) -> Metric {
        let named = self.fields().into_iter().rfind(|(key, _)| key == "metric");
        named.and_then(|(_, name)| Metric::named(&name)).unwrap_or(setup.metric())
    }

    /// The task's fields in a code. A written link is kept as it is, so that an assignment's id never changes.
    pub(super) fn record(&self) -> Result<Record> {
        let is_written = self.board.starts_with("#v=");
        let board = if is_written { self.board.clone() } else { link_to(self.setup()?, self.fields())? };
        let number = |number: Option<usize>| number.map_or(String::new(), |number| number.to_string());
        let mut record = vec![
            board,
            self.question.name().into(),
            number(self.within),
            self.dealt.map_or(String::new(), Deal::name),
            self.words.clone(),
            self.step.clone().unwrap_or_default(),
            number(self.count),
            self.right.join("\n"),
            Vec::from_iter(self.cells.iter().map(usize::to_string)).join(" "),
        ];
        if Question::OFFERED.contains(&self.question) && record[FIRST_FIELDS..].iter().all(String::is_empty) {
            record.truncate(FIRST_FIELDS);
        }
        Ok(record)
    }

    pub(super) fn from_record(mut record: Record) -> Option<Self> {
        if record.len() == FIRST_FIELDS {
            record.extend([const { String::new() }; 4]);
        }
        let [board, question, within, dealt, words, step, count, right, cells] = record.try_into().ok()?;
        Some(Self {
            board,
            question: Question::named(&question)?,
            words,
            within: within.parse().ok(),
            dealt: Deal::named(&dealt),
            step: Some(step).filter(|step| !step.is_empty()),
            count: count.parse().ok(),
            right: right.lines().map(String::from).collect(),
            cells: cells.split_whitespace().map(|cell| cell.parse().ok()).collect::<Option<_>>()?,
        })
    }
}

pub(super) fn link_to(setup: Setup, extras: Vec<link::Field>) -> Result<String> {
    link::write(&link::Link { setup: Some(setup), extras })
}
