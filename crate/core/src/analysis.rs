//! The short answer for any kind of puzzle: what it is, and whether it can be finished.

use crate::{
    Result, Setup,
    dominoes::tilings::obstacle,
    text,
    tiles::reach::{
        ReasonKind,
        explain::{Reason, reason},
    },
    tiles::{GoalName, named_goals::GoalNote},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Analysis {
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
    if let Setup::Dominoes(board) = setup {
        let reason = match obstacle(&board) {
            Some(obstacle) => Reason { kind: ReasonKind::Confined, text: obstacle.text },
            None => Reason { kind: ReasonKind::Solvable, text: "Dominoes can cover every free cell.".into() },
        };
        return Ok(Analysis {
            board: text::dominoes::write(&board),
            goal: String::new(),
            reason,
            reachable_goals: Some(Vec::new()),
        });
    }
    let (board, goal) = setup.into_tiles()?;
    let note = GoalNote::new(&board, &goal);
    let challenge = crate::tiles::Challenge::new(board, goal)?;
    let mut reason = reason(&challenge);
    reason.text.extend(note.text.map(|text| format!(" {text}")));
    let [board, goal] = [challenge.start(), challenge.goal()].map(text::board::write);
    Ok(Analysis { board, goal, reason, reachable_goals: note.reachable })
}
