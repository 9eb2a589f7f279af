//! The map of positions.

use js_sys::{Float32Array, Uint32Array};
use serde::{Deserialize, Serialize};
use slidelab_core::internal::{
    explore,
    math::{Flood, sparse::Graph},
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Layout, Refusal, Setup, flatten, receive, send, setup},
};

/// Positions that reach each other, numbered from `first`, whose board is `root`.
#[derive(Serialize, Tsify)]
pub struct Island {
    root: Layout,
    first: usize,
    count: usize,
}

/// Each move from each position is an arc. Those of position `p` run from `firstArcs[p]` to `firstArcs[p + 1]`.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PositionMap {
    islands: Vec<Island>,
    /// For each position: x, y.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    points: Float32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    first_arcs: Uint32Array,
    /// For each arc, where it leads.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    heads: Uint32Array,
    /// For each arc: from, to.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: Uint32Array,
    start: usize,
    /// The position nearest the start that meets the goal; or else one on another island.
    goal: Option<usize>,
    /// For each position, the steps to the nearest that meets the goal; 2³² − 1 where there is no way.
    #[serde(with = "serde_wasm_bindgen::preserve")]
    to_goal: Uint32Array,
    /// How many arrangements there are, if a map could show them all.
    arrangements: Option<usize>,
}

/// A board with up to `most_arrangements` also gets the islands that it cannot reach.
#[wasm_bindgen(js_name = positionMap)]
pub fn position_map(given: Ts<Setup>, most_arrangements: f64, host: Host) -> Answer<PositionMap> {
    let map = host.run(|work| explore::map(&setup(&given)?, most_arrangements as usize, work))?;
    let island = |explore::Island { root, positions }: &explore::Island| Island {
        root: root.into(),
        first: positions.start,
        count: positions.len(),
    };
    let (first_arcs, heads) = map.graph.as_arrays();
    send(&PositionMap {
        islands: map.islands.iter().map(island).collect(),
        points: map.points.as_flattened().into(),
        first_arcs: first_arcs.into(),
        heads: heads.into(),
        moves: flatten(&map.moves),
        start: map.start,
        goal: map.goal,
        to_goal: map.to_goal[..].into(),
        arrangements: map.arrangements,
    })
}

/// As much of a [`PositionMap`] as a route needs.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Arcs {
    #[serde(with = "serde_wasm_bindgen::preserve")]
    first_arcs: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    heads: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: Uint32Array,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    to_goal: Uint32Array,
}

/// The moves of a shortest way between two positions of a map; nothing between islands.
#[wasm_bindgen]
pub fn route(map: Ts<Arcs>, from: usize, to: usize) -> Result<Option<Vec<u32>>, Refusal> {
    let Arcs { first_arcs, heads, moves, .. } = receive(&map)?;
    let arcs = Graph::from_arrays(first_arcs.to_vec(), heads.to_vec()).route(from, to);
    let cells = |arc: usize| [0, 1].map(|end| moves.get_index(2 * arc as u32 + end));
    Ok(arcs.map(|arcs| arcs.into_iter().flat_map(cells).collect()))
}

/// The positions along a way to the goal in the fewest steps; none if there is no way.
#[wasm_bindgen(js_name = wayToGoal)]
pub fn way_to_goal(map: Ts<Arcs>, from: usize) -> Result<Vec<usize>, Refusal> {
    let Arcs { first_arcs, heads, to_goal, .. } = receive(&map)?;
    let (graph, steps) = (Graph::from_arrays(first_arcs.to_vec(), heads.to_vec()), to_goal.to_vec());
    let rest = graph.downhill(from, |position| steps[position]).into_iter().map(|arc| graph.head(arc));
    Ok(if steps[from] == Flood::UNREACHED { Vec::new() } else { [from].into_iter().chain(rest).collect() })
}
