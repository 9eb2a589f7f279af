//! Chooses how to count, by estimated cost, and refuses what is out of reach.
//!
//! The cost of elimination depends on the shape of a graph, so a plan holds the smallest graph that will
//! do: with symmetry, that of the empty cells' patterns. Hopeless boards are refused before it is built.

use super::{amount::log10_of_powers, cover::Cover, symmetry::Symmetry};
use crate::{
    Error, Result, Setup, Work,
    explore::census::{counted_by_formula, graph_of},
    grouped, limits,
    math::{modular::primes_for, sparse::Lanczos},
    search::{ADVICE, Census, Layers, Metric, PositionGraph, advised},
};

const TASK: &str = "Counting the tests of";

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
    /// One small determinant for each representation.
    Symmetry,
}

/// A count that is within the limits, ready to be run.
///
/// ```
/// use slidelab_core::{Setup, Work, explore::tours::{TestMethod, Plan}, text, tiles::Goal};
///
/// let setup = Setup::tiles(text::board::read("1 2 3/4 5 6/7 8 .")?, Goal::default());
/// let plan = Plan::new(&setup, &Work::default())?;
/// assert_eq!((plan.census.positions, plan.method()), (181_440, TestMethod::Symmetry));
/// assert_eq!(plan.count(false, &Work::default())?.tests.residue, 288_278_955);
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub struct Plan<'a> {
    pub census: Census,
    pub(super) setup: &'a Setup,
    pub(super) cover: Cover,
    /// `Π (moves from a position − 1)!`, as bases with their exponents.
    pub(super) exit_orders: Vec<(u32, u64)>,
    memory: usize,
}

impl<'a> Plan<'a> {
    pub fn new(setup: &'a Setup, work: &Work) -> Result<Self> {
        let foreseen = counted_by_formula(setup, TASK)?;
        let symmetry = Symmetry::of(setup);
        let (base, orders) =
            symmetry.as_ref().map_or((setup, 1), |symmetry| (&symmetry.base, symmetry.orders));
        let census = scout(base, foreseen, orders, work)?;
        let base_census = Census { positions: census.positions / orders, moves: census.moves / orders };
        let base = graph_of(base, base_census, work).map_err(|_| out_of_reach(census, "", work))?;

        let mut exit_orders: Vec<(u32, u64)> = Vec::new();
        for factor in (0..base.graph.vertex_count()).flat_map(|vertex| 1..base.graph.degree(vertex)) {
            if exit_orders.len() < factor {
                exit_orders.push((factor as u32, 0));
            }
            exit_orders[factor - 1].1 += orders;
        }
        let cover = Cover::new(base, symmetry.as_ref());
        let plan = Self { census, setup, cover, exit_orders, memory: work.memory };
        if plan.cover.residue_seconds() <= limits::COUNT_SECONDS
            && plan.sparse_seconds() > limits::COUNT_SECONDS
        {
            work.afford(plan.cover.residue_bytes(), || plan.task()).map_err(advised)?;
        }
        work.afford_seconds(plan.residue_seconds(plan.method()), || plan.task())?;
        Ok(plan)
    }

    fn task(&self) -> String {
        format!("{TASK} {} positions", grouped(self.census.positions))
    }

    pub(super) fn dense_method(&self) -> TestMethod {
        if self.cover.orders > 1 { TestMethod::Symmetry } else { TestMethod::Elimination }
    }

    fn sparse_seconds(&self) -> f64 {
        sparse_seconds(self.census)
    }

    fn residue_seconds(&self, method: TestMethod) -> f64 {
        if method == TestMethod::Sparse { self.sparse_seconds() } else { self.cover.residue_seconds() }
    }

    /// The method for the count modulo the prime.
    pub fn method(&self) -> TestMethod {
        // Below this, estimates say little, and elimination needs no luck.
        const MOMENT: f64 = 0.005;
        let fits = self.cover.residue_bytes() <= self.memory as f64;
        let is_quick = self.cover.residue_seconds() <= self.sparse_seconds().max(MOMENT);
        if fits && is_quick { self.dense_method() } else { TestMethod::Sparse }
    }

    /// Whether the modular count comes with its logarithm, which takes an elimination in floating point.
    pub fn has_log10(&self) -> bool {
        let patience = if self.cover.orders > 1 { 4.0 } else { 1.0 };
        let affordable = (patience * self.residue_seconds(self.method())).clamp(1.0, limits::COUNT_SECONDS);
        self.log10_bytes() <= self.memory as f64 && self.cover.log10_seconds() <= affordable
    }

    fn log10_bytes(&self) -> f64 {
        2.0 * self.cover.residue_bytes()
    }

    /// Estimated seconds of the modular count.
    pub fn seconds(&self) -> f64 {
        self.residue_seconds(self.method()) + if self.has_log10() { self.cover.log10_seconds() } else { 0.0 }
    }

    /// The method and the estimated seconds of the exact count, or why it is out of reach.
    pub fn exact(&self, work: &Work) -> Result<(TestMethod, f64)> {
        let task = || format!("Counting exactly the tests of {} positions", grouped(self.census.positions));
        let primes = primes_for(self.cover.laplacian.most_bits() * self.cover.orders as f64);
        let (dense, sparse) = (self.cover.exact_seconds(), primes as f64 * self.sparse_seconds());
        let is_dense = dense <= sparse || self.method() != TestMethod::Sparse;
        let (method, seconds) =
            if is_dense { (self.dense_method(), dense) } else { (TestMethod::Sparse, sparse) };
        work.afford_seconds(seconds + self.cover.log10_seconds(), task)?;
        work.afford(self.log10_bytes(), task).map_err(advised)?;
        self.afford_digits(0.0)?;
        Ok((method, seconds + self.cover.log10_seconds()))
    }

    /// Refuses an exact count that is too long, given a lower bound on log₁₀ of its trees.
    pub(super) fn afford_digits(&self, trees: f64) -> Result<()> {
        let digits = (trees + log10_of_powers(&self.exit_orders)) as u64 + 1;
        if digits <= limits::DIGITS as u64 {
            return Ok(());
        }
        let (digits, limit) = (grouped(digits), grouped(limits::DIGITS));
        Err(Error::limit(format!(
            "The count has at least {digits} digits, over the limit of {limit} digits."
        )))
    }
}

fn sparse_seconds(census: Census) -> f64 {
    Lanczos::seconds(census.positions as f64, census.moves as f64)
}

/// The census. Once the positions are too many for the sparse method, only a narrow base leaves hope, and
/// a search that keeps its frontier alone soon finds a wide one out.
fn scout(base: &Setup, foreseen: Option<Census>, orders: u64, work: &Work) -> Result<Census> {
    let is_too_many = |census: Census| sparse_seconds(census) > limits::COUNT_SECONDS;
    if let Some(census) = foreseen {
        if !is_too_many(census) || census.positions / orders < HOPELESS_WIDTH as u64 {
            return Ok(census);
        }
        if PositionGraph::bytes(census, 1) / orders as f64 > work.memory as f64 {
            return Err(out_of_reach(census, "", work));
        }
    }
    let space = base.space(Metric::Steps)?;
    let mut layers = Layers::new(&*space, work)?;
    while layers.advance(work)? {
        let census = foreseen.unwrap_or(layers.seen);
        if layers.width() > HOPELESS_WIDTH && is_too_many(census) {
            return Err(out_of_reach(census, if foreseen.is_some() { "" } else { " or more" }, work));
        }
    }
    Ok(foreseen.unwrap_or(layers.seen))
}

fn out_of_reach(census: Census, or_more: &str, work: &Work) -> Error {
    let (positions, seconds) = (grouped(census.positions), grouped(limits::COUNT_SECONDS as u64));
    let memory = grouped(work.memory / limits::MEBIBYTE);
    Error::limit(format!(
        "{TASK} {positions} positions{or_more} cannot be done within the limits of {seconds} seconds and {memory} MiB. {ADVICE}"
    ))
}
