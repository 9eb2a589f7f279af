//! The count of thorough tests, step by step, for someone who is checking a program of their own.

use super::Plan;
use crate::{Result, Setup, Work, explore::census::graph_of, math::modular::Field};

/// Positions whose Laplacian is written out.
const LARGEST_MATRIX: u64 = 12;

/// The products are modulo 1,000,000,007.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub struct TestsWorking {
    pub positions: u64,
    pub moves: u64,
    /// For each number of moves from a position, from 0 up, how many positions have that many.
    pub degrees: Vec<u64>,
    /// For a few positions, the start first: each one's moves on the diagonal, and −1 for each neighbour.
    pub laplacian: Option<Vec<Vec<i32>>>,
    pub trees: u32,
    pub exit_orders: u32,
    pub first_moves: u32,
    pub tests: u32,
    /// The Euler circuits, which have no first move: a common wrong answer.
    pub circuits: u32,
}

pub fn working(setup: &Setup, work: &Work) -> Result<TestsWorking> {
    let plan = Plan::new(setup, work)?;
    let (count, census) = (plan.count(false, work)?, plan.census);
    // The exponent of `n` among the exit orders counts the positions with more than `n` moves.
    let mut above = vec![census.positions, if census.moves == 0 { 0 } else { census.positions }];
    above.extend(plan.exit_orders.iter().map(|&(_, positions)| positions).chain([0]));
    let laplacian =
        (census.positions <= LARGEST_MATRIX).then(|| graph_of(setup, census, work)).transpose()?.map(|all| {
            let row = |position| {
                let mut row = vec![0; all.graph.vertex_count()];
                row[position] = all.graph.degree(position) as i32;
                all.graph.neighbours(position).iter().for_each(|&other| row[other as usize] -= 1);
                row
            };
            (0..all.graph.vertex_count()).map(row).collect()
        });
    Ok(TestsWorking {
        positions: census.positions,
        moves: census.moves,
        degrees: above.windows(2).map(|pair| pair[0] - pair[1]).collect(),
        laplacian,
        trees: count.trees.residue,
        exit_orders: count.exit_orders.residue,
        first_moves: count.first_moves.residue,
        tests: count.tests.residue,
        circuits: Field::CONTEST.mul(count.trees.residue, count.exit_orders.residue),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{testing::board, tiles::Goal};

    #[test]
    fn the_working_of_a_lone_tile_adds_up() {
        let of = |text| working(&Setup::tiles(board(text), Goal::default()), &Work::default()).unwrap();
        let found = of("1 . ./. . .");
        assert_eq!(
            (found.degrees, found.trees, found.circuits, found.tests),
            (vec![0, 0, 4, 2], 15, 60, 120)
        );
        let laplacian = found.laplacian.unwrap();
        assert!(laplacian[0][0] == 2 && laplacian.iter().all(|row| row.iter().sum::<i32>() == 0));
        assert_eq!(of("1 2").degrees, [1, 0]);
        assert_eq!(of("1 2 3/4 5 .").degrees, [0, 0, 240, 120]);
    }
}
