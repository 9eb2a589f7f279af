//! Improves a first solution part by part, shares out the time, and tells the listener what is new.

use super::{
    News, Request, Solution, SolveMethod, Tables,
    meter::Meter,
    parts::Parts,
    patch::Frame,
    race::{Race, TURN_STEPS},
    shorten::cut_loops,
};
use crate::{Work, grid::Move};

/// The effort that a whole board gets when no proof is asked for: some hundredths of a second.
const PROMPT_STEPS: u64 = 3_000_000;

/// A part that is solved within this effort does not wait for pattern tables.
const STEPS_BEFORE_TABLES: u64 = 2_000_000;

/// What a patch and its searches hold before they begin, at most.
pub const BYTES_PER_CELL: usize = 64;

/// Milliseconds between two announcements, and how many moves lengthen that by one more.
const QUIET_TIME: f64 = 100.0;
const MOVES_PER_QUIET_MILLISECOND: f64 = 500.0;

pub struct Solver<'a> {
    request: &'a Request<'a>,
    work: &'a Work<'a>,
    began: f64,
    parts: &'a Parts<'a>,
    /// One for each part.
    solutions: Vec<Solution>,
    quiet_until: f64,
    has_news: bool,
}

impl<'a> Solver<'a> {
    pub fn new(parts: &'a Parts, first: Vec<Move>, request: &'a Request, work: &'a Work, began: f64) -> Self {
        let constructed = |moves| {
            let mut solution = Solution { moves, lower_bound: 0, method: SolveMethod::Construction };
            solution.raise_bound(1);
            solution
        };
        let solutions = parts.share_out(first).into_iter().map(constructed).collect();
        Self { request, work, began, parts, solutions, quiet_until: f64::MIN, has_news: true }
    }

    pub fn run(mut self, tables: &mut Tables) -> Solution {
        let (deadline, count) = (self.began + self.request.time_limit, self.parts.count());
        if !self.request.shortest || count > 1 {
            let steps = (PROMPT_STEPS / count.max(1) as u64).max(TURN_STEPS);
            for part in 0..count {
                self.improve(part, deadline, Some(steps), tables);
            }
        }
        if self.request.shortest {
            // Easy parts go first, and leave the time that they do not need to the hard ones.
            let open = (0..).zip(&self.solutions).filter(|(_, solution)| !solution.is_shortest());
            let mut queue: Vec<u64> =
                open.map(|(part, solution)| (solution.gap() as u64) << 32 | part).collect();
            queue.sort_unstable();
            for (done, &entry) in queue.iter().enumerate() {
                let now = self.work.now();
                let share = (deadline - now) / (queue.len() - done) as f64;
                self.improve(entry as u32 as usize, now + share, None, tables);
            }
        }
        self.whole()
    }

    /// Works on one part until it is proven or the deadline comes, or else for some steps, without tables.
    fn improve(&mut self, part: usize, deadline: f64, steps: Option<u64>, tables: &mut Tables) {
        let (frame, mut meter) = (self.parts.frame(part), Meter::new(self.work, deadline));
        // The first part is set up even when it is late, so that most boards always get a real bound.
        if meter.is_late() && part > 0 || frame.size.cells() * BYTES_PER_CELL > self.work.memory {
            return;
        }
        let (patch, known) = (self.parts.patch(part), &self.solutions[part]);
        let mut best =
            Solution { moves: known.moves.iter().map(|&slide| frame.inward(slide)).collect(), ..*known };
        cut_loops(&patch.start, &mut best.moves, &mut meter);
        let pause = steps.map_or(u64::MAX, |steps| meter.steps() + steps);
        let mut race = Race::new(&patch, &mut best, steps.is_none(), &mut meter);
        let mut may_build = steps.is_none();
        if let Some(search) = may_build.then(|| tables.search(&patch)).flatten() {
            race.use_patterns(search);
            may_build = false;
        }
        while meter.steps() < pause && !best.is_shortest() && !meter.is_late() {
            let must_build = may_build && meter.steps() > STEPS_BEFORE_TABLES;
            self.announce(part, frame, &best, must_build);
            if must_build {
                may_build = false;
                if let Some(database) = tables.build(&patch, &mut meter) {
                    (self.request.listener)(News::Built(database));
                    race.use_patterns(tables.search(&patch).expect("its tables have just been built"));
                }
            }
            if !race.advance(&mut best, &mut meter) {
                break;
            }
        }
        self.record(part, frame, &best);
    }

    fn record(&mut self, part: usize, frame: Frame, best: &Solution) {
        if best.gap() < self.solutions[part].gap() {
            let moves = best.moves.iter().map(|&slide| frame.outward(slide)).collect();
            self.solutions[part] = Solution { moves, ..*best };
            self.has_news = true;
        }
    }

    /// Reports progress, and any better solution: at once before a long silence, otherwise now and then.
    fn announce(&mut self, part: usize, frame: Frame, best: &Solution, is_urgent: bool) {
        let now = self.work.now();
        if self.request.shortest {
            self.work
                .report("Looking for a shorter way", ((now - self.began) / self.request.time_limit).min(1.0));
        }
        if now < self.quiet_until && !is_urgent {
            return;
        }
        self.record(part, frame, best);
        if std::mem::take(&mut self.has_news) {
            let whole = self.whole();
            (self.request.listener)(News::Better(&whole));
            self.quiet_until = now + QUIET_TIME + whole.moves.len() as f64 / MOVES_PER_QUIET_MILLISECOND;
        }
    }

    fn whole(&self) -> Solution {
        let methods = self.solutions.iter().map(|solution| solution.method);
        let mut whole = Solution::shortest(Vec::new(), methods.min().unwrap_or(SolveMethod::Construction));
        for solution in &self.solutions {
            whole.moves.extend_from_slice(&solution.moves);
            whole.lower_bound += solution.lower_bound;
        }
        whole
    }
}
