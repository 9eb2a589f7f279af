//! Improves a first solution part by part, shares out the time, and tells the listener what is new.

use super::{
    Request, Route, SolveMethod, Tables,
    construct::BYTES_PER_MOVE,
    effort::Effort,
    parts::Parts,
    patch::{Frame, Patch},
    race::Race,
    runner::TURN_STEPS,
    shorten::cut_loops,
};
use crate::{Work, fact, grid::Move};

/// The effort that a whole board gets when no proof is asked for: some hundredths of a second.
const PROMPT_STEPS: u64 = 3_000_000;

/// A part that is solved within this effort does not wait for pattern tables.
const STEPS_BEFORE_TABLES: u64 = 2_000_000;

/// Without a proof to find, a part is skipped if the rectangle around it has more than this many times its cells,
/// and more cells than the part gets steps. Thin rings inside one another would otherwise cost the whole board each.
const FRAME_RATIO: usize = 16;

/// The least milliseconds between two announcements. A long solution takes time to copy, so it waits longer.
const QUIET_TIME: f64 = 100.0;
const MOVES_PER_QUIET_MILLISECOND: f64 = 500.0;

pub struct Solver<'a> {
    request: &'a Request<'a>,
    /// Its memory is what the parts and the solution leave.
    work: Work<'a>,
    /// Milliseconds from the first solution to the deadline.
    time: f64,
    parts: &'a Parts<'a>,
    /// One for each part. The part that is being improved has lent its moves to the race.
    solutions: Vec<Route>,
    quiet_until: f64,
    /// The whole solution's gap when it was last announced.
    announced_gap: usize,
}

impl<'a> Solver<'a> {
    pub fn new(parts: &'a Parts, first: Vec<Move>, request: &'a Request, work: &Work<'a>) -> Self {
        let work = work.holding(first.len() * BYTES_PER_MOVE + parts.board_cells() * Parts::BYTES_PER_CELL);
        let constructed = |(part, moves)| {
            let mut solution = Route::in_steps(moves, 0, SolveMethod::Construction);
            solution.raise_bound(parts.least_moves(part), parts.floor().is_bipartite());
            solution
        };
        let solutions = parts.share_out(first).into_iter().enumerate().map(constructed).collect();
        let (time, quiet_until) = (work.time_left(), f64::MIN);
        Self { request, work, time, parts, solutions, quiet_until, announced_gap: usize::MAX }
    }

    pub fn run(mut self, tables: &mut Tables) -> Route {
        let count = self.parts.count();
        if !self.request.shortest || count > 1 {
            let steps = (PROMPT_STEPS / count.max(1) as u64).max(TURN_STEPS);
            for part in 0..count {
                let most_cells = (FRAME_RATIO * self.parts.cells(part)).max(steps as usize);
                if self.parts.frame(part).size.cells() <= most_cells {
                    self.improve(part, self.work, Some(steps), tables);
                }
            }
        }
        if self.request.shortest {
            // Easy parts go first, and leave the time that they do not need to the hard ones.
            let open = (0..).zip(&self.solutions).filter(|(_, solution)| !solution.is_shortest());
            let mut queue: Vec<u64> =
                open.map(|(part, solution)| (solution.gap() as u64) << 32 | part).collect();
            queue.sort_unstable();
            for (done, &entry) in queue.iter().enumerate() {
                let share = self.work.within(self.work.time_left() / (queue.len() - done) as f64);
                self.improve(entry as u32 as usize, share, None, tables);
            }
        }
        Route::joined(self.solutions.iter())
    }

    /// Works on one part until it is proven or the deadline comes. Given `steps`, it stops after so many, and
    /// uses no pattern tables.
    fn improve(&mut self, part: usize, work: Work, steps: Option<u64>, tables: &mut Tables) {
        let frame = self.parts.frame(part);
        let patch_bytes = frame.size.cells() * Patch::BYTES_PER_CELL;
        if self.solutions[part].is_shortest() || work.is_late() || patch_bytes > work.memory {
            return;
        }
        let (patch, work) = (self.parts.patch(part), work.holding(patch_bytes));
        let mut effort = Effort::new(&work);
        let nothing = Route::shortest(Vec::new(), SolveMethod::Patterns);
        let mut best = std::mem::replace(&mut self.solutions[part], nothing);
        best.moves.iter_mut().for_each(|slide| *slide = frame.inward(*slide));
        best.edit_moves(|moves| cut_loops(&patch.start, moves, &mut effort));
        let pause = steps.map_or(u64::MAX, |steps| effort.steps() + steps);
        let mut race = Race::new(&patch, &mut best, steps.is_none(), self.request.variant, &mut effort);
        let mut may_build = steps.is_none();
        if let Some(search) = may_build.then(|| tables.search(&patch)).flatten() {
            race.use_patterns(search);
            may_build = false;
        }
        while effort.steps() < pause && !best.is_shortest() && !effort.is_late() {
            let must_build = may_build && effort.steps() > STEPS_BEFORE_TABLES;
            self.announce(frame, &best, must_build);
            if must_build {
                may_build = false;
                if let Some(database) = tables.build(&patch, &mut effort) {
                    (self.request.on_built)(database.key(), &database.to_bytes());
                    race.use_patterns(tables.search(&patch).expect("its tables have just been built"));
                }
            }
            if !race.advance(&mut best, &mut effort) {
                break;
            }
        }
        best.moves.iter_mut().for_each(|slide| *slide = frame.outward(*slide));
        self.solutions[part] = best;
    }

    /// Reports progress, and any better solution: at once before a long silence, otherwise now and then.
    /// `best` is that of the part in `frame`.
    fn announce(&mut self, frame: Frame, best: &Route, is_urgent: bool) {
        let now = self.work.now();
        if self.request.shortest {
            let done = if self.time.is_finite() { 1.0 - self.work.time_left() / self.time } else { 0.0 };
            self.work.report(fact!(LookingShorterWay), done.clamp(0.0, 1.0));
        }
        if now < self.quiet_until && !is_urgent {
            return;
        }
        let all = || self.solutions.iter().chain([best]);
        let (gap, length) = all().fold((0, 0), |sum, one| (sum.0 + one.gap(), sum.1 + one.length));
        if gap < self.announced_gap {
            let mut whole = Route::joined(all());
            whole.moves[length - best.length..].iter_mut().for_each(|slide| *slide = frame.outward(*slide));
            (self.request.listener)(&whole);
            self.announced_gap = gap;
            self.quiet_until = now + QUIET_TIME + length as f64 / MOVES_PER_QUIET_MILLISECOND;
        }
    }
}
