//! A room's **area** is the cells that its tiles can reach. With every empty cell of the part inside it, an
//! area holds that room's tiles and no others, so it can be solved alone. Neighbouring areas overlap.

use std::ops::Range;

use super::floor::Floor;
use crate::grid::Forest;

/// With one empty cell, the areas are the biconnected blocks that have a loop.
pub fn blocks(forest: &Forest, part: Range<usize>) -> Vec<Vec<usize>> {
    let mut areas = Vec::new();
    let mut area_of_node = vec![0; part.len()];
    for node in part.clone().skip(1).filter(|&node| !forest.is_bridge(node)) {
        let parent = forest.parent(node);
        let mut area = area_of_node[parent - part.start];
        if forest.opens_block(node) {
            area = areas.len();
            areas.push(vec![forest.cell(parent)]);
        }
        area_of_node[node - part.start] = area;
        areas[area].push(forest.cell(node));
    }
    areas
}

/// With `e` empty cells, an area is loops and junctions joined by corridors of up to `e − 2` steps, and the
/// first `e − 1` steps of every other corridor that leaves them.
pub fn between_barriers(floor: &mut Floor, part: &[usize], empties: usize) -> Vec<Vec<usize>> {
    let mut areas = Vec::new();
    for &first in part {
        if floor.is_marked(first) || !is_passing_place(floor, first) {
            continue;
        }
        floor.mark(&[first]);
        let (mut area, mut waiting) = (vec![first], vec![first]);
        while let Some(cell) = waiting.pop() {
            for next in floor.grid().neighbours(cell).collect::<Vec<_>>() {
                let corridor = follow_corridor(floor, cell, next, empties - 1);
                let end = corridor[corridor.len() - 1];
                let is_short = corridor.len() + 2 <= empties && is_passing_place(floor, end);
                if is_short || !floor.is_bridge(cell, next) {
                    if floor.is_marked(end) {
                        continue;
                    }
                    floor.mark(&[end]);
                    waiting.push(end);
                }
                area.extend(corridor);
            }
        }
        areas.push(area);
    }
    floor.unmark(part);
    areas
}

fn is_passing_place(floor: &Floor, cell: usize) -> bool {
    floor.is_on_loop(cell) || floor.grid().degree(cell) > 2
}

/// Up to `most` cells from `cell` on, as far as a passing place or a dead end.
fn follow_corridor(floor: &Floor, mut behind: usize, mut cell: usize, most: usize) -> Vec<usize> {
    let mut corridor = vec![cell];
    while corridor.len() < most && !is_passing_place(floor, cell) {
        let Some(next) = floor.grid().neighbours(cell).find(|&next| next != behind) else { break };
        (behind, cell) = (cell, next);
        corridor.push(cell);
    }
    corridor
}
