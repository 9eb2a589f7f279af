//! What long work is given by its caller: a memory budget, a deadline, and a listener for its progress.

use std::cmp::Ordering;

use crate::{Error, Fact, Result, fact, limits};

/// How far long work has come.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "wire", derive(tsify::Tsify))]
pub struct Progress {
    /// What is being done.
    pub stage: Fact,
    /// The finished share of this stage, from 0 to 1.
    pub done: f64,
}

/// A time limit that has started to run. [`Work::within`] sets one.
#[derive(Clone, Copy, Debug)]
pub struct Deadline {
    began: f64,
    milliseconds: f64,
}

/// Estimates of time can be wrong by this factor.
const ESTIMATE_MARGIN: f64 = 4.0;

/// The surroundings of one long computation. The default is silent, with the standard memory and no deadline.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    /// Bytes that the computation may hold at once.
    pub memory: usize,
    /// Bytes of the whole budget that its callers hold. A refusal names the whole.
    pub held: usize,
    pub deadline: Option<Deadline>,
    /// Milliseconds since any fixed moment.
    pub clock: &'a dyn Fn() -> f64,
    pub listener: &'a dyn Fn(Progress),
}

impl Default for Work<'_> {
    fn default() -> Self {
        Self {
            memory: limits::MEMORY_BYTES,
            held: 0,
            deadline: None,
            clock: &system_clock,
            listener: &|_| {},
        }
    }
}

impl Work<'_> {
    pub fn report(&self, stage: Fact, done: f64) {
        (self.listener)(Progress { stage, done });
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// The same surroundings, with a deadline so many milliseconds from now in place of any other.
    pub fn within(&self, milliseconds: f64) -> Self {
        Self { deadline: Some(Deadline { began: self.now(), milliseconds }), ..*self }
    }

    /// The same surroundings, with [`limits::SOLVE_SECONDS`] as the deadline if they have none.
    pub fn for_solving(&self) -> Self {
        if self.deadline.is_some() { *self } else { self.within(1000.0 * limits::SOLVE_SECONDS) }
    }

    /// Milliseconds until the deadline; infinite if there is none.
    pub fn time_left(&self) -> f64 {
        self.deadline.map_or(f64::INFINITY, |limit| limit.milliseconds - (self.now() - limit.began))
    }

    /// Whether the deadline has come.
    pub fn is_late(&self) -> bool {
        self.time_left().partial_cmp(&0.0).is_none_or(Ordering::is_le)
    }

    /// Refuses once the deadline has come. It reads the clock, which costs about as much as a hundred
    /// additions, so a tight loop calls it every few thousand rounds.
    pub fn check_time(&self) -> Result<()> {
        if !self.is_late() {
            return Ok(());
        }
        Err(Error::Limit(fact!(OutOfTime { limit: self.time_limit() })))
    }

    /// Reports progress, and refuses once the deadline has come.
    pub fn checkpoint(&self, stage: Fact, done: f64) -> Result<()> {
        self.report(stage, done);
        self.check_time()
    }

    /// Whether a task of this estimate is not worth starting: it is far over the time limit, or both over
    /// it and longer than [`limits::COUNT_SECONDS`]. Any other is left to the clock.
    pub fn is_hopeless(&self, seconds: f64) -> bool {
        let limit = self.limit_in_seconds();
        seconds > (ESTIMATE_MARGIN * limit).min(limit.max(limits::COUNT_SECONDS))
    }

    /// Refuses a task that [is hopeless](Self::is_hopeless). `task` names it.
    pub fn afford_seconds(&self, seconds: f64, task: impl FnOnce() -> Fact) -> Result<()> {
        if !self.is_hopeless(seconds) {
            return Ok(());
        }
        Err(Error::Limit(fact!(OverTime { task: task(), need: roughly(seconds), limit: self.time_limit() })))
    }

    fn limit_in_seconds(&self) -> f64 {
        self.deadline.map_or(limits::COUNT_SECONDS, |limit| limit.milliseconds / 1000.0)
    }

    pub(crate) fn time_limit(&self) -> Fact {
        fact!(Seconds { count: self.limit_in_seconds() })
    }

    /// Refuses a task that needs more than the budget. `task` names it. Sizes are floats because they may be far
    /// past `usize`.
    pub fn afford(&self, bytes: f64, task: impl FnOnce() -> Fact) -> Result<()> {
        if bytes <= self.memory as f64 {
            return Ok(());
        }
        let need = ((bytes + self.held as f64) / limits::MEBIBYTE as f64).ceil();
        let (task, limit) = (task(), self.mebibytes());
        Err(Error::Limit(if need < 1e9 {
            fact!(OverMemory { task, need, limit })
        } else {
            fact!(FarOverMemory { task, limit })
        }))
    }

    /// The whole memory budget, with what the callers hold.
    pub(crate) fn mebibytes(&self) -> usize {
        self.memory.saturating_add(self.held) / limits::MEBIBYTE
    }

    /// The same surroundings, less the memory that the caller holds meanwhile.
    pub fn holding(&self, bytes: usize) -> Self {
        Self { memory: self.memory.saturating_sub(bytes), held: self.held + bytes.min(self.memory), ..*self }
    }

    /// A large buffer, or a refusal where the machine has less memory than the budget.
    pub fn buffer<T: Clone>(&self, value: T, length: usize) -> Result<Vec<T>> {
        let mut buffer = self.reserve(length)?;
        buffer.resize(length, value);
        Ok(buffer)
    }

    /// The same, but empty, with room for `length` values.
    pub fn reserve<T>(&self, length: usize) -> Result<Vec<T>> {
        let mut buffer = Vec::new();
        buffer.try_reserve_exact(length).map_err(|_| {
            let need = length.saturating_mul(size_of::<T>()).div_ceil(limits::MEBIBYTE);
            Error::Limit(fact!(NoMemoryToSpare { need }))
        })?;
        Ok(buffer)
    }
}

/// An estimate in the largest unit of which it makes two or more: "about 7 years".
fn roughly(seconds: f64) -> Fact {
    const YEAR: f64 = 365.25 * 86_400.0;
    const UNITS: [(f64, &str); 5] =
        [(YEAR, "years"), (86_400.0, "days"), (3_600.0, "hours"), (60.0, "minutes"), (1.0, "seconds")];
    match UNITS.iter().find(|unit| seconds >= 2.0 * unit.0) {
        _ if seconds >= 1e6 * YEAR => fact!(EndlessTime),
        Some(&(length, unit)) => fact!(RoughTime { count: (seconds / length).round(), unit }),
        None => fact!(RoughTime { count: (1000.0 * seconds).ceil(), unit: "milliseconds" }),
    }
}

/// Bare WebAssembly has no clock, so there the host must supply one.
fn system_clock() -> f64 {
    if cfg!(target_arch = "wasm32") {
        return 0.0;
    }
    std::time::UNIX_EPOCH.elapsed().map_or(0.0, |time| time.as_secs_f64() * 1000.0)
}

#[cfg(test)]
mod testing;
#[cfg(test)]
pub(crate) use testing::{peak_bytes, stops_in_time, with_ticking_clock};

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_deadline_refuses_once_it_has_come() {
        with_ticking_clock(1500.0, |work| {
            assert_eq!((0..2000).take_while(|_| work.check_time().is_ok()).count(), 1499);
            let message = "This was not finished within the time limit of 1.5 seconds.";
            assert_eq!(work.checkpoint(fact!(Searching), 0.5).unwrap_err().to_string(), message);
        });
    }

    #[test]
    fn an_estimate_refuses_only_what_is_hopeless() {
        let refusal = |limit: f64, seconds| {
            Work::default().within(1000.0 * limit).afford_seconds(seconds, || fact!(Searching)).err()
        };
        assert_eq!([refusal(1.0, 3.0), refusal(600.0, 599.0), refusal(3600.0, 3000.0)], [None, None, None]);
        for (limit, seconds, words) in [
            (1.0, 5.0, "about 5 seconds, over the time limit of 1 second"),
            (600.0, 700.0, "about 12 minutes, over the time limit of 600 seconds"),
            (0.0, 224_662_481.0, "about 7 years, over the time limit of 0 seconds"),
        ] {
            assert_eq!(
                refusal(limit, seconds).unwrap().to_string(),
                format!("Searching would take {words}.")
            );
        }
    }
}
