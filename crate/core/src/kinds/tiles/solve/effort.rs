//! Counts the steps of a search and watches its deadline.

use crate::Work;

/// Reading the clock costs as much as many steps.
const STEPS_BETWEEN_LOOKS: u64 = 1 << 13;

/// A step is about the work of weighing one move. Effort is shared out in steps, not in time, so a
/// result is the same on every machine unless the deadline cuts it short.
pub struct Effort<'a> {
    pub work: &'a Work<'a>,
    steps: u64,
    next_look: u64,
    is_late: bool,
}

impl<'a> Effort<'a> {
    pub fn new(work: &'a Work<'a>) -> Self {
        Self { work, steps: 0, next_look: STEPS_BETWEEN_LOOKS, is_late: work.is_late() }
    }

    /// Counts steps, and says whether there is time for more.
    #[inline]
    pub fn spend(&mut self, steps: usize) -> bool {
        self.steps += steps as u64;
        if self.steps >= self.next_look {
            self.next_look = self.steps + STEPS_BETWEEN_LOOKS;
            self.is_late = self.work.is_late();
        }
        !self.is_late
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    pub fn is_late(&self) -> bool {
        self.is_late
    }
}
