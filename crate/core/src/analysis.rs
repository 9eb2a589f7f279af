//! The short answer for any kind of puzzle: what it is, and whether it can be finished.

use crate::{
    Result, Setup, Work,
    contract::{Reason, ReasonKind},
    limits, text,
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
    /// The kind of puzzle: "tiles", "dominoes" or "blocks".
    pub kind: &'static str,
    /// In canonical form.
    pub board: String,
    /// In canonical form; empty for dominoes, which have none.
    pub goal: String,
    pub reason: Reason,
    /// The named goals within reach, if the reason needed them.
    pub reachable_goals: Option<Vec<&'static str>>,
}

/// Tiles are finished by reaching their goal, and dominoes by covering the free cells. Cells that dominoes
/// cannot all cover count as confined.
///
/// ```
/// use slidelab_core::internal::{analyze, text, tiles::reach::ReasonKind};
///
/// let analysis = analyze(text::read("1 2 3/4 5 6/8 7 .", &Default::default())?.setup)?;
/// assert_eq!((&*analysis.goal, analysis.reason.kind), ("1 2 3/4 5 6/7 8 .", ReasonKind::Parity));
/// # Ok::<(), slidelab_core::internal::Error>(())
/// ```
pub fn analyze(setup: Setup) -> Result<Analysis> {
    analyze_within(setup, &Work::default())
}

/// The verdict of blocks is a search, which is refused if it does not fit `work`.
pub fn analyze_within(setup: Setup, work: &Work) -> Result<Analysis> {
    let mut reason = setup.reason(work)?;
    let (note, [board, goal]) =
        (setup.goal_note(reason.kind == ReasonKind::Solvable), text::canonical(&setup)?);
    reason.text = reason.text.then(note.text);
    Ok(Analysis { kind: setup.mode().pieces(), board, goal, reason, reachable_goals: note.reachable })
}

/// For a list of boards: whether one can be finished, if it has a goal and that is quickly known, and the named
/// goals that it can reach in place of its own.
pub fn glance(setup: &Setup) -> (Option<bool>, Vec<&'static str>) {
    let reason = setup.reason(&Work { memory: limits::MEBIBYTE, ..Work::default() });
    let solvable = reason.ok().and_then(|reason| reason.kind.solvable());
    let others = (solvable == Some(false)).then(|| setup.goal_note(false).reachable);
    (solvable, others.flatten().unwrap_or_default())
}
