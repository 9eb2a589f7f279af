//! The three contests' methods, worked on a board.

use slidelab_core::internal::{
    dominoes::tilings::{self, ColumnSweeps},
    explore::tours::{self, TestsWorking},
    tiles::reach::explain::{self, OneParity},
};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use crate::{
    host::Host,
    wire::{Answer, Refusal, Setup, send, setup},
};

/// Nothing where the shortcut does not apply.
#[wasm_bindgen(js_name = oneParity)]
pub fn one_parity(given: Ts<Setup>) -> Result<Option<Ts<OneParity>>, Refusal> {
    explain::one_parity(&setup(&given)?.into_problem()?).as_ref().map(send).transpose()
}

#[wasm_bindgen(js_name = testsWorking)]
pub fn tests_working(given: Ts<Setup>, host: Host) -> Answer<TestsWorking> {
    send(&host.run(|work| tours::working(&setup(&given)?, work))?)
}

#[wasm_bindgen(js_name = columnSweeps)]
pub fn column_sweeps(given: Ts<Setup>, host: Host) -> Answer<ColumnSweeps> {
    send(&host.run(|work| tilings::column_sweeps(&setup(&given)?.into_dominoes()?, work))?)
}
