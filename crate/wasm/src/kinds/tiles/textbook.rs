//! The searches of a first course.

use serde::Serialize;
use slidelab_core::internal::tiles::textbook::{
    self, Algorithm, Ending, Heuristic, Method, NodeState, Shown, Terms,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Refusal, Setup, flatten, receive, send, setup},
};

#[derive(Serialize, Tsify)]
pub struct SearchNode {
    number: u32,
    /// The root is its own parent.
    parent: u32,
    board: Layout,
    g: u32,
    h: u32,
    state: NodeState,
}

impl From<&Shown> for SearchNode {
    fn from(&Shown { number, parent, ref board, g, h, state }: &Shown) -> Self {
        Self { number, parent, board: board.into(), g, h, state }
    }
}

#[derive(Serialize, Tsify)]
pub struct SearchRun {
    ending: Ending,
    /// Empty unless it is solved.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: js_sys::Uint32Array,
    #[tsify(optional)]
    length: Option<usize>,
    estimate: u32,
    expanded: f64,
    generated: f64,
    frontier: f64,
    #[tsify(optional)]
    branching: Option<f64>,
    /// IDA*: the greatest f of its last round.
    #[tsify(optional)]
    bound: Option<u32>,
    /// The nodes expanded and those on the frontier, for each band of `band` depths.
    depths: Vec<[f64; 2]>,
    band: usize,
    /// The first few of the frontier, in order.
    next: Vec<SearchNode>,
    /// Empty once it is too large to draw.
    tree: Vec<SearchNode>,
}

const MOST_BANDS: usize = 64;

/// It pauses after `most_expanded`, and stops after `milliseconds`.
#[wasm_bindgen]
pub fn search(
    given: Ts<Setup>,
    algorithm: Ts<Algorithm>,
    heuristic: Ts<Heuristic>,
    most_expanded: f64,
    milliseconds: f64,
    host: Host,
) -> Answer<SearchRun> {
    let problem = setup(&given)?.into_problem()?;
    let (algorithm, heuristic) = (receive(&algorithm)?, receive(&heuristic)?);
    let method = Method { algorithm, heuristic, most_expanded: most_expanded as u64 };
    let run = host.run(|work| textbook::search(&problem, method, &work.within(milliseconds)))?;
    let sums = |depths: &[[u64; 2]]| [0, 1].map(|part| depths.iter().map(|depth| depth[part] as f64).sum());
    let band = run.depths.len().div_ceil(MOST_BANDS).max(1);
    send(&SearchRun {
        ending: run.ending,
        moves: flatten(run.moves.as_deref().unwrap_or_default()),
        length: run.moves.as_ref().map(Vec::len),
        estimate: run.estimate,
        expanded: run.expanded as f64,
        generated: run.generated as f64,
        frontier: sums(&run.depths)[1],
        branching: run.branching(),
        bound: run.bound,
        depths: run.depths.chunks(band).map(sums).collect(),
        band,
        next: run.next.iter().map(SearchNode::from).collect(),
        tree: run.tree.iter().map(SearchNode::from).collect(),
    })
}

/// The fewest and the most positions that any correct A* expands; nothing if that is not settled in time.
#[wasm_bindgen(js_name = expansionRange)]
pub fn expansion_range(
    given: Ts<Setup>,
    heuristic: Ts<Heuristic>,
    milliseconds: f64,
    host: Host,
) -> Result<Vec<f64>, Refusal> {
    let (problem, heuristic) = (setup(&given)?.into_problem()?, receive(&heuristic)?);
    let range =
        host.run(|work| textbook::expansion_range(&problem, heuristic, &work.within(milliseconds)))?;
    Ok(range.into_iter().flatten().map(|count| count as f64).collect())
}

#[wasm_bindgen(js_name = estimateTerms)]
pub fn estimate_terms(given: Ts<Setup>, heuristic: Ts<Heuristic>) -> Answer<Terms> {
    send(&textbook::terms(&setup(&given)?.into_problem()?, receive(&heuristic)?)?)
}

#[derive(Serialize, Tsify)]
pub struct Estimates(#[tsify(type = "[Heuristic, ...Heuristic[]]")] &'static [Heuristic]);

/// The estimates that a board can have, the usual one first.
#[wasm_bindgen(js_name = estimatesFor)]
pub fn estimates_for(given: Ts<Setup>) -> Answer<Estimates> {
    send(&Estimates(Heuristic::suiting(&setup(&given)?.layout().edges)))
}
