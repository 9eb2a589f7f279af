//! Counts all, movable and frozen tilings: a product over the parts, each by its cheaper method.

use dashu_int::UBig;

use super::{
    broken_profile,
    kasteleyn::Matrix,
    movable::{self, TilingKind},
    region::{Part, Region},
    schedule::{Purpose, Schedule, TilingMethod},
};
use crate::{
    Result, Work,
    dominoes::Board,
    limits,
    math::{modular::Field, product::multiply},
};

// A count has at most one bit for each domino, so the limit on cells keeps it within that on digits.
const _: () = assert!(limits::CELLS / 2 <= limits::DIGITS);

/// The ways to finish a board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Counts<T> {
    pub all: T,
    pub movable: T,
    pub frozen: T,
    /// The most general method that any part needed.
    pub method: TilingMethod,
}

impl<T> Counts<T> {
    /// The count of one kind.
    pub fn of(self, kind: TilingKind) -> T {
        match kind {
            TilingKind::Any => self.all,
            TilingKind::Movable => self.movable,
            TilingKind::Frozen => self.frozen,
        }
    }
}

impl Counts<UBig> {
    /// The same counts modulo 1,000,000,007.
    pub fn residues(&self) -> Counts<u32> {
        let [all, movable, frozen] =
            [&self.all, &self.movable, &self.frozen].map(|count| count % Field::CONTEST.prime());
        Counts { all, movable, frozen, method: self.method }
    }
}

/// The counts modulo 1,000,000,007.
///
/// ```
/// use slidelab_core::internal::{Work, dominoes::tilings::count_modular, text};
/// let board = text::dominoes::read("O../.../...").unwrap();
/// let counts = count_modular(&board, &Work::default()).unwrap();
/// assert_eq!((counts.all, counts.movable, counts.frozen), (4, 4, 0));
/// ```
pub fn count_modular(board: &Board, work: &Work) -> Result<Counts<u32>> {
    Regions::new(board, work)?.count(work)
}

/// The counts in full.
///
/// ```
/// use slidelab_core::internal::{Work, dominoes::tilings::count_exact, text};
/// let board = text::dominoes::read(&["............"; 12].join("/")).unwrap();
/// assert_eq!(count_exact(&board, &Work::default()).unwrap().all.to_string(), "53060477521960000");
/// ```
pub fn count_exact(board: &Board, work: &Work) -> Result<Counts<UBig>> {
    Regions::new(board, work)?.count(work)
}

/// Estimated seconds of each count of a board; infinite where it would be refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TilingCost {
    pub modular: f64,
    pub exact: f64,
    pub magnitude: f64,
}

/// What the board's counts would take, in about the time that it takes to pair its cells.
pub fn cost(board: &Board, work: &Work) -> Result<TilingCost> {
    let regions = Regions::new(board, work)?;
    let (both, all) = (regions.to_count(), Vec::from_iter(&regions.all));
    let seconds = |purpose, regions: &[&Region]| {
        let schedule = Schedule::new(purpose, regions, work);
        work.check_time()?;
        Ok(schedule
            .ok()
            .filter(|schedule| schedule.afford(1, work).is_ok())
            .map_or(f64::INFINITY, |schedule| schedule.seconds()))
    };
    Ok(TilingCost {
        modular: seconds(Purpose::Modular, &both)?,
        exact: seconds(Purpose::Exact, &both)?,
        magnitude: seconds(Purpose::Magnitude, &all)?,
    })
}

/// What has to be counted for a board. A missing region has no tiling.
struct Regions {
    all: Option<Region>,
    /// Left out if no tiling is movable.
    frozen: Option<Region>,
    can_move: bool,
}

impl Regions {
    fn new(board: &Board, work: &Work) -> Result<Self> {
        let all = Region::new(board.free_grid(), work)?;
        let with_moves = all.as_ref().filter(|all| movable::can_move(board, all));
        let frozen = with_moves.map_or(Ok(None), |all| movable::frozen(board, all, work))?;
        Ok(Self { can_move: with_moves.is_some(), all, frozen })
    }

    fn to_count(&self) -> Vec<&Region> {
        self.all.iter().chain(&self.frozen).collect()
    }

    fn count<T: Countable>(&self, work: &Work) -> Result<Counts<T>> {
        let (schedule, mut factors) = (Schedule::new(T::PURPOSE, &self.to_count(), work)?, Vec::new());
        schedule.run(work, &mut |part, method, work| {
            T::of(part, method, work).map(|count| factors.push(count))
        })?;
        let (of_all, of_frozen) = factors.split_at(self.all.as_ref().map_or(0, |all| all.parts().count()));
        let total = |region: &Option<Region>, factors| {
            region.as_ref().map_or(Ok(T::default()), |_| product(factors, work))
        };
        let all = total(&self.all, of_all)?;
        let frozen = if self.can_move { total(&self.frozen, of_frozen)? } else { all.clone() };
        Ok(Counts { movable: all.minus(&frozen), all, frozen, method: schedule.method() })
    }
}

/// Multiplies by halves, since long numbers multiply fastest when their lengths are alike.
fn product<T: Countable>(factors: &[T], work: &Work) -> Result<T> {
    match factors {
        [] => Ok(T::ONE),
        [only] => Ok(only.clone()),
        _ => {
            let (first, second) = factors.split_at(factors.len() / 2);
            product(first, work)?.times(&product(second, work)?, work)
        }
    }
}

/// A count in full, or modulo 1,000,000,007.
trait Countable: broken_profile::Ways {
    const PURPOSE: Purpose;
    fn of(part: Part, method: TilingMethod, work: &Work) -> Result<Self>;
    fn times(&self, other: &Self, work: &Work) -> Result<Self>;
    fn minus(&self, other: &Self) -> Self;
}

impl Countable for u32 {
    const PURPOSE: Purpose = Purpose::Modular;

    fn of(part: Part, method: TilingMethod, work: &Work) -> Result<Self> {
        if method == TilingMethod::Sweep {
            broken_profile::count(part, work)
        } else {
            Matrix::new(part).count(Field::CONTEST, work)
        }
    }

    fn times(&self, other: &Self, _: &Work) -> Result<Self> {
        Ok(Field::CONTEST.mul(*self, *other))
    }

    fn minus(&self, other: &Self) -> Self {
        Field::CONTEST.sub(*self, *other)
    }
}

impl Countable for UBig {
    const PURPOSE: Purpose = Purpose::Exact;

    fn of(part: Part, method: TilingMethod, work: &Work) -> Result<Self> {
        if method == TilingMethod::Sweep {
            broken_profile::count_exact(part, work)
        } else {
            Matrix::new(part).count_exact(work)
        }
    }

    fn times(&self, other: &Self, work: &Work) -> Result<Self> {
        multiply(self, other, work)
    }

    fn minus(&self, other: &Self) -> Self {
        self - other
    }
}
