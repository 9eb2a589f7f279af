//! Chooses a method for each part by estimating both, and works through the parts within the limits.

use super::{
    bandwidth::SWEEP_WIDTH,
    broken_profile::HALVING_WIDTH,
    kasteleyn::Matrix,
    region::{Part, Region},
};
use crate::{Fact, Progress, Result, Work, fact, math::modular::primes_for};

/// How a count was made, from the simplest method up.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify), serde(rename_all = "camelCase"))]
pub enum TilingMethod {
    /// Pairing the cells showed that there is one tiling or none.
    Matching,
    Sweep,
    Determinant,
}

/// What is wanted of each part.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Modular,
    Exact,
    Magnitude,
    Sample,
}

impl Purpose {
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
            Self::Modular => fact!(CountingTilings),
            Self::Exact => fact!(CountingTilingsExactly),
            Self::Magnitude => fact!(EstimatingTilings),
            Self::Sample => fact!(DrawingRandomTiling),
        }
    }
}

/// One part's method, time and memory. The factors in its formulas are nanoseconds, as measured in WebAssembly.
#[derive(Clone, Copy)]
struct Forecast {
    method: TilingMethod,
    nanoseconds: f64,
    bytes: f64,
}

/// Up to this width the sweep is always the cheaper, so no matrix is made to compare them.
const ALWAYS_SWEPT: usize = 5;

impl Forecast {
    fn cheapest(part: Part, purpose: Purpose) -> Self {
        if part.width <= ALWAYS_SWEPT {
            return Self::sweep(part, purpose);
        }
        let determinant = Self::determinant(part, purpose);
        let sweep = (part.width <= SWEEP_WIDTH).then(|| Self::sweep(part, purpose));
        sweep.filter(|sweep| sweep.nanoseconds < determinant.nanoseconds).unwrap_or(determinant)
    }

    fn sweep(part: Part, purpose: Purpose) -> Self {
        let (cells, profiles) = (part.cells.len() as f64, f64::from(1u32 << part.width));
        let pass = cells * (40.0 + 3.0 * profiles);
        let (nanoseconds, bytes) = match purpose {
            Purpose::Modular => (pass, 8.0 * profiles),
            Purpose::Magnitude => (2.0 * pass, 32.0 * profiles),
            Purpose::Sample => (6.0 * pass, 32.0 * profiles * cells.sqrt()),
            Purpose::Exact => {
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
        Self { method: TilingMethod::Sweep, nanoseconds, bytes }
    }

    fn determinant(part: Part, purpose: Purpose) -> Self {
        let skyline = Matrix::new(part).skyline;
        let (rows, multiplications) = (part.cells.len() as f64 / 2.0, skyline.multiplications());
        // A row is cleared by about as many others as each of those has entries.
        let clearings = (rows * multiplications).sqrt();
        let pass = 500.0 * rows + 30.0 * clearings + 0.7 * multiplications;
        let (nanoseconds, bytes) = match purpose {
            Purpose::Modular => (pass, skyline.bytes()),
            Purpose::Exact => (pass * primes_for(part.bits()) as f64, skyline.bytes()),
            Purpose::Magnitude => (3.0 * pass, 16.0 * skyline.bytes()),
            Purpose::Sample => (8.0 * pass, 16.0 * skyline.bytes() + 16.0 * clearings),
        };
        Self {
            method: TilingMethod::Determinant,
            nanoseconds,
            bytes: bytes + 2.0 * rows * Matrix::BYTES_PER_CELL,
        }
    }
}

/// Bytes for each part: its entry in the region, and its count.
const BYTES_PER_PART: usize = 96;

/// The parts of some regions, each with its cheaper method.
pub struct Schedule<'a> {
    purpose: Purpose,
    steps: Vec<(Part<'a>, Forecast)>,
    /// Bytes of the regions and the steps.
    held: f64,
}

impl<'a> Schedule<'a> {
    pub fn new(purpose: Purpose, regions: &[&'a Region], work: &Work) -> Result<Self> {
        let parts = || regions.iter().flat_map(|region| region.parts());
        // A drawn tiling is held as mates, as dominoes and as a board.
        let per_cell = Region::BYTES_PER_CELL + if purpose == Purpose::Sample { 10 } else { 0 };
        let cells: usize = regions.iter().map(|region| region.mates.len()).sum();
        let count = parts().count();
        let held = (cells * per_cell + count * (size_of::<(Part, Forecast)>() + BYTES_PER_PART)) as f64;
        let widest = parts().filter(|part| part.width > ALWAYS_SWEPT).map(|part| part.cells.len()).max();
        work.afford(held + widest.unwrap_or(0) as f64 * Matrix::BYTES_PER_CELL, || purpose.name())?;
        let mut steps = Vec::with_capacity(count);
        for part in parts() {
            work.check_time()?;
            steps.push((part, Forecast::cheapest(part, purpose)));
        }
        Ok(Self { purpose, steps, held })
    }

    pub fn method(&self) -> TilingMethod {
        self.steps.iter().map(|(_, forecast)| forecast.method).max().unwrap_or(TilingMethod::Matching)
    }

    pub fn seconds(&self) -> f64 {
        self.steps.iter().map(|(_, forecast)| forecast.nanoseconds / 1e9).sum()
    }

    /// Refuses the work if doing it so many times is over a limit.
    pub fn afford(&self, times: usize, work: &Work) -> Result<()> {
        let name = || self.purpose.name();
        work.afford_seconds(self.seconds() * times as f64, name)?;
        work.afford(
            self.held + self.steps.iter().map(|(_, forecast)| forecast.bytes).fold(0.0, f64::max),
            name,
        )
    }

    /// Does each part in turn. What one reports is passed on as its share of the whole.
    pub fn run(
        &self,
        work: &Work,
        each: &mut dyn FnMut(Part, TilingMethod, &Work) -> Result<()>,
    ) -> Result<()> {
        self.afford(1, work)?;
        let (total, mut before) = (self.seconds() * 1e9, 0.0);
        for &(part, Forecast { method, nanoseconds, .. }) in &self.steps {
            let report = |done: f64| {
                work.report(self.purpose.stage(), ((before + done * nanoseconds) / total).min(1.0))
            };
            work.check_time()?;
            each(part, method, &Work { listener: &|progress: Progress| report(progress.done), ..*work })?;
            report(1.0);
            before += nanoseconds;
        }
        Ok(())
    }
}
