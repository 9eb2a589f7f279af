//! What long work is given by its caller: a memory budget, a clock, and an ear for its progress.

use crate::{Error, Result, grouped, limits};

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, tsify::Tsify))]
pub struct Progress {
    /// What is being done, in words for the user.
    pub stage: &'static str,
    /// The finished share of this stage, from 0 to 1.
    pub done: f64,
}

/// The surroundings of one long computation. The default is silent, with the standard budget.
#[derive(Clone, Copy)]
pub struct Work<'a> {
    /// Bytes that the computation may hold at once.
    pub memory: usize,
    /// Milliseconds since any fixed moment.
    pub clock: &'a dyn Fn() -> f64,
    pub listener: &'a dyn Fn(Progress),
}

impl Default for Work<'_> {
    fn default() -> Self {
        Self { memory: limits::MEMORY_BYTES, clock: &system_clock, listener: &|_| {} }
    }
}

impl Work<'_> {
    pub fn report(&self, stage: &'static str, done: f64) {
        (self.listener)(Progress { stage, done });
    }

    pub fn now(&self) -> f64 {
        (self.clock)()
    }

    /// Refuses a task that needs more than the budget. `task` starts the message, as in "Searching
    /// 9,000 positions". Sizes are floats because they may be far past `usize`.
    pub fn afford(&self, bytes: f64, task: impl FnOnce() -> String) -> Result<()> {
        if bytes <= self.memory as f64 {
            return Ok(());
        }
        let mebibytes = (bytes / limits::MEBIBYTE as f64).ceil();
        let need = if mebibytes < 1e9 {
            format!("about {} MiB of memory,", grouped(mebibytes as u64))
        } else {
            "an amount of memory far".to_owned()
        };
        let limit = grouped(self.memory / limits::MEBIBYTE);
        Err(Error::limit(format!("{} needs {need} over the limit of {limit} MiB.", task())))
    }

    /// A large buffer, or a refusal where the machine has less memory than the budget.
    pub fn buffer<T: Clone>(&self, value: T, length: usize) -> Result<Vec<T>> {
        let mut buffer = Vec::new();
        buffer.try_reserve_exact(length).map_err(|_| {
            let mebibytes = length.saturating_mul(size_of::<T>()).div_ceil(limits::MEBIBYTE);
            Error::limit(format!("This device could not spare {} MiB of memory.", grouped(mebibytes)))
        })?;
        buffer.resize(length, value);
        Ok(buffer)
    }
}

/// Bare WebAssembly has no clock, so there the host must supply one.
fn system_clock() -> f64 {
    if cfg!(target_arch = "wasm32") {
        return 0.0;
    }
    std::time::UNIX_EPOCH.elapsed().map_or(0.0, |time| time.as_secs_f64() * 1000.0)
}
