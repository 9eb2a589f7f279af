//! A uniformly random shortest thorough test.
//!
//! The BEST theorem, read backwards: draw a uniform spanning tree, give each position's arc towards the
//! start the last place among its exits, shuffle the others, and always leave by the next exit. The tree is
//! Wilson's: from each position in turn, wander until the tree is met, and keep only each last exit. That
//! takes the graph's mean hitting time. Tested by replay, and for evenness against a list of all tests.

use rand::{RngExt, seq::SliceRandom};

use crate::{
    Result, Setup, Work,
    explore::census::{Limit, census_within, graph_of},
    fact,
    grid::Move,
    limits,
    math::sparse::Graph,
    random::Random,
    search::{PositionGraph, Successors, advised},
};

/// The moves of a test, drawn uniformly. One over [`limits::MOVES`] is refused.
pub fn random_test(setup: &Setup, random: &mut Random, work: &Work) -> Result<Vec<Move>> {
    let task = |size| fact!(TaskThoroughTest { size });
    let census = census_within(setup, Limit::Moves(limits::MOVES), task, work)?;
    // Beside the graph, each move has its place in the test and among the exits.
    let bytes = PositionGraph::bytes(census, 1) + 10.0 * census.moves as f64;
    work.afford(bytes, || task(census.in_moves(true))).map_err(advised)?;
    let positions = graph_of(setup, census, &work.holding(10 * census.moves as usize))?;
    let graph = &positions.graph;
    let last_exits = spanning_tree(graph, random, work)?;

    // Each position's exits, as offsets among its arcs, are used from the back.
    let mut exits: Vec<u16> = Vec::with_capacity(graph.arc_count());
    for (position, last) in last_exits.iter().enumerate() {
        let arcs = graph.arcs(position);
        exits.extend(0..arcs.len() as u16);
        if let Some(last) = last {
            exits.swap(arcs.start, *last as usize);
        }
        exits[arcs.start + usize::from(last.is_some())..].shuffle(random);
    }
    let mut unused: Vec<u16> =
        (0..graph.vertex_count()).map(|position| graph.degree(position) as u16).collect();
    let mut test = work.buffer(Move::new(0, 0), graph.arc_count())?;
    let (mut position, mut next) = (0, Successors::default());
    for (index, slide) in test.iter_mut().enumerate() {
        unused[position] -= 1;
        let exit = usize::from(exits[graph.arcs(position).start + usize::from(unused[position])]);
        *slide = positions.moves(position, &mut next)[exit];
        position = graph.neighbours(position)[exit] as usize;
        if index % 65_536 == 0 {
            work.checkpoint(fact!(WalkingTest), index as f64 / graph.arc_count() as f64)?;
        }
    }
    Ok(test)
}

/// For each vertex but 0, its arc towards 0.
fn spanning_tree(graph: &Graph, random: &mut Random, work: &Work) -> Result<Vec<Option<u32>>> {
    let mut exits = graph.dead_ends();
    let is_dead_end: Vec<bool> = exits.iter().map(Option::is_some).collect();
    let mut is_in_tree = is_dead_end.clone();
    is_in_tree[0] = true;
    let mut steps = 0u64;

    for first in 0..graph.vertex_count() {
        let mut vertex = first;
        while !is_in_tree[vertex] {
            let arcs = graph.arcs(vertex);
            let arc = random.random_range(arcs.start as u32..arcs.end as u32);
            if !is_dead_end[graph.head(arc as usize)] {
                exits[vertex] = Some(arc);
                vertex = graph.head(arc as usize);
            }
            steps += 1;
            if steps.is_multiple_of(1 << 18) {
                work.checkpoint(fact!(DrawingSpanningTree), first as f64 / graph.vertex_count() as f64)?;
            }
        }
        vertex = first;
        while let Some(arc) = exits[vertex].filter(|_| !is_in_tree[vertex]) {
            is_in_tree[vertex] = true;
            vertex = graph.head(arc as usize);
        }
    }
    Ok(exits)
}
