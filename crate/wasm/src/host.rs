//! The JavaScript side of long work: its clock, its limits of time and memory, and where its progress goes.

use std::cell::Cell;

use js_sys::Reflect;
use slidelab_core::internal::{Progress, Work, limits};
use tsify::Tsify;
use wasm_bindgen::prelude::*;
use web_sys::Performance;

#[wasm_bindgen(typescript_custom_section)]
const HOST: &str = r#"
export interface Host {
    /** MiB for one search or count, in place of the standard 256. */
    memory?: number;
    /** Milliseconds for one search or count, in place of the standard ten minutes. */
    timeLimit?: number;
    /** If it throws, the work stops as at its time limit. */
    onProgress?: (progress: Progress) => void;
    /** Hears results on the way to the final one. */
    onInterim?: (result: unknown) => void;
}
"#;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "Host")]
    pub type Host;

    #[wasm_bindgen(method, getter)]
    fn memory(this: &Host) -> Option<f64>;

    #[wasm_bindgen(method, getter = timeLimit)]
    fn time_limit(this: &Host) -> Option<f64>;

    #[wasm_bindgen(method, getter = onProgress)]
    fn on_progress(this: &Host) -> Option<js_sys::Function>;

    #[wasm_bindgen(method, getter = onInterim)]
    fn on_interim(this: &Host) -> Option<js_sys::Function>;
}

thread_local! {
    /// Windows, workers and Node each have it as a global, so it is not asked of `window`.
    static PERFORMANCE: Performance = Reflect::get(&js_sys::global(), &"performance".into()).unwrap_throw().unchecked_into();
}

fn now() -> f64 {
    PERFORMANCE.with(Performance::now)
}

/// Milliseconds between two reports of progress, so that the core may report as often as it likes.
const REPORT_INTERVAL: f64 = 50.0;

impl Host {
    pub fn run<T>(&self, task: impl FnOnce(&Work) -> T) -> T {
        let memory =
            self.memory().map_or(limits::MEMORY_BYTES, |size| (size * limits::MEBIBYTE as f64) as usize);
        let (on_progress, last_report) = (self.on_progress(), Cell::new(f64::MIN));
        let has_thrown = Cell::new(false);
        let listener = |progress: Progress| {
            if on_progress.is_some() && !has_thrown.get() && now() - last_report.get() >= REPORT_INTERVAL {
                last_report.set(now());
                has_thrown.set(!tell(on_progress.as_ref(), &progress));
            }
        };
        // The end of time is past every deadline.
        let clock = || if has_thrown.get() { f64::INFINITY } else { now() };
        let work = Work { memory, held: 0, deadline: None, clock: &clock, listener: &listener };
        task(&work.within(self.time_limit().unwrap_or(1000.0 * limits::COUNT_SECONDS)))
    }

    /// The result is made only if somebody listens.
    pub fn interim<T: Tsify + serde::Serialize>(&self, result: impl FnOnce() -> T) {
        if let Some(listener) = self.on_interim() {
            tell(Some(&listener), &result());
        }
    }
}

/// False if the listener throws.
fn tell(listener: Option<&js_sys::Function>, news: &(impl Tsify + serde::Serialize)) -> bool {
    let (Some(listener), Ok(news)) = (listener, news.into_ts()) else { return true };
    listener.call1(&JsValue::NULL, &news.into()).is_ok()
}
