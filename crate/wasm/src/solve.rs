//! Solutions, for every kind.

use js_sys::{Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use slidelab_core::internal::{
    contract::{Request, Route, SolveMethod},
    limits,
    search::Metric,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, flatten, receive, send, setup},
};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveRequest {
    /// Search until the solution is proven shortest, or the time is over.
    #[tsify(optional)]
    shortest: Option<bool>,
    /// Milliseconds after which the best solution so far is given: 60,000 unless set.
    #[tsify(optional)]
    time_limit: Option<f64>,
    /// What counts as one move: `steps` unless set, and `pieces` for blocks.
    #[tsify(optional)]
    metric: Option<Metric>,
    /// Each number tries other ways to a short solution, so that several workers can share the search.
    #[tsify(optional)]
    variant: Option<usize>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Solved {
    /// From, to, from, to…
    #[serde(with = "serde_wasm_bindgen::preserve")]
    moves: Uint32Array,
    /// In the metric, as `lowerBound` is.
    length: usize,
    shortest: bool,
    lower_bound: usize,
    method: SolveMethod,
}

impl From<&Route> for Solved {
    fn from(solution: &Route) -> Self {
        let Route { ref moves, length, lower_bound, method } = *solution;
        Self { moves: flatten(moves), length, shortest: solution.is_shortest(), lower_bound, method }
    }
}

/// What `Host.onInterim` hears during `solve`.
#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum SolveNews {
    /// The first solution, a shorter one, or a higher bound.
    Solution { solution: Solved },
    /// Newly built tables, to store under their key and hand to `importTables` another day.
    Tables {
        key: String,
        #[serde(with = "serde_wasm_bindgen::preserve")]
        bytes: Uint8Array,
    },
}

/// Nothing if the goal cannot be reached.
#[wasm_bindgen]
pub fn solve(given: Ts<Setup>, request: Ts<SolveRequest>, host: Host) -> Result<Option<Ts<Solved>>, Refusal> {
    let (setup, asked) = (setup(&given)?, receive(&request)?);
    let request = Request {
        metric: asked.metric.unwrap_or(setup.metric()),
        shortest: asked.shortest.unwrap_or_default(),
        listener: &|solution| host.interim(|| SolveNews::Solution { solution: solution.into() }),
        variant: asked.variant.unwrap_or_default(),
        on_built: &|key, bytes| host.interim(|| SolveNews::Tables { key, bytes: bytes.into() }),
    };
    let solution = host.run(|work| {
        setup.solve(&request, &work.within(asked.time_limit.unwrap_or(1000.0 * limits::SOLVE_SECONDS)))
    })?;
    solution.map(|solution| send(&Solved::from(&solution))).transpose()
}

/// A solution's figures, without its moves.
#[derive(Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Bounds {
    length: usize,
    lower_bound: usize,
    shortest: bool,
}

/// What two searches of one puzzle have shown together.
#[wasm_bindgen(js_name = bothBounds)]
pub fn both_bounds(one: Ts<Bounds>, other: Ts<Bounds>) -> Answer<Bounds> {
    let route = |Bounds { length, lower_bound, .. }| Route {
        moves: Vec::new(),
        length,
        lower_bound,
        method: SolveMethod::Construction,
    };
    let best = route(receive(&one)?).or(route(receive(&other)?));
    send(&Bounds { length: best.length, lower_bound: best.lower_bound, shortest: best.is_shortest() })
}
