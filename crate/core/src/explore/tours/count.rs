//! Carries out a [`Plan`].

use super::{Amount, Plan, TestMethod, block::Block};
use crate::{Result, Setup, Work, math::modular::Field};

/// The number of shortest thorough tests, and its three factors.
#[derive(Clone, Debug)]
pub struct CountedTests {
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

impl CountedTests {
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
    let residue = plan.cover.residue(&Vec::from_iter(&plan.cover.blocks), Field::CONTEST, work)?;
    Ok(plan.join([Amount { residue, log10: None, exact: None }]).tests.residue)
}

/// The ways to choose a test's first move; 1 where there is none. No slide changes the other two factors.
pub fn first_moves(setup: &Setup) -> u32 {
    setup.moves().len().max(1) as u32
}

impl Plan {
    /// Exact where that takes only a moment, and otherwise modular.
    pub fn quick_count(&self, work: &Work) -> Result<CountedTests> {
        const MOMENT: f64 = 0.2;
        let is_cheap = self.exact_seconds(work).is_ok_and(|seconds| seconds <= MOMENT);
        is_cheap.then(|| self.count(true, work).ok()).flatten().map_or_else(|| self.count(false, work), Ok)
    }

    /// The count modulo the prime, with its logarithm where that is affordable; or every digit.
    pub fn count(&self, is_exact: bool, work: &Work) -> Result<CountedTests> {
        if !is_exact {
            return Ok(self.join([self.share(0, 1, work)?]));
        }
        self.exact_seconds(work)?;
        let blocks = Vec::from_iter(&self.cover.blocks);
        let sizes = self.cover.sizes(&blocks, work)?;
        self.afford_digits(self.cover.log10(&blocks, &sizes))?;
        Ok(self.join([self.cover.exact(&sizes, work)?]))
    }

    /// Into how many shares the modular count is worth splitting: no share can be less than one block.
    pub fn most_shares(&self) -> usize {
        let dearest = self.cover.blocks.iter().map(|block| self.block_seconds(block)).fold(0.0, f64::max);
        (self.seconds() / dearest).round().max(1.0) as usize
    }

    /// One of `count` independent factors of the spanning trees, which take about equally long. Several
    /// threads or machines can each find one, for [`Self::join`]. The logarithm is left out if time is short.
    pub fn share(&self, index: usize, count: usize, work: &Work) -> Result<Amount> {
        let blocks = self.cover.share(index, count, |block| self.block_seconds(block));
        let residue = self.cover.residue(&blocks, Field::CONTEST, work)?;
        let sizes = self.has_log10.then(|| self.cover.sizes(&blocks, work).ok()).flatten();
        Ok(Amount { residue, log10: sizes.map(|sizes| self.cover.log10(&blocks, &sizes)), exact: None })
    }

    /// The count, from all the shares of its spanning trees.
    pub fn join(&self, shares: impl IntoIterator<Item = Amount>) -> CountedTests {
        let mut trees = shares.into_iter().fold(Amount::of_powers(&[], true), |all, share| all.times(&share));
        // Rounding may leave a single tree a little below 1.
        trees.log10 = trees.log10.map(|log10| log10.max(0.0));
        let exit_orders = Amount::of_powers(&self.exit_orders, trees.exact.is_some());
        CountedTests::new(self.census.moves, self.method(), trees, self.first_moves, exit_orders)
    }

    fn block_seconds(&self, block: &Block) -> f64 {
        block.residue.seconds + if self.has_log10 { block.log10.seconds } else { 0.0 }
    }
}
