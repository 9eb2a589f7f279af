//! The reduced, banded and iterative determinants against the whole Laplacian.

use rand::RngExt;

use super::*;
use crate::{
    Work,
    math::modular::{Field, Skyline, reconstruct},
    random::Random,
    testing::for_seeds,
};

/// A random tree with some more edges, and no degree above 10. Half of them have no odd cycle.
fn random_graph(random: &mut Random) -> Graph {
    let (count, is_bipartite) = (random.random_range(1..40), random.random());
    let (mut lists, mut is_odd) = (vec![Vec::new(); count], vec![false; count]);
    for edge in 1..count + random.random_range(0..2 * count) {
        let (a, b) = if edge < count {
            (edge, random.random_range(edge.saturating_sub(5)..edge))
        } else {
            (random.random_range(0..count), random.random_range(0..count))
        };
        is_odd[a] ^= edge < count && !is_odd[b];
        if (if is_bipartite { is_odd[a] != is_odd[b] } else { a != b })
            && lists[a].len().max(lists[b].len()) < 10
            && !lists[a].contains(&(b as u32))
        {
            lists[a].push(b as u32);
            lists[b].push(a as u32);
        }
    }
    let mut graph = Graph::default();
    lists.iter().for_each(|list| graph.push(list));
    graph
}

/// Kirchhoff's theorem as it is usually told: strike out the last row and column.
fn dense_trees(graph: &Graph, field: Field) -> u32 {
    let fill = |row: usize, entries: &mut [u32]| {
        for (column, entry) in entries.iter_mut().enumerate() {
            let is_joined = graph.neighbours(row).contains(&(column as u32));
            *entry =
                field.signed(if row == column { graph.degree(row) as i64 } else { -i64::from(is_joined) });
        }
    };
    Skyline::dense(graph.vertex_count() - 1).determinant(field, fill, &Work::default()).unwrap()
}

#[test]
fn every_method_counts_the_same_trees_with_small_primes_too() {
    let (work, mut proven_zeros, mut unlucky) = (Work::default(), 0, 0);
    for_seeds(600, |random| {
        let graph = random_graph(random);
        let laplacian = Laplacian::new(graph.clone());
        for field in [Field::new(13), Field::new(139), Field::CONTEST] {
            let expected = dense_trees(&graph, field);
            assert_eq!(Elimination::new(&laplacian).residue(&laplacian, field, 1, None, &work), Ok(expected));
            let found = iteration::residue(&laplacian, field, &[1], None, &work).unwrap();
            assert!(found == Some(expected) || found.is_none() && field != Field::CONTEST);
            proven_zeros += usize::from(found == Some(0));
            unlucky += usize::from(found.is_none());
        }
    });
    assert!(proven_zeros > 0 && unlucky > 0);
}

#[test]
fn elimination_stays_within_the_memory_that_it_foresaw() {
    for_seeds(100, |random| {
        let laplacian = Laplacian::new(random_graph(random));
        let (elimination, order) = (Elimination::new(&laplacian), random.random_range(1..20));
        let work = Work { memory: elimination.residue_bytes(order as f64) as usize, ..Work::default() };
        assert!(elimination.residue(&laplacian, Field::CONTEST, order, Some(&|_, _| ()), &work).is_ok());
    });
}

#[test]
fn the_logarithm_is_that_of_the_exact_count_and_within_the_bound() {
    let work = Work::default();
    for_seeds(100, |random| {
        let graph = random_graph(random);
        let exact =
            reconstruct(140.0, &work, |field, _| Ok(dense_trees(&graph, field))).unwrap().to_f64().value();
        let laplacian = Laplacian::new(graph);
        let log10 = Elimination::new(&laplacian).log10(&laplacian, 1, None, &work).unwrap();
        assert!((log10 - exact.log10()).abs() < 1e-9);
        assert!(exact.log2() <= laplacian.most_bits() + 1e-9);
    });
}
