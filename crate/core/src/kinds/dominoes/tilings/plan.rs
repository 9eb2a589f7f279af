//! Chooses a method for each part by estimating both, and runs a task over parts within the limits.

use super::{
    kasteleyn::Matrix,
    order::SWEEP_WIDTH,
    region::{Part, Region},
    sweep::HALVING_WIDTH,
};
use crate::{Fact, Progress, Result, Work, fact, math::modular::primes_for};

/// How a count was had, weakest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(
    feature = "wire",
    derive(serde::Serialize, tsify::Tsify),
    serde(rename_all = "camelCase"),
    tsify(rename = "TilingMethod")
)]
pub enum Method {
    /// Pairing the cells showed that there is one tiling or none.
    Matching,
    Sweep,
    Determinant,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Modular,
    Exact,
    Magnitude,
    Sample,
}

impl Task {
    /// What a refusal calls the work.
    fn name(self) -> Fact {
        match self {
            Self::Modular => fact!(TilingsWorkCount),
            Self::Exact => fact!(TilingsWorkExactCount),
            Self::Magnitude => fact!(TilingsWorkEstimate),
            Self::Sample => fact!(TilingsWorkDraw),
        }
    }

    /// What its progress is called.
    fn stage(self) -> Fact {
        match self {
            Self::Modular => fact!(TilingsCounting),
            Self::Exact => fact!(TilingsCountingExactly),
            Self::Magnitude => fact!(TilingsEstimating),
            Self::Sample => fact!(DrawingRandomTiling),
        }
    }
}

/// What one part will take. The constants below are nanoseconds of WebAssembly.
#[derive(Clone, Copy)]
struct Estimate {
    method: Method,
    nanoseconds: f64,
    bytes: f64,
}

/// Up to this width the sweep wins every task, and no matrix is made to find that out.
const ALWAYS_SWEPT: usize = 5;

impl Estimate {
    fn cheapest(part: Part, task: Task) -> Self {
        if part.width <= ALWAYS_SWEPT {
            return Self::sweep(part, task);
        }
        let determinant = Self::determinant(part, task);
        let sweep = (part.width <= SWEEP_WIDTH).then(|| Self::sweep(part, task));
        sweep.filter(|sweep| sweep.nanoseconds < determinant.nanoseconds).unwrap_or(determinant)
    }

    fn sweep(part: Part, task: Task) -> Self {
        let (cells, profiles) = (part.cells.len() as f64, f64::from(1u32 << part.width));
        let pass = cells * (40.0 + 3.0 * profiles);
        let (nanoseconds, bytes) = match task {
            Task::Modular => (pass, 8.0 * profiles),
            Task::Magnitude => (2.0 * pass, 32.0 * profiles),
            Task::Sample => (6.0 * pass, 32.0 * profiles * cells.sqrt()),
            Task::Exact => {
                // The colours must balance, which leaves about this many profiles with any ways.
                let (reached, words) = (profiles / (1.6 * part.width as f64).sqrt(), part.bits() / 64.0);
                let nanoseconds = if part.width <= HALVING_WIDTH {
                    reached * reached * (60.0 * cells + 10.0 * reached * words * words.sqrt())
                } else {
                    3.0 * pass + cells * reached * (60.0 + words)
                };
                (nanoseconds, 32.0 * profiles * words)
            }
        };
        Self { method: Method::Sweep, nanoseconds, bytes }
    }

    fn determinant(part: Part, task: Task) -> Self {
        let skyline = Matrix::new(part).skyline;
        let (rows, multiplications) = (part.cells.len() as f64 / 2.0, skyline.multiplications());
        // A row is cleared by about as many others as each of those has entries.
        let clearings = (rows * multiplications).sqrt();
        let pass = 500.0 * rows + 30.0 * clearings + 0.7 * multiplications;
        let (nanoseconds, bytes) = match task {
            Task::Modular => (pass, skyline.bytes()),
            Task::Exact => (pass * primes_for(part.bits()) as f64, skyline.bytes()),
            Task::Magnitude => (3.0 * pass, 16.0 * skyline.bytes()),
            Task::Sample => (8.0 * pass, 16.0 * skyline.bytes() + 16.0 * clearings),
        };
        Self { method: Method::Determinant, nanoseconds, bytes: bytes + 2.0 * rows * Matrix::BYTES_PER_CELL }
    }
}

/// What a region holds for each part, and the part's count.
const BYTES_PER_PART: usize = 96;

/// One task over the parts of some regions.
pub struct Plan<'a> {
    task: Task,
    steps: Vec<(Part<'a>, Estimate)>,
    /// Bytes of the regions and the steps.
    held: f64,
}

impl<'a> Plan<'a> {
    pub fn new(task: Task, regions: &[&'a Region], work: &Work) -> Result<Self> {
        let parts = || regions.iter().flat_map(|region| region.parts());
        // A drawn tiling is held as mates, as dominoes and as a board.
        let per_cell = Region::BYTES_PER_CELL + if task == Task::Sample { 10 } else { 0 };
        let cells: usize = regions.iter().map(|region| region.mates.len()).sum();
        let count = parts().count();
        let held = (cells * per_cell + count * (size_of::<(Part, Estimate)>() + BYTES_PER_PART)) as f64;
        let widest = parts().filter(|part| part.width > ALWAYS_SWEPT).map(|part| part.cells.len()).max();
        work.afford(held + widest.unwrap_or(0) as f64 * Matrix::BYTES_PER_CELL, || task.name())?;
        let mut steps = Vec::with_capacity(count);
        for part in parts() {
            work.check_time()?;
            steps.push((part, Estimate::cheapest(part, task)));
        }
        Ok(Self { task, steps, held })
    }

    pub fn method(&self) -> Method {
        self.steps.iter().map(|(_, estimate)| estimate.method).max().unwrap_or(Method::Matching)
    }

    pub fn seconds(&self) -> f64 {
        self.steps.iter().map(|(_, estimate)| estimate.nanoseconds / 1e9).sum()
    }

    /// Refuses the task if it is over a limit when done so many times.
    pub fn afford(&self, times: usize, work: &Work) -> Result<()> {
        let task = || self.task.name();
        work.afford_seconds(self.seconds() * times as f64, task)?;
        work.afford(
            self.held + self.steps.iter().map(|(_, estimate)| estimate.bytes).fold(0.0, f64::max),
            task,
        )
    }

    /// Does each part in turn. What one reports is passed on as its share of the whole.
    pub fn run(&self, work: &Work, each: &mut dyn FnMut(Part, Method, &Work) -> Result<()>) -> Result<()> {
        self.afford(1, work)?;
        let (total, mut before) = (self.seconds() * 1e9, 0.0);
        for &(part, Estimate { method, nanoseconds, .. }) in &self.steps {
            let report =
                |done: f64| work.report(self.task.stage(), ((before + done * nanoseconds) / total).min(1.0));
            work.check_time()?;
            each(part, method, &Work { listener: &|progress: Progress| report(progress.done), ..*work })?;
            report(1.0);
            before += nanoseconds;
        }
        Ok(())
    }
}
