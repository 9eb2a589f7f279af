//! Carries out a [`Plan`].

use super::{Amount, Plan, TestMethod, cover::bits};
use crate::{
    Result, Setup, Work,
    explore::census::graph_of,
    math::{
        modular::{Field, reconstruct},
        sparse::{Lanczos, Laplacian},
    },
};

/// The number of shortest thorough tests, and its three factors.
#[derive(Clone, Debug)]
pub struct Count {
    /// The length of each test.
    pub moves: u64,
    pub method: TestMethod,
    pub tests: Amount,
    /// The ways to choose each position's last exit.
    pub trees: Amount,
    /// The ways to choose the first move.
    pub first_moves: Amount,
    /// The ways to order the other exits of every position.
    pub exit_orders: Amount,
}

impl Count {
    /// Multiplies the three factors.
    pub fn new(moves: u64, method: TestMethod, trees: Amount, first_moves: u32, exit_orders: Amount) -> Self {
        let first_moves = Amount::of_powers(&[(first_moves, 1)], trees.exact.is_some());
        let tests = trees.times(&first_moves).times(&exit_orders);
        Self { moves, method, tests, trees, first_moves, exit_orders }
    }
}

/// The number of shortest thorough tests modulo 1,000,000,007, and no more than that.
pub fn count_modular(setup: &Setup, work: &Work) -> Result<u32> {
    let plan = Plan::new(setup, work)?;
    let residue = plan.trees_modulo(plan.method(), Field::CONTEST, work)?;
    Ok(plan.complete(plan.method(), Amount { residue, log10: None, exact: None }).tests.residue)
}

/// The ways to choose a test's first move; 1 where there is none. No slide changes the other two factors.
pub fn first_moves(setup: &Setup) -> u32 {
    setup.moves().len().max(1) as u32
}

impl Plan<'_> {
    /// Exact where that takes only a moment, and otherwise modular.
    pub fn quick_count(&self, work: &Work) -> Result<Count> {
        const MOMENT: f64 = 0.2;
        let is_cheap = self.exact(work).is_ok_and(|(_, seconds)| seconds <= MOMENT);
        is_cheap.then(|| self.count(true, work).ok()).flatten().map_or_else(|| self.count(false, work), Ok)
    }

    /// The count modulo the prime, with its logarithm where that is affordable; or every digit.
    pub fn count(&self, is_exact: bool, work: &Work) -> Result<Count> {
        if !is_exact {
            let residue = self.trees_modulo(self.method(), Field::CONTEST, work)?;
            let sizes = self.has_log10().then(|| self.cover.sizes(work)).transpose()?;
            let log10 = sizes.map(|sizes| self.cover.log10(&sizes));
            return Ok(self.complete(self.method(), Amount { residue, log10, exact: None }));
        }
        let (method, _) = self.exact(work)?;
        let sizes = self.cover.sizes(work)?;
        let log10 = self.cover.log10(&sizes);
        self.afford_digits(log10)?;
        let exact = match method {
            TestMethod::Sparse => {
                reconstruct(bits(log10), work, |field, work| self.trees_modulo(method, field, work))?
            }
            TestMethod::Elimination | TestMethod::Symmetry => self.cover.exact(&sizes, work)?,
        };
        let residue = &exact % Field::CONTEST.prime();
        Ok(self.complete(method, Amount { residue, log10: Some(log10), exact: Some(exact) }))
    }

    pub(super) fn trees_modulo(&self, method: TestMethod, field: Field, work: &Work) -> Result<u32> {
        if method == TestMethod::Sparse {
            let is_covered = self.cover.orders > 1;
            let whole = is_covered.then(|| graph_of(self.setup, self.census, work)).transpose()?;
            let whole = whole.map(|positions| Laplacian::new(positions.graph));
            let laplacian = whole.as_ref().unwrap_or(&self.cover.laplacian);
            if let Some(trees) = Lanczos::new(laplacian).spanning_trees(laplacian, field, work) {
                return Ok(trees);
            }
        }
        self.cover.residue(field, work)
    }

    fn complete(&self, method: TestMethod, trees: Amount) -> Count {
        let exit_orders = Amount::of_powers(&self.exit_orders, trees.exact.is_some());
        Count::new(self.census.moves, method, trees, first_moves(self.setup), exit_orders)
    }
}
