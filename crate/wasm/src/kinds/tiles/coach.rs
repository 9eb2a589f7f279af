//! The coach, and what hints need.

use serde::Serialize;
use slidelab_core::internal::{
    Fact,
    tiles::{
        coach::{self, Technique},
        solve::construct,
    },
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, flatten, send, setup, unflatten},
};

#[derive(Serialize, Tsify)]
pub struct CoachStep {
    technique: Technique,
    /// What to do, and why.
    text: Fact,
    /// From, to, from, to…
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: js_sys::Uint32Array,
    /// The cells of the tiles that it is about, before its moves. The first of them is going to `target`.
    cells: Vec<usize>,
    target: usize,
}

impl From<coach::Step> for CoachStep {
    fn from(coach::Step { technique, text, moves, cells, target }: coach::Step) -> Self {
        Self { technique, text, moves: flatten(&moves), cells, target }
    }
}

#[derive(Serialize, Tsify)]
pub struct CoachStage {
    title: Fact,
    /// The labels that it brings home for good.
    tiles: Vec<String>,
    /// None if those are home already.
    steps: Vec<CoachStep>,
}

#[derive(Serialize, Tsify)]
pub struct Coaching {
    /// If not, the stages end with just two tiles exchanged.
    solved: bool,
    stages: Vec<CoachStage>,
}

#[wasm_bindgen]
pub fn coach(given: Ts<Setup>, host: Host) -> Answer<Coaching> {
    let problem = setup(&given)?.into_problem()?;
    let coach::Coaching { solved, stages } = host.run(|work| coach::coach(&problem, work))?;
    let stage = |coach::CoachedStage { title, tiles, steps }| CoachStage {
        title,
        tiles,
        steps: steps.into_iter().map(CoachStep::from).collect(),
    };
    send(&Coaching { solved, stages: stages.into_iter().map(stage).collect() })
}

/// The fields are those of the core's `Advice`.
#[derive(Serialize, Tsify)]
pub struct Advice {
    stage: usize,
    stages: usize,
    title: Fact,
    finished: Vec<usize>,
    #[tsify(optional)]
    step: Option<CoachStep>,
    exchanged: Vec<usize>,
    #[tsify(optional)]
    mending: Option<[usize; 2]>,
}

#[wasm_bindgen]
pub fn advise(given: Ts<Setup>, freeing: Option<usize>) -> Answer<Advice> {
    let coach::Advice { stage, stages, title, finished, step, exchanged, mending } =
        coach::advise(&setup(&given)?.into_problem()?, freeing)?;
    send(&Advice { stage, stages, title, finished, step: step.map(CoachStep::from), exchanged, mending })
}

/// The first moves of a solution that is too long to wait for. Nothing if the board has no such solution.
#[wasm_bindgen]
pub fn opening(given: Ts<Setup>, host: Host) -> Result<Option<js_sys::Uint32Array>, Refusal> {
    let Ok(problem) = setup(&given)?.into_problem() else { return Ok(None) };
    Ok(host.run(|work| construct::opening(&problem, work))?.map(|moves| flatten(&moves)))
}

/// Why a solution makes its first slide, if that can be said.
#[wasm_bindgen(js_name = hintReason)]
pub fn hint_reason(given: Ts<Setup>, solution: &[u32]) -> Result<Option<String>, Refusal> {
    let problem = setup(&given)?.into_problem().ok();
    Ok(problem
        .and_then(|problem| coach::reason_for(&problem, &unflatten(solution)))
        .map(|fact| fact.to_string()))
}
