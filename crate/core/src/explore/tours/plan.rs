//! Lays a count out as [`Block`]s, estimates its cost, and refuses what is out of reach.
//!
//! The cost depends on the shape of a graph, so a plan holds the smallest graph that will do: with symmetry,
//! that of the empty cells' patterns. Hopeless boards are refused before it is built.

use super::{
    amount::log10_of_powers,
    block::{Base, Block},
    count::first_moves,
    cover::Cover,
};
use crate::{
    Error, Fact, Kind, Result, Setup, Work,
    contract::Symmetry,
    explore::census::{counted_by_formula, graph_of},
    fact,
    kinds::dispatch,
    limits,
    math::sparse::iteration,
    search::{Census, Layers, Metric, PositionGraph, advised},
};

/// Estimated seconds that a logarithm may add to a quicker count: without symmetry, and with it.
const LOG10_SECONDS: [f64; 2] = [1.0, 30.0];

/// Eliminating one layer of this many positions is already over the limit of time.
const HOPELESS_WIDTH: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, serde::Deserialize, tsify::Tsify),
    serde(rename_all = "lowercase")
)]
pub enum TestMethod {
    /// One banded determinant.
    Elimination,
    /// Lanczos's method, in linear memory.
    Sparse,
    /// One determinant for each representation, by either of those.
    Symmetry,
}

/// A count that is within the limits, ready to be run.
///
/// ```
/// use slidelab_core::internal::{Setup, Work, explore::tours::{TestMethod, Plan}, text, tiles::Goal};
///
/// let setup = Setup::tiles(text::board::read("1 2 3/4 5 6/7 8 .")?, Goal::default());
/// let plan = Plan::new(&setup, &Work::default())?;
/// assert_eq!((plan.census.positions, plan.method()), (181_440, TestMethod::Symmetry));
/// assert_eq!(plan.count(false, &Work::default())?.tests.residue, 288_278_955);
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub struct Plan {
    pub census: Census,
    pub(super) cover: Cover,
    pub(super) first_moves: u32,
    /// `Π (moves from a position − 1)!`, as bases with their exponents.
    pub(super) exit_orders: Vec<(u32, u64)>,
    /// Whether the modular count comes with its logarithm, which takes an elimination in floating point.
    pub(super) has_log10: bool,
}

impl Plan {
    pub fn new(setup: &Setup, work: &Work) -> Result<Self> {
        let known = counted_by_formula(setup, counting)?;
        let symmetry =
            dispatch!(setup, puzzle => puzzle.symmetry().map(|symmetry| symmetry.map(Setup::from)));
        let plan = Self::with(setup, symmetry.as_ref(), known, work)?;
        let task = || counting(plan.census.in_positions(true));
        work.afford_seconds(plan.residue_seconds(), task).map_err(advised)?;
        work.afford(plan.cover.bytes(|block| block.residue.bytes), task).map_err(advised)?;
        Ok(plan)
    }

    pub(super) fn with(
        setup: &Setup,
        symmetry: Option<&Symmetry<Setup>>,
        known: Option<Census>,
        work: &Work,
    ) -> Result<Self> {
        let (base, sheets) = symmetry.map_or((setup, 1), |symmetry| (&symmetry.base, symmetry.sheets));
        let census = census(base, known, sheets, work)?;
        let base_census = Census { positions: census.positions / sheets, moves: census.moves / sheets };
        let base = graph_of(base, base_census, work).map_err(|_| out_of_reach(census, true, work))?;
        let (vertices, arcs) = (base.graph.vertex_count(), base.graph.arc_count());
        if Base::bytes(vertices, arcs)[0] > work.memory {
            return Err(out_of_reach(census, true, work));
        }

        let mut exit_orders: Vec<(u32, u64)> = Vec::new();
        for factor in (0..vertices).flat_map(|vertex| 1..base.graph.degree(vertex)) {
            if exit_orders.len() < factor {
                exit_orders.push((factor as u32, 0));
            }
            exit_orders[factor - 1].1 += sheets;
        }
        let cover = Cover::new(base, symmetry, work);
        let allowance = LOG10_SECONDS[usize::from(cover.blocks.len() > 1)];
        let has_log10 = cover.bytes(|block| block.log10.bytes) <= work.memory as f64
            && cover.sum(|block| block.log10.seconds)
                <= cover.sum(|block| block.residue.seconds).max(allowance);
        Ok(Self { census, cover, first_moves: first_moves(setup), exit_orders, has_log10 })
    }

    pub fn method(&self) -> TestMethod {
        match &self.cover.blocks[..] {
            [Block { is_sparse: false, .. }] => TestMethod::Elimination,
            [_] => TestMethod::Sparse,
            _ => TestMethod::Symmetry,
        }
    }

    fn residue_seconds(&self) -> f64 {
        self.cover.sum(|block| block.residue.seconds)
    }

    fn log10_seconds(&self) -> f64 {
        self.cover.sum(|block| block.log10.seconds)
    }

    /// Estimated seconds of the modular count.
    pub fn seconds(&self) -> f64 {
        self.residue_seconds() + if self.has_log10 { self.log10_seconds() } else { 0.0 }
    }

    /// Estimated seconds of the exact count, or why it is out of reach.
    pub fn exact_seconds(&self, work: &Work) -> Result<f64> {
        let task = || fact!(TaskCountingTestsExactly { size: self.census.in_positions(true) });
        let seconds = self.log10_seconds() + self.cover.sum(|block| self.cover.base.exact_seconds(block));
        work.afford_seconds(seconds, task).map_err(advised)?;
        work.afford(self.cover.bytes(|block| block.log10.bytes), task).map_err(advised)?;
        self.afford_digits(0.0)?;
        Ok(seconds)
    }

    /// Refuses an exact count that is too long, given a lower bound on log₁₀ of its trees.
    pub(super) fn afford_digits(&self, trees: f64) -> Result<()> {
        let digits = (trees + log10_of_powers(&self.exit_orders)) as u64 + 1;
        if digits <= limits::DIGITS as u64 {
            return Ok(());
        }
        Err(Error::Limit(fact!(TestCountTooLong { digits, limit: limits::DIGITS })))
    }
}

fn sparse_seconds(census: Census) -> f64 {
    iteration::seconds(census.positions as f64, census.moves as f64)
}

/// The size of the whole graph. If that is too large for Lanczos's method, the base must be narrow enough
/// to eliminate: a breadth-first search refuses it at the first layer that is not.
fn census(base: &Setup, known: Option<Census>, sheets: u64, work: &Work) -> Result<Census> {
    let is_too_many = |census: Census| work.is_hopeless(sparse_seconds(census));
    if let Some(census) = known {
        if !is_too_many(census) || census.positions / sheets < HOPELESS_WIDTH as u64 {
            return Ok(census);
        }
        if PositionGraph::bytes(census, 1) / sheets as f64 > work.memory as f64 {
            return Err(out_of_reach(census, true, work));
        }
    }
    let space = base.space(Metric::Steps)?;
    let mut layers = Layers::new(&*space, work)?;
    while layers.advance(work)? {
        let census = known.unwrap_or(layers.seen);
        if layers.width() > HOPELESS_WIDTH && is_too_many(census) {
            return Err(out_of_reach(census, known.is_some(), work));
        }
    }
    Ok(known.unwrap_or(layers.seen))
}

fn counting(size: Fact) -> Fact {
    fact!(TaskCountingTests { size })
}

fn out_of_reach(census: Census, is_all: bool, work: &Work) -> Error {
    let (task, memory) = (counting(census.in_positions(is_all)), work.memory / limits::MEBIBYTE);
    advised(Error::Limit(fact!(ExploreOutOfReach { task, time: work.time_limit(), memory })))
}
