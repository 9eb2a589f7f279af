use std::{
    fmt,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use crate::{Progress, Work, limits};

/// What one search or count may use, and who watches it. It can be sent to any thread.
///
/// Work that is over it is refused with [`Error::Limit`](crate::Error::Limit), where that can be foreseen before it
/// starts. A solver that is out of time gives the best solution that it has.
#[derive(Clone)]
pub struct Budget {
    memory: usize,
    time: Option<Duration>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    is_stopped: Arc<AtomicBool>,
}

/// 256 MiB, one minute for a solution, and ten for a count.
impl Default for Budget {
    fn default() -> Self {
        Self { memory: limits::MEMORY_BYTES, time: None, listener: None, is_stopped: Arc::default() }
    }
}

impl Budget {
    /// The bytes that may be held at once.
    pub fn memory(self, bytes: usize) -> Self {
        Self { memory: bytes, ..self }
    }

    /// The time for each question, from when it is asked.
    pub fn time(self, limit: Duration) -> Self {
        Self { time: Some(limit), ..self }
    }

    /// A listener for the progress of long work. It is called often, on the thread that works.
    pub fn on_progress(self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { listener: Some(Arc::new(listener)), ..self }
    }

    /// Ends the time of this budget and of all its clones, now and for good.
    pub fn stop(&self) {
        self.is_stopped.store(true, Ordering::Relaxed);
    }

    /// `seconds` is the time limit unless one has been set.
    pub(super) fn spend<T>(&self, seconds: f64, task: impl FnOnce(&Work) -> T) -> T {
        let standard = Work::default();
        // The end of time is past every deadline.
        let clock = || if self.is_stopped.load(Ordering::Relaxed) { f64::INFINITY } else { standard.now() };
        let listener =
            |progress| self.listener.iter().zip([progress]).for_each(|(tell, progress)| tell(progress));
        let work = Work { memory: self.memory, clock: &clock, listener: &listener, ..standard };
        task(&work.within(1000.0 * self.time.map_or(seconds, |time| time.as_secs_f64())))
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.debug_struct("Budget")
            .field("memory", &self.memory)
            .field("time", &self.time)
            .finish_non_exhaustive()
    }
}
