//! One round of IDA* with pattern tables, depth first on a batch of positions at a time.
//!
//! ```text
//! depth 7   ●●●●●●●●●●●● ○○○○○○○○      the most promising go first, the others wait
//! depth 8   ●●●●●●●●●●●● ○○○○○         the children of the batch above
//! ```
//!
//! The table look-ups of a batch do not wait for each other or for branches, so the processor overlaps them.
//! Taking the most promising first finds the solution early in the last round, as in beam-stack search (Zhou and
//! Hansen, 2005), and a small memory of recent positions drops most that are reached in two ways.

use std::rc::Rc;

use super::{
    Database,
    estimate::{Estimate, Position, Probe, Symmetry, View, home_of, look_up},
    shape::{Cells, MOST_CELLS, members},
};

/// Positions expanded at once. Each has four children at most.
const BATCH: usize = 256;

/// The memory of recent positions has 2 to this power of slots, so few that they stay in the processor's cache.
const RECENT_BITS: u32 = 16;

/// Classes of promise that a batch's children are sorted into.
const RANKS: usize = 16;

#[derive(Clone, Copy, Default)]
struct Node {
    position: Position,
    /// As it is, and mirrored.
    estimates: [Estimate; 2],
    empty: u8,
    /// Where the empty cell was a move before.
    previous: u8,
    /// Its place in the level above.
    parent: u16,
}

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

pub struct Descent {
    database: Rc<Database>,
    neighbours: [Cells; MOST_CELLS],
    view: View,
    mirror: Option<View>,
    levels: Vec<Level>,
    depth: usize,
    limit: usize,
    /// A scrambled position, less the bits that its slot implies, above the moves that were left from there.
    recent: Vec<u64>,
    /// The places of the children that have passed every test so far.
    survivors: Vec<u16>,
    probes: Vec<Probe>,
}

impl Descent {
    /// The start must be solvable, and not solved already.
    pub fn new(database: Rc<Database>, position: Position, mirror: Option<Symmetry>) -> Self {
        let (shape, tables) = (&database.shape, &database.tables);
        let view = View::new(tables, std::array::from_fn(|cell| cell as u8));
        let mirror = mirror.map(|symmetry| View::new(tables, symmetry));
        let empty = (0..MOST_CELLS).find(|&cell| home_of(position, cell) == shape.empty);
        let empty = empty.expect("a position has its empty cell");
        let estimate = |view: &View| view.estimate(tables, position, empty, shape.dark_cells());
        let estimates = [estimate(&view), mirror.as_ref().map(estimate).unwrap_or_default()];
        let start = Node { position, estimates, empty: empty as u8, previous: empty as u8, parent: 0 };
        let mut neighbours = [0; MOST_CELLS];
        neighbours.iter_mut().zip(shape.neighbours()).for_each(|(slot, cells)| *slot = cells);
        let levels = vec![Level { nodes: vec![start], waiting: Vec::new() }];
        let (recent, survivors, probes) =
            (vec![0; 1 << RECENT_BITS], Vec::new(), vec![Probe::default(); 4 * BATCH]);
        Self { database, neighbours, view, mirror, levels, depth: 0, limit: 0, recent, survivors, probes }
    }

    pub fn first_bound(&self) -> usize {
        let [plain, mirrored] = self.levels[0].nodes[0].estimates;
        plain.bound.max(mirrored.bound) as usize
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
        let waiting = self.levels[self.depth].waiting.len();
        let first = waiting.saturating_sub(BATCH);
        let allowance = (limit - self.depth - 1) as u32;
        below.nodes.resize(below.nodes.len().max(4 * (waiting - first)), Node::default());

        self.expand(first, &mut below.nodes, allowance);
        self.sift_by_mirror(&mut below.nodes, allowance);
        self.sift_by_memory(&below.nodes, allowance);
        rank(&mut below, &self.survivors, allowance);

        self.levels[self.depth].waiting.truncate(first);
        self.depth += 1;
        self.levels[self.depth] = below;
        Step::Expanded(waiting - first)
    }

    /// Writes the children of the waiting positions from `first` on, and lists as `survivors` those whose
    /// plain bound is within the allowance.
    #[inline(never)]
    fn expand(&mut self, first: usize, children: &mut [Node], allowance: u32) {
        let (level, Database { tables, shape }) = (&self.levels[self.depth], &*self.database);
        let (probes, mut count) = (&mut self.probes[..children.len()], 0);
        for &parent in &level.waiting[first..] {
            let node = &level.nodes[usize::from(parent)];
            let to = usize::from(node.empty) % MOST_CELLS;
            for from in members(self.neighbours[to] & !(1 << node.previous)) {
                let home = home_of(node.position, from);
                let change = (home ^ shape.empty) as Position;
                let position = node.position ^ change << (4 * from) ^ change << (4 * to);
                children[count] = Node { position, empty: from as u8, previous: to as u8, parent, ..*node };
                probes[count] = self.view.aim(tables, &node.estimates[0], [home, from, to]);
                count += 1;
            }
        }
        look_up(tables, &mut probes[..count]);
        self.survivors.clear();
        self.survivors.extend(0..count as u16);
        keep(&mut self.survivors, |_, place| {
            children[place].estimates[0].settle(&probes[place]) <= allowance
        });
    }

    #[inline(never)]
    fn sift_by_mirror(&mut self, children: &mut [Node], allowance: u32) {
        let Some(mirror) = &self.mirror else { return };
        let (tables, probes) = (&self.database.tables, &mut self.probes[..self.survivors.len()]);
        for (probe, &place) in probes.iter_mut().zip(&self.survivors) {
            let child = &children[usize::from(place)];
            let (from, to) = (child.empty.into(), child.previous.into());
            *probe = mirror.aim(tables, &child.estimates[1], [home_of(child.position, to), from, to]);
        }
        look_up(tables, probes);
        keep(&mut self.survivors, |index, place| {
            children[place].estimates[1].settle(&probes[index]) <= allowance
        });
    }

    /// Drops the positions that this round has already reached with as many moves left.
    #[inline(never)]
    fn sift_by_memory(&mut self, children: &[Node], allowance: u32) {
        let (recent, mut is_new) = (&mut self.recent[..1 << RECENT_BITS], [false; 4 * BATCH]);
        for place in self.survivors.iter().map(|&place| usize::from(place)) {
            // An odd factor loses nothing, so a slot and its content name one position only.
            let scrambled = children[place].position.wrapping_mul(0x9e37_79b9_7f4a_7c15);
            let slot = &mut recent[(scrambled >> (u64::BITS - RECENT_BITS)) as usize];
            let entry = scrambled << RECENT_BITS | u64::from(allowance + 1);
            is_new[place] = ((*slot ^ entry) >> RECENT_BITS != 0) | (*slot < entry);
            *slot = if is_new[place] { entry } else { *slot };
        }
        keep(&mut self.survivors, |_, place| is_new[place]);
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

/// Like `retain`, without a branch that the processor could not predict. `passes` gets an index and its item.
#[inline(always)]
fn keep(places: &mut Vec<u16>, mut passes: impl FnMut(usize, usize) -> bool) {
    let (slice, mut count) = (&mut places[..], 0);
    for index in 0..slice.len() {
        let place = slice[index];
        slice[count] = place;
        count += usize::from(passes(index, place.into()));
    }
    places.truncate(count);
}

/// Queues the survivors by the moves that they have to spare in both views (a counting sort).
fn rank(level: &mut Level, survivors: &[u16], allowance: u32) {
    let Level { nodes, waiting } = level;
    let rank_of = |place: u16| {
        let [plain, mirrored] = &nodes[usize::from(place)].estimates;
        let other = if mirrored.bound == 0 { plain.bound } else { mirrored.bound };
        ((2 * allowance - plain.bound - other) as usize / 2).min(RANKS - 1)
    };
    let mut starts = [0; RANKS + 1];
    survivors.iter().for_each(|&place| starts[rank_of(place) + 1] += 1);
    (1..RANKS).for_each(|rank| starts[rank] += starts[rank - 1]);
    waiting.resize(survivors.len(), 0);
    for &place in survivors {
        let start = &mut starts[rank_of(place)];
        waiting[*start] = place;
        *start += 1;
    }
}
