//! The short answer for any kind of puzzle: what it is, and whether it can be finished.

use crate::{
    Kind, Result, Setup, Work,
    kind::{Reason, ReasonKind},
    kinds::dispatch,
    text,
    tiles::{Challenge, GoalName, Puzzle, named_goals::GoalNote, reach::explain::reason},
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
    /// The named goals within reach, unless the board is too large to ask unbidden.
    pub reachable_goals: Option<Vec<GoalName>>,
}

/// Tiles are finished by reaching their goal, and dominoes by covering the free cells. Cells that dominoes
/// cannot all cover count as confined.
///
/// ```
/// use slidelab_core::{analyze, text, tiles::reach::ReasonKind};
///
/// let analysis = analyze(text::read("1 2 3/4 5 6/8 7 .", &Default::default())?.setup)?;
/// assert_eq!((&*analysis.goal, analysis.reason.kind), ("1 2 3/4 5 6/7 8 .", ReasonKind::Parity));
/// # Ok::<(), slidelab_core::Error>(())
/// ```
pub fn analyze(setup: Setup) -> Result<Analysis> {
    analyze_within(setup, &Work::default())
}

/// The verdict of blocks is a search, which is refused if it does not fit `work`.
pub fn analyze_within(setup: Setup, work: &Work) -> Result<Analysis> {
    fn name<K: Kind>(_: &K) -> &'static str {
        K::PIECES
    }
    let kind = dispatch!(&setup, puzzle => name(puzzle));
    let Setup::Tiles(Puzzle { board, goal }) = setup else {
        let (reason, [board, goal]) = (setup.reason(work)?, text::canonical(&setup)?);
        return Ok(Analysis { kind, board, goal, reason, reachable_goals: Some(Vec::new()) });
    };
    let note = GoalNote::new(&board, &goal);
    let challenge = Challenge::new(board, goal)?;
    let mut reason = reason(&challenge);
    reason.text.extend(note.text.map(|text| format!(" {text}")));
    let [board, goal] = [challenge.start(), challenge.shown_goal()].map(text::board::write);
    Ok(Analysis { kind, board, goal, reason, reachable_goals: note.reachable })
}

/// For a list of boards: whether one can be finished, if that is quickly known, and the named goals that it can
/// reach in place of its own.
pub fn glance(setup: &Setup) -> (Option<bool>, Vec<GoalName>) {
    let reason = setup.reason(&Work { memory: crate::limits::MEBIBYTE, ..Work::default() });
    let solvable = reason.ok().map(|reason| reason.kind == ReasonKind::Solvable);
    match setup {
        Setup::Tiles(Puzzle { board, goal }) if solvable == Some(false) => {
            (solvable, GoalNote::new(board, goal).others)
        }
        _ => (solvable, Vec::new()),
    }
}
