//! A fake clock and a count of memory, so that tests of limits depend on no machine.

use std::{
    alloc::{GlobalAlloc, Layout, System},
    cell::Cell,
};

use super::Work;
use crate::Result;

/// Runs a task under a clock that advances a millisecond each time it is read.
pub fn with_ticking_clock<T>(milliseconds: f64, task: impl FnOnce(&Work) -> T) -> T {
    let ticks = Cell::new(0.0);
    let clock = || ticks.replace(ticks.get() + 1.0);
    task(&Work { clock: &clock, ..Work::default() }.within(milliseconds))
}

/// Whether a task whose estimate fits the time limit is refused when the time runs out at its `looks`th
/// look at the clock, and hardly looks again.
pub fn stops_in_time<T>(looks: usize, task: impl FnOnce(&Work) -> Result<T>) -> bool {
    let seen = Cell::new(0);
    let clock = || if seen.replace(seen.get() + 1) < looks { 0.0 } else { 1e9 };
    let refusal = task(&Work { clock: &clock, ..Work::default() }.within(1e9)).err();
    refusal.is_some_and(|refusal| refusal.to_string().contains("not finished within"))
        && seen.get() <= looks + 2
}

/// A task's result, and the most bytes that it held at once.
pub fn peak_bytes<T>(task: impl FnOnce() -> T) -> (T, usize) {
    HELD.set([0, 0]);
    let result = task();
    (result, HELD.get()[1] as usize)
}

thread_local! {
    /// This thread's bytes now, and at their peak.
    static HELD: Cell<[isize; 2]> = const { Cell::new([0, 0]) };
}

fn count(change: isize) {
    let [now, peak] = HELD.get();
    HELD.set([now + change, peak.max(now + change)]);
}

/// Growing a block counts as the default does it: the old and the new are held together.
struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: every call goes on to the system's allocator unchanged.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        count(layout.size() as isize);
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        count(-(layout.size() as isize));
        unsafe { System.dealloc(block, layout) }
    }
}
