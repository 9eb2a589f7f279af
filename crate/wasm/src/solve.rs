//! Solutions, for every kind.

use js_sys::{Uint8Array, Uint32Array};
use serde::{Deserialize, Serialize};
use slidelab_core::{
    kind::{Request, Solution, SolveMethod},
    limits,
    search::Metric,
};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Refusal, Setup, flatten, receive, send, setup},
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

impl From<&Solution> for Solved {
    fn from(solution: &Solution) -> Self {
        let Solution { ref moves, length, lower_bound, method } = *solution;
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
