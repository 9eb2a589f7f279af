//! From text to verdict in one call, so that a board never crosses as cells.

use js_sys::JsString;
use serde::Serialize;
use slidelab_core::internal::{
    self as core, Fact,
    fact::Values,
    search::Metric,
    text::{self, Format, ReadOptions},
    tiles::{named_goals, reach::explain::Reason},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::host::Host;
use crate::wire::{Answer, Refused, long_text, plain, receive, send};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Analysis {
    /// The format in which the text was read.
    format: Format,
    #[tsify(type = "Mode")]
    kind: &'static str,
    /// The board, in canonical form.
    board: String,
    /// The goal, in canonical form. Empty for dominoes, which have none.
    goal: String,
    /// Whether slides can reach the goal. For dominoes, whether they can cover the board. `null` for
    /// blocks that have no goal.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "boolean | null")]
    solvable: JsValue,
    reason: Reason,
    /// The named goals that this board can reach.
    #[tsify(type = "GoalName[]")]
    reachable_goals: Option<Vec<&'static str>>,
    /// What the text left open, and how it was read.
    assumptions: Vec<String>,
    /// What is allowed but looks like a slip, such as a doubled number.
    warnings: Vec<String>,
    /// The assumptions and then the warnings, each with its name and arguments.
    notes: Vec<ReadingNote>,
    /// How moves are counted, if a link or a table says.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    metric: Option<Metric>,
}

#[derive(Serialize, Tsify)]
pub struct ReadingNote {
    text: String,
    id: &'static str,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    #[tsify(type = "Record<string, Value>")]
    values: JsValue,
}

fn analysis(text::Reading { setup, format, notes }: text::Reading, host: &Host) -> core::Result<Analysis> {
    let core::Analysis { kind, board, goal, reason, reachable_goals } =
        host.run(|work| core::analyze_within(setup, work))?;
    let text::Notes { assumptions, warnings, metric, .. } = notes;
    let note = |fact: &Fact| ReadingNote {
        text: fact.to_string(),
        id: fact.id().as_str(),
        values: plain(&Values(fact)),
    };
    let notes: Vec<_> = assumptions.iter().chain(&warnings).map(note).collect();
    let mut assumed: Vec<_> = notes.iter().map(|note| note.text.clone()).collect();
    let warnings = assumed.split_off(assumptions.len());
    let solvable = reason.kind.solvable().map_or(JsValue::NULL, JsValue::from);
    Ok(Analysis {
        format,
        kind,
        board,
        goal,
        solvable,
        reason,
        reachable_goals,
        assumptions: assumed,
        warnings,
        notes,
        metric,
    })
}

#[wasm_bindgen]
pub fn analyze(source: &JsString, options: Ts<ReadOptions>, host: Host) -> Answer<Analysis> {
    send(&analysis(text::read(&long_text(source), &receive(&options)?)?, &host)?)
}

#[derive(Serialize, Tsify)]
pub struct GoalNames(#[tsify(type = "GoalName[]")] Vec<&'static str>);

/// For a canonical board that is so large that its analysis left them out.
#[wasm_bindgen(js_name = reachableGoals)]
pub fn reachable_goals(board: &JsString) -> Answer<GoalNames> {
    send(&GoalNames(named_goals::reachable_goals(&text::board::read(&long_text(board))?)))
}

/// One board of a text, with the line on which it starts, and its caption or number if it has one.
#[derive(Serialize, Tsify)]
#[serde(untagged)]
pub enum ListedBoard {
    Good {
        line: usize,
        name: String,
        #[serde(flatten)]
        analysis: Analysis,
    },
    Bad {
        line: usize,
        name: String,
        error: Refused,
    },
}

#[derive(Serialize, Tsify)]
pub struct ListedBoards(Vec<ListedBoard>);

#[wasm_bindgen(js_name = readBoards)]
pub fn read_boards(source: &JsString, options: Ts<ReadOptions>, host: Host) -> Answer<ListedBoards> {
    let text::Findings { boards, .. } = text::read_all(&long_text(source), &receive(&options)?);
    let listed = |text::Found { line, name, format, puzzle, notes, .. }| match puzzle
        .and_then(|setup| analysis(text::Reading { setup, format, notes }, &host))
    {
        Ok(analysis) => ListedBoard::Good { line, name, analysis },
        Err(error) => ListedBoard::Bad { line, name, error: Refused::from(&error) },
    };
    send(&ListedBoards(boards?.into_iter().map(listed).collect()))
}
