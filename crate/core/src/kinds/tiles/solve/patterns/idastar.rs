//! One round of IDA* with pattern tables, depth first on a batch of positions at a time.
//!
//! ```text
//! depth 7   ●●●●●●●●●●●● ○○○○○○○○      the most promising go first, the others wait
//! depth 8   ●●●●●●●●●●●● ○○○○○         the children of the batch above
//! ```
//!
//! Taking the most promising first finds the solution early in the last round, as in beam-stack search (Zhou and
//! Hansen, 2005), and a small memory of recent positions drops most that are reached in two ways.

use std::rc::Rc;

use super::{
    Database,
    estimate::{Mirroring, Position},
    expansion::{BATCH, Expansion, MOST_CHILDREN, Node},
};

/// The memory of recent positions has 2 to this power of slots, so few that they stay in the processor's cache.
const RECENT_BITS: u32 = 16;

/// Classes of promise that a batch's children are sorted into. The last is for those that are dropped.
const RANKS: usize = 16;

/// The children of one batch.
#[derive(Default)]
struct Level {
    nodes: Vec<Node>,
    /// The places of those that wait to be expanded, the most promising last.
    waiting: Vec<u16>,
}

pub enum Step {
    /// So many positions were expanded.
    Expanded(usize),
    /// The cells that the empty one passes, from the start to the goal.
    Found(Vec<u8>),
    /// No solution is within the limit.
    Exhausted,
}

pub struct BatchedIdaStar {
    expansion: Expansion,
    levels: Vec<Level>,
    depth: usize,
    limit: usize,
    /// A hash table of recent positions. An entry's high bits are the part of the hash that did not choose the
    /// slot, and its low bits are one more than the moves that were left at that position.
    recent: Vec<u64>,
}

impl BatchedIdaStar {
    /// The start must be solvable, and not solved already.
    pub fn new(database: Rc<Database>, position: Position, mirror: Option<Mirroring>) -> Self {
        let expansion = Expansion::new(database, mirror);
        let levels = vec![Level { nodes: vec![expansion.root(position)], waiting: Vec::new() }];
        Self { expansion, levels, depth: 0, limit: 0, recent: vec![0; 1 << RECENT_BITS] }
    }

    pub fn first_bound(&self) -> usize {
        let [plain, mirrored] = self.levels[0].nodes[0].estimate.bounds;
        plain.max(mirrored).into()
    }

    /// Goes on looking for a solution of `limit` moves, or begins again if the limit is new. There must be
    /// no shorter one.
    pub fn advance(&mut self, limit: usize) -> Step {
        if limit != self.limit {
            (self.limit, self.depth) = (limit, 0);
            self.levels[0].waiting = vec![0];
            self.recent.fill(0);
        }
        while self.levels[self.depth].waiting.is_empty() {
            let Some(above) = self.depth.checked_sub(1) else { return Step::Exhausted };
            self.depth = above;
        }
        if self.depth == limit {
            return Step::Found(self.trace());
        }
        if self.levels.len() == self.depth + 1 {
            self.levels.push(Level::default());
        }
        let mut below = std::mem::take(&mut self.levels[self.depth + 1]);
        let (Level { nodes, waiting }, allowance) =
            (&mut self.levels[self.depth], (limit - self.depth - 1) as u16);
        let batch = waiting.drain(waiting.len().saturating_sub(BATCH)..);
        let (expanded, count) =
            (batch.len(), self.expansion.expand(nodes, batch.as_slice(), allowance, &mut below.nodes));
        drop(batch);
        self.queue(count, &mut below, allowance);
        self.depth += 1;
        self.levels[self.depth] = below;
        Step::Expanded(expanded)
    }

    /// Queues the new nodes by the moves that they have to spare in both views (a counting sort), but for those
    /// that this round has already reached with as many moves left.
    #[inline(never)]
    fn queue(&mut self, count: usize, Level { nodes, waiting }: &mut Level, allowance: u16) {
        let (recent, mut ranks) = (&mut self.recent[..1 << RECENT_BITS], [0; MOST_CHILDREN]);
        for (node, rank) in nodes[..count].iter().zip(&mut ranks) {
            // Multiplying by an odd number is one to one, so a slot and its entry name one position only.
            let scrambled = node.position.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let slot = &mut recent[(scrambled >> (u64::BITS - RECENT_BITS)) as usize];
            let entry = scrambled << RECENT_BITS | (u64::from(allowance) + 1);
            let is_known = slot.wrapping_sub(entry) < (1 << RECENT_BITS) - 1 - u64::from(allowance);
            *slot = if is_known { *slot } else { entry };
            let [plain, mirrored] = node.estimate.bounds.map(u32::from);
            let spare = (u32::from(allowance) - (plain + mirrored) / 2).min(RANKS as u32 - 2) as u8;
            *rank = if is_known { RANKS as u8 - 1 } else { spare };
        }
        let mut starts = [0; RANKS + 1];
        ranks[..count].iter().for_each(|&rank| starts[usize::from(rank) % RANKS + 1] += 1);
        (1..RANKS).for_each(|rank| starts[rank] += starts[rank - 1]);
        let new = starts[RANKS - 1];
        waiting.resize(count, 0);
        for (place, &rank) in (0..).zip(&ranks[..count]) {
            let start = &mut starts[usize::from(rank) % RANKS];
            waiting[*start] = place;
            *start += 1;
        }
        waiting.truncate(new);
    }

    /// With no moves left, only the goal can be waiting.
    fn trace(&self) -> Vec<u8> {
        let mut place = self.levels[self.depth].waiting[0];
        let mut cells = vec![0; self.depth + 1];
        for (cell, level) in cells.iter_mut().zip(&self.levels).rev() {
            let node = &level.nodes[usize::from(place)];
            (*cell, place) = (node.empty, node.parent);
        }
        cells
    }
}
