//! Counts all, movable and frozen tilings: a product over the parts, each by its cheaper method.

use dashu_int::UBig;

use super::{
    kasteleyn::Matrix,
    kind::{self, Kind},
    plan::{Method, Plan, Task},
    region::{Part, Region},
    sweep,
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
    /// The strongest method that any part needed.
    pub method: Method,
}

impl<T> Counts<T> {
    /// The count of one kind.
    pub fn of(self, kind: Kind) -> T {
        match kind {
            Kind::Any => self.all,
            Kind::Movable => self.movable,
            Kind::Frozen => self.frozen,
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
/// use slidelab_core::{Work, dominoes::tilings::count_modular, text};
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
/// use slidelab_core::{Work, dominoes::tilings::count_exact, text};
/// let board = text::dominoes::read(&["............"; 12].join("/")).unwrap();
/// assert_eq!(count_exact(&board, &Work::default()).unwrap().all.to_string(), "53060477521960000");
/// ```
pub fn count_exact(board: &Board, work: &Work) -> Result<Counts<UBig>> {
    Regions::new(board, work)?.count(work)
}

/// Estimated seconds of each task on a board; infinite where the task would be refused.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cost {
    pub modular: f64,
    pub exact: f64,
    pub magnitude: f64,
}

/// What the board's counts would take, in about the time that it takes to pair its cells.
pub fn cost(board: &Board, work: &Work) -> Result<Cost> {
    let regions = Regions::new(board, work)?;
    let (both, all) = (regions.to_count(), Vec::from_iter(&regions.all));
    let seconds = |task, regions: &[&Region]| {
        let plan = Plan::new(task, regions, work);
        work.check_time()?;
        Ok(plan.ok().filter(|plan| plan.afford(1, work).is_ok()).map_or(f64::INFINITY, |plan| plan.seconds()))
    };
    Ok(Cost {
        modular: seconds(Task::Modular, &both)?,
        exact: seconds(Task::Exact, &both)?,
        magnitude: seconds(Task::Magnitude, &all)?,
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
        let movable = all.as_ref().filter(|all| kind::can_move(board, all));
        let frozen = movable.map_or(Ok(None), |all| kind::frozen(board, all, work))?;
        Ok(Self { can_move: movable.is_some(), all, frozen })
    }

    fn to_count(&self) -> Vec<&Region> {
        self.all.iter().chain(&self.frozen).collect()
    }

    fn count<T: Count>(&self, work: &Work) -> Result<Counts<T>> {
        let (plan, mut factors) = (Plan::new(T::TASK, &self.to_count(), work)?, Vec::new());
        plan.run(work, &mut |part, method, work| T::of(part, method, work).map(|count| factors.push(count)))?;
        let (of_all, of_frozen) = factors.split_at(self.all.as_ref().map_or(0, |all| all.parts().count()));
        let total = |region: &Option<Region>, factors| {
            region.as_ref().map_or(Ok(T::default()), |_| product(factors, work))
        };
        let all = total(&self.all, of_all)?;
        let frozen = if self.can_move { total(&self.frozen, of_frozen)? } else { all.clone() };
        Ok(Counts { movable: all.minus(&frozen), all, frozen, method: plan.method() })
    }
}

/// Multiplies by halves, since long numbers multiply fastest when their lengths are alike.
fn product<T: Count>(factors: &[T], work: &Work) -> Result<T> {
    match factors {
        [] => Ok(T::ONE),
        [only] => Ok(only.clone()),
        _ => {
            let (first, second) = factors.split_at(factors.len() / 2);
            product(first, work)?.times(&product(second, work)?, work)
        }
    }
}

trait Count: sweep::Ways {
    const TASK: Task;
    fn of(part: Part, method: Method, work: &Work) -> Result<Self>;
    fn times(&self, other: &Self, work: &Work) -> Result<Self>;
    fn minus(&self, other: &Self) -> Self;
}

impl Count for u32 {
    const TASK: Task = Task::Modular;

    fn of(part: Part, method: Method, work: &Work) -> Result<Self> {
        if method == Method::Sweep {
            sweep::count(part, work)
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

impl Count for UBig {
    const TASK: Task = Task::Exact;

    fn of(part: Part, method: Method, work: &Work) -> Result<Self> {
        if method == Method::Sweep {
            sweep::count_exact(part, work)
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
